"""`BoardScreen`: the board, with a panel and a legend beside or below it."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from tavoliere.display import Preview, Scene, Screen, listing

from ..board import Board
from ..controls import BoardControls, cells
from ..language import _
from ..marks import added_marks, own_marks
from .layout import lay_out
from .painter import paint
from .tokens import LIT, PATH, Token, legend, marked

_PANEL = 25  # the narrowest that is worth putting beside the board
_WIDEST_PANEL = 44
_ORDER = "¹²³⁴⁵⁶⁷⁸⁹"


class BoardScreen(Screen):
    """Draws a game whose options are `BoardOptions`. A view with `marks` needs no more."""

    _controls_class = BoardControls

    def pieces(self, scene: Scene) -> dict[int, Token]:
        """What stands on each cell. It is drawn before the cell's number.

        By default these are the view's own `marks`, in their seats' colours if they have seats.
        """
        return _tokens(own_marks(self.game, scene))

    def marks(self, scene: Scene) -> dict[int, Token]:
        """What is drawn after a cell's number: by default, the marks in variants' views."""
        return _tokens(added_marks(self.game, scene))

    def centre(self, scene: Scene) -> list[Token]:
        """What stands in the centre."""
        return []

    def panel(self, scene: Scene, width: int, height: int) -> list[Text]:
        """The lines beside the board: by default, whatever else the view holds."""
        skip = ["marks", *self.game.parts]
        if isinstance(deck := scene.view.get("deck"), list):  # too long to read, and in no order
            scene = scene._replace(view=scene.view | {"deck_size": len(deck)})
            skip.append("deck")
        table, players = listing(scene, skip)
        lines = []
        for seat, (name, facts) in enumerate(zip(scene.names, players, strict=True)):
            lines.append(Text(f"{'►' if seat in scene.to_move else ' '} {name}", "bold"))
            lines += [Text(f"  {fact}") for fact in facts]
        return [*lines, *map(Text, table)]

    def picture(self, scene: Scene, width: int, height: int) -> RenderableType:
        return self.draw(scene, width, height, self.pieces(scene), self.marks(scene))

    def preview(self, preview: Preview, width: int, height: int) -> Text:
        scene = preview.scene
        return self.draw(scene, width, height, self.drafted(preview), self.marks(scene))

    def drafted(self, preview: Preview) -> dict[int, Token]:
        """The pieces of a preview's scene, with its lit cells and its numbered path."""
        # A piece keeps its colour, or it would be lost among the cells that it can reach.
        pieces = dict.fromkeys(cells(preview.lit), Token("○", LIT)) | self.pieces(preview.scene)
        for cell in cells(preview.picked):
            pieces[cell] = pieces.get(cell, Token("•"))._replace(style=PATH, label="")
        for number, cell in enumerate(cells(preview.path[1:])):
            pieces[cell] = Token(_ORDER[number : number + 1] or "•", PATH)
        return pieces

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
        # A subclass's own pieces and marks explain themselves too.
        self._controls.things = self._things  # type: ignore[attr-defined]
        return super().explain(name, scene)

    def _things(self, scene: Scene, cell: int) -> list[str]:
        return [it[cell].label for it in (self.pieces(scene), self.marks(scene)) if cell in it]


def _tokens(marks: Iterable[dict[str, Any]]) -> dict[int, Token]:
    return {it["cell"]: marked(it["symbol"], it["colour"], it["label"]) for it in marks}


def _fitted(line: Text, width: int) -> Text:
    line = Text.assemble(line)
    line.truncate(width, overflow="ellipsis", pad=True)
    return line
