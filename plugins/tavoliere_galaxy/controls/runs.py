"""Runs of small moves that are offered as one: every explorer's Stock, or every shipment."""

from collections.abc import Callable

from tavoliere import Match, Move, MoveKind
from tavoliere.display import Offer, Scene

from .. import notation
from ..notation import CONSUME, STOCK, TRADE, _
from ..state.tiles.phrases import gain
from .holdings import Holdings

_PAYING_EVENTS = (notation.STOCKED.name, notation.TRADED.name, notation.CONSUMED.name)


def bulk_offers(scene: Scene, imagined: Match, own: Holdings) -> list[Offer]:
    """One offer for each way to give all the phase's workers the same job."""
    tariff = own.tariff
    faces = own.faces

    def consumed(move: Move) -> tuple[object, ...]:
        world, good, shipper = move.args
        pay = tariff.consume_pay(faces[world], good, shipper)
        return pay.chips, pay.credits, shipper != "consumption"

    def traded(move: Move) -> tuple[object, ...]:
        return tariff.trade_pay(faces[move.args[0]], move.args[1])

    jobs = (
        (STOCK, _("Stock with every explorer ({gain})"), lambda move: ()),
        (CONSUME, _("Consume all you can ({gain})"), consumed),
        (TRADE, _("Trade all you can ({gain})"), traded),
    )
    offers = []
    for kind, label, worth in jobs:
        moves, credits, chips = _repeat_best(imagined, scene, kind, worth)
        if len(moves) > 1:
            offers.append(Offer(label.format(gain=gain(credits, chips)), moves))
    return offers


def _repeat_best(
    imagined: Match, scene: Scene, kind: MoveKind, worth: Callable[[Move], tuple[object, ...]]
) -> tuple[tuple[Move, ...], int, int]:
    """The best move of a kind for as long as there is one, and the credits and chips earned."""
    seat = scene.seat
    moves = []
    assert seat is not None
    match = imagined.copy()
    while (match.round, match.phase) == (scene.round, scene.phase):
        if not (alike := [move for move in match.moves(seat) if move.kind is kind]):
            break
        moves.append(max(alike, key=worth))
        match.play(seat, moves[-1])
    events = match.events(seat) if len(moves) > 1 else []
    pays = [event.data for event in events if event.seat == seat and event.kind in _PAYING_EVENTS]
    credits = sum(pay["credits"] for pay in pays)
    chips = sum(pay.get("chips", 0) for pay in pays)
    return tuple(moves), credits, chips
