"""Alligators in words."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from tavoliere import Event, Move, Prompt
from tavoliere.display import Scene, Words
from tavoliere.display.words import Group, Interview, Told, ask_number, grouped
from tavoliere.lists import all_of
from tavoliere_damabianca import CENTRE
from tavoliere_damabianca.words import card_in_words, shared_trait

from ..notation import DONE, JUMP, PLAY, RESCUE, REVERSE, TO, _, ngettext
from ..state.options import AlligatorsOptions
from . import story
from .hand import knows_cards, option_for
from .legend import IN_A_SET, KEY, threatened
from .players import persona
from .walks import notations

__all__ = ["AlligatorsWords"]

_CARD = re.compile(r"(?:card|carta)[ -]*([0-9]{1,4})", re.IGNORECASE)


class AlligatorsWords(Words):
    """A variant's own moves and events are told from their templates."""

    options: AlligatorsOptions

    def question(self, prompt: Prompt, scene: Scene) -> str:
        options = self.options
        if prompt.name == "walk":
            steps = scene.view["steps"]
            text = ngettext(
                "Take a step: it is your last.", "Take a step: {count} steps left.", steps
            )
            return text.format(count=steps)
        if prompt.name in ("roll_steps", "roll_again"):
            dice = option_for(scene, options, scene.view["seat"], "dice")
            sides = option_for(scene, options, scene.view["seat"], "sides")
            text = ngettext(
                "Roll a die with {sides} sides, for steps.",
                "Roll {count} dice with {sides} sides, for steps.",
                dice,
            )
            return text.format(count=dice, sides=sides)
        if prompt.name == "draw_citizen":
            text = _("Draw a card for stranded citizen {number} of {count}.")
            if options.draws_from_bag:
                text = _("Draw a number for stranded citizen {number} of {count}.")
            placed = sum(1 for player in scene.view["players"] if player["card"])
            number = len(scene.view["discards"]) - placed + 1
            return text.format(number=number, count=options.citizens)
        return super().question(prompt, scene)

    def move(self, move: Move, scene: Scene) -> str:
        text = super().move(move, scene)
        if move.kind in (TO, JUMP) and self._endangers(move, scene):
            return _("{move} (in an alligator's path)").format(move=text)
        if move.kind is RESCUE and scene.view["deck_size"] and not self.options.draws_from_bag:
            return _("{move}, and draw a card").format(move=text)
        if move.kind is PLAY and (trait := shared_trait(self.options.deck, move.args[0])):
            return f"{text} ({trait})"
        return text

    def attempt(self, move: Move, names: Sequence[str]) -> str:
        if move.kind is TO and move.args[0] == CENTRE:
            return _("Step into the centre")
        return super().attempt(move, names)

    def _endangers(self, move: Move, scene: Scene) -> bool:
        """Would a piece still be where this step lands when the turn ends, and in danger?"""
        if scene.seat is None or move.args[-1] not in threatened(scene):
            return False
        pieces = max(len(scene.view["players"][scene.seat]["column"]), 1)
        if move.kind is JUMP:
            pieces += 1
        return bool(scene.view["steps"] <= pieces)

    def groups(self, scene: Scene) -> list[Group]:
        def place(move: Move) -> tuple[str, str]:
            if move.kind is TO:
                return _("Step to"), str(move.args[0])
            if move.kind is JUMP:
                return _("Jump {citizen}, to").format_map(move.fields), str(move.args[1])
            if move.kind is RESCUE:
                return _("Rescue"), str(move.args[0])
            if move.kind is PLAY:
                cards = move.args[0]
                label = "+".join(map(str, cards))
                # A referee's players declare sets among real cards, whose signs are unknown here.
                trait = shared_trait(self.options.deck, cards)
                title = _("With card {card}").format(card=cards[0])
                return title, f"{label} ({trait})" if trait else label
            if move.kind in (REVERSE, DONE):
                return _("Or"), self.move(move, scene)
            verb, _space, rest = move.partition(" ")
            return verb, rest

        return grouped(scene.moves, place)

    def sequence(self, text: str, scene: Scene) -> list[str]:
        if text in scene.moves:
            return [text]
        cards = scene.prompt is not None and scene.prompt.name == "play_cards"
        return notations(text, scene.view["citizens"], cards=cards)

    def headlines(self, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
        return story.headlines(events, names)

    def merged(self, events: Sequence[Event]) -> Iterable[Event]:
        return story.merged(events)

    def event(self, event: Event, names: Sequence[str]) -> str | None:
        told = story.tell(event, "" if event.seat is None else names[event.seat])
        return self.noting_force(told, event) if told else super().event(event, names)

    def term(self, word: object) -> str:
        return all_of(map(self.term, word)) if isinstance(word, tuple) else super().term(word)

    def persona(self, scene: Scene, seat: int) -> str | None:
        return persona(scene, self.options, seat) or None

    def invitation(self, scene: Scene) -> str | None:  # A3
        seat = scene.seat
        if seat is None or scene.round > 1 or scene.personas[seat]:
            return None
        card = scene.view["players"][seat]["card"]
        if not card or self.options.draws_from_bag:
            return None
        if not knows_cards(scene, self.options):
            return _("Invent your character from the picture on card {card}.").format(card=card)
        text = _("Invent your character from card {card}: {subject}.")
        return text.format(card=card, subject=persona(scene, self.options, seat))

    def key(self) -> list[tuple[str, str]]:
        shown = (entry for entry in KEY if entry != IN_A_SET or not self.options.draws_from_bag)
        return [(sign, _(meaning)) for sign, meaning in shown]

    def look_up(self, name: str) -> str | None:
        found = _CARD.fullmatch(name.strip())
        if found and int(found[1]) in self.options.board.cells:
            return str(card_in_words(self.options.deck, int(found[1])))
        return None

    def known_names(self) -> list[str]:
        return [_("card {number}").format(number=card) for card in self.options.board.cells]

    def ask_position(self, names: Sequence[str]) -> Interview[dict[str, Any]]:
        players = [{"saved": 0} for _name in names]
        for seat in self.options.rescuer_seats(len(names)):
            question = _("How many citizens has {player} rescued?").format(player=names[seat])
            players[seat]["saved"] = yield from ask_number(question, 999)
        return {"players": players}
