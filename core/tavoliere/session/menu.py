"""`Menu`: a draft. It is how far one device has gone through a gesture, and what it points at."""

from collections.abc import Sequence
from contextlib import suppress

from ..display import Gesture, Offer, Preview, Way
from ..display.offers import Painter
from ..errors import BadData
from ..rules.moves import Refusal

_LONGEST_PATH = 500


class Menu:
    """Nothing here changes the game.

    Attributes:
        path: The place of each offer that has been followed.
        highlighted: The place of the offer that is being looked at.
        shortlist: The places of the offers that share the spot that was tapped.
        tapped: The spot that was tapped, if no offer has it.
        reminder: A rule to bear in mind, if a tap has taken a piece several steps on or back.
        hint: The hint that was asked for.
    """

    def __init__(self, first: Gesture) -> None:
        self._gestures = [first]
        self.path: list[int] = []
        self.highlighted: int | None = None
        self.shortlist: list[int] = []
        self.tapped: str | None = None
        self.reminder: Refusal | None = None
        self.hint: Offer | None = None

    @property
    def first(self) -> Gesture:
        return self._gestures[0]

    @property
    def gesture(self) -> Gesture:
        return self._gestures[-1]

    @property
    def offers(self) -> list[Offer]:
        return self.gesture.offers

    @property
    def followed(self) -> Offer | None:
        """The offer that led to this gesture."""
        return self._gestures[-2].offers[self.path[-1]] if self.path else None

    @property
    def pictures(self) -> list[Preview | Painter]:
        """What could be drawn in place of the position, the best first."""
        offer = self.hint if self.highlighted is None else self.offer(self.highlighted)
        pictures = [offer.picture if offer else None, self.gesture.picture]
        return [picture for picture in pictures if picture is not None]

    @property
    def held(self) -> Sequence[str]:
        """The spots that have been picked up, and not yet put anywhere."""
        return _picked(self.gesture) if self.path and not self.gesture.trail else ()

    def offer(self, place: int) -> Offer:
        if not 0 <= place < len(self.offers):
            raise BadData.out_of_range("offer", place, 0, len(self.offers) - 1)
        return self.offers[place]

    def highlight(self, place: int | None) -> None:
        if place is not None:
            self.offer(place)
        self.highlighted = place

    def open(self, path: Sequence[int]) -> None:
        """Go to the gesture at the end of a path, with nothing pointed at."""
        self.highlighted = None
        self.shortlist = []
        self.tapped = None
        self.reminder = None
        self.hint = None
        while self.path != path[: len(self.path)]:
            self.path.pop()
            self._gestures.pop()
        for place in path[len(self.path) :]:
            offer = self.offer(place)
            if offer.then is None or offer.is_final or len(self.path) == _LONGEST_PATH:
                raise BadData.out_of_range("path", len(path), 0, len(self.path))
            self._gestures.append(offer.then())
            self.path.append(place)

    def follow(self, place: int) -> None:
        self.open([*self.path, place])

    def back(self) -> None:
        self.open(self.path[:-1])

    def redraw(self, first: Gesture, *, is_reworded: bool = False) -> None:
        """Keep the draft, on a later scene. Unless it is reworded, no offer may change."""
        fresh = Menu(first)
        with suppress(BadData):
            fresh.open(self.path)
            if is_reworded or _labels(fresh.gesture) == _labels(self.gesture):
                self._gestures = fresh._gestures
        if is_reworded:
            self.open(self.path)

    def tap(self, spots: Sequence[str]) -> None:
        """Follow the one offer that leads on from a spot, or else point at all that it has.

        `spots` are all those under the finger, innermost first.
        """
        if not spots:
            return
        if self.gesture.trail and not self._places_of(spots):
            self._travel(spots[0])
            return
        if spots[0] in self.held and not self._places_of(spots[:1]):
            self.back()
            return
        if not self._places_of(spots):
            self._turn_towards(spots[0])
        self.open(self.path)
        places = self._places_of(spots)
        if not places:
            self.tapped = spots[0]
        elif len(places) == 1 and not self.offers[places[0]].is_final:
            self.follow(places[0])
        else:
            self.shortlist = places
            self.highlighted = places[0] if self.offers[places[0]].is_final else None

    def confirmed_by(self, spots: Sequence[str]) -> Offer | None:
        """The offer that one tap has shown, if this is a second tap on a spot that is its alone.

        The step that ends a piece's path counts as the first tap.
        """
        trail = self.gesture.trail
        if trail and trail[-1] in spots and self._places_of(trail[-1:]) == [0]:
            return self.offers[0] if self.offers[0].is_final else None
        if self.highlighted is None or self.shortlist != [self.highlighted]:
            return None
        offer = self.offers[self.highlighted]
        return offer if offer.is_final and self._places_of(spots) == self.shortlist else None

    def drag(self, dragged: str, spots: Sequence[str]) -> None:
        """Pick a spot up, and put it down on others."""
        if self.held and dragged not in self.held:
            self.back()
        if not self.held:
            self.tap([dragged])
        if self.held:
            self.tap(spots)

    def trace(self, spots: Sequence[str]) -> None:
        """Follow a finger that has passed over these spots. Those that lead nowhere are ignored."""
        self.open(self.path)
        for spot in spots:
            if spot in self.gesture.trail:
                self._go_back_to(spot)
            elif self._places_of([spot]):
                self.tap([spot])
            elif way := self._way_to(spot):
                self._follow_way(way)

    def _travel(self, spot: str) -> None:
        """Take a piece back to a spot on its trail, or on to a far one."""
        self.open(self.path)
        trail, way = self.gesture.trail, self._way_to(spot)
        if spot in trail[:-1] and spot != trail[-1]:
            self._go_back_to(spot)
        elif way:
            self._follow_way(way)
        else:
            self.tapped = spot
        self.reminder = way.reminder if way else None

    def _way_to(self, spot: str) -> Way | None:
        return self.gesture.way_to(spot) if self.gesture.way_to else None

    def _follow_way(self, way: Way) -> None:
        for step in way.steps:
            steps = [offer.step for offer in self.offers]
            if step not in steps:  # a subclass has taken the offer away
                return
            self.follow(steps.index(step))

    def _go_back_to(self, spot: str) -> None:
        """To the latest gesture that has the piece on a spot of its trail."""
        trails = [gesture.trail for gesture in self._gestures]
        depths = [depth for depth, trail in enumerate(trails) if trail and trail[-1] == spot]
        if not depths:
            first = next(depth for depth, trail in enumerate(trails) if spot in trail)
            # Either the piece was picked up there, or forced steps took it past, and they stay.
            depths = [max(first - 1, 0) if trails[first][0] == spot else first]
        self.open(self.path[: depths[-1]])

    def _places_of(self, spots: Sequence[str]) -> list[int]:
        """The offers of the innermost spot that has any."""
        for spot in spots:
            places = [place for place, offer in enumerate(self.offers) if offer.spot == spot]
            if places:
                return places
        return []

    def _turn_towards(self, spot: str) -> None:
        """Go a step on or back, if that is where this spot is offered."""
        if self.highlighted is not None and _lights(self.offer(self.highlighted), spot):
            self.follow(self.highlighted)
        elif self.held and any(_picks_up(offer, spot) for offer in self._gestures[-2].offers):
            self.back()


def _lights(offer: Offer, spot: str) -> bool:
    """Does an offer with no spot of its own lead to this one, as a kind of move does its cells?"""
    lit = offer.picture.lit if isinstance(offer.picture, Preview) else ()
    return offer.spot is None and not offer.is_final and spot in lit


def _picks_up(offer: Offer, spot: str) -> bool:
    if offer.spot != spot or offer.is_final or offer.then is None:
        return False
    return spot in _picked(offer.then())


def _picked(gesture: Gesture) -> Sequence[str]:
    return gesture.picture.picked if isinstance(gesture.picture, Preview) else ()


def _labels(gesture: Gesture) -> list[str]:
    return [offer.label for offer in gesture.offers]
