"""Moves by which one piece goes on and on, such as jumps in draughts, joined into one draft."""

from collections.abc import Callable
from functools import partial

from ..components.kinds import Cells
from ..language import _
from ..match import Match
from ..rules.moves import Move, Refusal
from .offers import Gesture, Offer
from .scene import Preview, Scene


def hop_of(move: Move) -> tuple[str, ...]:
    """The spots from and to which a move goes, if it names two cells and nothing else."""
    kind = move.kind
    are_cells = all(isinstance(kind.components.get(gap), Cells) for gap in kind.gaps)
    is_hop = len(kind.gaps) == 2 and are_cells and not kind.item_types
    return tuple(map(str, move.args)) if is_hop else ()


class Chains:
    """A hop leads on if all that the player can do next is to hop from where it has ended."""

    def __init__(
        self, offer: Callable[[Move, Scene], Offer], scene: Scene, imagined: Match
    ) -> None:
        assert scene.seat is not None
        self._offer = offer
        self._scene = scene
        self._seat = scene.seat
        self._imagined = imagined

    def joined(self, gesture: Gesture) -> Gesture:
        """A gesture whose hops go on for as long as the rules make them."""
        return gesture._replace(offers=[self._joined(offer) for offer in gesture.offers])

    def _joined(self, offer: Offer) -> Offer:
        if (then := offer.then) and not offer.moves:
            return offer._replace(then=lambda: self.joined(then()))
        if len(offer.moves) == 1 and (hop := hop_of(offer.moves[0])):
            return self._hop(offer, self._imagined, hop[:1])
        return offer

    def _hop(self, offer: Offer, before: Match, trail: tuple[str, ...]) -> Offer:
        """The last of the offer's moves is tried on the match that the others have led to."""
        if offer.moves[-1] not in before.moves(self._seat):
            return offer
        after = before.copy()
        after.play(self._seat, offer.moves[-1])
        goes_on = True
        for entry in after.since(before.length):
            hop = hop_of(entry.value) if (entry.kind, entry.seat) == ("move", self._seat) else ()
            if hop[:1] != trail[-1:]:
                goes_on = False
                break
            trail += hop[1:]
        if goes_on and self._must_hop_from(trail[-1], after):
            then = partial(self._next_hops, offer.moves, after, trail)
            return offer._replace(moves=(), then=then)
        return offer if len(trail) <= 2 else offer._replace(picture=self._preview(trail))

    def _must_hop_from(self, spot: str, match: Match) -> bool:
        is_same_turn = (match.round, match.phase) == (self._scene.round, self._scene.phase)
        starts = {hop_of(move)[:1] for move in match.moves(self._seat)}
        return is_same_turn and starts == {(spot,)}

    def _next_hops(self, moves: tuple[Move, ...], match: Match, trail: tuple[str, ...]) -> Gesture:
        offers = []
        for move in match.moves(self._seat):
            end = hop_of(move)[1]
            label = self._offer(move, self._scene).label
            offer = Offer(label, (*moves, move), spot=end, key=end if end.isdecimal() else "")
            offers.append(self._hop(offer, match, trail))
        prompt = match.prompt(self._seat)
        question = _("Go on from {cell}. To where?").format(cell=trail[-1])
        refusal = Refusal(prompt.rule if prompt else None, _("That is not among your choices now."))
        lit = tuple(offer.spot for offer in offers if offer.spot)
        return Gesture(offers, question, self._preview(trail, lit), lambda _spot: refusal, trail)

    def _preview(self, trail: tuple[str, ...], lit: tuple[str, ...] = ()) -> Preview:
        return Preview(self._scene, lit, path=trail, picked=trail)
