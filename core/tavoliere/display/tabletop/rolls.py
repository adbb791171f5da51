"""A roll of the dice, as a card for the page to play."""

from collections.abc import Sequence

from ...components.kinds import Unseen
from ...rules.events import Event
from ..panels import Panel, Tray
from ..words import Words
from .dice import rolled_die


def latest_roll(words: Words, events: Sequence[Event], names: Sequence[str]) -> Panel | None:
    """The last of these events to have `faces` that can be seen, with its sentence."""
    for event in reversed(events):
        faces = event.data.get("faces")
        if not (isinstance(faces, list | tuple) and faces):
            continue
        if not any(isinstance(face, Unseen) for face in faces):
            dice = [rolled_die(face, words.term(face)) for face in faces]
            return Panel("roll", rows=[[Tray("", dice, text=words.event(event, names) or "")]])
    return None
