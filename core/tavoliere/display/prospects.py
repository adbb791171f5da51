"""What each box of a score pad would be given, found by trying its move."""

from collections.abc import Iterable

from ..components.kinds import Boxes
from ..match import Match
from ..match.probes import refereed
from ..rules.moves import Move
from .offers import Offer
from .scene import Scene
from .tabletop.latest import named_in

_GUESSES = 4  # points that differ between so many imagined matches depend on a secret


def prospects(offers: Iterable[Offer], scene: Scene, imagined: Match) -> dict[str, int]:
    """The points, by the spot of their box."""
    assert scene.seat is not None
    filling = [offer for offer in offers if offer.moves and named_in(offer.moves[0], Boxes)]
    guesses = [imagined.imagine(scene.seat, seed) for seed in range(_GUESSES if filling else 0)]
    found = {}
    for offer in filling:
        first, *others = {_points(offer.moves[0], scene.seat, guess) for guess in guesses}
        if offer.spot and first is not None and not others:
            found[offer.spot] = first
    return found


def _points(move: Move, seat: int, guess: Match) -> int | None:
    trial = refereed(guess)  # which stops at any luck
    trial.play(seat, move)
    box = named_in(move, Boxes)[0]
    for place in trial.game.table.schema.places(len(trial.players)):
        is_pad = isinstance(place.field.component, Boxes) and place.field.form == "keyed"
        if is_pad and place.seat in (None, seat):
            points: int | None = place.value(trial.state).get(box)
            if points is not None:
                return points
    return None
