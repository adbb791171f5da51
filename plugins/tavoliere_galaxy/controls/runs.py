"""Runs of small moves that are offered as one: all the dice of a payment, or every shipment."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement

from tavoliere import Match, Move, MoveKind
from tavoliere.display import Offer, Scene

from ..notation import (
    CONSUME,
    CONSUMED,
    KEEP,
    PRODUCE,
    RECRUIT,
    SPEND,
    STOCK,
    STOCKED,
    TRADE,
    TRADED,
    _,
)
from ..rules.ship import consume_pay, trade_pay
from ..state.tiles.phrases import gain
from ..terms import PHASE_OF, PLACE_OF, Colour, colours_of
from ..words.legend import dice_signs
from .holdings import Holdings

_MOST_HANDFULS = 40
_PAID = (STOCKED.name, TRADED.name, CONSUMED.name)


def handfuls(scene: Scene, imagined: Match, own: Holdings) -> list[Offer]:
    """Each way to pick all the dice that are wanted, where dice are picked one at a time."""
    assert scene.prompt is not None
    player, args = own.player, scene.prompt.args
    match scene.prompt.name:
        case "spend":
            waiting = player[PLACE_OF[args["stack"]]]
            pool = waiting or player["workers"][PHASE_OF[args["stack"]]]
            kind, count, label = SPEND, args["owed"], _("Pay with")
        case "keep":
            kind, pool, count, label = KEEP, player["paid"], args["count"], _("Keep")
        case "pick_recruit":
            kind, pool, count, label = RECRUIT, player["citizenry"], player["credits"], _("Recruit")
        case _:
            return []
    offers: list[Offer] = []
    for handful in _handfuls(pool, count):
        moves = _picks(imagined, scene, kind, handful)
        if not moves or len(offers) == _MOST_HANDFULS:
            return []
        offers.append(Offer(f"{label} {dice_signs(handful)}", moves))
    # Plain dice are the first to be spent, and the last to be wanted back.
    return offers if kind is SPEND else offers[::-1]


def _handfuls(pool: Sequence[Colour], count: int) -> Iterator[tuple[Colour, ...]]:
    for handful in combinations_with_replacement(colours_of(pool), count):
        if all(handful.count(die) <= pool.count(die) for die in set(handful)):
            yield handful


def _picks(
    imagined: Match, scene: Scene, kind: MoveKind, handful: Sequence[Colour]
) -> tuple[Move, ...]:
    """The moves that pick these dice, without the last few if those are forced."""
    assert scene.seat is not None
    match, moves = imagined.copy(), []
    start = match.length
    for number, die in enumerate(handful):
        if sum(it.kind == "move" and it.seat == scene.seat for it in match.since(start)) > number:
            break
        if kind[die] not in match.moves(scene.seat):
            return ()
        moves.append(kind[die])
        match.play(scene.seat, kind[die])
    return tuple(moves)


def sweeps(scene: Scene, imagined: Match, own: Holdings) -> list[Offer]:
    """One offer for each way to give all the phase's workers the same job."""
    options, powers, faces = own.options, own.empire.powers, own.faces

    def matching(move: Move) -> tuple[object, ...]:
        die, world = move.args[0], faces[move.args[1]]
        return die == world.colour, trade_pay(options, powers, world, die).credits

    def consumed(move: Move) -> tuple[object, ...]:
        world, good, shipper = move.args
        pay = consume_pay(options, powers, faces[world], good, shipper)
        return pay.chips, pay.credits, shipper != "consumption"

    def traded(move: Move) -> tuple[object, ...]:
        return trade_pay(options, powers, faces[move.args[0]], move.args[1])

    jobs = (
        (STOCK, _("Stock with every explorer ({gain})"), lambda move: ()),
        (PRODUCE, _("Produce with every worker, matching colours"), matching),
        (CONSUME, _("Consume all you can ({gain})"), consumed),
        (TRADE, _("Trade all you can ({gain})"), traded),
    )
    offers = []
    for kind, label, worth in jobs:
        moves, credits, chips = _sweep(imagined, scene, kind, worth)
        if len(moves) > 1:
            offers.append(Offer(label.format(gain=gain(credits, chips)), moves))
    return offers


def _sweep(
    imagined: Match, scene: Scene, kind: MoveKind, worth: Callable[[Move], tuple[object, ...]]
) -> tuple[tuple[Move, ...], int, int]:
    """The best move of a kind for as long as there is one, and the credits and chips earned."""
    seat, moves = scene.seat, []
    assert seat is not None
    match = imagined.copy()
    while (match.round, match.phase) == (scene.round, scene.phase):
        if not (alike := [move for move in match.moves(seat) if move.kind is kind]):
            break
        moves.append(max(alike, key=worth))
        match.play(seat, moves[-1])
    events = match.events(seat) if len(moves) > 1 else []
    pays = [it.data for it in events if it.seat == seat and it.kind in _PAID]
    return tuple(moves), sum(it["credits"] for it in pays), sum(it.get("chips", 0) for it in pays)
