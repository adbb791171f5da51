"""Scenario files: a position, some luck, some moves, and what should come of them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import attrs
import tomli_w

from ..components.dice import Face
from ..data.limits import MEGABYTE
from ..errors import BadData, IllegalMove, TavoliereError, blaming, warn, within
from ..language import _
from ..match import Match
from ..match.players import seated, told_apart
from ..match.probes import scripted_luck
from ..match.report import report
from ..match.snapshots import archive
from ..match.start import start
from ..plugins.open_scores import refuse_secret_scores
from ..plugins.registry import find_game
from ..plugins.variants import refuse_stray_keys
from ..rules.game import Game
from ..rules.options import Options, as_data, read_files
from ..rules.written import merged
from ..text import plain, quoted
from .expectations import unmet
from .reading import read_toml
from .shapes import structure

__all__ = ["Outcome", "Scenario", "read_scenario", "run_scenario", "scenario_text"]


@attrs.frozen
class Step:
    """What a lesson has to `say` before some moves, and what it asks the reader to `do`."""

    say: str
    do: str = ""
    rules: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


@attrs.frozen
class Contents:
    """A scenario file's keys."""

    game: str
    title: str = ""
    description: str = ""
    rules: tuple[str, ...] = ()
    players: int | list[str] | None = None
    seed: int | None = None
    dice: tuple[Face, ...] = ()
    draws: tuple[Face, ...] = ()
    moves: tuple[str, ...] = ()
    until: str | None = None
    referee: bool = False
    options: dict[str, Any] = attrs.Factory(dict)
    variant: dict[str, Any] = attrs.Factory(dict)
    position: dict[str, Any] | None = None
    expect: dict[str, Any] = attrs.Factory(dict)
    steps: tuple[Step, ...] = ()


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

    def __init__(self, path: Path, game: Game, contents: Contents) -> None:
        self.path = path
        self.game = game
        self.title = contents.title
        self.description = contents.description
        self.rules = contents.rules
        self.steps = contents.steps
        # Each move, by the field that an error names.
        self._moves = {f"moves[{index}]": move for index, move in enumerate(contents.moves)}
        for number, step in enumerate(self.steps):
            for index, move in enumerate(step.moves):
                self._moves[f"steps[{number}].moves[{index}]"] = move
        self.moves = tuple(self._moves.values())
        self.position = contents.position
        self.expect = contents.expect
        self.contents = contents

    def start(self, *, endless: bool = False) -> Match:
        """The match at its first choice. If `endless`, it does not halt at the file's `until`."""
        contents = self.contents
        names = contents.players if isinstance(contents.players, list) else None
        with blaming(self.path):
            match = start(
                self.game,
                players=contents.players if names is None else len(names),
                seed=contents.seed or 0,
                options=read_files(self.game.options, contents.options, self.path.parent),
                position=contents.position,
                dice=contents.dice,
                draws=contents.draws,
                until=None if endless else contents.until,
                referee=contents.referee,
            )
            if names:
                # An old scenario may seat two spellings of one name, and must still open.
                match.players = seated(names, key=str.casefold)
                if told_apart(names) != names:
                    message = _("{path}: Two players have the same name, typed in two ways.")
                    warn(message.format(path=self.path))
        return match

    def play(self, match: Match) -> Iterator[tuple[int, str]]:
        """Play the moves on a match from `start`, and yield each one, with its seat, afterwards."""
        for field, text in self._moves.items():
            if not match.to_move:
                cause = _("{move} is left over: nobody is to move.").format(move=quoted(text))
                raise BadData(field, cause)
            seat, move = seated_move(text)
            seat = match.to_move[0] if seat is None else seat
            try:
                match.play(seat, move)
            except IllegalMove as refusal:
                reason = f"{field}, {quoted(text)}: {refusal.reason}"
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
    return scenario_from_table(read_toml(path), path, game)


def scenario_from_table(table: dict[str, Any], path: Path, game: Game | None) -> Scenario:
    """The scenario in the table that has been read from a file."""
    with blaming(path):
        if game is None and isinstance(table.get("game"), str):
            try:
                game = find_game(table["game"], path.parent)
            except TavoliereError as error:
                raise BadData("game", str(error)) from None
        refuse_stray_keys(table, attrs.fields_dict(Contents), game)
        contents = structure(table, Contents)
        if game and contents.variant and contents.variant != _rules_in_files(game):
            game = game.extend(id=game.id, title=game.title, written=[contents.variant])
            with within("variant"):
                game.configure()
            refuse_secret_scores(game)
    assert game is not None
    return Scenario(path, game, contents)


def run_scenario(path: str | PathLike[str]) -> Outcome:
    """Read a scenario file and run it."""
    return read_scenario(path).run()


def scenario_text(match: Match, title: str = "", *, then: tuple[int, str] | None = None) -> str:
    """A scenario that plays a match from its start to where it stands, needing no other file.

    It expects what the match shows now. With `then`, it ends with one more move by a seat.
    A long game leaves out the luck that its seed gives. If it is still too large to be read
    again, a `TavoliereError` says so.
    """
    origin = archive(match).origin
    if origin.from_state:
        raise TavoliereError(_("This game's history does not go back to its start."))
    history = match.history
    moves = [(entry.seat, entry.value) for entry in history if entry.kind == "move" and entry.given]
    if sum(len(f'"{move}",') for _seat, move in moves) > MEGABYTE:
        raise TooLarge  # however they are written
    last_moves = [then] if then else []
    rolled = [face for entry in history if entry.kind == "dice" for face in entry.value]
    drawn = [entry.value for entry in history if entry.kind == "draw"]
    dice_to_come, draws_to_come = scripted_luck(match)
    named = any(player.name and not player.bot for player in match.players)
    standing = {key: value for key, value in report(match).items() if key != "game"}
    contents: dict[str, Any] = {
        "title": plain(title),
        "players": match.names if named else len(match.players),
        "seed": origin.seed,
        "referee": origin.referee,
        "until": origin.until,
        "dice": [*rolled, *dice_to_come],
        "draws": [*drawn, *draws_to_come],
        "moves": [*moves, *last_moves],
        "position": origin.position,
        "expect": None if then else standing | {"result": standing["result"] or False},
    }
    with suppress(TooLarge):
        return scenario_toml(match.game, match.options, contents)
    # Too large, so leave out what the seed gives, and the seats that go without saying.
    if not origin.referee:
        contents |= {"dice": origin.dice, "draws": origin.draws}
    contents["moves"] = [*_briefest_moves(match), *last_moves]
    return scenario_toml(match.game, match.options, contents)


def _briefest_moves(match: Match) -> Iterator[tuple[int | None, str]]:
    """The moves, with a seat only where it is not the lowest that was waiting."""
    again = match.restarted()
    for entry in match.history:
        if entry.given and entry.kind == "move":
            implied = entry.seat == again.to_move[0] and seated_move(entry.value)[0] is None
            yield None if implied else entry.seat, entry.value
        again.apply(entry)


class TooLarge(TavoliereError):
    """A scenario that could not be read again."""

    def _sentence(self) -> str:
        return _("As a scenario, this game would be larger than the limit of 1 MB.")


def scenario_toml(
    game: Game, options: Options, contents: Mapping[str, Any], comments: str = ""
) -> str:
    """The text of a scenario that needs no other file. Its `moves` are as `seated_move` gives."""
    given = {key: value for key, value in contents.items() if value or key in ("seed", "position")}
    if moves := given.get("moves"):
        given["moves"] = [str(move) if seat is None else f"{seat}: {move}" for seat, move in moves]
    # Some defaults follow from other options, so it is all of them or none.
    if as_data(options) != as_data(game.base.configure()):
        given["options"] = as_data(options)
    if variant := _rules_in_files(game):
        given["variant"] = variant
    text = tomli_w.dumps(_without_nulls({"game": game.base.id, **given}))
    if not _fits(comments + text):
        text = re.sub(r"(?<=[\[,])\n *", "", text)  # each list on one line; strings have no breaks
    if not _fits(comments + text):
        raise TooLarge
    return comments + text


def _rules_in_files(game: Game) -> dict[str, Any]:
    """Those that its `base` does not have, as one file's."""
    return merged([table for table in game.written if table not in game.base.written])


def _fits(text: str) -> bool:
    return len(text.encode(errors="backslashreplace")) <= MEGABYTE


def seated_move(text: str) -> tuple[int | None, str]:
    """A scenario's move, and the seat that it names, as in `1: scout home`."""
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*:\s*(.*)", text, re.DOTALL)
    return (int(found[1]), found[2]) if found else (None, text)


def _without_nulls(value: Any) -> Any:
    """TOML has no null. In a list, where leaving it out would shift the rest, it is `false`."""
    if isinstance(value, dict):
        return {str(key): _without_nulls(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [False if item is None else _without_nulls(item) for item in value]
    return value
