"""What a table sends the full screen: `tavoliere_web.table.frames`, drawn by a `TextRenderer`.

It may come from a stranger's computer, so all of it is checked here before any is shown.
"""

from typing import Any, Literal, TypeVar

import attrs
import cattrs
from attrs import Factory
from rich.text import Text

from tavoliere.display.scores import ScoreRow

from ..views.spans import Row, Span, to_segments, to_text

T = TypeVar("T")

_converter = cattrs.Converter()


def decode(data: Any, kind: type[T]) -> T:
    return _converter.structure(data, kind)


def _spans(data: Any) -> list[Span]:
    return [(str(text), str(style), name and str(name)) for text, style, name in data]


_converter.register_structure_hook(Text, lambda data, _kind: to_text(_spans(data)))
_converter.register_structure_hook_func(
    lambda kind: kind == Row, lambda data, _kind: to_segments(_spans(data))
)


@attrs.frozen
class Player:
    name: str
    stand_in: str | None


@attrs.frozen
class Offer:
    final: bool
    spot: str | None


@attrs.frozen
class Label:
    """An offer's words, its own digits if it has any, and the rules of its moves."""

    text: Text
    note: Text
    key: str
    rules: list[str]


@attrs.frozen
class Sentence:
    text: str
    rule: str | None = None
    new: bool = False


@attrs.frozen
class Chapter:
    heading: str
    lines: list[Sentence]


@attrs.frozen
class Log:
    log: list[Chapter]


@attrs.frozen
class _ScoreRow:
    label: str
    values: list[int | None]
    rule: str | None
    is_total: bool


@attrs.frozen
class Scores:
    names: list[str]
    rows: list[_ScoreRow]

    @property
    def sheet(self) -> list[ScoreRow]:
        return [ScoreRow(row.label, row.values, row.rule, row.is_total) for row in self.rows]


@attrs.frozen
class RulePage:
    """Some rules, the `number` of the first, and those of the whole `book`."""

    rows: list[Row]
    book: list[str]
    number: str | None


@attrs.frozen
class Proposal:
    number: int
    text: str
    role: Literal["asked", "agreed", "told"]


@attrs.frozen
class Replay:
    """`rounds` has the moment at which each starts."""

    moment: int
    last: int
    rounds: list[int]


@attrs.frozen
class Frame:
    """The defaults are what is shown before the first one comes."""

    game: str = ""
    heading: str = ""
    state: Literal["choosing", "waiting", "over"] = "waiting"
    players: list[Player] = Factory(list)
    own: list[int] = Factory(list)
    seat: int | None = None

    picture: list[Row] = Factory(list)
    explanations: dict[str, Text] = Factory(dict)
    signs: list[tuple[Text, str]] = Factory(list)
    spare_rows: int = 0
    log: list[Chapter] = Factory(list)
    headlines: list[Sentence] = Factory(list)

    question: str = ""
    question_id: str = ""
    revision: int = 0
    asked: int | None = None
    rule: str | None = None
    luck: str | None = None
    routine: str | None = None
    others: str = ""

    path: list[int] = Factory(list)
    trail: list[str] = Factory(list)
    offers: list[Offer] = Factory(list)
    labels: list[Label] = Factory(list)
    hint: Offer | None = None
    hint_label: Label | None = None
    highlighted: int | None = None
    shortlist: list[int] = Factory(list)
    objection: Sentence | None = None

    aids: bool = True
    allows_aids: bool = True
    mutable: dict[str, str] = Factory(dict)
    muted: list[str] = Factory(list)
    invitation: str | None = None
    persona: str | None = None
    concealed: bool = False
    can_delegate: bool = False
    curtain: int | None = None
    proposal: Proposal | None = None
    trouble: str = ""
    scores: Scores | None = None
    replay: Replay | None = None

    @property
    def is_asked(self) -> bool:
        return self.state == "choosing" and self.curtain is None

    @property
    def has_stand_in(self) -> bool:
        return any(self.players[seat].stand_in for seat in self.own)

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.players[seat].name

    def __attrs_post_init__(self) -> None:
        for seat in (*self.own, self.seat, self.asked, self.curtain):
            self.name(seat)  # which fails if there is no such seat
        if len(self.offers) != len(self.labels):
            raise ValueError("each offer has a label")
