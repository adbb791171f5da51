"""Filling a gap that takes several cards, dice or cells, by pointing at one after another."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..language import _
from .offers import Gesture, Offer
from .scene import Preview, Scene
from .stages import PartialMove
from .tabletop.spots import Thing, spots_of
from .words import Words

Picked = tuple[Thing, ...]


class Picking:
    """Cards and dice are picked in any order, and cells in the order of the move.

    Args:
        so_far: The move, up to this gap.
        leading_to: Gives the offer for the move with the gap filled.
        start: Gives the gesture to go back to, once all has been put back.
    """

    def __init__(
        self,
        so_far: PartialMove,
        words: Words,
        scene: Scene,
        leading_to: Callable[[PartialMove], Offer],
        start: Callable[[], Gesture],
    ) -> None:
        assert so_far.stage is not None
        self._so_far = so_far
        self._stage = so_far.stage
        self._component = so_far.moves[0].kind.components[so_far.stage.gap]
        self._answers = so_far.answers()
        self._words = words
        self._scene = scene
        self._leading_to = leading_to
        self._start = start
        self._things = self._find_things()

    def _find_things(self) -> list[Thing]:
        """Those that are not in the picture are picked from the menu."""
        things = []
        if self._component.is_loose:
            things = spots_of(self._component, self._words.game, self._scene)
        needed: Counter[Any] = Counter()
        for answer in self._answers:
            needed |= Counter(answer)
        for value in (needed - Counter(thing.value for thing in things)).elements():
            spot = self._so_far.spot(self._stage, value, self._words, self._scene)
            if self._component.is_loose or spot is None:
                spot = f"unseen {len(things)}"
            things.append(Thing(spot, value))
        return things

    def gesture(self, picked: Picked = ()) -> Gesture:
        """The first offer takes what has been picked, if that is an answer."""
        spots = self._so_far.picked(self._words, self._scene)
        spots += tuple(thing.spot for thing in picked)
        offers = [*self._additions(picked), *self._removals(picked)]
        if done := self._answers.get(self._values(picked)):
            offers.insert(0, self._leading_to(done)._replace(spot=None, key="", picture=None))
        lit = tuple(offer.spot for offer in offers if offer.spot)
        question = self._so_far.question(self._words, self._scene.names)
        return Gesture(offers, question, Preview(self._scene, lit=lit, picked=spots))

    def _values(self, picked: Picked) -> tuple[Any, ...]:
        values = [thing.value for thing in picked]
        return tuple(sorted(values) if self._component.is_loose else values)

    def _leads_on(self, picked: Picked) -> bool:
        values = self._values(picked)
        if self._component.is_loose:
            return any(Counter(values) <= Counter(answer) for answer in self._answers)
        return any(answer[: len(values)] == values for answer in self._answers)

    def _additions(self, picked: Picked) -> Iterator[Offer]:
        for thing in self._things:
            if thing not in picked and self._leads_on((*picked, thing)):
                label = _("Pick {thing}").format(thing=self._name(thing))
                yield Offer(label, then=partial(self.gesture, (*picked, thing)), spot=thing.spot)

    def _removals(self, picked: Picked) -> Iterator[Offer]:
        for thing in picked if self._component.is_loose else picked[-1:]:
            left = tuple(other for other in picked if other != thing)
            label = _("Put {thing} back").format(thing=self._name(thing))
            then = partial(self.gesture, left) if left else self._start
            yield Offer(label, then=then, spot=thing.spot)

    def _name(self, thing: Thing) -> str:
        return self._words.value_name(self._component, thing.value, self._scene.names)
