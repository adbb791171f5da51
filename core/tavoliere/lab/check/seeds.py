"""One seed must give one game: again in this process, and in others that hash differently."""

import json
import os
import subprocess
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pkgutil import resolve_name

from ...language import _
from ...plugins.combining.combination import Combination, combination
from ...plugins.ids import address_of
from ...rules.options import as_data
from ...text import plain
from .faults import Fault
from .script import Script

_HASH_SEEDS = ("1", "2")
_VIEWS = 50  # in one game; the moves are compared at every pause
_TIMEOUT_SECONDS = 300
_SERVER = (
    "import json, sys; order = json.load(sys.stdin); sys.path[:] = order.pop('path');"
    f"from {__name__} import serve; serve(**order)"
)


class OutOfReach(Exception):
    """No other process can be made to play this game."""


def trace(script: Script) -> list[int]:
    """A checksum of the match at each pause, for as long as the script can be played."""
    sums = []
    last = len(script.moves)
    stride = last // _VIEWS + 1
    with suppress(Exception):
        for moves, match in enumerate(script.pauses()):
            shown: list[object] = [match.moves(seat) for seat in match.to_move]
            if moves % stride == 0 or moves == last:
                shown += [match.view(), match.result]
            sums.append(zlib.crc32(json.dumps(shown, sort_keys=True).encode()))
    return sums


def seed_repeats(script: Script) -> None:
    message = _("The same seed and moves gave two different games. Luck must be a luck step.")
    _compare(trace(script), trace(script), message)


def traces_elsewhere(scripts: Sequence[Script]) -> list[list[list[int]]]:
    """For each of these scripts of one game, its trace in each of a few other processes."""
    game = scripts[0].game
    base = game.base
    members = base.members if isinstance(base, Combination) else [base]
    addresses = [address_of(member) for member in members]
    if None in addresses:
        raise OutOfReach(_("No module that can be imported has the game at its top level."))
    order = {
        "path": sys.path,
        "addresses": addresses,
        "options": as_data(game.configure()),
        "written": game.written,
        "scripts": [script[1:] for script in scripts],
    }
    answers = []
    for seed in _HASH_SEEDS:
        try:
            done = subprocess.run(
                [sys.executable, "-c", _SERVER],
                input=json.dumps(order),
                env=os.environ | {"PYTHONHASHSEED": seed},
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_TIMEOUT_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise OutOfReach(str(error)) from None
        if done.returncode:
            raise OutOfReach(plain(done.stderr.strip().rpartition("\n")[2]))
        answers.append(json.loads(done.stdout.splitlines()[-1]))  # the game may have printed
    return [list(traces) for traces in zip(*answers, strict=True)]


def same_elsewhere(script: Script, traces: list[list[int]]) -> None:
    message = _(
        "The same seed gives another game in another process. "
        "Sort a set of texts before going through it, and never use hash() or id()."
    )
    for elsewhere in (*traces[1:], trace(script)):
        _compare(traces[0], elsewhere, message)


def serve(
    addresses: list[str],
    options: dict[str, object],
    written: list[dict[str, object]],
    scripts: list[list[object]],
) -> None:
    """What the other process does."""
    base = combination([resolve_name(address) for address in addresses])
    game = base.extend(id=base.id, title=base.title, defaults=options).with_written(written)
    print("\n" + json.dumps([trace(Script._make([game, *fields])) for fields in scripts]))


def _compare(one: list[int], other: list[int], message: str) -> None:
    for moves, (first, second) in enumerate(zip_longest(one, other)):
        if first != second:
            raise Fault(message, moves)
