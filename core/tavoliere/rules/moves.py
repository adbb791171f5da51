"""Moves, and the kinds of move that give them their notation."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from string import Formatter
from typing import Any, Literal, NamedTuple, get_args, get_origin

from ..components.kinds import Component, component_among
from ..declared.fields import unwrap
from ..errors import MalformedMove
from ..language import _
from ..text import did_you_mean, normal_form, quoted, spelt_as

# What may fill a gap in a notation: `int`, `str`, a component's type, a `list` of any of those,
# or one of some words.
Gap = Any

_MOST_INTERNED = 20_000
_PATTERNS: dict[type, str] = {int: "[0-9]{1,9}", str: "[^ @+]+"}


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
        self.gaps: dict[str, Gap] = {}
        """What fills each gap: `int`, `str`, `list`, or some words."""
        self.item_types: dict[str, type] = {}
        """For each gap that is a `list`, `int` or `str`."""
        self.components: dict[str, Component] = {}
        for name in names:
            self._declare(name, gaps.get(name, str))

    def _declare(self, name: str, gap: Gap) -> None:
        is_list = _is_list(gap)
        if is_list:
            gap = next(iter(get_args(gap)), int)
        gap, annotations = unwrap(gap)
        if component := component_among(annotations):
            self.components[name] = component
        origin: object = get_origin(gap)
        if origin is Literal:
            gap = str if is_list else get_args(gap)
        self.gaps[name] = list if is_list else gap
        if is_list:
            self.item_types[name] = gap

    # A kind is not the moves that it happens to have interned.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"MoveKind({self.notation!r})"

    def __missing__(self, key: Any) -> Move:
        move = self.spell((key,) if len(self.gaps) == 1 else key)
        if len(self) >= _MOST_INTERNED:
            self.clear()
        self[key] = move
        return move

    def spell(self, args: tuple[Any, ...]) -> Move:
        """A new move with these arguments."""
        words = (" ".join(map(str, arg)) if isinstance(arg, tuple) else arg for arg in args)
        move = Move(self.notation.format_map(dict(zip(self.gaps, words, strict=True))))
        move.kind = self
        move.args = args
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
        args = tuple(self._read(name, found[name]) for name in self.gaps)
        return self[args[0] if len(args) == 1 else args]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pattern = ""
        for text, name, _spec, _conversion in Formatter().parse(self.notation):
            pattern += re.escape(text)
            if name:
                pattern += f"(?P<{name}>{self._gap_pattern(name)})"
        return re.compile(pattern)

    def _gap_pattern(self, name: str) -> str:
        gap = self.gaps[name]
        if gap is list:
            item = _PATTERNS[self.item_types[name]]
            return f"{item}(?: {item})*"
        return _PATTERNS[gap] if isinstance(gap, type) else "|".join(map(re.escape, gap))

    def _read(self, name: str, text: str) -> object:
        if name in self.item_types:
            return tuple(map(self.item_types[name], text.split()))
        return int(text) if self.gaps[name] is int else text


class _KindWithList(MoveKind):
    """Its gaps take a list as well as a tuple. Other kinds keep a dict's own, faster indexing."""

    def __getitem__(self, key: Any) -> Move:
        given = [key] if len(self.gaps) == 1 else key
        args = tuple(map(self._argument, self.gaps, given))
        if len(given) != len(self.gaps):
            raise ValueError(f"{self!r} has {len(self.gaps)} gaps, not {len(given)}")
        return super().__getitem__(args[0] if len(args) == 1 else args)

    def _argument(self, gap: str, value: Any) -> Any:
        if not isinstance(value, list | tuple | set | frozenset):
            return value
        component = self.components.get(gap)
        has_no_order = isinstance(value, set | frozenset) or (component and component.is_loose)
        return tuple(sorted(value) if has_no_order else value)


def _is_list(gap: Gap) -> bool:
    return list in (gap, get_origin(gap))


def move_kind(
    notation: str, rule: str | None, text: str, private: bool, gaps: Mapping[str, Gap]
) -> MoveKind:
    kind = _KindWithList if any(map(_is_list, gaps.values())) else MoveKind
    return kind(notation, rule, text, private, gaps)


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
