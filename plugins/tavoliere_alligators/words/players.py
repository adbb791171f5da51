"""A player in words, and the notices that extensions put beside the players and the board."""

from tavoliere import Game
from tavoliere.display import Scene
from tavoliere.text import plain

from ..notation import _, ngettext
from ..state.options import AlligatorsOptions


def is_rescuer(scene: Scene, options: AlligatorsOptions, seat: int) -> bool:
    return seat in options.rescuer_seats(len(scene.names))


def persona(scene: Scene, options: AlligatorsOptions, seat: int) -> str:
    """A character's name: its player's choice, or else the subject of its starting card."""
    if not is_rescuer(scene, options, seat):
        return ""
    card = scene.view["players"][seat]["card"]
    return scene.personas[seat] or (plain(options.deck.subject(card)) if card else "")


def notices(scene: Scene, game: Game, seat: int | None = None) -> list[str]:
    """The notices about a seat, or about the table, in the current language."""
    own = (notice for notice in scene.view.get("notices", ()) if notice["seat"] == seat)
    return [plain(game.gettext(notice["text"]).format_map(notice["values"])) for notice in own]


def standing(scene: Scene, options: AlligatorsOptions, seat: int) -> str:
    """A player's rescues and cards, in words."""
    player = scene.view["players"][seat]
    saved, cards = player["saved"], player["hand_size"]
    rescues = ngettext("{count} saved", "{count} saved", saved).format(count=saved)
    hand = ngettext("{count} card", "{count} cards", cards).format(count=cards)
    return rescues if options.draws_from_bag else f"{rescues}, {hand}"


def introduction(scene: Scene, game: Game, options: AlligatorsOptions, seat: int) -> str:
    name = scene.names[seat]
    noted = notices(scene, game, seat)
    if not is_rescuer(scene, options, seat):
        return f"{name}: {', '.join([*noted, _('no character')])}."
    facts = [*noted, standing(scene, options, seat)]
    if scene.view["players"][seat]["wounded"]:
        facts.append(_("wounded"))
    return _("{player} plays {character}: {standing}.").format(
        player=name,
        character=persona(scene, options, seat),
        standing=", ".join(facts),
    )
