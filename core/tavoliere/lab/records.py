"""A game as one flat record, for a data frame or a spreadsheet."""

import json
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from ..components import Result
from .play import Play
from .setups import Setup
from .totals import margin, shares, side_margin

Record = dict[str, Any]


def columns(setups: Sequence[Setup]) -> list[str]:
    """The keys that every record of these setups has, in order."""
    seats = range(max(len(setup.players) for setup in setups))
    names = ["row", "game", "number", "seed", "players"]
    names += [f"option_{name}" for setup in setups for name in setup.changes]
    names += ["reason", "rounds", "choices", "margin", "winners"]
    names += [f"{name}_{seat}" for name in ("bot", "score", "win") for seat in seats]
    for setup in setups:
        for measure in setup.measures:
            if measure.kind == "number":
                names.append(measure.name)
            elif measure.kind != "map":
                keys = seats if measure.kind == "wins" else measure.labels
                names += [f"{measure.name}_{key}" for key in keys]
    if any(setup.lineup.sides for setup in setups):
        names += [f"{name}_{seat}" for name in ("side", "side_win") for seat in seats]
        names.append("side_margin")
    return list(dict.fromkeys([*names, "error"]))


def record(play: Play, row: int) -> Record:
    """What is known of a game. A measure never takes the place of one of the engine's columns."""
    setup = play.setup
    result = play.result
    known = _measured(play) if result else {}
    known |= {"row": row, "game": setup.game.id, "number": play.number, "seed": play.seed}
    known |= {"players": len(play.seating), "reason": play.reason, "error": play.error or None}
    # A spreadsheet would take the @ for the start of a formula.
    known |= {f"bot_{seat}": name[1:] for seat, name in enumerate(play.seating)}
    if result:
        known |= {"rounds": play.rounds, "choices": play.choices, "margin": margin(result)}
        known["winners"] = len(result.winners)
        for seat, share in enumerate(shares(result)):
            known |= {f"score_{seat}": result.scores[seat], f"win_{seat}": share}
        if setup.lineup.sides:
            known |= _by_sides(play, result)
    return known


def _by_sides(play: Play, result: Result) -> Record:
    known: Record = {"side_margin": side_margin(result, play.lineup)}
    won = play.sheet.shares(result.winners)
    for number, side in enumerate(play.lineup.sides):
        for seat in side:
            known |= {f"side_{seat}": number, f"side_win_{seat}": won[seat]}
    return known


def option_columns(setup: Setup) -> Record:
    """The options that were given for a setup. A list becomes its text, which can be grouped by."""
    return {f"option_{name}": _flat(value) for name, value in as_given(setup.changes).items()}


def as_given(changes: Mapping[str, Any]) -> dict[str, Any]:
    """Options as JSON data."""
    return {name: _as_json(value) for name, value in changes.items()}


def _as_json(value: Any) -> Any:
    if isinstance(value, PurePath):
        return str(value)
    return list(value) if isinstance(value, tuple) else value


def _flat(value: Any) -> Any:
    return json.dumps(value, separators=(",", ":")) if isinstance(value, list | dict) else value


def _measured(play: Play) -> Record:
    known: Record = {}
    for name, _title, kind, labels in play.setup.measures:
        value = play.measured.get(name)
        if kind == "number":
            known[name] = value or 0
        elif kind == "breakdown":
            known |= {f"{name}_{key}": (value or {}).get(key, 0) for key in labels}
        elif kind == "wins":
            for seat, keys in enumerate(value or ()):
                known[f"{name}_{seat}"] = " ".join(sorted(map(str, keys)))
    return known
