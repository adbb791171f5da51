"""Dice, with numbers or names on their faces."""

from functools import cache
from typing import NamedTuple

Face = int | str


class Die(NamedTuple):
    """A kind of die. A face may occur more than once."""

    name: str
    faces: tuple[Face, ...]


class Dice(tuple[Die, ...]):
    """Dice that are rolled together."""

    __slots__ = ()

    @staticmethod
    @cache
    def numbered(count: int = 1, sides: int = 6) -> "Dice":
        """Ordinary dice, numbered from 1."""
        return Dice([Die(f"d{sides}", tuple(range(1, sides + 1)))] * count)
