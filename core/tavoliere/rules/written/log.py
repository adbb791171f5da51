"""`Log`: what a file's rules have done, and what their moves mean, in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ...language import _
from ..declarations import Rules
from ..events import MOVE, Event
from ..moves import Move
from ..state import Prompt
from .clauses import PLAYER, capitalised, in_quotes, joined
from .model import Card, Rule, Writing
from .sentences import Sentences

# The kinds of event.
DONE = "@done"
TURNED_UP = "@turned_up"
DRAWN = "@drawn"
# How the name of the choice at which a rule asks starts. The rule's id follows.
_ASK = "@ask "

# The ending, or the draw, has an event of its own.
_SELF_TELLING = ("end", "draw")


class Log:
    """It is plain text, in the current language."""

    def __init__(self, writing: Writing, layer: Rules, sentences: Sentences) -> None:
        self._writing = writing
        self._layer = layer
        self._sentences = sentences
        self._rules = {rule.id: rule for rule in writing.all_rules()}

    # Moves

    def _asking(self, prompt: Prompt | None) -> Rule | None:
        """The rule whose question this is."""
        if prompt is None or not prompt.name.startswith(_ASK):
            return None
        return self._rules[prompt.name.removeprefix(_ASK)]

    def used(self, move: Move) -> tuple[str, Card] | None:
        """The card that a move uses, and the name of its deck."""
        if move.kind not in self._layer.moves or not move.args:
            return None
        decks = (deck for deck in self._writing.decks.values() if deck.use == "action")
        cards = ((deck.name, card) for deck in decks for card in deck.cards)
        return next((name, card) for name, card in cards if card.key == move.args[0])

    def label(self, move: Move, prompt: Prompt | None, player: str) -> str | None:
        """An answer, where it needs more than its own word."""
        if prompt is None or prompt.name not in self._layer.steps or move.args:
            return None
        rule = self._asking(prompt)
        if rule is None:
            return _("Use no card")
        if move == "no":
            return None
        effects = joined(self._sentences.clauses.deed(deed, {}, {}) for deed in rule.deeds)
        return _("Yes: {effects}").format(effects=effects.replace(PLAYER, player))

    # Events

    def folded(self, events: Iterable[Event]) -> Iterator[Event]:
        """One event for all that a rule does at one time. Its `effects` are the several."""
        for rule, run in groupby(events, lambda event: event.kind == DONE and event.data["id"]):
            if rule:
                effects = list(run)
                yield effects[0]._replace(data={**effects[0].data, "effects": effects})
            else:
                yield from run

    def tell(self, event: Event, names: Sequence[str]) -> str | None:
        """It is `None` for an event of the game's own, and empty for one not worth telling."""
        player = "" if event.seat is None else names[event.seat]
        if event.kind == DONE:
            return self._effects(event.data.get("effects", [event]), names)
        if event.kind in (TURNED_UP, DRAWN):
            return self._draw(event.data, player)
        if event.kind == MOVE.name and event.data["move"].kind in self._layer.moves:
            return self._move(event, player)
        return None

    def _move(self, event: Event, player: str) -> str:
        """A yes is told by its effects."""
        if used := self.used(event.data["move"]):
            _deck, card = used
            return self._with_rules(_("{player} uses {card}."), card, player=player)
        rule = self._rules.get(event.rule or "")
        if event.data["move"] == "yes" or rule is None:
            return ""
        text = _("{rule}: {player} says no.")
        return text.format(rule=self._sentences.name(rule), player=player)

    def _draw(self, data: Mapping[str, Any], player: str) -> str:
        deck = self._writing.decks[data["deck"]]
        if "card" not in data:
            text = _("{player} draws a card from {deck}.")
            return text.format(player=player, deck=in_quotes(deck.title))
        card = next(card for card in deck.cards if card.key == data["card"])
        if deck.use == "action":
            return _("{player} draws {card}.").format(player=player, card=in_quotes(card.title))
        if deck.use == "role":
            return self._with_rules(_("{player} is dealt {card}."), card, player=player)
        title = capitalised(deck.title.translated())
        return self._with_rules(_("{deck}: {card}."), card, deck=title)

    def _with_rules(self, opening: str, card: Card, **gaps: str) -> str:
        """What the card does at once is left out, since it is told as it happens."""
        rules = map(self._sentences.rule, card.rules)
        return " ".join([opening.format(**gaps, card=in_quotes(card.title)), *rules])

    def _effects(self, events: Sequence[Event], names: Sequence[str]) -> str:
        rule = self._rules[events[0].data["id"]]
        told: list[tuple[int | None, str]] = []
        for seat, run in groupby(events, lambda event: event.seat):
            if clauses := joined(filter(None, (self._effect(rule, event) for event in run))):
                told.append((seat, clauses))
        if not told:
            return ""
        is_for_all = [seat for seat, _clauses in told] == list(range(len(names)))
        is_alike = len({clauses for _seat, clauses in told}) == 1 and PLAYER in told[0][1]
        if len(told) > 1 and is_for_all and is_alike:
            text = told[0][1].replace(PLAYER, _("each player"))
        else:
            text = "; ".join(
                clauses.replace(PLAYER, "" if seat is None else names[seat])
                for seat, clauses in told
            )
        if rule.moment is None:  # the card has just been named
            return (text if text.startswith(tuple(names)) else capitalised(text)) + "."
        return _("{rule}: {effect}.").format(rule=self._sentences.name(rule), effect=text)

    def _effect(self, rule: Rule, event: Event) -> str:
        deed = rule.deeds[event.data["index"]]
        outcome = {key: event.data[key] for key in deed.values if key in event.data}
        if deed.effect.name in _SELF_TELLING:
            return ""
        return self._sentences.clauses.deed(deed, outcome, {})
