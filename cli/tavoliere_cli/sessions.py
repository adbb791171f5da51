"""Starting the sessions that commands play."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tavoliere import Game
from tavoliere.files.lessons import read_lesson
from tavoliere.files.scenario_starts import Playable
from tavoliere.session import Session
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.start import new_match, saving_session

from .exports import refuse_to_overwrite


def new_session(
    game: Playable,
    players: int | Sequence[str] | None = None,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    referee: bool = False,
    save: Path | None = None,
    force: bool = False,
) -> Session:
    """A new game. With a person in it and no `save`, it goes in the user data folder."""
    match = new_match(game, players, seed=seed, options=options, referee=referee)
    if save is not None:
        refuse_to_overwrite(save, force)
    elif not referee and all(player.bot for player in match.players):
        return Session(match)
    return saving_session(match, save)


def guided_session(game: Game) -> GuidedSession:
    """The game's lesson, at its first step."""
    return GuidedSession(read_lesson(game))


def real_game(lesson: GuidedSession, start: Callable[..., Session]) -> Session:
    """The game that follows a lesson. Whatever `start` was given, it has the rules just taught."""
    return start(lesson.game, lesson.real_players, options={}, referee=False)
