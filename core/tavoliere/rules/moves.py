"""Moves, and the kinds of move that give them their notation."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from string import Formatter
from typing import Any, NamedTuple

from ..errors import MalformedMove
from ..language import _
from ..text import did_you_mean, normal_form, quoted, spelt_as

# What may fill a gap in a notation: `int`, `list` (of numbers), `str`, or one of some words.
Gap = type[int] | type[list[Any]] | type[str] | Collection[str]

_MOST_INTERNED = 20_000
_NUMBER = "[0-9]{1,9}"
_PATTERNS: dict[type, str] = {int: _NUMBER, list: f"{_NUMBER}(?: {_NUMBER})*", str: "[^ @+]+"}


class Move(str):
    """A move is its own notation, so it compares, hashes and prints as that text."""

    __slots__ = ("args", "kind")
    kind: "MoveKind"
    args: tuple[Any, ...]

    @property
    def fields(self) -> dict[str, Any]:
        """The arguments, under the names that the notation gives them."""
        return dict(zip(self.kind.gaps, self.args, strict=True))

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    def __deepcopy__(self, memo: object) -> "Move":
        return self


class Refusal(NamedTuple):
    """Why a move is illegal: the rule to cite, and a sentence for the player."""

    rule: str | None
    reason: str


class MoveKind(dict[Any, Move]):
    """A family of moves. Indexing gives one, built only once: `JUMP[17, 22]`, or `DONE[()]`."""

    def __init__(
        self, notation: str, rule: str | None, text: str, private: bool, gaps: Mapping[str, Gap]
    ) -> None:
        self.notation = notation
        self.verb = notation.split()[0]
        self.rule = rule
        self.text = text
        self.private = private
        names = [name for _text, name, _spec, _conversion in Formatter().parse(notation) if name]
        self.gaps = {name: gaps.get(name, str) for name in names}

    # A kind is not the moves that it happens to have interned.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"MoveKind({self.notation!r})"

    def __missing__(self, key: Any) -> Move:
        args = (key,) if len(self.gaps) == 1 else key
        words = (" ".join(map(str, arg)) if isinstance(arg, tuple) else arg for arg in args)
        move = Move(self.notation.format_map(dict(zip(self.gaps, words, strict=True))))
        move.kind = self
        move.args = args
        if len(self) >= _MOST_INTERNED:
            self.clear()
        self[key] = move
        return move

    @property
    def usage(self) -> str:
        """The notation as help shows it: `jump CITIZEN CELL`."""
        return self.notation.format_map({name: name.upper() for name in self.gaps})

    def parse(self, text: str) -> Move | None:
        """The move of this kind that `text` names, if there is one."""
        found = self._pattern.fullmatch(text)
        if found is None:
            return None
        args = tuple(_read(gap, found[name]) for name, gap in self.gaps.items())
        return self[args[0] if len(args) == 1 else args]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pattern = ""
        for text, name, _spec, _conversion in Formatter().parse(self.notation):
            pattern += re.escape(text)
            if name:
                gap = self.gaps[name]
                fill = _PATTERNS[gap] if isinstance(gap, type) else "|".join(map(re.escape, gap))
                pattern += f"(?P<{name}>{fill})"
        return re.compile(pattern)


def _read(gap: Gap, word: str) -> object:
    if gap is list:
        return tuple(map(int, word.split()))
    return int(word) if gap is int else word


def respelt(text: object, moves: Collection[str]) -> Any:
    """A typed move, with its accents joined or apart as they are in the move that it names."""
    if not isinstance(text, str) or text.isascii():
        return text
    typed = " ".join(text.split())
    spellings = (spelt_as(spelling, moves) for spelling in (typed.lower(), typed))
    return next((spelling for spelling in spellings if spelling in moves), normal_form(typed))


def parse_move(text: object, kinds: Iterable[MoveKind]) -> Move:
    """Read a move in a game's notation, whatever its case and spacing."""
    words = text.split() if isinstance(text, str) else []
    verb = words[0].lower() if words else ""
    kinds = list(kinds)
    alike = [kind for kind in kinds if kind.verb == verb]
    for spelling in (" ".join(words).lower(), " ".join(words)):
        for kind in alike:
            if move := kind.parse(spelling):
                return move
    problem = _("{text} is not a move.").format(text=quoted(text))
    if not alike:
        raise MalformedMove(problem + did_you_mean(verb, [kind.verb for kind in kinds]))
    forms = " / ".join(kind.usage for kind in alike)
    raise MalformedMove(problem + " " + _("Write it as: {forms}").format(forms=forms))
