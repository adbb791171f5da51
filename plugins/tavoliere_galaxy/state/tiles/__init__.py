"""The tiles: what is printed on them, and what it means in words."""
