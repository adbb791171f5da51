"""Turning a game's own JSON or TOML data into typed classes."""

from ..data.shapes import structure

__all__ = ["structure"]
