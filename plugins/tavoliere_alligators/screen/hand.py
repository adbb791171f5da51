"""The hands in view, each with whose it is and how near a set it is."""

from rich.text import Text

from tavoliere.display import Scene, Tray
from tavoliere.display.tabletop.tray_text import Detail, row_lines
from tavoliere_damabianca.screen import Token

from ..layout import hand_tray
from ..notation import _
from ..state.options import AlligatorsOptions
from ..words.hand import knows_cards, likenesses, nearness, option_for


def hands(scene: Scene, options: AlligatorsOptions, width: int, height: int) -> list[Text]:
    """A line for each card if they all fit, or else their numbers and their nearest sets."""
    seats = [seat for seat, player in enumerate(scene.view["players"]) if player.get("hand")]
    trays = [_titled_hand(scene, options, seat, width) for seat in seats]
    for detail in (Detail(has_traits=True), Detail()):
        lines = [line for tray in trays for line in row_lines([tray], detail, width)]
        if len(lines) <= height:
            return lines
    return [line for tray in trays for line in row_lines([tray._replace(text="")], Detail(), width)]


def _titled_hand(scene: Scene, options: AlligatorsOptions, seat: int, width: int) -> Tray:
    owner = Token.of_seat(seat).symbol
    if seat == scene.seat:
        owner = _("Hand")
    elif scene.seat is not None:
        owner = _("Hand of {player}").format(player=owner)
    title = f"{owner}:"
    nearest = _nearest_sets(scene, options, seat, width - len(title) - 1)
    return hand_tray(scene, options, seat)._replace(title=title, text=nearest)


def _nearest_sets(scene: Scene, options: AlligatorsOptions, seat: int, width: int) -> str:
    """As many as fit."""
    if not knows_cards(scene, options):
        return ""
    set_size = option_for(scene, options, seat, "set_size")
    groups = likenesses(scene.view["players"][seat]["hand"], options, set_size)
    if not groups:
        return _("no two alike")
    text, *others = [nearness(group, set_size) for group in groups]
    for other in others:
        if len(f"{text}, {other}") <= width:
            text += f", {other}"
    return text
