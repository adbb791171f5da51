"""Combining variants and extensions of one game, as if each had been written over the last."""
