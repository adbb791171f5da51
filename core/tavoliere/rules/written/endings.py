"""`Endings`: those that a file's rules declare, and the moment that comes before any ending."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...language import Phrase, _
from ...steps import Call, Kind, Step, Steps
from .. import rule_table
from ..declarations import Rules
from .model import Rule, Writing
from .moments import QUIET, AtMoment
from .parts import LEDGER
from .sentences import Sentences

GAME_END = "game_end"


class Endings:
    def __init__(
        self, layer: Rules, writing: Writing, sentences: Sentences, at_moment: AtMoment
    ) -> None:
        self._layer = layer
        self._sentences = sentences
        self._at_moment = at_moment
        self._steps: dict[str, Step[[]]] = {}
        self._usual_verdicts: dict[str, str] = {}
        rules = list(writing.all_rules())
        self._has_last_moment = any(rule.moment and rule.moment.name == GAME_END for rule in rules)
        for rule in rules:
            for deed in rule.deeds:
                if deed.effect.name == "end" and _reason(rule) not in self._steps:
                    self._declare(rule, deed.values["end"])

    def _declare(self, rule: Rule, verdict: str) -> None:
        def text() -> str:
            return _("{rule} has ended the game.").format(rule=self._sentences.name(rule))

        reason = _reason(rule)
        winners = partial(self.winners, _leaders, reason=reason)
        self._usual_verdicts[reason] = verdict
        self._steps[reason] = self._layer.ending(reason, rule.number, Phrase(text), winners=winners)

    def end(self, state: Any, rule: Rule, verdict: str, player: int | None) -> Call:
        ledger = state.parts[LEDGER]
        ledger.ending = verdict
        ledger.ended_by = player
        return self._steps[_reason(rule)]()

    def winners(self, usual: Callable[[Any, str], list[int]], state: Any, reason: str) -> list[int]:
        """A rule that names its winners has the last word, whatever else decides who wins."""
        if reason not in self._steps:
            return usual(state, reason)
        ledger = state.parts[LEDGER]
        verdict = ledger.ending or self._usual_verdicts[reason]
        if verdict == "nobody":
            return []
        if verdict == "everybody":
            return list(range(state.seats))
        if verdict != "player" or ledger.ended_by is None:
            return usual(state, reason)
        teams = state.table.functions["score"](state).teams
        return next((list(team) for team in teams if ledger.ended_by in team), [ledger.ended_by])

    def instrument(self, steps: dict[str, rule_table.Rule]) -> None:
        """Make each ending lead first to the rules for `game_end`, if there are any."""
        for name, rule in list(steps.items()) if self._has_last_moment else ():
            if rule.kind is Kind.ENDING and not name.startswith(QUIET):
                final = f"@finally {name}"
                steps[final] = rule.copy()
                rule.kind = Kind.AUTOMATIC
                rule.run = partial(self._before, final)

    def _before(self, ending: str, state: Any, seat: int | None) -> Steps:
        ledger = state.parts[LEDGER]
        last_rules = [] if ledger.is_ending else self._at_moment(GAME_END, None, {})
        ledger.is_ending = True
        return [*last_rules, (ending, ())]


def _reason(rule: Rule) -> str:
    return (rule.number or "rule").lower()


def _leaders(state: Any, reason: str) -> list[int]:
    return list(state.table.functions["score"](state).leaders)
