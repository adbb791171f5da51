"""What the effects, counters and cards in a variant file are usually worth, in points."""

from collections.abc import Mapping
from typing import NamedTuple

import attrs

from ..rules.vocabulary import Named
from ..rules.written.model import (
    Amount,
    Card,
    Condition,
    Counter,
    Deed,
    FactAmount,
    Roll,
    Rule,
    Writing,
)

# An ending, seen from afar. Each step of a counter towards it is worth its share of this.
_DISTANT_WIN = 10.0
_VERDICTS = {"player": 1, "everybody": 1, "points": 0, "nobody": -1}
# A counter is worth a little less than what it buys, so that it is spent.
_DISCOUNT = 0.8
# The chance that the moment of a card's rule comes while the card is in play.
_CHANCE = 0.5
# Counters and cards may lead to one another, and their prices follow so many such links.
_LINKS = 3


class Change(NamedTuple):
    """What one more of a quantity is worth for a round, and its usual value."""

    price: float
    usual: float = 0


@attrs.frozen(eq=False)
class Prices:
    """A game's own `effects`, for each unit or each time, and its `quantities`. Others are 0."""

    effects: Mapping[str, float] = attrs.Factory(dict)
    quantities: Mapping[str, Change] = attrs.Factory(dict)


class Market:
    """A counter is worth what the rules that name it do, and a deck what its cards do."""

    def __init__(self, writing: Writing, prices: Prices) -> None:
        self._prices = prices
        self.names = {rule: {fact.name for fact in rule.facts} for rule in writing.all_rules()}
        """The facts that each rule names."""
        self._counters = dict.fromkeys(writing.counters, 0.0)
        self._decks = dict.fromkeys(writing.decks, 0.0)
        for _link in range(_LINKS):
            self._counters = {name: self._appraise(each) for name, each in writing.counters.items()}
            for name, deck in writing.decks.items():
                total = sum(card.copies * max(self.card(card), 0) for card in deck.cards)
                self._decks[name] = total / sum(card.copies for card in deck.cards)

    def effect(self, name: str) -> float:
        return 1.0 if name == "points" else self._prices.effects.get(name, 0.0)

    def counter(self, name: str) -> float:
        return self._counters[name]

    def draw(self, deck: str) -> float:
        return self._decks[deck]

    def card(self, card: Card) -> float:
        return self.rule(card.play) + sum(map(self.held, card.rules))

    def held(self, rule: Rule) -> float:
        """What a card's rule is worth for a round."""
        return self.rule(rule) * (1 if rule.quantity else _CHANCE)

    def rule(self, rule: Rule, apart_from: str = "") -> float:
        """What it does, leaving out what it does to one counter."""
        if rule.quantity:
            price, usual = self._prices.quantities.get(rule.quantity.name, Change(0))
            return price * (mean_of(rule.amount) - (0 if rule.is_added else usual))
        deeds = (deed for deed in rule.deeds if not _counts(deed, apart_from))
        return sum(self._unit(deed) * mean_of(amount_of(deed)) for deed in deeds)

    def _unit(self, deed: Deed) -> float:
        name = deed.effect.name
        if name == "add":
            return self._counters[deed.values[name]]
        if name == "draw":
            return self._decks[deed.values[name]]
        if name == "end":
            return _DISTANT_WIN * _VERDICTS[deed.values[name]]
        return self.effect(name)

    def _appraise(self, counter: Counter) -> float:
        price = 0.0
        for rule, names in self.names.items():
            if counter.name in names:
                price += self._as_amount(rule, counter.name)
                for condition in rule.conditions:
                    if condition.fact.name == counter.name:
                        price += self._as_condition(rule, condition, counter)
        return _DISCOUNT * price

    def _as_amount(self, rule: Rule, counter: str) -> float:
        units = [(amount_of(deed), self._unit(deed)) for deed in rule.deeds]
        if rule.quantity:
            units = [(rule.amount, self._prices.quantities.get(rule.quantity.name, Change(0))[0])]
        return sum(
            amount.sign * unit
            for amount, unit in units
            if isinstance(amount, FactAmount) and amount.fact.name == counter
        )

    def _as_condition(self, rule: Rule, condition: Condition, counter: Counter) -> float:
        """Each step towards what the condition asks for is worth its share of the rule."""
        worth = self.rule(rule, apart_from=counter.name)
        if rule.ask:
            worth = max(worth, 0)
        least = min(condition.among) if condition.among else condition.least
        most = max(condition.among) if condition.among else condition.most
        if most is not None and most < counter.start:
            return -worth / (counter.start - most)
        if least is None:
            return 0 if most is None else -worth / (most + 1 - counter.start)
        if most == counter.start == 0:  # it holds until the counter first moves
            return -worth
        return worth / max(least - min(counter.start, 0), 1)


def amount_of(deed: Deed) -> Amount:
    """How much an effect does. One that takes no number does 1."""
    effect = deed.effect
    keys = [key for key, (takes, _default) in effect.keys.items() if takes is int]
    if effect.takes is int:
        keys = [effect.name]
    amount: Amount = deed.values[keys[0]] if keys else 1
    return amount


def mean_of(amount: Amount) -> float:
    """A fact, whose value is not known in advance, counts as 1."""
    if isinstance(amount, Roll):
        return amount.sign * amount.dice * (amount.sides + 1) / 2
    return amount.sign if isinstance(amount, FactAmount) else amount


def _counts(deed: Deed, counter: str) -> bool:
    return deed.effect.takes is Named.COUNTER and deed.values[deed.effect.name] == counter
