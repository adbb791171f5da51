"""The state of a game, its options and its tiles."""
