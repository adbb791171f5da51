"""A session as pages see it: messages in and frames out, over any kind of link."""
