"""Starting a session that saves itself, opening a saved one, and playing it again."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..bots import find_bot
from ..errors import blaming
from ..files.folder import fresh_path
from ..files.scenario_starts import Playable, ScenarioStart, find_playable, played_game
from ..files.scenarios import Scenario
from ..match import Match
from ..match.fresh_start import start_again
from ..match.players import told_apart
from ..match.start import start
from ..rules.options import as_data
from .session import Session
from .storage import SaveFile


def new_match(
    game: Playable,
    players: int | Sequence[str] | None = None,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    referee: bool = False,
) -> Match:
    """A match whose bots are all installed. Its seed is too long to guess from one's own luck."""
    playable = find_playable(game)
    if seed is None and isinstance(playable, Scenario):
        seed = playable.contents.seed
    if seed is None:
        seed = _new_seed()
    if isinstance(playable, Scenario):
        scenario_start = ScenarioStart(playable, played_game(playable), options, players)
        scenario_start.check()
        match = scenario_start.match(seed, referee=referee)
    else:
        match = start(playable, players=players, seed=seed, options=options, referee=referee)
    _find_bots(match)
    return match


def rematch(session: Session) -> Match:
    """The same game and options, with new luck. The first seat goes last, and the rest move up.

    A scenario starts where it did, with its seats as they were.
    """
    if again := start_again(session.match, _new_seed()):
        return again
    seats = zip(session.players, session.names, strict=True)
    names = [f"@{player.bot}" if player.bot else name for player, name in seats]
    first, *others = told_apart(names)
    options = as_data(session.options)
    return new_match(
        session.game,
        [*others, first],
        options={key: value for key, value in options.items() if value is not None},
        referee=session.refereed,
    )


def saving_session(match: Match, path: Path | None = None, *, private: bool = False) -> Session:
    """A session that saves in this file, or else in the user data folder."""
    return Session(match, SaveFile(path or fresh_path(match.game.id), private=private))


def open_session(path: Path, *, private: bool = False) -> Session:
    """A saved game. If it is `private`, other accounts can no longer read it."""
    file = SaveFile(path, private=private)
    match = file.read()
    with blaming(path):
        _find_bots(match)
    return Session(match, file, saved=True)


def _new_seed() -> int:
    return int.from_bytes(os.urandom(8))


def _find_bots(match: Match) -> None:
    for player in match.players:
        if player.bot is not None:
            find_bot(player.bot)
