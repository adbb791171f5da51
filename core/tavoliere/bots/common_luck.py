"""Common random numbers for play-outs: as fair as a match's own luck, and far less noisy."""

from collections import defaultdict
from collections.abc import Hashable
from random import Random
from typing import Any

from ..components import Deck, Dice, Die
from ..components.chance import Chance
from ..components.dice import Face
from ..match import Match
from ..match.probes import replace_luck


class CommonLuck:
    """What the dice and decks hold in one imagined match after another.

    Within a match, an occasion such as "this seat's first die in round 5" has one outcome,
    whichever move led there. From one match to the next, its die shows every face in turn.
    """

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random  # the one method that Python promises never to change
        self._unseen: dict[Hashable, list[Face]] = {}
        self._faces: dict[Hashable, Face] = {}
        self._orders: dict[Hashable, dict[Face, float]] = {}

    def renew(self) -> None:
        """Go on to another imagined match."""
        self._faces = {}
        self._orders = {}

    def attach(self, match: Match) -> None:
        """Take over the luck of a copy of the imagined match."""
        replace_luck(match, _CommonChance(self, match.state))

    def face(self, occasion: Hashable, die: Die) -> Face:
        if occasion not in self._faces:
            unseen = self._unseen.get(occasion) or list(die.faces)
            self._unseen[occasion] = unseen
            self._faces[occasion] = unseen.pop(int(self._random() * len(unseen)))
        return self._faces[occasion]

    def item(self, occasion: Hashable, deck: Deck[Any]) -> Face:
        """The top of a shuffle that is kept, so that decks which differ a little mostly agree."""
        order = self._orders.setdefault(occasion, defaultdict(self._random))
        if len(set(deck)) < len(deck):  # duplicates share a key, so would be drawn too rarely
            return deck[int(order[""] * len(deck))]  # type: ignore[no-any-return]
        return min(deck, key=order.__getitem__)  # type: ignore[no-any-return]


class _CommonChance(Chance):
    __slots__ = ("_counts", "_luck", "_state")

    def __init__(self, luck: CommonLuck, state: Any) -> None:
        super().__init__(seed=0)
        self._luck = luck
        self._state = state
        self._counts: dict[Hashable, int] = {}

    def _occasion(self, seat: int | None, die: Die | None) -> Hashable:
        kind = (self._state.round, self._state.phase, seat, die)
        count = self._counts.get(kind, 0) + 1
        self._counts[kind] = count
        return kind, count

    def roll(self, seat: int | None, dice: Dice) -> tuple[Face, ...]:
        return tuple([self._luck.face(self._occasion(seat, die), die) for die in dice])

    def draw(self, seat: int | None, deck: Deck[Any]) -> Face | None:
        if not deck:
            return None
        item = self._luck.item(self._occasion(seat, None), deck)
        deck.take(item)
        return item
