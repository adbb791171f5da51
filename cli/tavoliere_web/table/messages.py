"""What a device may say. Each message is a JSON object whose `do` names one of these classes."""

from collections.abc import Iterable
from typing import Any, TypeVar

import attrs

from tavoliere import BadData
from tavoliere.files.shapes import structure

Json = dict[str, Any]
T = TypeVar("T")


def read(data: Json, kinds: Iterable[type[T]]) -> T:
    """A message as an instance of its class."""
    known = {kind.__name__.lower(): kind for kind in kinds}
    name = data.get("do")
    if not isinstance(name, str) or name not in known:
        raise BadData.not_among("do", name, known)
    fields = {key: value for key, value in data.items() if key not in ("do", "id")}
    return structure(fields, known[name])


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
class Trace(Open):
    """A finger has been drawn over these `spots`, in this order."""

    spots: list[str]


@attrs.frozen
class Hint(Open):
    pass


@attrs.frozen
class Follow(Open):
    """Play the hint."""


@attrs.frozen
class Enter:
    """A typed move, roll or draw."""

    revision: int
    text: str


@attrs.frozen
class Draft:
    """What the device had drafted for a question, before it lost its page or its connection."""

    question_id: str
    path: list[int]


@attrs.frozen
class Undo:
    """Unless it is `sure`, it may only be answered with a warning."""

    revision: int
    sure: bool = False


@attrs.frozen
class Rematch:
    revision: int


@attrs.frozen
class Answer:
    """An answer to the proposal with this number."""

    number: int
    agrees: bool


@attrs.frozen
class Ready:
    """Lift the curtain for this seat."""

    seat: int


@attrs.frozen
class Reveal:
    """Show the secrets that a shared device has kept hidden."""


@attrs.frozen
class Delegate:
    """Leave one's seat to a bot."""


@attrs.frozen
class Reclaim:
    """Take one's seat back from a bot."""


@attrs.frozen
class Rename:
    persona: str


@attrs.frozen
class Settings:
    """`muted` is for all the device's seats. With `None` they stay as they are."""

    language: str = "en"
    aids: bool = True
    muted: list[str] | None = None
    joined: bool = True


@attrs.frozen
class Mute:
    """The questions to turn off for whoever is looking."""

    prompts: list[str]


@attrs.frozen
class Resize:
    """The room for a picture that is made of characters."""

    width: int
    height: int


@attrs.frozen
class Replay:
    """Show an earlier moment, or with `None` the present."""

    moment: int | None


@attrs.frozen
class Rule:
    """A rule's text and that of any `others`, or with `None` the list of rules."""

    number: str | None
    others: list[str] = attrs.Factory(list)


@attrs.frozen
class Scores:
    pass


@attrs.frozen
class Log:
    pass


AT_A_TABLE: tuple[type[Any], ...] = (
    Open,
    Choose,
    Highlight,
    Tap,
    Trace,
    Hint,
    Follow,
    Enter,
    Draft,
    Undo,
    Rematch,
    Answer,
    Ready,
    Reveal,
    Delegate,
    Reclaim,
    Rename,
    Settings,
    Mute,
    Resize,
    Replay,
    Rule,
    Scores,
    Log,
)
