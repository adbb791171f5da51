"""The deck: what is printed on each card, and which cards make a set."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import comb
from typing import Any

import attrs

from tavoliere import BadData
from tavoliere.errors import within
from tavoliere.files.shapes import structure
from tavoliere.text import normal_form

from . import stand_in
from .language import _

_MOST_SETS = 200
_MOST_DECLARED_SETS = 20_000  # at a referee's table


@attrs.frozen
class Card:
    """One card. The names of the stand-in's colours and signs are in English."""

    number: int
    colour: str
    corners: tuple[str, str, str, str]
    subject: str = ""


def trait_key(name: str) -> str:
    """A colour or a sign, without the differences that typing it twice may make."""
    return normal_form(name, caseless=True).replace("’", "'").rstrip(".")


def _wrong_size(size: int, count: int, missing: int | None = None) -> BadData:
    cause = _("The board has {size} cells, but the deck has {count} cards.")
    cause = cause.format(size=size, count=count)
    if missing:
        cause += " " + _("Card {number} is missing.").format(number=missing)
    return BadData.clash(cause, "cards", "rays", "rings")


class Cards:
    """Every card of a deck, by number."""

    def __init__(self, cards: Iterable[Card], *, is_stand_in: bool = False) -> None:
        self.is_stand_in = is_stand_in
        self._cards = {card.number: card for card in cards}
        # A hand is asked about at every turn, and changes far less often.
        self._sets = lru_cache(maxsize=64)(self._find_sets)

    @cached_property
    def _traits(self) -> dict[int, tuple[tuple[int, str], ...]]:
        """A trait is a colour, or a sign in one particular corner."""
        return {
            card.number: tuple(enumerate(map(trait_key, (card.colour, *card.corners))))
            for card in self._cards.values()
        }

    @staticmethod
    @cache
    def stand_in(size: int = 90) -> "Cards":
        """Our substitute for the author's deck, for a board of so many cells."""
        cards = [
            Card(number, stand_in.colour(number), stand_in.corners(number))
            for number in range(1, size + 1)
        ]
        return Cards(cards, is_stand_in=True)

    @staticmethod
    def described(rows: Any, size: int) -> "Cards":
        """The deck that the `cards` option describes, which has a card for every cell."""
        # Asked first, so that the cards of a huge list are never built.
        if isinstance(rows, list | tuple) and len(rows) > size:
            raise _wrong_size(size, len(rows))
        with within("options.cards"):
            cards = structure(rows, list[Card])
        missing = set(range(1, size + 1)) - {card.number for card in cards}
        if missing:
            raise _wrong_size(size, len(cards), min(missing))
        return Cards(cards)

    def __getitem__(self, number: int) -> Card:
        return self._cards[number]

    def __len__(self) -> int:
        return len(self._cards)

    def subject(self, number: int) -> str:
        """Who is pictured on a card, in the current language."""
        return self[number].subject or stand_in.subject(number)

    def alike(self, cards: Iterable[int], size: int) -> list[list[int]]:
        """The groups of at least `size` of these cards that share a colour or a corner sign."""
        groups: dict[tuple[int, str], list[int]] = {}
        for number in sorted(cards):
            for trait in self._traits[number]:
                groups.setdefault(trait, []).append(number)
        return [group for group in groups.values() if len(group) >= size]

    def sets(self, hand: Sequence[int], size: int, referee: bool = False) -> list[tuple[int, ...]]:
        """The sets that a hand can play, in rising order.

        Past 200 sets, only the lowest of each colour and sign count. A referee's players hold
        real cards, so unless those have been described, any that they call a set is one.
        """
        return list(self._sets(tuple(hand), size, referee))

    def _find_sets(self, hand: tuple[int, ...], size: int, referee: bool) -> list[tuple[int, ...]]:
        if referee and self.is_stand_in:
            count = len(hand)
            while comb(count, size) > _MOST_DECLARED_SETS:
                count -= 1
            return list(combinations(sorted(hand)[:count], size))
        groups = self.alike(hand, size)
        if all(comb(len(group), size) <= _MOST_SETS for group in groups):
            found = {cards for group in groups for cards in combinations(group, size)}
            if len(found) <= _MOST_SETS:
                return sorted(found)
        return sorted({tuple(group[:size]) for group in groups})
