"""Secrets: they do not leak, their order does not matter, and a re-deal respects what is known.

A leak is found by trying two outcomes of one move, roll or draw. If a seat is shown the same view
after both, either its events tell it which it was, or its re-deal forgets: not both, nor neither.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from ...components import Deck, Dice
from ...errors import BadData
from ...language import _
from ...match import Match
from ...match.probes import (
    listed_afresh,
    refereed,
    refereed_from_the_start,
    secret_block,
    waiting_steps,
)
from ...rules.state import settle
from .faults import Fault, frozen, require_same, whole
from .round_trips import future
from .script import ENDLESS

_MOST_LUCK = 6
_MOST_SET_UP_LUCK = 200


def order_does_not_matter(match: Match, random: Random) -> None:
    if secret_block(match) is None or len(match.to_move) < 2:
        return
    key = random.getrandbits(32)
    first, last = (_secret_block_played(match.copy(), key, place) for place in (0, -1))
    require_same(first, last, _("Secret moves have another outcome in another order."))


def _secret_block_played(match: Match, key: int, place: int) -> Any:
    """Each seat picks its moves by itself, and the waiting seat at `place` always goes first."""
    opening = secret_block(match)
    pickers = {seat: Random(key + seat) for seat in range(len(match.players))}
    for _move in range(ENDLESS):
        if secret_block(match) is not opening:
            break
        seat = match.to_move[place]
        match.play(seat, pickers[seat].choice(match.moves(seat)))
    return whole(match)


def redeals_fit_what_is_known(match: Match, random: Random) -> None:
    for seat in range(len(match.players)):
        imagined = match.imagine(seat, random.getrandbits(32))
        dealt = imagined.opening()  # before any move that the new deal forces
        message = _("A re-deal for seat {seat} contradicts what that player has seen.")
        message = message.format(seat=seat)
        require_same(match.view(seat), dealt.view(seat), message)
        if seat in match.to_move:
            moves = listed_afresh(dealt, seat)
            require_same({"moves": match.moves(seat)}, {"moves": moves}, message)
        try:
            settle(dealt.state.copy())
        except BadData as error:
            message = _("A re-deal for seat {seat} is impossible. {cause}")
            raise Fault(message.format(seat=seat, cause=error)) from None
    future(imagined, random.getrandbits(32))


def secrets_do_not_leak(match: Match, random: Random) -> None:
    for seat in match.to_move:
        if (prompt := match.prompt(seat)) and not prompt.secret:
            _moves_are_public(match, seat, prompt.name, random)
    for step, one, other in _forks(match, random):
        if _only_moves_unseen_things(one, other):
            continue
        if unaware := _unaware(range(len(match.players)), one, other):
            # Bots imagine a match only at a choice, so a re-deal need hold only there.
            one, other = _at_next_choice(one, other, random)
            for seat in _unaware(unaware, one, other):
                _told_or_dealt_afresh(seat, step, one, other)


def _only_moves_unseen_things(one: Match, other: Match) -> bool:
    """An open move may move hidden cards and tell nothing of them, as a swap of hands does.

    In a watched game, only two moves that differ in the cards or dice that they name could tell.
    """
    first, second = (twin.since(twin.length - 1)[0] for twin in (one, other))
    if not one.game.table.is_watched or first.kind != "move":
        return False
    kind = first.value.kind
    gaps = [gap for gap, component in kind.components.items() if component.is_loose]
    if second.value.kind is not kind:
        return True
    return all(first.value.fields[gap] == second.value.fields[gap] for gap in gaps)


def scores_keep_secrets(match: Match, random: Random) -> None:
    for step, one, other in _forks(match, random):
        one, other = _at_next_choice(one, other, random)
        if _place(one) != _place(other) or one.result:
            continue
        if _sheet(one, None) != _sheet(other, None):
            for seat in range(len(match.players)):
                if _shown(one, seat) == _shown(other, seat):
                    message = _(
                        "The running scores tell seat {seat} the outcome of {step}, which the view "
                        "and the events hide. Deal it afresh in redeal()."
                    )
                    message = message.format(seat=seat, step=step)
                    require_same(_sheet(one, seat), _sheet(other, seat), message)


def _sheet(match: Match, seat: int | None) -> Any:
    sheet = match.score_sheet(seat)
    return frozen({"lines": sheet.lines, "tie_breaks": sheet.tie_breaks})


def _shown(match: Match, seat: int) -> Any:
    return frozen([match.view(seat), match.moves(seat), match.events(seat)])


def _moves_are_public(match: Match, seat: int, choice: str, random: Random) -> None:
    other = (seat + 1) % len(match.players)
    dealt = match.imagine(other, random.getrandbits(32)).opening()
    if other != seat and listed_afresh(dealt, seat) != match.moves(seat):
        message = _("The moves at {choice} give a secret away. Make the choice secret.")
        raise Fault(message.format(choice=choice))


def _unaware(seats: Iterable[int], one: Match, other: Match) -> list[int]:
    """Those of the seats that are shown no difference between two matches that do differ."""
    if _place(one) != _place(other) or one.result or one.view() == other.view():
        return []
    return [
        seat
        for seat in seats
        if (one.view(seat), one.moves(seat)) == (other.view(seat), other.moves(seat))
    ]


def _at_next_choice(one: Match, other: Match, random: Random) -> tuple[Match, Match]:
    """Copies that have had the same luck up to a choice; or one match twice, if they cannot."""
    pair = refereed(one, keep_events=True), refereed(other, keep_events=True)
    while (luck := pair[0].luck) and (other_luck := pair[1].luck):
        source = luck.source
        if isinstance(source, Deck):
            source = Deck(item for item in source if item in other_luck.source)
        elif source != other_luck.source:
            break
        if not source:
            break
        outcome = random_outcome(source, random)
        for twin in pair:
            twin.supply(outcome)
    return (one, one) if pair[0].luck or pair[1].luck else pair


def _told_or_dealt_afresh(seat: int, step: str, one: Match, other: Match) -> None:
    told = [
        [{event.kind: frozen(event.data)} for event in twin.events(seat)] for twin in (one, other)
    ]
    dealt = [twin.imagine(seat, 0).view() for twin in (one, other)]
    if dealt[0] == dealt[1]:
        message = _(
            "The view and the re-deal hide the outcome of {step} from seat {seat}, but the events "
            "tell it. Make them secret or private, or else do not deal it afresh."
        )
        require_same({"events": told[0]}, {"events": told[1]}, message.format(step=step, seat=seat))
    elif told[0] == told[1]:
        message = _(
            "The view and the events hide the outcome of {step} from seat {seat}, but a re-deal "
            "depends on it. Deal it afresh in redeal()."
        )
        require_same(dealt[0], dealt[1], message.format(step=step, seat=seat))


def _place(match: Match) -> object:
    """Where the game stands, which everybody may know."""
    return match.round, match.phase, match.to_move, waiting_steps(match), match.result


def _forks(match: Match, random: Random) -> Iterator[tuple[str, Match, Match]]:
    """Pairs of matches that differ in just their last move, roll or draw, and the step's name."""
    if not any(entry.given for entry in match.history):
        yield from _luck_forks(refereed_from_the_start(match), random, _MOST_SET_UP_LUCK)
    if not match.to_move:
        return
    seat = random.choice(match.to_move)
    moves = random.sample(match.moves(seat), len(match.moves(seat)))
    for move in {move.kind: move for move in moves}.values():
        others = [other for other in moves if other != move]
        same_kind = [other for other in others if other.kind is move.kind]
        rival = (same_kind or others or [move])[0]
        pair = refereed(match), refereed(match)
        pair[0].play(seat, move)
        pair[1].play(seat, rival)
        if _one_entry_on(match, pair):
            yield waiting_steps(match)[seat], *pair
        yield from _luck_forks(pair[0], random, _MOST_LUCK)


def _luck_forks(match: Match, random: Random, most: int) -> Iterator[tuple[str, Match, Match]]:
    for _luck in range(most):
        if (luck := match.luck) is None:
            return
        pair = refereed(match), refereed(match)
        for twin in pair:
            twin.supply(random_outcome(luck.source, random))
        if _one_entry_on(match, pair):
            yield luck.prompt.name, *pair
        match = pair[0]


def random_outcome(source: Dice | Deck[Any], random: Random) -> Any:
    if isinstance(source, Deck):
        return random.choice(list(source))
    return [random.choice(die.faces) for die in source]


def _one_entry_on(match: Match, pair: tuple[Match, Match]) -> bool:
    """After a forced move, something that was shown may have been put away again."""
    return all(twin.length == match.length + 1 for twin in pair)
