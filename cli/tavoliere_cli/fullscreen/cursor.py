"""`Cursor`: how far a person has got in a gesture. It needs no terminal."""

import re
from collections.abc import Mapping

from tavoliere.display import Gesture, Offer, Preview
from tavoliere.display.controls import Painter

from ..language import _

_NUMBERED = 9  # so that one digit is always enough


class Cursor:
    """The gestures entered so far, each with its highlighted offer."""

    def __init__(self, gesture: Gesture) -> None:
        self.gesture = gesture
        self.index = 0
        self._behind: list[tuple[Gesture, int]] = []
        self._digits = ""
        self._hints: list[Offer] = []

    @property
    def offers(self) -> list[Offer]:
        """The gesture's offers, and then the way back, which neither plays nor leads on."""
        return self.gesture.offers + [Offer(_("‹ Back"))] * self.is_begun

    @property
    def offer(self) -> Offer:
        return self.offers[self.index]

    @property
    def keys(self) -> list[str]:
        """The digits of each offer: the game's, or else its place in the menu, hints apart."""
        if any(keys := [offer.key for offer in self.offers]):
            return keys
        places = map(str, range(1, _NUMBERED + 1))
        return ["" if offer in self._hints else next(places, "") for offer in self.offers]

    @property
    def shown_keys(self) -> list[str]:
        """The keys, except those that a label has in it already, as in `Go to 17`."""
        pairs = zip(self.keys, self.offers, strict=True)
        return [
            "" if it.key and key in re.findall(r"\d+", str(it.label)) else key for key, it in pairs
        ]

    @property
    def is_begun(self) -> bool:
        """Is there a way back?"""
        return bool(self._behind)

    @property
    def picture(self) -> Preview | Painter | None:
        return self.offer.picture or self.gesture.picture

    def highlight(self, index: int) -> None:
        self.index, self._digits = index % len(self.offers), ""

    def choose(self) -> Offer | None:
        """Follow the highlighted offer, or return it if it plays or answers."""
        offer = self.offer
        if _is_final(offer):
            return offer
        if offer.then is None:
            self.back()
        else:
            self._behind.append((self.gesture, self.index))
            self.gesture = offer.then()
            self.highlight(0)
        return None

    def back(self) -> None:
        if self._behind:
            self.gesture, index = self._behind.pop()
            self.highlight(index)

    def type(self, digit: str) -> Offer | None:
        """Choose the offer that has these digits beside it, as `choose` does.

        A number inside a label, such as a cell's, is typed to see where it leads, and may have
        more digits to come. So it only highlights.
        """
        keys = self.keys
        for digits in (self._digits + digit, digit):
            if alike := [key for key in keys if key.startswith(digits)]:
                self.highlight(keys.index(min(alike, key=len)))
                self._digits = digits
                at_once = set(alike) == {digits} and self.shown_keys[self.index]
                return self.choose() if at_once else None
        return None

    def find(self, spot: str | None) -> int | None:
        """The offer that a spot stands for: the highlighted one, or else its first."""
        spots = [offer.spot for offer in self.offers]
        if spot is None or spot not in spots:
            return None
        return self.index if spots[self.index] == spot else spots.index(spot)

    def click(self, spot: str | None) -> Offer | None:
        """Choose a spot. Moves are played only if their offer was highlighted already."""
        if self.find(spot) is None and _leads_to(self.offer, spot):
            self.choose()
        if self.find(spot) is None and self._behind:
            # Such as another die, while one is held.
            if not any(it.spot == spot and it.then for it in self._behind[-1][0].offers if spot):
                return None
            self.back()
        if (index := self.find(spot)) is None:
            return None
        confirms = index == self.index
        self.highlight(index)
        return self.choose() if confirms or not _is_final(self.offer) else None

    def suggest(self, offer: Offer) -> None:
        """Put a hint at the head of the menu. What has been drafted stays as it is."""
        others = [it for it in self.gesture.offers if it not in self._hints]
        self.gesture = self.gesture._replace(offers=[offer, *others])
        self._hints.append(offer)
        self.highlight(0)

    def retrace(self, older: "Cursor") -> None:
        """Come as far as another cursor had, for as long as the same offers are made."""
        trail = [gesture.offers[index] for gesture, index in older._behind]
        for offer in (*trail, older.offer):
            labels = [it.label for it in self.offers]
            if offer.label not in labels:
                return
            self.highlight(labels.index(offer.label))
            if any(offer is it for it in trail):
                self.choose()


def buttons(labels: Mapping[str, str]) -> Gesture:
    """A menu whose offers answer with these keys."""
    return Gesture([Offer(label, answer=key) for key, label in labels.items()])


def _leads_to(offer: Offer, spot: str | None) -> bool:
    """Does an offer with no spot of its own light this one, as a kind of move does its cells?"""
    lit = offer.picture.lit if isinstance(offer.picture, Preview) else ()
    return offer.spot is None and offer.then is not None and spot in lit


def _is_final(offer: Offer) -> bool:
    return bool(offer.moves) or offer.answer is not None
