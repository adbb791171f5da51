"""Lessons: scenarios with words, each in a file `lessons/ID.toml` beside its game's rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import BadFile, TavoliereError
from ..language import N_, _
from ..match import Match
from ..match.players import Player, seated
from ..plugins.manager import BUNDLED_PACKAGE
from ..plugins.registry import registry
from ..rules.game import Game
from ..rules.moves import Move
from .reading import read_bundled_toml, read_toml
from .scenarios import Scenario, Step, scenario_from_table

READER = 0
OPPONENT = "@easy"
_FAREWELL = Step(N_("That is the end of the lesson. Well done!"))


class Cue(NamedTuple):
    """One thing that happens in a step: a seat's move, or with none, the reader going on."""

    step: int
    seat: int
    move: Move | None
    after: Match


class Lesson:
    """A scenario that has passed, as a row of `cues`. Each step opens with one of the reader's."""

    def __init__(self, scenario: Scenario) -> None:
        self.game = scenario.game
        self.path = scenario.path
        if not scenario.steps:
            raise BadFile(self.path, _("A lesson needs at least one [[steps]] table."))
        if failures := scenario.run().failures:
            raise BadFile(self.path, " ".join(failures))
        self.steps = list(scenario.steps)
        if self.steps[-1].moves:
            self.steps.append(_FAREWELL)

        match = scenario.start()
        if match.state.referee:
            raise BadFile(self.path, _("A lesson cannot wait for a referee."))
        opponents = [OPPONENT] * (len(match.players) - 1)
        _reader, *bots = seated(["reader", *opponents])
        match.players = (Player(), *bots)

        # Each item that is taken from `moves` plays one more move on the match.
        moves = scenario.play(match)
        moves_before_opening = len(scenario.moves) - sum(len(step.moves) for step in self.steps)
        for _move in range(moves_before_opening):
            next(moves)
        self._opening = match.copy()
        self.cues: list[Cue] = []
        for number, step in enumerate(self.steps):
            self.cues += _play_step(number, step, match, moves)

    def before(self, cue: int) -> Match:
        """An independent match, as it stands before this cue."""
        return (self.cues[cue - 1].after if cue else self._opening).copy()

    def first_cue(self, step: int) -> int:
        return next(index for index, cue in enumerate(self.cues) if cue.step == step)


def _play_step(
    number: int, step: Step, match: Match, moves: Iterator[tuple[int, str]]
) -> list[Cue]:
    """Play a step's moves, and return its cues."""
    before = match.copy()
    cues = []
    for _move in step.moves:
        length = match.length
        seat, _text = next(moves)
        move = match.since(length)[0].value
        cues.append(Cue(number, seat, move, after=match.copy()))
    if not cues or cues[0].seat != READER:
        cues.insert(0, Cue(number, READER, move=None, after=before))
    return cues


def lesson_path(game: Game) -> Path | None:
    """A game's own lesson. Its parent's would teach other rules."""
    ancestor = game.parent
    while ancestor and ancestor.id != game.id:
        ancestor = ancestor.parent
    if ancestor:  # a variant's file may be named after its game
        return None
    paths = (layer.folder / "lessons" / f"{game.id}.toml" for layer in reversed(game.layers))
    return next((path for path in paths if path.is_file()), None)


def taught_ancestor(game: Game) -> Game | None:
    """The nearest game beneath this one that has a lesson."""
    ancestor = game.parent
    while ancestor and not lesson_path(ancestor):
        ancestor = ancestor.parent
    return ancestor


def read_lesson(game: Game) -> Lesson:
    """The game's lesson. If it has none, or a faulty one, a `TavoliereError` says so."""
    if path := lesson_path(game):
        is_bundled = registry().package(game) == BUNDLED_PACKAGE
        table = read_bundled_toml(path) if is_bundled else read_toml(path)
        return Lesson(scenario_from_table(table, path, game))
    problem = _("{game} has no guided game.").format(game=game.name)
    if ancestor := taught_ancestor(game):
        advice = _("It changes the rules of {game}, which has one: tavoliere learn {id}")
        raise TavoliereError(f"{problem} {advice.format(game=ancestor.name, id=ancestor.id)}")
    advice = _("To read its rules: tavoliere rules {id}")
    raise TavoliereError(f"{problem} {advice.format(id=game.id)}")
