"""Turning JSON or TOML data into typed classes."""

from typing import Any, TypeVar

__all__ = ["structure"]

T = TypeVar("T")


def structure(data: Any, shape: type[T]) -> T:
    """The data as an instance of `shape`. Nothing is coerced, and no unknown key is ignored."""
    from ..data import converter  # cattrs is slow to load, and a new game does not need it

    return converter.structure(data, shape)
