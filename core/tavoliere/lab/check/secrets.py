"""Secrets: they do not leak, their order does not matter, and a re-deal respects what is known.

A leak is found by trying two outcomes of one move, roll or draw. Whoever is shown the same view
after both may not learn which it was in any other way.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

from ... import replaying, secrecy
from ...components import Deck
from ...components.chance import Chance
from ...errors import BadData
from ...events import PUBLIC, Onlooker
from ...language import _
from ...match import Match
from ...state import settle
from .faults import Fault, frozen, listed_afresh, require_same, whole
from .pauses import onlookers
from .script import ENDLESS
from .twins import future

_MOST_LUCK = 6
_MOST_SET_UP_LUCK = 200


def order_does_not_matter(match: Match, random: Random) -> None:
    if match._machine.unrevealed is None or len(match.to_move) < 2:
        return
    key = random.getrandbits(32)
    first, last = (_secret_block_played(match.copy(), key, place) for place in (0, -1))
    require_same(first, last, _("Secret moves have another outcome in another order."))


def _secret_block_played(match: Match, key: int, place: int) -> Any:
    """Each seat picks its moves by itself, and the waiting seat at `place` always goes first."""
    opening = match._machine.unrevealed
    pickers = {seat: Random(key + seat) for seat in range(len(match.players))}
    for _move in range(ENDLESS):
        if match._machine.unrevealed is not opening:
            break
        seat = match.to_move[place]
        match.play(seat, pickers[seat].choice(match.moves(seat)))
    return whole(match)


def redeals_fit_what_is_known(match: Match, random: Random) -> None:
    for seat in range(len(match.players)):
        imagined = match.imagine(seat, random.getrandbits(32))
        dealt = replaying.root(imagined._machine)  # before any move that the new deal forces
        message = _("A re-deal for seat {seat} contradicts what that player has seen.")
        message = message.format(seat=seat)
        require_same(match.view(seat), secrecy.view(dealt, seat), message)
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
        if one.view() != other.view() and _place(one) == _place(other):
            for onlooker in onlookers(match):
                if one.view(onlooker) == other.view(onlooker):
                    _cannot_tell(onlooker, step, one, other)


def _moves_are_public(match: Match, seat: int, choice: str, random: Random) -> None:
    other = (seat + 1) % len(match.players)
    dealt = replaying.root(match.imagine(other, random.getrandbits(32))._machine)
    if other != seat and listed_afresh(dealt, seat) != match.moves(seat):
        message = _("The moves at {choice} give a secret away. Make the choice secret.")
        raise Fault(message.format(choice=choice))


def _cannot_tell(onlooker: Onlooker, step: str, one: Match, other: Match) -> None:
    who = _("the public") if onlooker == PUBLIC else _("seat {seat}").format(seat=onlooker)
    where = {"who": who, "step": step}
    told = [[{it.kind: frozen(it.data)} for it in twin.events(onlooker)] for twin in (one, other)]
    message = _(
        "The view hides the outcome of {step} from {who}, but the events tell it. "
        "Make them secret or private, or else show it in the view."
    )
    require_same({"events": told[0]}, {"events": told[1]}, message.format_map(where))
    if isinstance(onlooker, int) and one.moves(onlooker) == other.moves(onlooker):
        message = _(
            "The view hides the outcome of {step} from {who}, but a re-deal depends on it. "
            "Deal it afresh in redeal()."
        )
        dealt = [twin.imagine(onlooker, 0).view() for twin in (one, other)]
        require_same(dealt[0], dealt[1], message.format_map(where))


def _place(match: Match) -> object:
    """Where the game stands, which everybody may know."""
    steps = {seat: match._machine.top(seat)[0].step.name for seat in match._machine.stacks}
    return match.round, match.phase, match.to_move, steps, match.result


def _forks(match: Match, random: Random) -> Iterator[tuple[str, Match, Match]]:
    """Pairs of matches that differ in just their last move, roll or draw, and the step's name."""
    if not any(entry.given for entry in match.history):
        opening = replaying.root(match._machine)
        set_up = _refereed(Match(match.game, match.players, match._origin, opening))
        set_up._machine.checkpoint = opening
        set_up._machine.run()
        yield from _luck_forks(set_up, random, _MOST_SET_UP_LUCK)
    for seat in match.to_move:
        pair = _refereed(match), _refereed(match)
        for twin, move in zip(pair, random.sample(match.moves(seat), 2), strict=True):
            twin.play(seat, move)
        if _one_entry_on(match, pair):
            yield match._machine.top(seat)[0].step.name, *pair
        yield from _luck_forks(pair[0], random, _MOST_LUCK)


def _luck_forks(match: Match, random: Random, most: int) -> Iterator[tuple[str, Match, Match]]:
    for _luck in range(most):
        if (luck := match.luck) is None:
            return
        pair = _refereed(match), _refereed(match)
        for twin in pair:
            if isinstance(luck.source, Deck):
                twin.supply(random.choice(list(luck.source)))
            else:
                twin.supply([random.choice(die.faces) for die in luck.source])
        if _one_entry_on(match, pair):
            yield luck.prompt.name, *pair
        match = pair[0]


def _refereed(match: Match) -> Match:
    """A copy that waits at all luck, and keeps only the events from now on."""
    twin = match.copy()
    twin._machine.chance = Chance(0, manual=True)
    twin._machine.listen([])
    return twin


def _one_entry_on(match: Match, pair: tuple[Match, Match]) -> bool:
    """After a forced move, something that was shown may have been put away again."""
    return all(twin._machine.log[1] == match._machine.log[1] + 1 for twin in pair)
