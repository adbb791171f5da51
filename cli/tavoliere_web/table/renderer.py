"""`Renderer`: what a front end gives a visitor, to draw the game in its own medium."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from tavoliere import Event
from tavoliere.display import Scene
from tavoliere.session import Session
from tavoliere.session.menu import Menu

from .messages import Json


class Sight(NamedTuple):
    """What is to be drawn: a scene that some events led to, and a draft on it."""

    session: Session
    scene: Scene
    events: Sequence[Event]
    menu: Menu


class Renderer(Protocol):
    """One for each device."""

    @property
    def spots(self) -> Collection[str]:
        """Those that it last drew. A game's controls expect no others."""

    def resize(self, width: int, height: int) -> None:
        """Take note of the room that the device has."""

    def picture(self, sight: Sight) -> Json:
        """The keys that it adds to a frame. The same sight must give the same keys."""

    def attachments(self, session: Session) -> Json:
        """What goes with a frame that is sent, if the device does not have it yet."""

    def rules(self, session: Session, numbers: Sequence[str]) -> Json:
        """The reply that shows these rules, or with none the list of them."""
