"""`Appraisal`: what the rules in a variant file are worth to a seat, read from their data."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ..match import Match
from ..rules.moves import Move
from ..rules.vocabulary import Given, Named
from ..rules.written.compiler import WrittenRules
from ..rules.written.facts import amount_reader
from ..rules.written.model import Amount, Card, Deed, FactAmount, Rule
from ..rules.written.parts import LEDGER, cards_in_play, cells_of
from .prices import Market, Prices, amount_of, mean_of

WIN = 50.0
"""What winning is worth, in points."""

# What can be used only once is kept, unless it brings this share of its usual worth.
_PATIENCE = 0.8


@lru_cache(maxsize=32)
def _market(written: WrittenRules, prices: Prices) -> Market:
    return Market(written.writing, prices)


class Appraisal:
    """It reads a state that has `table.written`, tries nothing out, and answers in points.

    A game's heuristic gives the `prices` of its own words. A subclass can judge an effect or a
    card by the position instead.
    """

    judged_by_position: frozenset[str] = frozenset()
    """The effects whose worth a subclass works out from the state."""

    def __init__(self, state: Any, seat: int, prices: Prices) -> None:
        self.state = state
        self.seat = seat
        self.written: WrittenRules = state.table.written
        self.market = _market(self.written, prices)

    # The sides

    @cached_property
    def _sheet(self) -> Any:
        return self.state.table.functions["score"](self.state)

    @cached_property
    def allies(self) -> Sequence[int]:
        """The seat, and any others in its team."""
        return next((team for team in self._sheet.teams if self.seat in team), [self.seat])

    @cached_property
    def lead(self) -> float:
        """How far its side is ahead of the best other. With no rival, it is always ahead."""
        scores = self._sheet.scores
        rivals = [side for side in self._sheet.sides if self.seat not in side]
        totals = [sum(scores[seat] for seat in side) for side in rivals]
        return float(sum(scores[seat] for seat in self.allies) - max(totals)) if totals else WIN

    def interest(self, player: int | None) -> float:
        """What a point for this player is worth to the seat."""
        if player is None or player == self.seat or player in self.allies:
            return 1.0
        return -1 / max(1, len(self._sheet.sides) - 1)

    # What would happen

    def has_rules(self, moment: str, *about: str) -> bool:
        """Has this moment any rules; or any that name one of these facts?"""
        rules = self.written.triggers.by_moment.get(moment, ())
        return any(not about or self.market.names[rule].intersection(about) for rule in rules)

    def depends_only_on(self, moment: str, facts: Sequence[str]) -> bool:
        """Is a moment worth the same to any player, whenever these facts and the terrain are?"""
        varying = {"end", "add", "set", *self.judged_by_position}
        return not any(
            rule.holder
            or rule.once
            or rule.each
            or self.market.names[rule].difference(facts)
            or any(deed.effect.name in varying for deed in rule.deeds)
            for rule in self.written.triggers.by_moment.get(moment, ())
        )

    @cached_property
    def terrain(self) -> tuple[frozenset[Any], ...]:
        """The cells of each terrain."""
        names = self.written.writing.terrains
        return tuple(frozenset(cells_of(self.state, name)) for name in names)

    def moment(self, name: str, given: Given, gained: float = 0, *, is_own: bool = True) -> float:
        """What its rules would bring at a moment, once the seat has `gained` some points.

        It is the seat's own moment, or else nobody's. The facts that are `given` take the place
        of the seat's present ones.
        """
        triggers = self.written.triggers
        worth = 0.0
        whose = self.seat if is_own and self.written.vocabulary.moments[name].has_player else None
        for rule in triggers.by_moment.get(name, ()):
            for player in triggers.players_for(rule, self.state, whose):
                facts = self._facts_for(player, name, given)
                if triggers.is_due(rule, self.state, player, facts):
                    gain = self.rule(rule, player, facts, gained)
                    if rule.ask:  # whoever is asked takes only what suits them
                        gain = max(gain, 0) if self.interest(player) > 0 else min(gain, 0)
                    worth += gain
        return worth

    def _facts_for(self, player: int | None, moment: str, given: Given) -> Given:
        if player == self.seat:
            return given
        vocabulary = self.written.vocabulary
        shared = vocabulary.moments[moment].given
        return {
            name: value
            for name, value in given.items()
            if name in shared or vocabulary.facts[name].of == "table"
        }

    def ends_game(self, moment: str) -> bool:
        """Would a rule end the game at this moment, as things stand?"""
        triggers = self.written.triggers
        return any(
            triggers.is_due(rule, self.state, player, {})
            for rule in triggers.by_moment.get(moment, ())
            if not rule.ask and any(deed.effect.name == "end" for deed in rule.deeds)
            for player in triggers.players_for(rule, self.state, None)
        )

    def rule(self, rule: Rule, player: int | None, given: Given, gained: float = 0) -> float:
        """What a rule's effects are worth, if they happen for this player."""
        worth = 0.0
        for deed in rule.deeds:
            if deed.effect.name == "end":
                return worth + self._ending(deed.values["end"], player, gained + worth)
            worth += self._deed(deed, player, given)
        return worth

    def _ending(self, verdict: str, player: int | None, gained: float) -> float:
        if verdict == "points":
            lead = self.lead + gained
            return WIN * ((lead > 0) - (lead < 0))
        is_won = verdict == "everybody" or (verdict == "player" and player in self.allies)
        return WIN if is_won else -WIN

    def _deed(self, deed: Deed, player: int | None, given: Given) -> float:
        name = deed.effect.name
        amount = self._amount(amount_of(deed), player, given)
        if deed.effect.takes is Named.COUNTER:
            return self._counting(deed, amount, player)
        if name == "draw":
            return self.interest(player) * self.market.draw(deed.values[name])
        whose = player if deed.effect.needs_player else None
        return self.interest(whose) * self.effect(name, amount, player, given)

    def effect(self, name: str, amount: float, player: int | None, given: Given) -> float:
        """What an effect is worth to its own player."""
        return amount * self.market.effect(name)

    def _counting(self, deed: Deed, amount: float, player: int | None) -> float:
        counter = self.written.writing.counters[deed.values[deed.effect.name]]
        old = self._amount(FactAmount(self.written.vocabulary.facts[counter.name]), player, {})
        new = amount if deed.effect.name == "set" else old + amount
        change = min(max(new, counter.least), counter.most) - old
        whose = player if counter.each else None
        return self.interest(whose) * change * self.market.counter(counter.name)

    def _amount(self, amount: Amount, player: int | None, given: Given) -> float:
        if not isinstance(amount, FactAmount):
            return mean_of(amount)
        return float(amount_reader(amount, self.written.vocabulary)(self.state, player, given))

    # The choices that a file's rules add

    def answers(self, match: Match) -> list[Move]:
        """The seat's moves at a rule's question or an offer of its cards, best first; or none."""
        prompt = match.prompt(self.seat)
        if prompt is None or not self.written.asks(prompt.name):
            return []
        moves = match.moves(self.seat)
        question = self.written.triggers.questions.get(prompt.name)
        worth = {move: self._answer(move, question, prompt.args) for move in moves}
        return sorted(moves, key=lambda move: -worth[move])  # `no` comes last, and loses a tie

    def _answer(self, move: Move, question: Rule | None, args: Mapping[str, Any]) -> float:
        if move.kind is self.written.triggers.no:
            return 0
        if question:
            kept = max(self.market.rule(question), 0) if question.once else 0
            return self.rule(question, self.seat, dict(args["given"])) - self._patience * kept
        deck, card = self.written.action(move.args[0])
        return self.card(deck, card) - self._patience * max(self.market.card(card), 0)

    @property
    def _patience(self) -> float:
        is_last_chance = self.state.parts[LEDGER].is_ending or self.ends_game("round_end")
        return 0 if is_last_chance else _PATIENCE

    def card(self, deck: str, card: Card) -> float:
        """What it is worth to use an action now."""
        players = self.written.triggers.players_for(card.play, self.state, self.seat)
        at_once = sum(self.rule(card.play, player, {}) for player in players)
        return at_once + self.held(deck, card)

    def held(self, deck: str, card: Card) -> float:
        """What an action's `rules` are worth for the rest of this round."""
        return sum(map(self.market.held, card.rules))

    def holding(self, deck: str, card: Card) -> Any:
        """A copy of the state in which the seat has this card in play."""
        twin = self.state.copy()
        cards_in_play(twin, deck, self.seat).append(card.key)
        return twin
