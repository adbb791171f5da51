"""The table in which the engine looks a game's rules up by name, overrides applied."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any

from ..declared.schema import Schema
from ..steps import ANSWERED, ASK, GIVE_UP, WAIT, Kind, Step, Steps, again
from .declarations import Rules
from .events import EventKind
from .moves import MoveKind


class Rule:
    """A step as one game plays it."""

    __slots__ = ("handlers", "is_secret", "kind", "run", "source", "step")

    def __init__(self, step: Step[...], run: Callable[..., Any]) -> None:
        self.step = step
        self.kind = step.kind
        self.run = run
        self.source = step.source
        self.is_secret = bool(step.secret)
        self.handlers: dict[MoveKind, Callable[..., Any]] = {}

    def copy(self) -> "Rule":
        twin = copy(self)
        twin.handlers = dict(self.handlers)
        return twin


class RuleTable:
    """All the layers of a game's rules, merged; a later layer wins."""

    def __init__(
        self,
        layers: Sequence[Rules],
        built_in: dict[str, Callable[..., Any]],
        schema: Schema,
        written: Any = None,
    ) -> None:
        self.written = written
        """The `WrittenRules` that the last layer was compiled from, if the game has any."""
        self.changes: Mapping[str, Any] = written.changes if written else {}
        self.schema = schema
        self.is_watched = schema.is_watched
        self.functions: dict[str, Callable[..., Any]] = {again.name: again.run, **built_in}
        self.functions["winners"] = _winners
        # Kept apart, since a game may have a rule of its own by that name.
        self.winners: Callable[[Any, str], list[int]] = _winners
        self.methods: dict[str, Callable[..., Any]] = {}
        self.moves: list[MoveKind] = []
        self.events: dict[str, EventKind] = {}
        self.steps = {step.name: Rule(step, step.run) for step in (again, ASK, ANSWERED, WAIT)}
        self.dropped: set[str] = set()
        handlers: dict[tuple[str, MoveKind], str] = {}
        for layer in layers:
            if written and layer is written.layer:
                self.coded_score = self.functions["score"]
                """The score sheet without the lines and the teams that files add."""
            self.functions |= layer.functions
            self.methods |= layer.methods
            self.moves += layer.moves
            self.events |= layer.events
            self.steps |= {name: Rule(step, step.run) for name, step in layer.steps.items()}
            self.dropped -= layer.steps.keys()
            handlers |= layer.handlers
            for name, replacement in layer.overrides:
                self._override(name, replacement)
            for name in layer.dropped:
                self._drop(name)

        for name in self.steps.keys() & self.functions.keys() - self.dropped:
            self.steps[name].run = self.functions[name]
        for rule in self.steps.values():
            if rule.step.kind is Kind.CHOICE and rule.step.secret is None:
                rule.is_secret = schema.makes_choices_secret
        for (choice, kind), name in handlers.items():
            if choice not in self.steps or self.steps[choice].step.kind is not Kind.CHOICE:
                raise ValueError(f"{name} handles moves at {choice!r}, which is not a choice")
            self.steps[choice].handlers[kind] = self.functions[name]
        if written:
            written.catcher.instrument(self.steps)
            written.endings.instrument(self.steps)
            self.steps[GIVE_UP.name] = Rule(GIVE_UP, GIVE_UP.run)
            if self.overrides_winners:
                self.winners = partial(written.endings.winners, self.winners)

    @property
    def endings(self) -> list[Step[...]]:
        """The ways in which the game can end."""
        steps = (rule.step for name, rule in self.steps.items() if name == rule.step.name)
        endings = (step for step in steps if step.kind is Kind.ENDING and step is not GIVE_UP)
        return [step for step in endings if step.name not in self.dropped]

    @property
    def overrides_winners(self) -> bool:
        return self.winners is not _winners

    def _override(self, name: str, replacement: Callable[..., Any]) -> None:
        if name not in self.functions:
            known = ", ".join(sorted(self.functions))
            raise ValueError(f"there is no rule {name!r} to override, only {known}")
        if name in self.dropped:
            raise ValueError(f"the step {name!r} cannot be overridden, since it has been dropped")
        usual = self.functions[name]
        rule = self.steps.get(name)
        if rule and rule.kind in (Kind.ENDING, Kind.AGAIN):
            # The engine plays these itself, so the usual one is a call to the original.
            self.steps[f"@{name}"] = Rule(rule.step, usual)
            rule.kind = Kind.AUTOMATIC
            usual = partial(_followed_by, f"@{name}")
        self.functions[name] = partial(replacement, usual)
        if usual is self.winners:
            self.winners = self.functions[name]

    def _drop(self, name: str) -> None:
        if name not in self.steps:
            known = ", ".join(sorted(self.steps.keys() & self.functions.keys()))
            raise ValueError(f"there is no step {name!r} to drop, only {known}")
        rule = self.steps[name]
        rule.kind = Kind.AUTOMATIC
        rule.run = lambda *args: None
        self.dropped.add(name)


def _followed_by(name: str, state: Any, seat: int | None) -> Steps:
    return [(name, ())]


def _winners(state: Any, reason: str) -> list[int]:
    """The seats that win if the game ends now, for this reason."""
    rule = state.table.steps.get(reason)
    if rule and rule.step.winners:
        return list(rule.step.winners(state))
    if rule and rule.step.everybody_loses:
        return []
    leaders: list[int] = state.table.functions["score"](state).leaders
    return leaders
