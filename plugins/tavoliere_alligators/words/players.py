"""A player in words."""

from typing import Any

from tavoliere.display import Scene
from tavoliere.text import plain

from ..notation import _, ngettext
from ..state.options import AlligatorsOptions


def persona(scene: Scene, options: AlligatorsOptions, seat: int) -> str:
    """A character's name: its player's choice, or else the subject of its starting card."""
    card = scene.view["players"][seat]["card"]
    return scene.personas[seat] or (plain(options.deck.subject(card)) if card else "")


def standing(player: dict[str, Any]) -> str:
    """A player's rescues and cards, in words."""
    saved, cards = player["saved"], player["hand_size"]
    rescues = ngettext("{count} saved", "{count} saved", saved).format(count=saved)
    hand = ngettext("{count} card", "{count} cards", cards).format(count=cards)
    return f"{rescues}, {hand}"


def introduction(scene: Scene, options: AlligatorsOptions, seat: int) -> str:
    player = scene.view["players"][seat]
    return _("{player} plays {character}: {standing}.").format(
        player=scene.names[seat],
        character=persona(scene, options, seat),
        standing=", ".join([standing(player), *[_("wounded")] * bool(player["wounded"])]),
    )
