"""Lessons: scenarios with words, each in a file `lessons/ID.toml` beside its game's rules."""

from pathlib import Path
from typing import NamedTuple

from ..errors import BadFile, TavoliereError
from ..language import N_, _
from ..match import Match
from ..match.players import Player, seated
from ..rules.game import Game
from ..rules.moves import Move
from .scenarios import Scenario, Step, read_scenario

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
        self.steps = [*scenario.steps, *[_FAREWELL] * bool(scenario.steps[-1].moves)]
        self.cues: list[Cue] = []
        self._opening = match = scenario.start()
        if match.state.referee:
            raise BadFile(self.path, _("A lesson cannot wait for a referee."))
        _reader, *bots = seated(["reader", *[OPPONENT] * (len(match.players) - 1)])
        match.players = Player(), *bots
        moves = scenario.play(match := match.copy())
        # The scenario's own moves come before the lesson opens.
        for _move in range(len(scenario.moves) - sum(len(it.moves) for it in self.steps)):
            next(moves)
            self._opening = match.copy()
        for number, step in enumerate(self.steps):
            before, cues = match.copy(), []
            for _text in step.moves:
                length = match.length
                seat, _text = next(moves)
                cues.append(Cue(number, seat, match.since(length)[0].value, match.copy()))
            if not cues or cues[0].seat != READER:
                cues.insert(0, Cue(number, READER, None, before))
            self.cues += cues

    def before(self, cue: int) -> Match:
        """An independent match, as it stands before this cue."""
        return (self.cues[cue - 1].after if cue else self._opening).copy()

    def first_cue(self, step: int) -> int:
        return next(at for at, cue in enumerate(self.cues) if cue.step == step)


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
    parent = game.parent
    return parent and (parent if lesson_path(parent) else taught_ancestor(parent))


def read_lesson(game: Game) -> Lesson:
    """The game's lesson. If it has none, or a faulty one, a `TavoliereError` says so."""
    if path := lesson_path(game):
        return Lesson(read_scenario(path, game))
    problem = _("{game} has no guided game.").format(game=game.name)
    if ancestor := taught_ancestor(game):
        advice = _("It changes the rules of {game}, which has one: tavoliere learn {id}")
        raise TavoliereError(f"{problem} {advice.format(game=ancestor.name, id=ancestor.id)}")
    advice = _("To read its rules: tavoliere rules {id}")
    raise TavoliereError(f"{problem} {advice.format(id=game.id)}")
