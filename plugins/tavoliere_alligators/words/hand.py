"""A hand of cards in words: what is on them, and how near they are to a set."""

from collections.abc import Sequence
from typing import NamedTuple

from tavoliere.display import Scene
from tavoliere.lists import all_of
from tavoliere_damabianca.words import shared_trait

from ..notation import _
from ..state.options import AlligatorsOptions


class Likeness(NamedTuple):
    """Cards that share a colour or a sign, and its name."""

    trait: str
    cards: list[int]


def knows_cards(scene: Scene, options: AlligatorsOptions) -> bool:
    """A referee's players hold the real cards, of which the stand-in deck knows nothing."""
    return not (options.draws_from_bag or (scene.refereed and options.deck.is_stand_in))


def likenesses(hand: Sequence[int], options: AlligatorsOptions) -> list[Likeness]:
    """Each group of two or more like cards, the largest first."""
    groups = dict.fromkeys(map(tuple, options.deck.alike(hand, min(2, options.set_size))))
    alike = (Likeness(shared_trait(options.deck, cards) or "", [*cards]) for cards in groups)
    return sorted(alike, key=lambda group: -len(group.cards))


def nearness(alike: Likeness, options: AlligatorsOptions) -> str:
    """`yellow 2/3`."""
    return f"{alike.trait} {min(len(alike.cards), options.set_size)}/{options.set_size}"


def towards_sets(card: int, hand: Sequence[int], options: AlligatorsOptions) -> str:
    """What a card has in common with the rest of its hand."""
    groups = [
        f"{nearness(group, options)} ({all_of(map(str, group.cards))})"
        for group in likenesses(hand, options)
        if card in group.cards
    ]
    return _("Towards a set: {groups}.").format(groups="; ".join(groups)) if groups else ""
