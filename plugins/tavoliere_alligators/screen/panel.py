"""The lines beside the board: the deck, the dice, the players and the hand."""

from rich.text import Text

from tavoliere import Game
from tavoliere.display import Scene, Tray, spot
from tavoliere.display.tabletop.tray_text import Detail, row_lines
from tavoliere_damabianca.screen import Token, packed

from ..layout import deck_tray, roll_tray
from ..notation import _, ngettext
from ..state.options import AlligatorsOptions
from ..words.players import is_rescuer, notices, persona, standing
from .hand import hands

_ROWS_IN_FULL = 3  # for each player
_ROWS_OF_TABLE = 2
_ROWS_FOR_FRAMES = 9  # the deck and the dice drawn large, and the gaps


def panel(
    scene: Scene, game: Game, options: AlligatorsOptions, width: int, height: int
) -> list[Text]:
    """As much about each player as the height allows."""
    noted = packed(map(Text, notices(scene, game)), width)
    table = _table(scene, options, Detail(), width)
    seats = range(len(scene.names))
    # The roll comes and goes, and must not change how the players are shown.
    top_rows = max(len(table), _ROWS_OF_TABLE) + len(noted)
    # The cards may take all but a line for each player, and their heading.
    cards = hands(scene, options, width, height - top_rows - len(seats) - 1)
    room = height - top_rows - len(cards)
    if room - _ROWS_IN_FULL * len(seats) >= _ROWS_FOR_FRAMES:
        framed = _table(scene, options, Detail(has_frames=True), width)
        if len(framed) <= _ROWS_FOR_FRAMES:
            table = framed
    top = table + noted
    roles = [_role(scene, game, options, seat) for seat in seats]
    rows_each = room // len(seats)
    if rows_each >= _ROWS_IN_FULL:
        players = [line for seat in seats for line in _in_full(scene, options, seat, roles[seat])]
    else:
        heading = _("saved") if options.draws_from_bag else _("saved/cards")
        top.append(Text(heading.rjust(width), "dim"))
        rows_each = (room - 1) // len(seats)
        players = []
        for seat in seats:
            players += _in_brief(scene, options, seat, roles[seat], width, rows_each)

    has_room_for_gaps = len(players) + 3 <= room
    if has_room_for_gaps and rows_each >= _ROWS_IN_FULL:
        top.append(Text())
    if has_room_for_gaps and cards:
        players.append(Text())
    return top + players + cards


def _table(scene: Scene, options: AlligatorsOptions, detail: Detail, width: int) -> list[Text]:
    """The deck and the citizens, and the roll with the steps that are left."""
    view = scene.view
    convoys = sum(len(player["column"][1:]) for player in view["players"])
    deck = deck_tray(scene, options)
    citizens = Tray(_("Citizens"), text=str(len(view["citizens"]) + convoys))
    roll = roll_tray(scene, options) or Tray("")
    if steps := view["steps"]:
        left = ngettext("{steps} step to take", "{steps} steps to take", steps)
        roll = roll._replace(text=left.format(steps=steps))
    rows = [[deck, roll], [citizens]] if detail.has_frames else [[deck, citizens], [roll]]
    rows = [[tray for tray in row if tray.pieces or tray.text] for row in rows]
    return [line for row in rows if row for line in row_lines(row, detail, width)]


def _role(scene: Scene, game: Game, options: AlligatorsOptions, seat: int) -> Text:
    """The notices about a player come before the character's name, which may be cut short."""
    character = Text(persona(scene, options, seat), "italic dim")
    return Text(" · ").join(filter(None, [*map(Text, notices(scene, game, seat)), character]))


def _name(scene: Scene, seat: int) -> Text:
    token = Token.of_seat(seat)
    moving = seat in scene.to_move
    name = (scene.names[seat], "bold" if moving else "")
    text = Text.assemble((token.symbol, token.style), "►" if moving else " ", name)
    text.stylize(spot(f"player {seat}"))
    return text


def _in_full(scene: Scene, options: AlligatorsOptions, seat: int, role: Text) -> list[Text]:
    name = _name(scene, seat)
    if scene.view["players"][seat]["wounded"]:
        name.append(" ✚ ").append(_("wounded"), "italic")
    if not is_rescuer(scene, options, seat):
        return [name, Text("  ") + role]
    return [name, Text("  ") + role, Text(f"  {standing(scene, options, seat)}")]


def _in_brief(
    scene: Scene, options: AlligatorsOptions, seat: int, role: Text, width: int, rows: int
) -> list[Text]:
    player = scene.view["players"][seat]
    figures = ""
    if is_rescuer(scene, options, seat):
        cards = "" if options.draws_from_bag else f"/{player['hand_size']}"
        wound = "✚ " if player["wounded"] else ""
        figures = f" {wound}{player['saved']}{cards}"
    line = _name(scene, seat)
    if rows < 2:
        line.append(" ").append(role)
    line.truncate(width - len(figures), overflow="ellipsis", pad=True)
    line.append(figures)
    return [line] if rows < 2 else [line, Text("  ") + role]
