"""The hands in view: each card's colour and signs, and how near a set is."""

from rich.text import Text

from tavoliere.display import Scene, spot
from tavoliere_damabianca.screen import Token
from tavoliere_damabianca.words import card_in_words

from ..notation import _
from ..state.options import AlligatorsOptions
from ..words.hand import knows_cards, likenesses, nearness

IN_A_SET = "bold #000000 on #ffd75f"
_SHARED = "bold #ffd75f"
_INKS = {
    "red": "#ff5f5f",
    "yellow": "#ffff5f",
    "green": "#5fd75f",
    "blue": "#5fafff",
    "violet": "#d787ff",
}
_SHORTEST_NAME = 3


def hands(scene: Scene, options: AlligatorsOptions, width: int, height: int) -> list[Text]:
    """A line for each card if they all fit, or else their numbers and their nearest sets."""
    in_view = [
        _Hand(scene, options, seat, width)
        for seat, player in enumerate(scene.view["players"])
        if player.get("hand")
    ]
    if not knows_cards(scene, options):
        return [line for hand in in_view for line in hand.numbers()]
    for form in (_Hand.in_full, _Hand.in_brief):
        if len(lines := [line for hand in in_view for line in form(hand)]) <= height:
            return lines
    return [line for hand in in_view for line in hand.numbers()]


class _Hand:
    def __init__(self, scene: Scene, options: AlligatorsOptions, seat: int, width: int) -> None:
        self._options, self._width = options, width
        self._cards: list[int] = scene.view["players"][seat]["hand"]
        self._known = knows_cards(scene, options)
        self._alike = likenesses(self._cards, options) if self._known else []
        self._in_sets = {
            c for it in self._alike if len(it.cards) >= options.set_size for c in it.cards
        }
        self._owner = _("Hand") if seat == scene.seat else Token.of_seat(seat).symbol
        if scene.seat not in (seat, None):
            self._owner = _("Hand of {player}").format(player=self._owner)

    def in_full(self) -> list[Text]:
        """The cards as a table, in which a long name is cut to its first letters."""
        numbers = [*map(self._number, self._cards)]
        margin = max(it.cell_len for it in numbers)
        printed = [card_in_words(self._options.deck, card) for card in self._cards]
        rows = [(it.colour, *it.signs) for it in printed]
        columns = [*zip(*rows, strict=True)]
        widths = [max(map(len, column)) for column in columns]
        while margin + sum(widths) + len(widths) > self._width and max(widths) > _SHORTEST_NAME:
            widths[widths.index(max(widths))] -= 1
        lines = [
            Text.assemble(f"{self._owner}: ", self._nearest(self._width - len(self._owner) - 2))
        ]
        for card, number, row in zip(self._cards, numbers, rows, strict=True):
            line = Text(" " * (margin - number.cell_len)) + number
            for at, (name, column, room) in enumerate(zip(row, columns, widths, strict=True)):
                style = _SHARED if column.count(name) > 1 else "dim"
                line.append(" ").append(name[:room].ljust(room), style if at else self._ink(card))
            line.stylize(spot(f"card {card}"))
            lines.append(line)
        return lines

    def in_brief(self) -> list[Text]:
        return [*self.numbers(), Text("  ") + self._nearest(self._width - 2)]

    def numbers(self) -> list[Text]:
        lines = [Text(f"{self._owner}:")]
        for entry in map(self._number, self._cards):
            if lines[-1].cell_len + 1 + entry.cell_len > self._width:
                lines.append(Text(" "))
            lines[-1].append(" ").append(entry)
        return lines

    def _nearest(self, width: int) -> Text:
        """As many of the nearest sets as fit."""
        first, *others = [nearness(it, self._options) for it in self._alike] or [""]
        for other in others:
            if len(f"{first}, {other}") <= width:
                first += f", {other}"
        return Text.assemble((first, _SHARED) if first else (_("no two alike"), "dim"))

    def _number(self, card: int) -> Text:
        styled = (f"[{card}]", IN_A_SET) if card in self._in_sets else (str(card), self._ink(card))
        (number := Text.assemble(styled)).stylize(spot(f"card {card}"))
        return number

    def _ink(self, card: int) -> str:
        return _INKS.get(self._options.deck[card].colour, "") if self._known else ""
