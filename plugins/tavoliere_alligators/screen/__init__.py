"""Alligators in a terminal."""

from .board import AlligatorsScreen

__all__ = ["AlligatorsScreen"]
