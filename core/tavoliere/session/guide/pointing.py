"""`Pointer`: a game's own gestures, with the lesson's way through them first and lit."""

from collections.abc import Sequence
from functools import partial

from ...display import Controls, Gesture, Offer, Preview, Scene
from ...files.lessons import READER
from ...language import _
from ...match import Match
from .progress import Progress


class Pointer:
    def __init__(self, progress: Progress, match: Match, controls: Controls, scene: Scene) -> None:
        self._gain = partial(progress.gain, match)
        self._due = progress.due
        self._instruction = match.game.gettext(progress.step.do)
        self._match = match
        self._controls = controls
        self._scene = scene

    def whole(self) -> Offer:
        """The due moves, joined as a hint joins them."""
        advice = ((move, "") for move in self._due)
        offer = self._controls.hint(advice, self._scene, self._match.imagine(READER, seed=0))
        if not self._gain(offer.moves):  # it was tried on other luck
            offer = self._controls.offer(self._due[0], self._scene)
        return offer._replace(key="")

    def guided(self, gesture: Gesture, spots: Sequence[str], *, is_first: bool = True) -> Gesture:
        """`spots` are those still to be chosen, on the way to an offer that plays the moves."""
        offers = gesture.offers
        wanted = self.wanted(gesture, spots)

        def onward(offer: Offer) -> Offer:
            if (then := offer.then) is None or offer.moves:
                return offer
            left = spots[1:] if offer is wanted else ()
            return offer._replace(then=lambda: self.guided(then(), left, is_first=False))

        others = [onward(offer) for offer in offers if offer is not wanted]
        if wanted is None and not is_first:  # the picture stays with the reader's own draft
            whole = self.whole()
            label = _("Do it for me: {move}").format(move=whole.label)
            return gesture._replace(offers=[Offer(label, whole.moves), *others])
        first = onward(wanted) if wanted else self.whole()
        if wanted is None:  # a namesake with other moves would only be refused
            others = [offer for offer in others if str(offer.label) != str(first.label)]
        picture = first.picture or gesture.picture or Preview(self._scene)
        if isinstance(picture, Preview):
            picture = picture._replace(lit=(first.spot,) if first.spot else ())
        offers = [first._replace(picture=picture, note=""), *others]  # the lesson has said it
        question = self._instruction or gesture.question
        return gesture._replace(offers=offers, question=question, picture=picture)

    def wanted(self, gesture: Gesture, spots: Sequence[str]) -> Offer | None:
        """The game's offer that goes furthest with the lesson, or else leads on by the spots."""
        if spots:
            leading = (offer for offer in gesture.offers if offer.then and not offer.moves)
            return next((offer for offer in leading if offer.spot == spots[0]), None)
        best = None
        best_rank = 0, False
        for offer in gesture.offers:
            gain = self._gain(offer.moves) if offer.moves else 0
            # Of two that come to the same thing, the lesson's words name its own.
            if gain and (rank := (gain, offer.moves[0] == self._due[0])) > best_rank:
                best = offer
                best_rank = rank
        return best
