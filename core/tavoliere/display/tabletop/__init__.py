"""A table that is laid out from what a state declares, and drawn in any medium."""
