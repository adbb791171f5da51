"""Saved games: where they are kept, sharing one file, and going back over one."""
