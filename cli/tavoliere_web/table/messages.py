"""What a page may say. Each message is a JSON object whose `do` names one of these classes."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

import attrs

from tavoliere import BadData
from tavoliere.files.shapes import structure

Json = dict[str, Any]
T = TypeVar("T")


def read(data: Json, kinds: Iterable[type[T]]) -> T:
    """A message as an instance of its class."""
    known = {kind.__name__.lower(): kind for kind in kinds}
    if not isinstance(do := data.get("do"), str) or do not in known:
        raise BadData.not_among("do", do, known)
    return structure({key: it for key, it in data.items() if key not in ("do", "id")}, known[do])


@attrs.frozen
class Open:
    """Show the menu at this `path`, which has the place of each offer that led to it."""

    revision: int
    path: list[int]


@attrs.frozen
class Choose(Open):
    offer: int


@attrs.frozen
class Highlight(Open):
    offer: int | None


@attrs.frozen
class Tap(Open):
    """`spots` lie under the finger, innermost first. A `dragged` spot was tapped just before."""

    spots: list[str]
    dragged: str | None = None


@attrs.frozen
class Hint(Open):
    pass


@attrs.frozen
class Follow(Open):
    """Play the hint."""


@attrs.frozen
class Wish:
    revision: int
    wish: Literal["undo", "rematch"]
    sure: bool = False


@attrs.frozen
class Answer:
    wish: Literal["undo", "rematch"]
    agrees: bool


@attrs.frozen
class Ready:
    """Lift the curtain for this seat."""

    seat: int


@attrs.frozen
class Reveal:
    """Show the secrets that a shared device has kept hidden."""


@attrs.frozen
class Return:
    """Take one's seat back from a bot."""


@attrs.frozen
class Rename:
    persona: str


@attrs.frozen
class Settings:
    language: str = "en"
    aids: bool = True
    muted: list[str] = attrs.Factory(list)


@attrs.frozen
class Replay:
    """Show a moment of a finished game, or with `None` its end."""

    moment: int | None


@attrs.frozen
class Rule:
    """A rule's text, or with `None` the list of them."""

    number: str | None


@attrs.frozen
class Scores:
    pass


@attrs.frozen
class Log:
    pass


AT_A_TABLE: tuple[type[Any], ...] = (
    *(Open, Choose, Highlight, Tap, Hint, Follow),
    *(Wish, Answer, Ready, Reveal, Return, Rename, Settings),
    *(Replay, Rule, Scores, Log),
)
