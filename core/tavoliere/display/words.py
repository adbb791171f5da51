"""`Words`: a game's moves, questions and events as plain sentences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ..components.cards import Pack
from ..components.kinds import UNSEEN_DIE, Component, Seats, Unseen
from ..language import _, ngettext
from ..lists import all_of
from ..match.machine import UNFINISHED
from ..rules.events import DRAW, ROLL, Event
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

    sums_up_rounds = False
    """Do the headlines cover a whole round, until the player moves in the next one?

    It suits a game that asks a player several times in a round. Otherwise each move clears them.
    """

    def term(self, word: object) -> str:
        """A value from a move, an event or a die, such as a colour, as a person reads it."""
        if isinstance(word, list | tuple):
            return self._terms(word)
        if isinstance(word, Unseen):
            return _unseen(word, 1)
        if isinstance(word, str) and word in self._card_names:
            return self._card_names[word].name(word, self.options, self.game.gettext)
        return self.game.gettext(word) if isinstance(word, str) else str(word)

    def fill(self, template: str, values: Mapping[str, Any], **texts: str) -> str:
        """Translate one of the game's templates, and fill it in."""
        terms = {name: self.term(value) for name, value in values.items()}
        return self.game.gettext(template).format_map(_Gaps(terms | texts))

    def _terms(self, words: Sequence[object]) -> str:
        unseen = [word for word in words if isinstance(word, Unseen)]
        terms = [self.term(word) for word in words if not isinstance(word, Unseen)]
        if unseen:
            return all_of([*terms, _unseen(unseen[0], len(unseen))])
        are_cards = any(isinstance(word, str) and word in self._card_names for word in words)
        return all_of(terms) if are_cards else ", ".join(terms)

    @cached_property
    def _card_names(self) -> Mapping[Any, Pack]:
        """The pack of each card that a word stands for."""
        components = self.game.table.schema.components if self.game.table.is_watched else ()
        packs = [component for component in components if isinstance(component, Pack)]
        if written := self.game.written_rules:
            packs = [*written.packs.values(), *packs]
        return {card: pack for pack in packs for card in pack.values(self.options)}

    def gap_values(self, move: Move, names: Sequence[str]) -> dict[str, str]:
        """What the gaps that have a component's type hold, as a person reads it."""
        texts = {}
        for gap, component in move.kind.components.items():
            value = move.fields[gap]
            values = value if isinstance(value, tuple) else [value]
            if any(isinstance(item, Unseen) for item in values):
                texts[gap] = self._terms(values)
            else:
                texts[gap] = all_of(self.value_name(component, item, names) for item in values)
        return texts

    def value_name(self, component: Component, value: Any, names: Sequence[str]) -> str:
        """What one card, die, cell, box or seat is called."""
        if isinstance(component, Seats) and 0 <= value < len(names):
            return names[int(value)]
        return component.name(value, self.options, self.game.gettext)

    def phase(self, name: str) -> str:
        """A phase's title."""
        return self.game.gettext(self.game.flow.by_name[name].title)

    def question(self, prompt: Prompt, scene: Scene) -> str:
        """What a seat, or a referee, is being asked for."""
        return self.fill(prompt.text, prompt.args) or _("Choose a move.")

    def move(self, move: Move, scene: Scene) -> str:
        """A legal move, as a menu offers it."""
        written = self.game.written_rules
        player = "" if scene.seat is None else scene.names[scene.seat]
        label = written.log.label(move, scene.prompt, player) if written else None
        return label or self._move_text(move, scene.names)

    def attempt(self, move: Move, names: Sequence[str]) -> str:
        """A move that need not be legal, with nothing about what would come of it."""
        return self._move_text(move, names)

    def _move_text(self, move: Move, names: Sequence[str]) -> str:
        return self.fill(move.kind.text, move.fields, **self.gap_values(move, names)) or str(move)

    def groups(self, scene: Scene) -> list[Group]:
        """The scene's moves, each once, in groups that make a long list short."""
        return grouped(scene.moves, lambda move: move.partition(" ")[::2])

    def sequence(self, text: str, scene: Scene) -> list[str]:
        """The notation of each move in a typed line."""
        typed = [move.strip() for move in text.replace(";", ",").split(",") if move.strip()]
        if len(typed) == 1 and not typed[0].isdecimal():
            # A cell, a card or a box is enough, if only one move has it.
            named = (typed[0].lower(),)
            moves = [move for move in scene.moves if move.kind.components and move.args == named]
            if len(moves) == 1 and named[0] not in scene.moves:
                return [moves[0]]
        return typed

    def story(self, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
        """What happened, in as few sentences as tell it all."""
        if written := self.game.written_rules:
            events = list(written.log.folded(events))
        told = ((self.event(event, names), event) for event in self.merged(events))
        return [Told(text, event) for text, event in told if text]

    def headlines(self, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
        """What matters most in some news, in a few short lines, the most important first."""
        return []

    def merged(self, events: Sequence[Event]) -> Iterable[Event]:
        """The events, with those that share a sentence folded into one that `event` can tell."""
        if not self.game.table.is_watched:
            return events
        return gathered(events, lambda event: event.kind == DRAW.name)

    def event(self, event: Event, names: Sequence[str]) -> str | None:
        """One event, or `None` if it is not worth telling. To tell several, use `story`."""
        player = "" if event.seat is None else names[event.seat]
        written = self.game.written_rules
        if written and (told := written.log.tell(event, names)) is not None:
            return told or None
        if event.kind == "move":
            return self._move_sentence(event, names)
        if event.kind in (DRAW.name, ROLL.name):
            return self._luck_sentence(event, player)
        if event.kind == "end":
            return self.ending(event.data["reason"])
        kind = self.game.table.events.get(event.kind)
        return self.fill(kind.text, event.data, player=player) if kind and kind.text else None

    def _move_sentence(self, event: Event, names: Sequence[str]) -> str:
        move = event.data["move"]
        player = "" if event.seat is None else names[event.seat]
        packs = [gap for gap, kind in move.kind.components.items() if isinstance(kind, Pack)]
        if move.kind.verb == "play" and packs and len(move.args) == 1:
            cards = self.gap_values(move, names)[packs[0]]
            sentence = _("{player} plays {cards}.").format(player=player, cards=cards)
            return self.noting_force(sentence, event)
        told = {"player": player, "move": self._move_text(move, names)}
        if event.data["forced"]:
            return _("{player}, with no choice: {move}").format_map(told)
        return _("{player}: {move}").format_map(told)

    def _luck_sentence(self, event: Event, player: str) -> str | None:
        """What the table does unseen is not worth telling."""
        is_roll = event.kind == ROLL.name
        outcome = event.data.get("faces", ()) if is_roll else run_of(event, "card")
        if not outcome or (not player and all(isinstance(item, Unseen) for item in outcome)):
            return None
        if is_roll:
            sentence = _("{player} rolls {outcome}.") if player else _("Rolled: {outcome}.")
        else:
            sentence = _("{player} draws {outcome}.") if player else _("Turned up: {outcome}.")
        return sentence.format(player=player, outcome=self._terms(outcome))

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


def _unseen(sort: Unseen, count: int) -> str:
    if sort is UNSEEN_DIE:
        phrase = _("a die") if count == 1 else ngettext("{count} die", "{count} dice", count)
    else:
        phrase = _("a card") if count == 1 else ngettext("{count} card", "{count} cards", count)
    return phrase.format(count=count)


class _Gaps(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return "?"  # a secret that this reader may not know
