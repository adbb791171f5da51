"""A hint for a whole gesture, such as a walk, made of the moves that `@smart` would play."""

from collections.abc import Iterator

from ..bots import Advice, advise
from ..display import Controls, Offer, Preview, Scene
from ..match import Match


def whole(controls: Controls, scene: Scene, imagined: Match) -> Offer:
    assert scene.seat is not None
    offer = controls.hint(_advice(imagined.copy(), scene.seat), scene, imagined)
    if not isinstance(offer.picture, Preview):
        offer = offer._replace(picture=Preview(scene, (offer.spot,) if offer.spot else ()))
    return offer._replace(key="")


def _advice(trial: Match, seat: int) -> Iterator[Advice]:
    while seat in trial.to_move:
        yield (advice := advise(trial, seat))
        trial.play(seat, advice.move)
