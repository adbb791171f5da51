"""Starting and opening the sessions that commands play."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tavoliere
from tavoliere import Game, Match
from tavoliere.bots import find_bot
from tavoliere.errors import blaming
from tavoliere.files.folder import fresh_path
from tavoliere.match.players import told_apart
from tavoliere.rules.options import as_data
from tavoliere.session import SaveFile, Session

from .exports import refuse_to_overwrite


def new_session(
    game: str | Game,
    players: int | Sequence[str] | None = None,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    referee: bool = False,
    save: Path | None = None,
    force: bool = False,
) -> Session:
    """A new game. With a person in it and no `save`, it goes in the user data folder."""
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    match = tavoliere.start(game, players=players, seed=seed, options=options, referee=referee)
    _find_bots(match)
    if save is not None:
        refuse_to_overwrite(save, force)
    elif referee or any(player.bot is None for player in match.players):
        save = fresh_path(match.game.id)
    return Session(match, SaveFile(save) if save else None)


def open_session(path: Path) -> Session:
    """A saved game."""
    match = (file := SaveFile(path)).read()
    with blaming(path):
        _find_bots(match)
    return Session(match, file, saved=True)


def rematch(session: Session) -> Session:
    """The same game, players and options, with new luck."""
    seats = zip(session.players, session.names, strict=True)
    return new_session(
        session.game,
        told_apart([f"@{player.bot}" if player.bot else name for player, name in seats]),
        options={key: it for key, it in as_data(session.options).items() if it is not None},
        referee=session.refereed,
    )


def _find_bots(match: Match) -> None:
    for player in match.players:
        if player.bot is not None:
            find_bot(player.bot)
