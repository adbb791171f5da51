"""Variant files for the tests, written where they run."""

import textwrap
from itertools import count
from pathlib import Path

import tavoliere
from tavoliere.display import Words
from tavoliere.plugins.registry import find_game

NAMES = ["Anna", "Ugo"]
# Anna is on 8, with a citizen on 13 beside her. Nobody is near an alligator.
QUIET_TOWN = {
    "citizens": [13, 60],
    "alligators": [[31]],
    "players": [{"column": [8]}, {"column": [78]}],
}

_numbers = count(1)


def variant(text, extends="alligators", name=None):
    path = Path(f"{name or f'variant-{next(_numbers)}'}.toml")
    path.write_text(f'extends = "{extends}"\n' + textwrap.dedent(text), "utf-8")
    return find_game(path)


def town(text, *moves, options=None, dice=(), draws=(), names=NAMES, **position):
    """The quiet town under a file's rules, after some moves. No newcomer is drawn."""
    match = tavoliere.start(
        variant(text),
        players=names,
        position=QUIET_TOWN | position,
        options={"citizens": 1} | (options or {}),
        dice=dice,
        draws=draws,
    )
    for move in moves:
        match.play(match.to_move[0], move)
    return match


def told(match, reader=None):
    return [line.text for line in Words.of(match.game).story(match.events(reader), match.names)]
