"""A copy, an undo and a save must each give back the very same match."""

import json
from collections.abc import Iterator
from itertools import islice
from random import Random

from ...errors import TavoliereError
from ...files.shapes import structure
from ...language import _
from ...match.match import Match, Origin
from ...match.restorer import Restorer, Snapshot
from ...match.snapshots import snapshot
from ...text import quoted
from .faults import Fault, outside, require_same, whole
from .script import random_move

_MOVES_AHEAD = 12


def playing_on(match: Match, key: int) -> Iterator[tuple[int, str]]:
    """Play a few random moves, and yield each one afterwards."""
    for ahead in range(_MOVES_AHEAD):
        if not match.to_move:
            return
        seat, move = random_move(match, key + ahead)
        match.play(seat, move)
        yield seat, move


def future(match: Match, key: int) -> object:
    """Play a few random moves, and say what they came to."""
    return {"played": list(playing_on(match, key)), **outside(match)}


def copies_are_independent(match: Match, random: Random) -> None:
    before = whole(match)
    key = random.getrandbits(32)
    first = match.copy()
    second = match.copy()
    require_same(before, whole(first), _("A copy differs from its original."))
    ahead = future(first, key)
    require_same(before, whole(match), _("Playing on a copy changed its original."))
    require_same(ahead, future(second, key), _("Two copies play the same moves differently."))


def undo_restores(match: Match, random: Random) -> None:
    twin = match.copy()
    before = whole(match)
    played = [move for _seat, move in islice(playing_on(twin, random.getrandbits(32)), 3)]
    for _move in played:
        twin.undo()
    message = _("Playing {moves} and taking that back does not restore the match.")
    require_same(before, whole(twin), message.format(moves=", ".join(map(quoted, played))))


def saves_restore(match: Match, random: Random) -> None:
    """Load the stored state by itself, as is done when a save's history no longer replays."""
    try:
        stored = json.loads(json.dumps(snapshot(match), allow_nan=False))
        restorer = Restorer(match.game, match.options, match.players, Origin())
        loaded = restorer.match(structure(stored, Snapshot))
    except (TavoliereError, TypeError, ValueError) as error:
        raise Fault(
            _("The match cannot be saved and loaded: {cause}").format(cause=error)
        ) from None
    key = random.getrandbits(32)
    require_same(whole(match), whole(loaded), _("A save forgets something."))
    message = _("A loaded match does not go on as the saved one does.")
    require_same(future(match.copy(), key), future(loaded, key), message)
