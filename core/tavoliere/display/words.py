"""`Words`: a game's moves, questions and events as plain sentences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..language import _
from ..match.machine import UNFINISHED
from ..rules.events import Event
from ..rules.moves import Move
from ..rules.state import Prompt
from .interview import Interview, Question, ask, ask_number
from .runs import gathered, run_of, with_outcomes
from .scene import Presenter, Scene

__all__ = [
    "Group",
    "Interview",
    "Question",
    "Told",
    "Words",
    "ask",
    "ask_number",
    "gathered",
    "grouped",
    "run_of",
    "with_outcomes",
]


class Group(NamedTuple):
    """Moves that belong together in a long list, each with a label of a word or two."""

    title: str
    moves: list[tuple[Move, str]]


def grouped(moves: Iterable[Move], place: Callable[[Move], tuple[str, str]]) -> list[Group]:
    """The moves in groups, where `place` gives each its group's title and its own label.

    Only neighbours share a group, so that a numbered list counts up.
    """
    groups: list[Group] = []
    for move in moves:
        title, label = place(move)
        if not groups or groups[-1].title != title:
            groups.append(Group(title, []))
        groups[-1].moves.append((move, label))
    return groups


class Told(NamedTuple):
    """A sentence of a story, and the first of the events that it tells."""

    text: str
    event: Event


class Words(Presenter):
    """By default, sentences come from the templates that the game's `Rules` declare."""

    def term(self, word: object) -> str:
        """A value from a move, an event or a die, such as a colour, as a person reads it."""
        if isinstance(word, list | tuple):
            return ", ".join(map(self.term, word))
        return self.game.gettext(word) if isinstance(word, str) else str(word)

    def fill(self, template: str, values: Mapping[str, Any], **texts: str) -> str:
        """Translate one of the game's templates, and fill it in."""
        terms = {name: self.term(value) for name, value in values.items()}
        return self.game.gettext(template).format_map(_Gaps(terms | texts))

    def phase(self, name: str) -> str:
        """A phase's title."""
        return self.game.gettext(self.game.flow.by_name[name].title)

    def question(self, prompt: Prompt, scene: Scene) -> str:
        """What a seat, or a referee, is being asked for."""
        return self.fill(prompt.text, prompt.args) or _("Choose a move.")

    def move(self, move: Move, scene: Scene) -> str:
        """A legal move, as a menu offers it."""
        return self.fill(move.kind.text, move.fields) or str(move)

    def groups(self, scene: Scene) -> list[Group]:
        """The scene's moves, each once, in groups that make a long list short."""
        return grouped(scene.moves, lambda move: move.partition(" ")[::2])

    def sequence(self, text: str, scene: Scene) -> list[str]:
        """The notation of each move in a typed line."""
        return [move.strip() for move in text.replace(";", ",").split(",") if move.strip()]

    def story(self, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
        """What happened, in as few sentences as tell it all."""
        told = ((self.event(event, names), event) for event in self.merged(events))
        return [Told(text, event) for text, event in told if text]

    def headlines(self, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
        """What matters most in some news, in a few short lines, the most important first."""
        return []

    def merged(self, events: Sequence[Event]) -> Iterable[Event]:
        """The events, with those that share a sentence folded into one that `event` can tell."""
        return events

    def event(self, event: Event, names: Sequence[str]) -> str | None:
        """One event, or `None` if it is not worth telling. To tell several, use `story`."""
        player = "" if event.seat is None else names[event.seat]
        if event.kind == "move":
            move = event.data["move"]
            told = {"player": player, "move": self.fill(move.kind.text, move.fields) or move}
            if event.data["forced"]:
                return _("{player}, with no choice: {move}").format_map(told)
            return _("{player}: {move}").format_map(told)
        if event.kind == "end":
            return self.ending(event.data["reason"])
        kind = self.game.table.events.get(event.kind)
        return self.fill(kind.text, event.data, player=player) if kind and kind.text else None

    def noting_force(self, sentence: str, event: Event) -> str:
        """The sentence for an event, with a note if the engine played its move."""
        if not event.data.get("forced"):
            return sentence
        return _("{sentence} (no choice).").format(sentence=sentence.removesuffix("."))

    def ending(self, reason: str) -> str:
        """Why the game ended."""
        if reason == UNFINISHED:
            return _("The game reached its last round unfinished.")
        rule = self.game.table.steps.get(reason)
        return self.game.gettext(rule.step.text) if rule and rule.step.text else reason

    def persona(self, scene: Scene, seat: int) -> str | None:
        """The name of a seat's own piece, in a game that has one."""
        return None

    def invitation(self, scene: Scene) -> str | None:
        """An invitation to invent the `persona` of the scene's seat, while it is timely."""
        return None

    def key(self) -> list[tuple[str, str]]:
        """Each sign in the terminal's picture that needs explaining, with what it means."""
        return []

    def look_up(self, name: str) -> str | None:
        """A few plain lines about the tile or card with this name, if there is one."""
        return None

    def kind_drawn(self, item: str) -> str | None:
        """What kind of thing a deck's item is, such as "a home world", if there are several."""
        return None

    def known_names(self) -> list[str]:
        """The names that `look_up` knows, from which the nearest can be suggested."""
        return []

    def ask_position(self, names: Sequence[str]) -> Interview[dict[str, Any]] | None:
        """Questions about these players' cardboard game, which end in a position to score."""
        return None


class _Gaps(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return "?"  # a secret that this reader may not know
