"""What a server tells a terminal that has joined it, and how that is written as JSON."""
