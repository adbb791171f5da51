"""What lies beside the board in the browser: the deck, the dice and the players."""

from collections.abc import Iterator

from tavoliere import Game
from tavoliere.display import Panel, Scene
from tavoliere.lists import all_of
from tavoliere_damabianca.svg import badge, seat_colour

from ..layout import deck_tray, hand_tray, roll_tray
from ..notation import _, ngettext
from ..state.options import AlligatorsOptions
from ..words.legend import threatened
from ..words.players import is_rescuer, notices, persona


def players(game: Game, options: AlligatorsOptions, scene: Scene) -> Iterator[Panel]:
    """One's own comes first."""
    for seat in sorted(range(len(scene.names)), key=lambda seat: seat != scene.seat):
        facts = notices(scene, game, seat)
        if is_rescuer(scene, options, seat):
            facts = [*standing(scene, seat), *facts, persona(scene, options, seat)]
        hand = scene.view["players"][seat].get("hand", [])
        yield Panel(
            f"player {seat}",
            scene.names[seat],
            [fact for fact in facts if fact],
            rows=[[hand_tray(scene, options, seat)]] if hand else [],
            seat=seat,
            badge=badge(seat_colour(seat), str(seat + 1)),
        )


def table(options: AlligatorsOptions, scene: Scene) -> Panel:
    roll = roll_tray(scene, options)
    deck = deck_tray(scene, options)
    return Panel("table", rows=[[deck, roll] if roll else [deck]])


def deck_and_hands(options: AlligatorsOptions, scene: Scene) -> Panel:
    """For a picture that stands alone, whose key has the players."""
    hands = [
        hand_tray(scene, options, seat)._replace(title=name, text="", snug=True)
        for seat, name in enumerate(scene.names)
        if scene.view["players"][seat].get("hand")
    ]
    return Panel("table", rows=[[deck_tray(scene, options), *hands]])


def standing(scene: Scene, seat: int) -> list[str]:
    player = scene.view["players"][seat]
    saved, cards = player["saved"], player["hand_size"]
    facts = [ngettext("{count} rescued", "{count} rescued", saved).format(count=saved)]
    if cards:
        facts.append(ngettext("{count} card", "{count} cards", cards).format(count=cards))
    if player["wounded"]:
        facts.append(_("wounded"))
    if seat in scene.to_move and (steps := scene.view["steps"]):
        facts.append(ngettext("{count} step left", "{count} steps left", steps).format(count=steps))
    return facts


def in_words(scene: Scene) -> str:
    """The board, for somebody who cannot see it."""
    view = scene.view
    places = [
        *zip(scene.names, (player["column"] for player in view["players"]), strict=True),
        (_("Citizens"), sorted(view["citizens"])),
        *((_("An alligator, head first"), body) for body in view["alligators"]),
        (_("Closed"), view.get("closed", ())),
        (_("Safe"), view.get("safe", ())),
        (_("In danger"), threatened(scene)),
    ]
    return " ".join(f"{name}: {all_of(map(str, cells))}." for name, cells in places if cells)
