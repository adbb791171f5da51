"""What the engine does with a game: its examples and a whole game, run once for both languages."""

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import tavoliere
from tavoliere import Event, Game, Match, Move, TavoliereError
from tavoliere.display import Scene
from tavoliere.files.lessons import Lesson, lesson_path
from tavoliere.files.scenarios import Scenario, read_scenario
from tavoliere.session.guide.proof import proven_lesson

from .language import _

_SEEDS = range(1, 7)
# A game that runs longer is shown unfinished.
_MOST_MOVES = 1000
# How much of a rule's use must fall in a phase for the flow to list it there.
_LEAST_SHARE = 0.3


class PageError(TavoliereError):
    """A page or an example disagrees with the game, as when it cites a missing rule."""


class Step(NamedTuple):
    """A position in an example, and what happens next: a seat's `move`, or else none."""

    position: Match
    events: list[Event]
    move: tuple[int, Move] | None = None


class Example(NamedTuple):
    """A scenario that has passed. Its `steps` lead from its `start`, if any, to the `match`."""

    scenario: Scenario
    start: Match | None
    steps: list[Step]
    events: list[Event]
    match: Match
    name: str

    @property
    def title(self) -> str:
        return self.scenario.game.gettext(self.scenario.title) or self.name

    @property
    def first_rule(self) -> str | None:
        """The number of the rule that it stands beside."""
        return self.scenario.rules[0].upper() if self.scenario.rules else None

    @property
    def before(self) -> Scene | None:
        """Made afresh, since a scene names the players in the current language."""
        return Scene.of(self.start) if self.start else None

    @property
    def refused(self) -> dict[str, str]:
        return dict(self.scenario.expect.get("refused", {}))


class Evidence:
    """A game's own examples, by name, and its parent's evidence."""

    def __init__(self, game: Game, parent: "Evidence | None") -> None:
        self.game = game
        self.parent = parent
        # A combination has the examples of all that it adds to its parent.
        inherited = game.parent.coded_layers if game.parent else ()
        own_layers = [layer for layer in game.coded_layers if layer not in inherited]
        self.folders = list(dict.fromkeys(layer.folder for layer in own_layers))
        self.has_own_rules = bool(self.folders)
        self.is_playable = False  # until a `Runtime` has tried it
        self.examples: dict[str, Example] = {}
        self.adopted: dict[str, Example] = {}
        for folder in self.folders:
            for path in sorted(folder.glob("scenarios/*.toml")):
                name = path.stem
                while name in self.examples:
                    name += "-2"
                self.examples[name] = _run_example(path, name)

    def example(self, name: str) -> Example:
        """The game's example of this name, or else its nearest ancestor's, adopted if it can be."""
        if name in self.examples:
            return self.examples[name]
        if self.parent:
            if name not in self.adopted:
                self.adopted[name] = self._adopt(self.parent.example(name))
            return self.adopted[name]
        message = _("A page of {game} shows the scenario {name}, which does not exist.")
        raise PageError(message.format(game=self.game.name, name=name))

    def _adopt(self, example: Example) -> Example:
        """An ancestor's example as this game plays it, if it has its own version or agrees."""
        path = example.scenario.path
        for own in path.parent.glob(f"*/{path.name}"):
            if own.parent.name == self.game.id:
                return _run_example(own, example.name, self.game)
        try:
            return _run_example(path, example.name, self.game)
        except Exception:  # an extension need not cope with a position made for its parent
            return example

    @cached_property
    def lesson(self) -> Lesson | None:
        return proven_lesson(self.game) if lesson_path(self.game) else None

    @cached_property
    def whole_game(self) -> Match:
        """A game that somebody wins, if a few tries find one."""
        for seed in _SEEDS:
            match = self._played_by_bots(seed)
            if match.result is None or match.result.winners:
                break
        return match

    def _played_by_bots(self, seed: int) -> Match:
        counts = self.game.player_counts()
        players = min((count for count in counts if count >= 2), default=1)
        match = tavoliere.start(self.game, players=players, seed=seed)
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
        has_same_code = self.parent and self.game.base is self.parent.game.base
        if self.parent and has_same_code and self.game.written == self.parent.game.written:
            return self.parent.rules_by_phase
        # Phases that are made of the same steps follow the same rules.
        steps_by_phase = {
            name: tuple(step for block in phase.blocks for step, _args in block.calls)
            for name, phase in self.game.flow.by_name.items()
        }
        matches = [self.whole_game, *(example.match for example in self.examples.values())]
        uses = Counter(
            (event.rule, steps_by_phase.get(event.phase))
            for match in matches
            for event in match.events()
            if event.rule and event.kind != "end"
        )
        totals = Counter(rule for rule, _steps in uses.elements())
        inherited = self.parent.rules_by_phase if self.parent else {}
        rules_by_phase = {}
        for phase, steps in steps_by_phase.items():
            own = {rule for rule in totals if uses[rule, steps] >= _LEAST_SHARE * totals[rule]}
            rules_by_phase[phase] = own | inherited.get(phase, set())
        return rules_by_phase


def _run_example(path: Path, name: str, game: Game | None = None) -> Example:
    scenario = read_scenario(path, game)
    outcome = scenario.run()
    if not outcome.passed:
        message = _("The example {path} fails: {faults}")
        raise PageError(message.format(path=path, faults=" ".join(outcome.failures)))
    match = scenario.start()
    # Before set-up there is nothing to see.
    opening = None if scenario.position is None else match.opening()
    steps = [Step(opening, match.events())] if opening else []
    before = match.copy()
    for seat, _text in scenario.play(match):
        move = match.since(before.length)[0].value
        steps.append(Step(before, match.events(since=before.length), (seat, move)))
        before = match.copy()
    start = steps[0].position if steps else None
    return Example(scenario, start, steps, outcome.match.events(), outcome.match, name)
