"""The lines beside the board: the deck, the players and the hand."""

from rich.text import Text

from tavoliere import Game
from tavoliere.display import Scene, spot
from tavoliere_damabianca.screen import Token, packed

from ..notation import _, ngettext
from ..state.options import AlligatorsOptions
from ..words.players import is_rescuer, notices, persona, standing
from .hand import hands

_ROWS_IN_FULL = 3  # for each player


def panel(
    scene: Scene, game: Game, options: AlligatorsOptions, width: int, height: int
) -> list[Text]:
    """As much about each player as the height allows."""
    top = [_counts(scene, options), *packed(map(Text, notices(scene, game)), width)]
    seats = range(len(scene.names))
    # The cards may take all but a line for each player, their heading and the count of steps.
    cards = hands(scene, options, width, height - len(top) - len(seats) - 2)
    # The count of steps comes and goes, and must not change how the players are shown.
    room = height - len(top) - 1 - len(cards)
    if steps := scene.view["steps"]:
        left = ngettext("{steps} step to take", "{steps} steps to take", steps)
        top.append(Text(left.format(steps=steps), "bold"))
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


def _counts(scene: Scene, options: AlligatorsOptions) -> Text:
    view = scene.view
    convoys = sum(len(player["column"][1:]) for player in view["players"])
    counts = _("Deck {deck}  Citizens {citizens}")
    if options.draws_from_bag:
        counts = _("Bag {deck}  Citizens {citizens}")
    return Text(counts.format(deck=view["deck_size"], citizens=len(view["citizens"]) + convoys))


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
