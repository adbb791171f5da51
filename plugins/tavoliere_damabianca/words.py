"""A card in words. Only the stand-in's names are translated: a described deck keeps its own."""

from collections.abc import Iterable
from typing import NamedTuple

from tavoliere.text import plain

from .cards import Cards, trait_key
from .language import _

__all__ = ["CardWords", "card_in_words", "shared_trait"]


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
    card = cards[number]
    signs = tuple(_name(cards, sign) for sign in card.corners)
    return CardWords(number, plain(cards.subject(number)), _name(cards, card.colour), signs)


def shared_trait(cards: Cards, numbers: Iterable[int]) -> str | None:
    """The name of a colour or a corner sign that these cards share, if they make a set."""
    printed = [(cards[number].colour, *cards[number].corners) for number in numbers]
    for traits in zip(*printed, strict=True):  # the colours, and then each corner's signs
        if len({trait_key(trait) for trait in traits}) == 1:
            return _name(cards, traits[0])
    return None


def _name(cards: Cards, trait: str) -> str:
    return _(trait) if cards.is_stand_in else plain(trait)
