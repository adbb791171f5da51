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


def option_for(scene: Scene, options: AlligatorsOptions, seat: int, name: str) -> int:
    """`dice`, `sides` or `set_size`, as a file's rules have it for one player."""
    return int(scene.view["players"][seat].get("changed", {}).get(name, getattr(options, name)))


def knows_cards(scene: Scene, options: AlligatorsOptions) -> bool:
    """A referee's players hold the real cards, of which the stand-in deck knows nothing."""
    return not (options.draws_from_bag or (scene.refereed and options.deck.is_stand_in))


def likenesses(hand: Sequence[int], options: AlligatorsOptions, set_size: int) -> list[Likeness]:
    """Each group of two or more like cards, the largest first."""
    groups = dict.fromkeys(map(tuple, options.deck.alike(hand, min(2, set_size))))
    alike = (Likeness(shared_trait(options.deck, cards) or "", [*cards]) for cards in groups)
    return sorted(alike, key=lambda group: -len(group.cards))


def nearness(alike: Likeness, set_size: int) -> str:
    """`yellow 2/3`."""
    return f"{alike.trait} {min(len(alike.cards), set_size)}/{set_size}"


def towards_sets(card: int, hand: Sequence[int], options: AlligatorsOptions, set_size: int) -> str:
    """What a card has in common with the rest of its hand."""
    groups = [
        f"{nearness(group, set_size)} ({all_of(map(str, group.cards))})"
        for group in likenesses(hand, options, set_size)
        if card in group.cards
    ]
    return _("Towards a set: {groups}.").format(groups="; ".join(groups)) if groups else ""
