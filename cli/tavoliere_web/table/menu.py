"""`Menu`: how far one device has gone through a seat's gestures, and what it has picked out."""

from collections.abc import Sequence
from contextlib import suppress

from tavoliere import BadData
from tavoliere.display import Gesture, Offer, Preview
from tavoliere.session import Seat

LONGEST_PATH = 500


class Menu:
    """It stands for one `revision` of a seat's choice. Nothing here changes the game."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.revision = seat.revision
        self.path: list[int] = []
        self._gestures = [seat.gesture()]
        self.shortlist: list[int] = []
        """The offers that share the spot that was tapped."""
        self.highlighted: int | None = None
        self.hint: Offer | None = None
        self.tapped: str | None = None

    @property
    def gesture(self) -> Gesture:
        return self._gestures[-1]

    @property
    def preview(self) -> Preview | None:
        """What to draw, if not the position. A picture made for a terminal does not count."""
        offer = self.hint if self.highlighted is None else self.offer(self.highlighted)
        pictures = (offer and offer.picture, self.gesture.picture)
        return next((it for it in pictures if isinstance(it, Preview)), None)

    @property
    def held(self) -> Sequence[str]:
        """The spots that have been picked up, and not yet put anywhere."""
        picture = self.gesture.picture
        return picture.picked if self.path and isinstance(picture, Preview) else ()

    def offer(self, place: int) -> Offer:
        offers = self.gesture.offers
        if not 0 <= place < len(offers):
            raise BadData.out_of_range("offer", place, 0, len(offers) - 1)
        return offers[place]

    def open(self, path: Sequence[int]) -> None:
        """Go to the gesture at the end of a path, with nothing picked out."""
        self.shortlist, self.highlighted, self.hint, self.tapped = [], None, None, None
        while self.path != path[: len(self.path)]:
            del self.path[-1], self._gestures[-1]
        for place in path[len(self.path) :]:
            offer = self.offer(place)
            if offer.then is None or offer.moves or len(self.path) == LONGEST_PATH:
                raise BadData.out_of_range("path", len(path), 0, len(self.path))
            self._gestures.append(offer.then())
            self.path.append(place)

    def refresh(self, *, reworded: bool = False) -> None:
        """Draw on the latest scene. Unless it is `reworded`, no offer may change its meaning."""
        with suppress(BadData):
            (fresh := Menu(self.seat)).open(self.path)
            if reworded or _labels(fresh.gesture) == _labels(self.gesture):
                self._gestures = fresh._gestures
        if reworded:
            self.open(self.path)

    def tap(self, spots: Sequence[str]) -> None:
        """Follow the one offer that leads on from a spot, or else pick out all that it has."""
        held, path = self.held, [*self.path]
        if spots and spots[0] in held:
            self.open(path[:-1])
            return
        self.open(path)
        offers = self.gesture.offers
        spot = next((it for it in spots if any(offer.spot == it for offer in offers)), None)
        found = [place for place, offer in enumerate(offers) if spot and offer.spot == spot]
        if len(found) == 1 and not offers[found[0]].moves and offers[found[0]].then:
            self.open([*path, found[0]])
        elif found:
            self.shortlist = found
            self.highlighted = found[0] if offers[found[0]].moves else None
        else:
            self.tapped = next(iter(spots), None)


def is_final(offer: Offer) -> bool:
    """Does it play or answer, and not only lead on?"""
    return bool(offer.moves) or offer.answer is not None


def _labels(gesture: Gesture) -> list[str]:
    return [str(offer.label) for offer in gesture.offers]
