"""Variants and tile packs with rules, for the tests."""

from itertools import count
from pathlib import Path

import tomli_w

import tavoliere
from tavoliere.plugins.registry import find_game

NAMES = ["Anna", "Ugo"]
IDLE = {"cup": ["home"]}

_numbers = count(1)


def variant(*rules, **tables):
    path = Path(f"variant-{next(_numbers)}.toml")
    path.write_text(tomli_w.dumps({"extends": "galaxy", "rules": rules, **tables}), "utf-8")
    return find_game(path)


def pack(name="pack.toml", cost=3, **office):
    """The standard set, with a Tax Office that has these keys."""
    faces = {
        "tax-office": {"name": "Tax Office", "stack": "development", "cost": cost, **office},
        "night-market": {"name": "Night Market", "stack": "world", "color": "novelty", "cost": 2},
    }
    data = {"extends": "standard", "tiles": [list(faces)], "faces": faces}
    Path(name).write_text(tomli_w.dumps(data), "utf-8")
    return name


def when(moment, *do, **keys):
    return {"when": moment, "do": list(do), **_keys(keys)}


def change(quantity, **keys):
    return {"change": quantity, **_keys(keys)}


def _keys(keys):
    return {key.rstrip("_"): value for key, value in keys.items()}


def at(game, phase, anna, *moves, ugo=IDLE, **arguments):
    """A match in one phase, after Anna's moves. It halts before Manage."""
    position = {"phase": phase, "players": [anna, ugo]}
    match = tavoliere.start(game, players=NAMES, position=position, until="manage", **arguments)
    for move in moves:
        match.play(0, move)
    return match


def player(match, seat=0):
    return match.view()["players"][seat]
