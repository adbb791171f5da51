"""What the page draws: items, whose lines are text and blanks. A blank knows what it changes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import attrs

from tavoliere import TavoliereError
from tavoliere.rules.written.values import LONGEST_TITLE

from ....language import _
from ....table.messages import Json
from ..titles import retitled, shown

Table = dict[str, Any]


class Outcome(NamedTuple):
    """What an edit does besides changing the rules: it may open another item, or have news."""

    opened: str | None = None
    news: str = ""


Edit = Callable[[], Outcome | None]


@attrs.frozen
class Blank:
    """Something to tap or to type in.

    Attributes:
        name: Its name in its line.
        kind: A `menu` is a button with choices, and a `board` leads to the board's tool `value`.
        label: What it is for.
        fill: Changes the rules' data in place, given what was typed or chosen.
        face: What it shows, if not its value or its label.
        choices: The label of each value.
        is_idle: Is there nothing that it could do now?
    """

    name: str
    kind: Literal["choice", "menu", "number", "text", "tick", "button", "board"]
    label: str
    fill: Callable[[str], Outcome | None]
    value: str = ""
    face: str = ""
    choices: Mapping[str, str] = attrs.Factory(dict)
    least: int = 0
    most: int = 0
    is_idle: bool = False


Piece = str | Blank


class Line(NamedTuple):
    name: str
    pieces: Sequence[Piece]
    style: Literal["sentence", "field", "tools", "heading", "remark"] = "sentence"


@attrs.define
class Item:
    """A rule, a counter, a terrain, a deck, a card or the teams. Only an open one has lines."""

    key: str
    tag: str
    title: str
    sentence: str = ""
    problem: str = ""
    is_open: bool = False
    lines: list[Line] = attrs.Factory(list)
    children: list["Item"] = attrs.Factory(list)
    closing_lines: list[Line] = attrs.Factory(list)

    def blanks(self) -> Iterator[tuple[str, Blank]]:
        """Its own and its children's, by their keys."""
        for line in (*self.lines, *self.closing_lines):
            for piece in line.pieces:
                if isinstance(piece, Blank):
                    yield self._key_of(line, piece), piece
        for child in self.children:
            yield from child.blanks()

    def as_json(self) -> Json:
        return {
            "key": self.key,
            "tag": self.tag,
            "title": self.title,
            "sentence": self.sentence,
            "problem": self.problem,
            "is_open": self.is_open,
            "lines": [self._line_as_json(line) for line in self.lines],
            "children": [child.as_json() for child in self.children],
            "closing_lines": [self._line_as_json(line) for line in self.closing_lines],
        }

    def _key_of(self, line: Line, blank: Blank) -> str:
        return f"{self.key}/{line.name}/{blank.name}"

    def _line_as_json(self, line: Line) -> Json:
        pieces = [
            piece if isinstance(piece, str) else self._blank_as_json(line, piece)
            for piece in line.pieces
        ]
        return {"name": line.name, "style": line.style, "pieces": pieces}

    def _blank_as_json(self, line: Line, blank: Blank) -> Json:
        fields = attrs.asdict(blank, recurse=False, filter=attrs.filters.exclude("name", "fill"))
        # As pairs, since JavaScript would sort the keys that are numbers.
        return fields | {"key": self._key_of(line, blank), "choices": list(blank.choices.items())}


Choices = Mapping[str, tuple[str, Edit]]
"""The label of each value, and what choosing it does."""


def choice(name: str, label: str, value: str, choices: Choices, face: str = "") -> Blank:
    labels = {key: text for key, (text, _edit) in choices.items()}

    def fill(key: str) -> Outcome | None:
        if key not in choices:
            raise TavoliereError(_("That no longer fits here. Choose again."))
        _text, edit = choices[key]
        return None if key == value else edit()

    return Blank(name, "choice", label, fill, value, face or labels.get(value, ""), labels)


def menu(name: str, label: str, choices: Choices) -> Blank:
    """It adds something, and so has no value of its own."""
    blank = choice(name, label, "", choices, f"+ {label}")
    return attrs.evolve(blank, kind="menu", is_idle=not choices)


def button(name: str, label: str, edit: Edit, face: str = "", *, is_idle: bool = False) -> Blank:
    def fill(_text: str) -> Outcome | None:
        return None if is_idle else edit()

    return Blank(name, "button", label, fill, face=face or label, is_idle=is_idle)


def tick(name: str, label: str, is_on: bool, put: Callable[[bool], None], is_idle: bool) -> Blank:
    value = "on" if is_on else ""
    return Blank(name, "tick", label, lambda text: put(bool(text)), value, is_idle=is_idle)


def number(
    name: str,
    label: str,
    value: int | None,
    span: tuple[int, int],
    put: Callable[[int], None],
    clear: Edit | None = None,
) -> Blank:
    """It may be left empty only if there is a way to `clear` it."""
    least, most = span

    def fill(text: str) -> Outcome | None:
        text = text.strip()
        if clear and not text:
            return clear()
        if not (re.fullmatch("-?[0-9]{1,9}", text) and least <= int(text) <= most):
            cause = _("Type a whole number from {least} to {most}.")
            raise TavoliereError(cause.format(least=least, most=most))
        put(int(text))
        return None

    typed = "" if value is None else str(value)
    return Blank(name, "number", label, fill, typed, least=least, most=most)


def title_line(table: Table, then: Callable[[], None] = lambda: None) -> Line:
    """The blank for a table's `title`. `then` is called once it has changed."""

    def fill(text: str) -> None:
        title = retitled(table.get("title", ""), text)
        change(table, {"title": title or None})
        then()

    value = shown(table.get("title", ""))
    return Line(
        "title", [Blank("text", "text", _("Name"), fill, value, most=LONGEST_TITLE)], "field"
    )


# The order in which a file's keys are best read.
_KEY_ORDER = "title use copies when change by to start each min max ask once if do rules".split()  # noqa: SIM905


def changed(table: Mapping[str, Any], changes: Mapping[str, Any]) -> Table:
    """A copy with these values, and without the keys whose value is `None`."""
    whole = {**table, **changes}
    keys = dict.fromkeys([*_KEY_ORDER, *whole])
    return {key: whole[key] for key in keys if whole.get(key) is not None}


def change(table: Table, changes: Mapping[str, Any]) -> None:
    replace(table, changed(table, changes))


def replace(table: Table, new: Mapping[str, Any]) -> None:
    table.clear()
    table.update(new)
