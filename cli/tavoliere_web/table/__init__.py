"""A visit as messages in and frames out, over any kind of link."""
