"""Packs of cards: the French, the Italian, and a game's own."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from ..language import N_, _
from .kinds import Component, Translate


class CardFace(NamedTuple):
    """What is printed on a card. Mark its `title` with `N_`.

    Attributes:
        key: Its name in states, moves and files: a number, or one word in lower case.
        title: What a sentence calls it, such as "the wizard". A card with a suit needs none.
        rank: A number, or `ace`, `jack`, `knave`, `knight`, `queen` or `king`.
        suit: One of the French or the Italian pack's.
        colour: The name of its colour, if it has no suit.
        symbol: One character for its middle, if it has no suit.
    """

    key: int | str
    title: str = ""
    rank: str = ""
    suit: str = ""
    colour: str = "black"
    symbol: str = ""


# With their articles, which in other languages depend on the word.
_RANKS = {
    "ace": N_("the ace"),
    "2": N_("the two"),
    "3": N_("the three"),
    "4": N_("the four"),
    "5": N_("the five"),
    "6": N_("the six"),
    "7": N_("the seven"),
    "8": N_("the eight"),
    "9": N_("the nine"),
    "10": N_("the ten"),
    "jack": N_("the jack"),
    "knave": N_("the knave"),
    "knight": N_("the knight"),
    "queen": N_("the queen"),
    "king": N_("the king"),
}
_FRENCH_SUITS = {
    N_("clubs"): "black",
    N_("diamonds"): "red",
    N_("hearts"): "red",
    N_("spades"): "black",
}
_ITALIAN_SUITS = {
    N_("coins"): "orange",
    N_("cups"): "red",
    N_("swords"): "blue",
    N_("batons"): "green",
}


class Pack(Component):
    """Some cards, in the order in which a hand is shown. Name a card twice for two copies.

    Examples:
        >>> ITALIAN["ace-cups"].rank, ITALIAN["ace-cups"].suit
        ('ace', 'cups')
        >>> spells = Pack([CardFace("fire", "the fire", colour="red", symbol="▲")] * 6)
        >>> Spell = Annotated[str, spells]
    """

    is_loose = True

    def __init__(self, faces: Iterable[CardFace] = ()) -> None:
        faces = list(faces)
        self.keys: Sequence[Any] = tuple(face.key for face in faces)
        """The key of every card."""
        self._faces = {face.key: face for face in faces}

    def __getitem__(self, key: int | str) -> CardFace:
        return self._faces[key]

    def values(self, options: Any) -> Sequence[Any]:
        return self.keys

    def has_copies(self, key: Any) -> bool:
        """Are there several of this card?"""
        return self.keys.count(key) > 1

    def face(self, key: Any, options: Any) -> CardFace:
        """What is printed on a card. Override this and `values` if it depends on the options."""
        return self._faces.get(key) or CardFace(key)

    def name(self, value: Any, options: Any, translate: Translate) -> str:
        face = self.face(value, options)
        if face.title or not face.suit:
            return translate(face.title or str(face.key))
        rank = _(_RANKS[face.rank]) if face.rank in _RANKS else translate(face.rank)
        return _("{rank} of {suit}").format(rank=rank, suit=translate(face.suit))

    def picture(self, key: Any, options: Any) -> str:
        """A card's own picture, as an SVG document. With none, it is drawn from its face."""
        return ""

    def whole(self, key: Any, options: Any) -> Any:
        """The name by which a deck knows this card, if it has one for each side."""
        return key

    def side(self, key: Any, field: str, options: Any) -> Any:
        """The side that is up when a card from the deck lies in this field."""
        return key


def _suited(ranks: Sequence[str], suits: Mapping[str, str]) -> Pack:
    return Pack(
        CardFace(f"{rank}-{suit}", rank=rank, suit=suit, colour=colour)
        for suit, colour in suits.items()
        for rank in ranks
    )


FRENCH = _suited([*map(str, range(2, 11)), "jack", "queen", "king", "ace"], _FRENCH_SUITS)
"""The 52 cards from `2-clubs` to `ace-spades`, with `jack`, `queen` and `king`."""

ITALIAN = _suited(["ace", *map(str, range(2, 8)), "knave", "knight", "king"], _ITALIAN_SUITS)
"""40 cards: `ace` to `7`, `knave`, `knight` and `king`, of `coins`, `cups`, `swords`, `batons`."""

FrenchCard = Annotated[str, FRENCH]
"""A card of the French pack."""

ItalianCard = Annotated[str, ITALIAN]
"""A card of the Italian pack."""
