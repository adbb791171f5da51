"""Catching the moments that a game's own steps cause, and keeping an effect's steps from it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...steps import ASK, Call, Kind, Steps
from ..events import EventKind
from ..moves import MoveKind
from ..rule_table import Rule
from ..vocabulary import Given, Moment

QUIET = "@quietly "

# It takes a moment's name, its player and its facts, and gives its rules' steps.
AtMoment = Callable[[str, int | None, Given], list[Call]]


def quietly(calls: Steps) -> Steps:
    """The same steps, but neither they nor those that they lead to set off any rule."""
    return [_quiet(call) for call in calls] if calls else None


def _quiet(call: Call) -> Call:
    name, args = call
    if name == ASK.name:
        seats, asked, secret = args
        return name, (seats, tuple(map(_quiet, asked)), secret)
    return call if name.startswith("@") else (QUIET + name, args)


class MomentCatcher:
    """It makes each step of a game lead first to the rules for the moments that it has caused."""

    def __init__(self, moments: Iterable[Moment], at_moment: AtMoment) -> None:
        self._at_moment = at_moment
        self._by_event: dict[str, list[Moment]] = {}
        self._by_move: dict[MoveKind, list[Moment]] = {}
        for moment in moments:
            if isinstance(moment.trigger, EventKind):
                self._by_event.setdefault(moment.trigger.name, []).append(moment)
            elif moment.trigger is not None:
                self._by_move.setdefault(moment.trigger, []).append(moment)

    quietly = staticmethod(quietly)

    def instrument(self, steps: dict[str, Rule]) -> None:
        for name, rule in list(steps.items()):
            if name.startswith("@"):
                continue
            quiet = steps[QUIET + name] = rule.copy()
            if rule.kind in (Kind.AUTOMATIC, Kind.LUCK):
                quiet.run = _leading_on_quietly(rule.run)
                rule.run = self._listening(rule.run, None)
            for kind, handler in rule.handlers.items():
                quiet.handlers[kind] = _leading_on_quietly(handler)
                rule.handlers[kind] = self._listening(handler, kind)

    def _listening(self, run: Callable[..., Steps], move: MoveKind | None) -> Callable[..., Steps]:
        by_event = self._by_event
        by_this_move = self._by_move.get(move, ()) if move else ()
        if not by_event and not by_this_move:
            return run

        def listened(state: Any, seat: int | None, *args: Any) -> Steps:
            outer = state.listener
            caught: list[Call] = []

            def listen(kind: EventKind, player: int | None, data: dict[str, Any]) -> None:
                if outer is not None:
                    outer(kind, player, data)
                for moment in by_event.get(kind.name, ()):
                    caught.extend(self._calls(moment, state, player, data))

            state.listener = listen
            try:
                follow = run(state, seat, *args)
            finally:
                state.listener = outer
            for moment in by_this_move:
                assert move is not None
                gaps = dict(zip(move.gaps, args[len(args) - len(move.gaps) :], strict=True))
                caught += self._calls(moment, state, seat, gaps)
            return [*caught, *(follow or ())] if caught else follow

        return listened

    def _calls(
        self, moment: Moment, state: Any, player: int | None, data: Mapping[str, Any]
    ) -> list[Call]:
        given = moment.read(state, data) if moment.read else data
        if given is None:
            return []
        facts = {name: given[name] for name in moment.given}
        return self._at_moment(moment.name, player if moment.has_player else None, facts)


def _leading_on_quietly(run: Callable[..., Steps]) -> Callable[..., Steps]:
    return lambda *args: quietly(run(*args))
