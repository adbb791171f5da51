"""Shipping as a gesture: choose a good, or first the shipper that is to carry it."""

from functools import partial

from tavoliere import Move
from tavoliere.display import Controls, Gesture, Offer, Preview, Scene

from ..notation import CONSUME, TRADE, TRADE_AND_BUY, _
from ..words.legend import die_sign
from .holdings import Holdings

_SHIPPING = (TRADE, TRADE_AND_BUY, CONSUME)


def shipping_offers(controls: Controls, scene: Scene, own: Holdings) -> list[Offer]:
    """Each way to ship each good, by the shipper that suits it; and each shipper, to pick up."""
    shipments = [move for move in scene.moves if move.kind in _SHIPPING]
    alike: dict[object, list[Move]] = {}
    for move in shipments:
        alike.setdefault((move.kind, move.fields["world"], move.fields["good"]), []).append(move)
    best = [max(moves, key=partial(_suitability, own)) for moves in alike.values()]
    offers = [controls.offer(move, scene) for move in best]
    for colour in dict.fromkeys(move.fields["shipper"] for move in shipments):
        moves = [move for move in shipments if move.fields["shipper"] == colour]
        label = _("Ship with {die}…").format(die=die_sign(colour))
        spot = f"die {colour}@ship"
        offers.append(Offer(label, then=partial(_holding, controls, scene, moves, spot), spot=spot))
    others = [move for move in scene.moves if move.kind not in _SHIPPING]
    return offers + [controls.offer(move, scene) for move in others]


def _suitability(own: Holdings, move: Move) -> tuple[object, ...]:
    """The best pay comes first. Then the shipper that the other goods will miss least."""
    key, good, shipper = move.args
    pay = own.tariff.consume_pay(own.faces[key], good, shipper)
    earned = (pay.chips, pay.credits) if move.kind is CONSUME else ()
    wanted = {own.faces[world].colour for world in own.player["goods"] if world != key}
    is_lent = shipper in own.player["lent"]
    return earned, shipper != "consumption", shipper not in wanted, is_lent


def _holding(controls: Controls, scene: Scene, moves: list[Move], spot: str) -> Gesture:
    offers = [controls.offer(move, scene) for move in moves]
    lit = tuple(dict.fromkeys(offer.spot for offer in offers if offer.spot))
    question = _("Choose a good for this shipper.")
    return Gesture(offers, question, Preview(scene, lit, picked=(spot,)))
