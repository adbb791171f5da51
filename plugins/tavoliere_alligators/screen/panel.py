"""The lines beside the board: the deck, the players and the hand."""

from rich.text import Text

from tavoliere.display import Scene, spot
from tavoliere_damabianca.screen import Token

from ..notation import _, ngettext
from ..state.options import AlligatorsOptions
from ..words.players import persona, standing

IN_A_SET = "bold #000000 on #ffd75f"


def panel(scene: Scene, options: AlligatorsOptions, width: int, height: int) -> list[Text]:
    """As much about each player as the height allows."""
    view = scene.view
    convoys = sum(len(it["column"][1:]) for it in view["players"])
    counts = _("Deck {deck}  Citizens {citizens}")
    top = [Text(counts.format(deck=view["deck_size"], citizens=len(view["citizens"]) + convoys))]
    if steps := view["steps"]:
        left = ngettext("{steps} step to take", "{steps} steps to take", steps)
        top.append(Text(left.format(steps=steps), "bold"))
    hands = _hands(scene, options, width)
    seats = range(len(scene.names))
    # The count of steps comes and goes, and must not change how the players are shown.
    rows = (height - 2 - len(hands)) // len(seats)
    if rows >= 3:
        players = [line for seat in seats for line in _in_full(scene, options, seat)]
    else:
        top.append(Text(_("saved/cards").rjust(width), "dim"))
        rows = (height - 3 - len(hands)) // len(seats)
        players = [line for seat in seats for line in _in_brief(scene, options, seat, width, rows)]
    gap = [Text()] * (len(players) + len(hands) + 5 <= height)
    return [*top, *gap * (rows >= 3), *players, *gap * bool(hands), *hands]


def _name(scene: Scene, seat: int) -> Text:
    token, moving = Token.of_seat(seat), seat in scene.to_move
    name = (scene.names[seat], "bold" if moving else "")
    text = Text.assemble((token.symbol, token.style), "►" if moving else " ", name)
    text.stylize(spot(f"player {seat}"))
    return text


def _in_full(scene: Scene, options: AlligatorsOptions, seat: int) -> list[Text]:
    name = _name(scene, seat)
    if scene.view["players"][seat]["wounded"]:
        name.append(" ✚ ").append(_("wounded"), "italic")
    character = Text(f"  {persona(scene, options, seat)}", "italic dim")
    return [name, character, Text(f"  {standing(scene.view['players'][seat])}")]


def _in_brief(
    scene: Scene, options: AlligatorsOptions, seat: int, width: int, rows: int
) -> list[Text]:
    player, character = scene.view["players"][seat], persona(scene, options, seat)
    figures = f" {'✚ ' * bool(player['wounded'])}{player['saved']}/{player['hand_size']}"
    line = _name(scene, seat)
    if rows < 2:
        line.append(f" {character}", "italic dim")
    line.truncate(width - len(figures), overflow="ellipsis", pad=True)
    line.append(figures)
    return [line] if rows < 2 else [line, Text(f"  {character}", "italic dim")]


def _hands(scene: Scene, options: AlligatorsOptions, width: int) -> list[Text]:
    """Every hand in view, with the cards that belong to a set in brackets."""
    lines = []
    for seat, player in enumerate(scene.view["players"]):
        if not (hand := player.get("hand")):
            continue
        in_sets = {card for group in options.deck.alike(hand, options.set_size) for card in group}
        owner = _("Hand") if seat == scene.seat else Token.of_seat(seat).symbol
        entries = [
            Text(f"[{card}]", IN_A_SET) if card in in_sets else Text(str(card)) for card in hand
        ]
        for card, entry in zip(hand, entries, strict=True):
            entry.stylize(spot(f"card {card}"))
        if in_sets:
            entries.append(Text(_("[in a set]"), "dim"))
        lines.append(Text(f"{owner}:"))
        for entry in entries:
            if lines[-1].cell_len + 1 + entry.cell_len > width:
                lines.append(Text(" "))
            lines[-1].append(" ").append(entry)
    return lines
