"""Scenario files: a position, some luck, some moves, and what should come of them."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from ..components.dice import Face
from ..errors import BadData, IllegalMove, TavoliereError, blaming
from ..game import Game
from ..language import _
from ..match import Match
from ..options import as_data, read_files
from ..plugins import find_game
from ..report import report
from ..starting import start
from ..text import plain, quoted
from .expectations import unmet
from .reading import read_toml
from .shapes import structure
from .variants import refuse_stray_keys

__all__ = ["Outcome", "Scenario", "read_scenario", "run_scenario", "scenario_text"]


@attrs.frozen
class _Contents:
    game: str
    title: str = ""
    description: str = ""
    rules: tuple[str, ...] = ()
    players: int | list[str] | None = None
    seed: int = 0
    dice: tuple[Face, ...] = ()
    draws: tuple[Face, ...] = ()
    moves: tuple[str, ...] = ()
    until: str | None = None
    referee: bool = False
    options: dict[str, Any] = attrs.Factory(dict)
    position: dict[str, Any] | None = None
    expect: dict[str, Any] = attrs.Factory(dict)


class Outcome(NamedTuple):
    """Where a scenario's run stopped, and each expectation that it did not meet."""

    match: Match
    failures: list[str]

    @property
    def passed(self) -> bool:
        """Were all the moves legal, and all the expectations met?"""
        return not self.failures

    @property
    def report(self) -> dict[str, Any]:
        """The full report of the match."""
        return report(self.match)


class Scenario:
    """A scenario file that has been read."""

    def __init__(self, path: Path, game: Game, contents: _Contents) -> None:
        self.path = path
        self.game = game
        self.title = contents.title
        self.description = contents.description
        self.rules = contents.rules
        self.moves = contents.moves
        self.expect = contents.expect
        self._contents = contents

    def start(self) -> Match:
        """The match at its first choice, before any of the scenario's moves."""
        it = self._contents
        with blaming(self.path):
            return start(
                self.game,
                players=it.players,
                seed=it.seed,
                options=read_files(self.game.options, it.options, self.path.parent),
                position=it.position,
                dice=it.dice,
                draws=it.draws,
                until=it.until,
                referee=it.referee,
            )

    def play(self, match: Match) -> Iterator[tuple[int, str]]:
        """Play the moves on a match from `start`, and yield each one, with its seat, afterwards."""
        for index, text in enumerate(self.moves):
            if not match.to_move:
                cause = _("{move} is left over: nobody is to move.").format(move=quoted(text))
                raise BadData(f"moves[{index}]", cause)
            seated = re.fullmatch(r"\s*([0-9]{1,3})\s*:\s*(.*)", text, re.DOTALL)
            seat, move = (int(seated[1]), seated[2]) if seated else (match.to_move[0], text)
            try:
                match.play(seat, move)
            except IllegalMove as refusal:
                reason = f"moves[{index}], {quoted(text)}: {refusal.reason}"
                raise IllegalMove(reason, refusal.rule) from None
            yield seat, move

    def run(self) -> Outcome:
        """Play the moves and test the expectations. A faulty file raises `BadFile`."""
        match = self.start()
        with blaming(self.path):
            try:
                for _move in self.play(match):
                    pass
            except IllegalMove as refusal:
                return Outcome(match, [str(refusal)])
            return Outcome(match, [plain(fault) for fault in unmet(self.expect, match)])


def read_scenario(path: str | PathLike[str], game: Game | None = None) -> Scenario:
    """Read a scenario file. It runs on `game`, if given, in place of the one that it names."""
    path = Path(path)
    table = read_toml(path)
    with blaming(path):
        if game is None and isinstance(table.get("game"), str):
            try:
                game = find_game(table["game"], path.parent)
            except TavoliereError as error:
                raise BadData("game", str(error)) from None
        refuse_stray_keys(table, attrs.fields_dict(_Contents), game)
        contents = structure(table, _Contents)
    assert game is not None
    return Scenario(path, game, contents)


def run_scenario(path: str | PathLike[str]) -> Outcome:
    """Read a scenario file and run it."""
    return read_scenario(path).run()


def scenario_text(match: Match, title: str = "", *, then: tuple[int, str] | None = None) -> str:
    """A scenario that plays a match from its start to where it stands, needing no other file.

    It expects what the match shows now. With `then`, it ends with one more move by a seat.
    """
    import tomli_w

    origin, chance, base = match._origin, match._machine.chance, match.game.base
    if origin.from_state:
        raise TavoliereError(_("This game's history does not go back to its start."))
    history, usual = match.history, as_data(base.configure())
    moves = [(it.seat, it.value) for it in history if it.kind == "move" and it.given]
    named = any(player.name and not player.bot for player in match.players)
    options = {k: v for k, v in as_data(match.options).items() if v != usual[k]}
    if options:  # some defaults follow from other options, so they are spelt out as well
        options = {k: v for k, v in as_data(match.options).items() if v is not None}
    standing = {key: value for key, value in report(match).items() if key != "game"}
    table = {
        "game": base.id,
        "title": plain(title) or None,
        "players": match.names if named else len(match.players),
        "seed": origin.seed,
        "referee": origin.referee or None,
        "until": origin.until,
        "dice": [*(face for it in history if it.kind == "dice" for face in it.value), *chance.dice],
        "draws": [*(it.value for it in history if it.kind == "draw"), *chance.draws],
        "moves": [f"{seat}: {move}" for seat, move in [*moves, *([then] if then else [])]],
        "options": options or None,
        "position": origin.position,
        "expect": None if then else standing | {"result": standing["result"] or False},
    }
    return tomli_w.dumps(_without_nulls(table))


def _without_nulls(value: Any) -> Any:
    """TOML has no null. In a list, where leaving it out would shift the rest, it is `false`."""
    if isinstance(value, dict):
        return {str(k): _without_nulls(v) for k, v in value.items() if v is not None}
    if isinstance(value, list | tuple):
        return [False if item is None else _without_nulls(item) for item in value]
    return value
