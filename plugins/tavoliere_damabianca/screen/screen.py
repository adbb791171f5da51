"""`BoardScreen`: the board, with a panel and a legend beside or below it."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from tavoliere import Move
from tavoliere.display import Offer, Scene, Screen
from tavoliere.text import plain

from ..board import Board
from ..language import _
from .layout import lay_out
from .painter import paint
from .tokens import Token, legend, marked

_PANEL = 25  # the narrowest that is worth putting beside the board
_WIDEST_PANEL = 44
_DRAWN = ("phase", "seat", "marks", "players")


class BoardScreen(Screen):
    """Draws a game whose options are `BoardOptions`. A view with `marks` needs no more.

    Each cell is a spot named by its number, and stands for the moves whose `cell` it is.
    """

    def pieces(self, scene: Scene) -> dict[int, Token]:
        """What stands on each cell. It is drawn before the cell's number.

        By default these are the view's own `marks`, in their seats' colours if they have seats.
        """
        return self._tokens(scene.view.get("marks", ()), scene)

    def marks(self, scene: Scene) -> dict[int, Token]:
        """What is drawn after a cell's number: by default, the marks in variants' views."""
        parts = (scene.view[part] for part in self.game.parts)
        return self._tokens((mark for part in parts for mark in part.get("marks", ())), scene)

    def centre(self, scene: Scene) -> list[Token]:
        """What stands in the centre."""
        return []

    def panel(self, scene: Scene, width: int, height: int) -> list[Text]:
        """The lines beside the board: by default, whatever else the view holds."""
        lines = []
        for seat, name in enumerate(scene.names):
            lines.append(Text(f"{'►' if seat in scene.to_move else ' '} {name}", "bold"))
            lines += _listing(scene.view["players"][seat], "  ") if "players" in scene.view else []
        rest = {key: value for key, value in scene.view.items() if key not in _DRAWN}
        if isinstance(rest.get("deck"), list):  # too long to read, and in no order
            rest["deck_size"] = len(rest.pop("deck"))
        return lines + _listing(rest, "")

    def picture(self, scene: Scene, width: int, height: int) -> RenderableType:
        return self.draw(scene, width, height, self.pieces(scene), self.marks(scene))

    def draw(
        self,
        scene: Scene,
        width: int,
        height: int,
        pieces: Mapping[int, Token],
        marks: Mapping[int, Token],
    ) -> Text:
        """The picture with these pieces and marks, as when a gesture shows a path."""
        board: Board = self.options.board
        layout = lay_out(board, width - _PANEL - 1, height)
        if not layout.is_round:
            layout = lay_out(board, width, height)
        rows = paint(board, layout, pieces, marks, self.centre(scene))
        beside = width - layout.width > _PANEL
        gap = min(3, width - layout.width - _PANEL)
        room = min(width - layout.width - gap, _WIDEST_PANEL) if beside else width
        key = legend([*pieces.values(), *marks.values()], room)
        if not layout.is_round:
            rows.insert(0, Text(_("Each row is a ring, outer first. Its two ends meet."), "dim"))
        spare = (max(height, len(rows)) if beside else height - len(rows)) - len(key)
        panel = self.panel(scene, room, spare)
        panel += [Text()] * (len(panel) < spare) + key
        if beside:
            rows = [Text(" " * layout.width)] * max(0, (len(panel) - len(rows)) // 2) + rows
            pairs = zip_longest(rows, panel, fillvalue=Text())
            rows = [_fitted(left, layout.width + gap) + right for left, right in pairs]
        else:
            rows += panel
        for row in rows:
            row.truncate(width, overflow="ellipsis")
        return Text("\n", no_wrap=True).join(rows)

    def explain(self, name: str, scene: Scene) -> str | None:
        if not name.isdecimal():
            return None
        tokens = self.pieces(scene).get(int(name)), self.marks(scene).get(int(name))
        if labels := [token.label for token in tokens if token and token.label]:
            return _("Cell {cell}: {things}.").format(cell=name, things=", ".join(labels))
        return None

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer, cell = super().offer(move, scene), move.fields.get("cell")
        return offer if cell is None else offer._replace(spot=str(cell), key=str(cell))

    def _tokens(self, marks: Iterable[Mapping[str, Any]], scene: Scene) -> dict[int, Token]:
        tokens = {}
        for mark in marks:
            token = marked(mark["symbol"], mark["colour"], self.game.gettext(mark["label"]))
            if (seat := mark.get("seat")) is not None:
                label = _("{thing} of {player}").format(thing=token.label, player=scene.names[seat])
                token = token._replace(label=label)
            tokens[mark["cell"]] = token
        return tokens


def _listing(data: Any, indent: str) -> list[Text]:
    """The numbers, words and flat lists in some of a view."""
    lines = []
    for key, value in data.items() if isinstance(data, dict) else ():
        values = value if isinstance(value, list) else [value]
        if values and not any(isinstance(it, list | dict) for it in values):
            text = f"{indent}{key.replace('_', ' ')}: {' '.join(map(str, values))}"
            lines.append(Text(plain(text)))
    return lines


def _fitted(line: Text, width: int) -> Text:
    line = Text.assemble(line)
    line.truncate(width, overflow="ellipsis", pad=True)
    return line
