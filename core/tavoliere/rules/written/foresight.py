"""`Foresight`: what a file's rules will do to a quantity in the turns that are still to come."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...flow import Flow
from ..vocabulary import Given, Named
from . import parts
from .general import SCORE_FACTS
from .model import Deed, Rule, Writing
from .triggers import Triggers, luck_for, needs_luck, roll_in, use_up

_MOST_FUTURES = 40
_MOST_TRIES = 2000

# Something that rules both read and change: a counter or a terrain by its name, or the points.
Subject = tuple[str, str]
_POINTS: Subject = ("points", "")


class Occasion(NamedTuple):
    """A moment that is sure to come, with each set of facts that it may bring."""

    moment: str
    player: int | None
    possible_facts: Sequence[Given] = ({},)
    first_rule: int = 0


class Futures(NamedTuple):
    """States that may come about. Unless `is_complete`, there were too many to follow."""

    states: list[Any]
    is_complete: bool


class Foresight:
    """It follows only the effects that bear on some quantities, and those involve no secret."""

    def __init__(self, writing: Writing, triggers: Triggers, quantities: Iterable[str]) -> None:
        self._triggers = triggers
        rules = list(writing.all_rules())
        changes = [rule for rule in rules if rule.quantity and rule.quantity.name in quantities]
        self._subjects = {subject for rule in changes for subject in _read_by(rule)}
        self._rules: set[Rule] = set()
        while found := {rule for rule in rules if self._bears_on_them(rule)} - self._rules:
            self._rules |= found
            self._subjects.update(subject for rule in found for subject in _read_by(rule))

    def _bears_on_them(self, rule: Rule) -> bool:
        return any(_changed_by(deed) in self._subjects for deed in rule.deeds)

    def matters_at(self, *moments: str) -> bool:
        return any(rule.moment and rule.moment.name in moments for rule in self._rules)

    def futures(self, state: Any, occasions: Iterable[Occasion]) -> Futures:
        """The state after these moments, for every roll and every answer."""
        walk = _Walk(self._triggers, self._subjects)
        states = [state]
        if under_way := state.parts[parts.LEDGER].under_way:
            # Play waits inside a rule, whose effects may have happened or may be still to come.
            moment, first_rule, player, facts = under_way
            rest = Occasion(moment, player, [dict(facts)], first_rule)
            later = rest._replace(first_rule=first_rule + 1)
            states = self._after(walk, states, [rest]) + self._after(walk, states, [later])
        return Futures(self._after(walk, states, occasions), walk.is_complete)

    def _after(self, walk: "_Walk", states: list[Any], occasions: Iterable[Occasion]) -> list[Any]:
        for moment, player, possible_facts, first_rule in occasions:
            rules = self._triggers.by_moment.get(moment, [])[first_rule:]
            if rules := [rule for rule in rules if rule in self._rules]:
                states = walk.distinct(
                    future
                    for given in possible_facts
                    for future in walk.after_rules(states, rules, player, given)
                )
        return states


class _Walk:
    """One look ahead, which stops short rather than take long."""

    def __init__(self, triggers: Triggers, subjects: set[Subject]) -> None:
        self._triggers = triggers
        self._subjects = subjects
        self._tries_left = _MOST_TRIES
        self.is_complete = True

    def distinct(self, states: Iterable[Any]) -> list[Any]:
        kept: list[Any] = []
        for state in states:
            if len(kept) == _MOST_FUTURES or (kept and self._tries_left <= 0):
                self.is_complete = False
                break
            if all(state.parts != other.parts for other in kept):
                kept.append(state)
        return kept

    def after_rules(
        self, states: list[Any], rules: Sequence[Rule], player: int | None, given: Given
    ) -> list[Any]:
        for rule in rules:
            for seat in self._triggers.players_for(rule, states[0], player):
                if self._tries_left <= 0:
                    self.is_complete = False
                    return states
                states = self.distinct(
                    future
                    for state in states
                    for future in self._after_rule(state, rule, seat, given)
                )
        return states

    def _after_rule(self, state: Any, rule: Rule, seat: int | None, given: Given) -> list[Any]:
        self._tries_left -= 1
        if not self._triggers.is_due(rule, state, seat, given):
            return [state]
        futures = [state.copy()]
        use_up(rule, futures[0], seat)
        for index, deed in enumerate(rule.deeds):
            if _changed_by(deed) in self._subjects:
                futures = self.distinct(
                    future
                    for before in futures
                    for future in self._after_deed(before, rule, index, seat, given)
                )
        return [state, *futures] if rule.ask else futures

    def _after_deed(
        self, state: Any, rule: Rule, index: int, seat: int | None, given: Given
    ) -> Iterator[Any]:
        outcomes = _outcomes(rule.deeds[index], state)
        if not outcomes:  # no cell is left to draw
            yield state
        for luck in outcomes:
            self._tries_left -= 1
            future = state.copy()
            self._triggers.apply(future, rule, index, seat, tuple(given.items()), luck)
            future.parts[parts.LEDGER].work = state.parts[parts.LEDGER].work  # so that they compare
            yield future


def _outcomes(deed: Deed, state: Any) -> Sequence[Any]:
    """The extremes of a roll come first, in case there is no room for all."""
    if roll := roll_in(deed):
        totals = range(roll.dice, roll.dice * roll.sides + 1)
        return [roll.sign * total for total in (totals[-1], *totals[:-1])]
    return list(luck_for(deed, state)) if needs_luck(deed) else [None]


def _read_by(rule: Rule) -> Iterator[Subject]:
    for fact in rule.facts:
        yield _POINTS if fact.name in SCORE_FACTS else (Named.COUNTER.value, fact.name)
    for condition in rule.conditions:
        if condition.fact.takes is Named.TERRAIN:
            for name in (*(condition.among or ()), *condition.excluded):
                yield Named.TERRAIN.value, name


def _changed_by(deed: Deed) -> Subject | None:
    effect = deed.effect
    if effect.takes in (Named.COUNTER, Named.TERRAIN):
        return effect.takes.value, deed.values[effect.name]
    return _POINTS if effect.name == "points" else None


def turns_ahead(state: Any, flow: Flow) -> tuple[int | None, Sequence[int]]:
    """Whose turn is under way in this phase, and whose are still to start in its lap."""
    blocks = flow.by_name[state.phase].blocks
    lap = next((block.lap(state) for block in blocks if block.who == "in_turn"), ())
    accounts = state.parts[parts.LEDGER].players
    stage = parts.stage(state)
    begun = [place for place, seat in enumerate(lap) if accounts[seat].last_turn_in == stage]
    if not begun:
        return None, lap
    latest = lap[begun[-1]]
    return latest if accounts[latest].is_in_turn else None, lap[begun[-1] + 1 :]


def has_run_in_this_phase(state: Any) -> bool:
    """Has some rule happened, or been offered, since this phase began?"""
    return bool(state.parts[parts.LEDGER].last_rule_in == parts.stage(state))
