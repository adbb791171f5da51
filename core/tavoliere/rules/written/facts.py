"""Working out facts, conditions and amounts in a game that is being played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..vocabulary import Fact, Given, Quantity, Vocabulary
from .general import clamped
from .model import Amount, Condition, FactAmount, Rule
from .parts import cards_in_play

# It takes the state, the player and the facts that are given.
Reader = Callable[[Any, int | None, Given], Any]


def reader_of(fact: Fact, vocabulary: Vocabulary) -> Reader:
    name, read = fact.name, fact.read
    if fact.of is None or read is None:
        return lambda state, seat, given: given[name]
    if fact.of == "table":
        return lambda state, seat, given: given[name] if name in given else read(state)
    if fact.of == "player":
        return lambda state, seat, given: given[name] if name in given else read(state, seat)
    inner = reader_of(vocabulary.facts[fact.of], vocabulary)
    return lambda state, seat, given: read(state, inner(state, seat, given))


def amount_reader(amount: Amount, vocabulary: Vocabulary) -> Reader:
    """For a number or a fact. A roll is a step of its own."""
    if not isinstance(amount, FactAmount):
        return lambda state, seat, given: amount
    read = reader_of(amount.fact, vocabulary)
    return lambda state, seat, given: amount.sign * read(state, seat, given)


def passes(condition: Condition, value: Any) -> bool:
    if isinstance(value, frozenset):  # a cell can have several terrains
        is_among = condition.among is None or not value.isdisjoint(condition.among)
        return is_among and value.isdisjoint(condition.excluded)
    if value in condition.excluded or (condition.among and value not in condition.among):
        return False
    if condition.least is not None and value < condition.least:
        return False
    if condition.most is not None and value > condition.most:
        return False
    return condition.every is None or value % condition.every == 0


class Test:
    """Whether one rule holds: its card is in play, and its facts are as it asks."""

    def __init__(self, rule: Rule, vocabulary: Vocabulary) -> None:
        self._rule = rule
        self._things = vocabulary.things
        self._checks = [
            (reader_of(condition.fact, vocabulary), partial(passes, condition))
            for condition in rule.conditions
        ]

    def __call__(self, state: Any, seat: int | None, given: Given) -> int:
        """How many times it holds: once for each copy of its card that is in play."""
        copies = self.copies_held(state, seat) if self._rule.holder else 1
        return copies if copies and self.facts_hold(state, seat, given) else 0

    def facts_hold(self, state: Any, seat: int | None, given: Given) -> bool:
        if seat is None and self._rule.needs_player:
            return False
        for read, check in self._checks:  # noqa: SIM110 (a hot loop, and a generator is slower)
            if not check(read(state, seat, given)):
                return False
        return True

    def copies_held(self, state: Any, seat: int | None) -> int:
        holder = self._rule.holder
        if holder is None:
            return 1
        if holder.is_personal and seat is None:
            return 0
        if holder.deck is None:
            return int(bool(self._things and self._things.holds(state, seat or 0, holder.key)))
        in_play = cards_in_play(state, holder.deck, seat if holder.is_personal else None)
        return in_play.count(holder.key)


class Changes:
    """The rules that change one quantity. The id of each that applies is added to `fired`."""

    def __init__(
        self, quantity: Quantity, rules: Sequence[Rule], vocabulary: Vocabulary, fired: set[str]
    ) -> None:
        self.quantity = quantity
        self.rules = rules
        self._fired = fired
        self._compiled = []
        for rule in rules:
            # A card that changes what no player has, such as a beast's speed, holds for all.
            asks_holders = bool(rule.holder and rule.holder.is_personal and not quantity.has_player)
            read = amount_reader(rule.amount, vocabulary)
            self._compiled.append((rule, Test(rule, vocabulary), read, asks_holders))

    def applied(self, state: Any, usual: int, seat: int | None, given: Given) -> int:
        value = usual
        is_changed = False
        for rule, holds, read, asks_holders in self._compiled:
            for player in range(state.seats) if asks_holders else (seat,):
                if times := holds(state, player, given):
                    amount = read(state, player, given)
                    value = value + times * amount if rule.is_added else amount
                    is_changed = True
                    self._fired.add(rule.id)
        if not is_changed:
            return usual
        # An option may lie outside the range, and no rule then pulls it further in than it says.
        return clamped(value, min(self.quantity.low, usual), max(self.quantity.high, usual))

    def last_rule(self, state: Any, seat: int | None, given: Given) -> str | None:
        for rule, holds, _read, asks_holders in reversed(self._compiled):
            players = range(state.seats) if asks_holders else [seat]
            if any(holds(state, player, given) for player in players):
                return rule.number
        return None
