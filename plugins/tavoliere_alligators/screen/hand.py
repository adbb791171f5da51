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
    if knows_cards(scene, options):
        for form in (_Hand.in_full, _Hand.in_brief):
            lines = [line for hand in in_view for line in form(hand)]
            if len(lines) <= height:
                return lines
    return [line for hand in in_view for line in hand.numbers()]


class _Hand:
    def __init__(self, scene: Scene, options: AlligatorsOptions, seat: int, width: int) -> None:
        self._options = options
        self._width = width
        self._cards: list[int] = scene.view["players"][seat]["hand"]
        self._known = knows_cards(scene, options)
        self._alike = likenesses(self._cards, options) if self._known else []
        sets = [group.cards for group in self._alike if len(group.cards) >= options.set_size]
        self._in_sets = {card for cards in sets for card in cards}
        self._owner = _("Hand") if seat == scene.seat else Token.of_seat(seat).symbol
        if scene.seat not in (seat, None):
            self._owner = _("Hand of {player}").format(player=self._owner)

    def in_full(self) -> list[Text]:
        """The cards as a table, in which a long name is cut to its first letters."""
        numbers = [self._number(card) for card in self._cards]
        margin = max(number.cell_len for number in numbers)
        printed = [card_in_words(self._options.deck, card) for card in self._cards]
        rows = [(card.colour, *card.signs) for card in printed]
        columns = list(zip(*rows, strict=True))
        widths = [max(map(len, column)) for column in columns]
        while margin + sum(widths) + len(widths) > self._width and max(widths) > _SHORTEST_NAME:
            widths[widths.index(max(widths))] -= 1

        heading = f"{self._owner}: "
        lines = [Text.assemble(heading, self._nearest(self._width - len(heading)))]
        for card, number, row in zip(self._cards, numbers, rows, strict=True):
            line = Text(" " * (margin - number.cell_len)) + number
            for place, (name, column, room) in enumerate(zip(row, columns, widths, strict=True)):
                if place == 0:  # the colour
                    style = self._ink(card)
                else:
                    style = _SHARED if column.count(name) > 1 else "dim"
                line.append(" ").append(name[:room].ljust(room), style)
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
        if not self._alike:
            return Text.assemble((_("no two alike"), "dim"))
        text, *others = [nearness(group, self._options) for group in self._alike]
        for other in others:
            if len(f"{text}, {other}") <= width:
                text += f", {other}"
        return Text.assemble((text, _SHARED))

    def _number(self, card: int) -> Text:
        styled = (f"[{card}]", IN_A_SET) if card in self._in_sets else (str(card), self._ink(card))
        number = Text.assemble(styled)
        number.stylize(spot(f"card {card}"))
        return number

    def _ink(self, card: int) -> str:
        return _INKS.get(self._options.deck[card].colour, "") if self._known else ""
