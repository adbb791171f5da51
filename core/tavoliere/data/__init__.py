"""Copying, structuring, and safe reading and writing. Nothing here knows of games."""
