"""`tavoliere learn`."""

from functools import partial

from tavoliere.plugins.registry import find_game

from ..arguments import GameArgument, PlainOption, SeedOption
from ..launch import launch
from ..linemode.terminal import Terminal
from ..sessions import guided_session, new_session


def learn(game: GameArgument, seed: SeedOption = None, plain: PlainOption = False) -> None:
    lesson = guided_session(find_game(game))
    start = partial(new_session, seed=seed)
    launch(lesson, Terminal(), plain=plain, as_json=False, start=start)
