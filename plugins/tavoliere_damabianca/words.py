"""A card in words. Only the stand-in's names are translated: a described deck keeps its own."""

from typing import NamedTuple

from tavoliere.text import plain

from .cards import Cards
from .language import _

__all__ = ["CardWords", "card_in_words"]


class CardWords(NamedTuple):
    """What is printed on a card, in the current language. `str` makes a sentence of it."""

    number: int
    subject: str
    colour: str
    signs: tuple[str, ...]

    def __str__(self) -> str:
        text = _("Card {number}: {subject}. Colour: {colour}. Signs: {signs}.")
        return text.format_map(self._asdict() | {"signs": ", ".join(self.signs)})


def card_in_words(cards: Cards, number: int) -> CardWords:
    """One card of a deck, safe to print."""
    card, name = cards[number], _ if cards.is_stand_in else plain
    signs = tuple(map(name, card.corners))
    return CardWords(number, plain(cards.subject(number)), name(card.colour), signs)
