"""Lists in running text."""

from collections.abc import Iterable

from .language import _

__all__ = ["all_of", "one_of"]


def all_of(items: Iterable[str]) -> str:
    """`a, b and c`."""
    return _joined(list(items), _("{first} and {last}"))


def one_of(items: Iterable[str]) -> str:
    """`a, b or c`."""
    return _joined(list(items), _("{first} or {last}"))


def _joined(items: list[str], pattern: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return pattern.format(first=", ".join(items[:-1]), last=items[-1])
