"""What the engine does with a game: its examples and a whole game, run once for both languages."""

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import tavoliere
from tavoliere import Event, Game, Match, TavoliereError
from tavoliere.display import Scene
from tavoliere.files.scenarios import Scenario, read_scenario

from ..language import _

_SEED = 1
# A game that runs longer is shown unfinished.
_MOST_MOVES = 1000
# How much of a rule's use must fall in a phase for the flow to list it there.
_SHARE = 0.3


class PageError(TavoliereError):
    """A page or an example disagrees with the game, as when it cites a missing rule."""


class Example(NamedTuple):
    """A scenario that has passed. `events` lead from `before`, if there is one, to the `match`."""

    scenario: Scenario
    before: Scene | None
    events: list[Event]
    match: Match

    @property
    def name(self) -> str:
        return self.scenario.path.stem

    @property
    def refused(self) -> dict[str, str]:
        return dict(self.scenario.expect.get("refused", {}))


class Evidence:
    """A game's own examples, by name, and its parent's evidence."""

    def __init__(self, game: Game, parent: "Evidence | None") -> None:
        self.game = game
        self.parent = parent
        self.has_own_rules = game.parent is None or game.rules is not game.parent.rules
        paths = game.rules.folder.glob("scenarios/*.toml") if self.has_own_rules else ()
        self.examples = {path.stem: _run_example(path) for path in sorted(paths)}

    def example(self, name: str) -> Example:
        """The game's example of this name, or its nearest ancestor's."""
        if name in self.examples:
            return self.examples[name]
        if self.parent:
            return self.parent.example(name)
        message = _("A page of {game} shows the scenario {name}, which does not exist.")
        raise PageError(message.format(game=self.game.name, name=name))

    @cached_property
    def whole_game(self) -> Match:
        low, high = self.game.player_range()
        match = tavoliere.start(self.game, players=min(max(low, 2), high), seed=_SEED)
        for number in range(_MOST_MOVES):
            if not match.to_move:
                break
            seat = match.to_move[0]
            # A game with no heuristic gets a small search, which keeps the build short.
            bot = "smart" if self.game.heuristic else "search:4"
            match.play(seat, match.suggest(seat, bot, seed=number))
        return match

    @cached_property
    def rules_by_phase(self) -> dict[str, set[str]]:
        """The rules that play mostly calls on in each phase, apart from the endings."""
        if self.parent and self.game.base is not self.game:
            return self.parent.rules_by_phase
        matches = [self.whole_game, *(example.match for example in self.examples.values())]
        events = (it for match in matches for it in match.events() if it.kind != "end")
        # Phases that are made of the same steps follow the same rules.
        steps = {
            name: tuple(step for block in phase.blocks for step, _args in block.calls)
            for name, phase in self.game.flow.by_name.items()
        }
        uses = Counter((it.rule, steps.get(it.phase)) for it in events if it.rule)
        totals = Counter(rule for rule, _steps in uses.elements())
        inherited = self.parent.rules_by_phase if self.parent else {}
        return {
            phase: {rule for rule, total in totals.items() if uses[rule, own] >= _SHARE * total}
            | inherited.get(phase, set())
            for phase, own in steps.items()
        }


def _run_example(path: Path) -> Example:
    scenario = read_scenario(path)
    outcome = scenario.run()
    if not outcome.passed:
        message = _("The example {path} fails: {faults}")
        raise PageError(message.format(path=path, faults=" ".join(outcome.failures)))
    start, events = scenario.start(), outcome.match.events()
    if scenario.position is not None:
        return Example(scenario, Scene.of(start.opening()), events, outcome.match)
    # Before set-up there is nothing to see.
    before = Scene.of(start) if scenario.moves else None
    return Example(scenario, before, events, outcome.match)
