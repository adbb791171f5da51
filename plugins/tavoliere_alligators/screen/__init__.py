"""Alligators in a terminal: what stands on the board, and what the alligators threaten."""

import re
from collections.abc import Mapping

from rich.text import Text

from tavoliere.display import Preview, Scene
from tavoliere_damabianca import CENTRE
from tavoliere_damabianca.screen import LIT, PATH, BoardScreen, Token

from ..layout import IN_A_SET
from ..notation import _
from ..words import legend
from .panel import panel

_DANGER = "#ffd7af on #5f0000"
_STYLES = {
    "#": "#6c6c6c on #000000",
    "☺": "bold #000000 on #eeeeee",
    **dict.fromkeys("►◄", "bold #ffffff on #008700"),
    "≈": "bold #ffffff on #005f00",
    "⌂": "bold #5fd7d7",
    "!": _DANGER,
    **dict.fromkeys("×‡", f"bold {_DANGER}"),
}
# The other signs that the key shows.
_EXAMPLES = {"○": LIT, "[": IN_A_SET, **dict.fromkeys("¹²", PATH)}
_EXAMPLES |= dict.fromkeys("Aa", Token.of_seat(0).style)
# A cell or a card as the key writes it, such as `☺13` or `18!`.
_SIGNED_NUMBER = re.compile(r"(?<!\S)(?P<before>[^\s\d(]?)\d+(?P<after>[!×*‡\]]?)(?!\S)")


class AlligatorsScreen(BoardScreen):
    def pieces(self, scene: Scene) -> dict[int, Token]:
        return {cell: _token(sign) for cell, sign in legend.pieces(scene, self.options).items()}

    def marks(self, scene: Scene) -> dict[int, Token]:
        signs = legend.warnings(scene)
        heads = {cell for cell, sign in signs.items() if sign.symbol == legend.HEAD.symbol}
        # The view's own marks, which other games draw as pieces, lie on the ground here.
        ground = {cell: token for cell, token in super().pieces(scene).items() if cell not in heads}
        signs = dict.fromkeys(scene.view.get("safe", ()), legend.SAFE) | signs
        return {cell: _token(sign) for cell, sign in signs.items()} | ground | super().marks(scene)

    def draw(
        self,
        scene: Scene,
        width: int,
        height: int,
        pieces: Mapping[int, Token],
        marks: Mapping[int, Token],
    ) -> Text:
        # A variant's mark makes way for a danger sign: it goes before the cell's number or, if a
        # piece is there, lends the sign its colour.
        pieces, marks = dict(pieces), dict(marks)
        for cell, sign in legend.warnings(scene).items():
            mark = marks.get(cell)
            if mark and mark.symbol != sign.symbol and sign.symbol != legend.HEAD.symbol:
                danger = _token(sign)
                marks[cell] = danger._replace(style=mark.style) if cell in pieces else danger
                pieces.setdefault(cell, mark)
        return super().draw(scene, width, height, pieces, marks)

    def drafted(self, preview: Preview) -> dict[int, Token]:
        touched = dict.fromkeys(preview.scene.view["touched"], _token(legend.TOUCHED))
        return touched | super().drafted(preview)

    def centre(self, scene: Scene) -> list[Token]:
        players = scene.view["players"]
        seats = self.options.rescuer_seats(len(scene.names))
        return [Token.of_seat(seat) for seat in seats if players[seat]["character"] == CENTRE]

    def panel(self, scene: Scene, width: int, height: int) -> list[Text]:
        return panel(scene, self.game, self.options, width, height)

    def styled(self, text: str) -> Text:
        styled = super().styled(text)
        styled.highlight_words([_("in danger!")], "italic")
        for found in _SIGNED_NUMBER.finditer(styled.plain):
            sign = found["before"] or found["after"]
            styled.stylize((_STYLES | _EXAMPLES).get(sign, ""), *found.span())
        return styled


def _token(sign: legend.Sign) -> Token:
    style = _STYLES.get(sign.symbol, "") if sign.seat is None else Token.of_seat(sign.seat).style
    return Token(sign.symbol, style, _(sign.label))
