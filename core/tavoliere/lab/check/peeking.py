"""No undo is free after a move that has shown a seat something that it could not have known.

The session judges that by re-deals, so this test uses none. Beside the real match it plays twins,
in each of which one roll, draw or secret move went another way. If a seat has been shown the same
in both, and a move then shows it a difference, that move has told it something.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

import attrs

from ...errors import TavoliereError
from ...language import _
from ...match import Match
from ...match.history import Entry
from ...match.probes import refereed, refereed_from_the_start, secret_block
from ...session.undo import Undo
from ...text import quoted
from .faults import Fault, crashed
from .script import Script
from .secrets import random_outcome

_MOST_TWINS = 3


@attrs.define
class _Twin:
    """`match` waits at all luck. So far, `seat` cannot tell it from the real match."""

    match: Match
    seat: int
    is_altered: bool = False

    def follow(self, entries: Sequence[Entry], random: Random) -> bool:
        """Do as the real match did, but for one entry if none is altered yet. False if it can't."""
        steps = [entry for entry in entries if entry.given or entry.kind != "move"]
        altered = None if self.is_altered else random.randrange(max(len(steps), 1))
        try:
            for place, entry in enumerate(steps):
                value = self._another(entry, random) if place == altered else entry.value
                self.is_altered = self.is_altered or value != entry.value
                self.match.apply(entry._replace(value=value, given=True))
        except TavoliereError:
            return False
        return self.is_altered and self.match.luck is None

    def _another(self, entry: Entry, random: Random) -> object:
        if luck := self.match.luck:
            return random_outcome(luck.source, random)
        if entry.seat is None or entry.seat == self.seat:
            return entry.value
        is_in_secret_block = secret_block(self.match) is not None
        moves = self.match.moves(entry.seat)
        unseen = [move for move in moves if is_in_secret_block or move.kind.private]
        return random.choice(unseen) if entry.value in unseen else entry.value


def undo_is_not_free_after_a_peek(script: Script) -> None:
    for moves, real, length, twin in _peeks(script):
        try:
            is_missed = _is_free(real, length) and _is_last_move_free(_replayed(script, twin.match))
        except Exception as error:
            raise Fault(crashed(error), moves) from None
        if is_missed:
            message = _(
                "The move {move} shows seat {seat} something that it could not have known, yet it "
                "can be undone without asking. Deal that secret afresh in redeal()."
            )
            move = quoted(script.moves[moves - 1][1])
            raise Fault(message.format(move=move, seat=twin.seat), moves)


def _peeks(script: Script) -> Iterator[tuple[int, Match, int, _Twin]]:
    """When a seat tells a twin apart: the moves made, the match, its length before, the twin."""
    random = Random(script.seed)
    with suppress(Exception):  # the test for crashes reports it
        for moves, real in enumerate(script.pauses()):
            seats = range(len(real.players))
            if moves == 0:
                length = 0
                twins = [
                    _Twin(refereed_from_the_start(real), random.choice(seats)) for _seat in seats
                ]
            entries = real.since(length)
            unaware = []
            for twin in twins:
                its_length = twin.match.length
                if not twin.follow(entries, random):
                    continue
                if _is_shown_the_same(twin, its_length, real, length):
                    unaware.append(twin)
                elif moves > 0:
                    yield moves, real, length, twin
            twins = unaware
            if len(twins) < _MOST_TWINS:
                twins.append(_Twin(refereed(real), random.choice(seats)))
            length = real.length


def _is_shown_the_same(twin: _Twin, its_length: int, real: Match, length: int) -> bool:
    seat = twin.seat
    other = twin.match
    looker = None if real.result else seat  # the end shows every secret
    return (
        other.events(seat, since=its_length) == real.events(seat, since=length)
        and other.moves(seat) == real.moves(seat)
        and other.view(looker) == real.view(looker)
    )


def _is_free(match: Match, length: int) -> bool:
    return Undo(match, length, range(len(match.players))).is_free


def _is_last_move_free(match: Match) -> bool:
    """The session's few re-deals may miss long odds in one of two twins, but never in both."""
    before = match.copy()
    before.undo()
    return _is_free(match, before.length)


def _replayed(script: Script, twin: Match) -> Match:
    """A twin as an ordinary match, with its luck scripted."""
    history = twin.history
    moves = [entry for entry in history if entry.kind == "move" and entry.given]
    return script._replace(
        moves=tuple((entry.seat, str(entry.value)) for entry in moves),
        dice=tuple(face for entry in history if entry.kind == "dice" for face in entry.value),
        draws=tuple(entry.value for entry in history if entry.kind == "draw"),
    ).end()
