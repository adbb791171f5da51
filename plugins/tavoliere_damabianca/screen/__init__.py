"""The board in a terminal. A game names `BoardScreen` as its screen, or subclasses it."""

from collections.abc import Iterable, Mapping
from itertools import cycle, zip_longest
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from tavoliere.display import Preview, Scene, Screen

from ..board import Board
from ..controls import BoardControls, cells
from ..facts import facts
from ..language import _
from ..marks import added_marks, caption, described, own_marks
from .layout import Layout, grid, lay_out
from .painter import paint
from .tokens import LIT, PATH, Token, legend, marked, packed

__all__ = ["LIT", "PATH", "BoardScreen", "Token", "packed"]

_PANEL = 25  # the narrowest that is worth putting beside the board
_WIDEST_PANEL = 44
_PANEL_BELOW = 5  # the rows that it needs there
_ORDER = "¹²³⁴⁵⁶⁷⁸⁹"
_LINKS = "αβγδεζηθλμ"


class BoardScreen(Screen):
    """Draws a game whose options are `BoardOptions`. A view with `marks` needs no more."""

    def pieces(self, scene: Scene) -> dict[int, Token]:
        """What stands on each cell. It is drawn before the cell's number.

        By default these are the view's own `marks`, in their seats' colours if they have seats.
        """
        return _tokens(_layers(own_marks(self.game, scene))[0])

    def marks(self, scene: Scene) -> dict[int, Token]:
        """What is drawn after a cell's number.

        By default these are the marks in variants' views, and those that share a piece's cell.
        """
        return _tokens(_layers(own_marks(self.game, scene))[1] + added_marks(self.game, scene))

    def centre(self, scene: Scene) -> list[Token]:
        """What stands in the centre."""
        return []

    def panel(self, scene: Scene, width: int, height: int) -> list[Text]:
        """The lines beside the board: by default, whatever else the view holds."""
        table, players = facts(self.game, scene)
        names = [
            Text.assemble((f"{'►' if seat in scene.to_move else ' '} {name}", "bold"))
            for seat, name in enumerate(scene.names)
        ]
        seats = [*zip(names, players, strict=True)]
        lines = [line for name, own in seats for line in (name, *(Text(f"    {it}") for it in own))]
        lines = _wrapped([*lines, *map(Text, table)], width)
        if len(lines) <= height:
            return lines
        # Short of rows, facts share them.
        entries = [name + f" — {' · '.join(own)}" if own else name for name, own in seats]
        return _wrapped(packed([*entries, *map(Text, table)], width), width)

    def picture(self, scene: Scene, width: int, height: int) -> RenderableType:
        return self.draw(scene, width, height, self.pieces(scene), self.marks(scene))

    def preview(self, preview: Preview, width: int, height: int) -> Text:
        scene = preview.scene
        pieces = self.drafted(preview)
        # A piece with a text must stay readable, so the sign of a choice is a mark beside it.
        signs = dict.fromkeys(cells(preview.lit), Token("○", LIT))
        signs |= dict.fromkeys(cells(preview.picked), Token("•", PATH))
        marks = dict(self.marks(scene))
        for cell, sign in signs.items():
            if cell in pieces and pieces[cell].symbol[1:]:
                # It takes the colour of any mark that it covers.
                marks[cell] = sign._replace(style=marks.get(cell, sign).style)
        return self.draw(scene, width, height, pieces, marks)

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
        links = _links(board)
        marks = dict(links) | dict(marks)
        layout = _layout(board, width, height, _room(board, pieces, marks))
        centre = self.centre(scene)
        rows = paint(board, layout, pieces, marks, centre)
        if layout.room and not layout.is_round and not centre:
            rows.pop()
        beside = width - layout.width > _PANEL
        gap = min(3, width - layout.width - _PANEL)
        room = min(width - layout.width - gap, _WIDEST_PANEL) if beside else width
        tokens = [*pieces.values(), *marks.values(), *(token for _cell, token in links)]
        if layout.room:  # cells change hands, but the legend keeps its order
            tokens.sort(key=lambda it: it.symbol[:1])
        key = _wrapped(legend(tokens, room), room)
        if not layout.is_round:
            rows.insert(0, Text(_("Each row is a ring, outer first. Its two ends meet."), "dim"))
        elif layout.room:
            key += _wrapped([Text(_("Each cell's number comes first."), "dim")], room)
        spare = (max(height, len(rows)) if beside else height - len(rows)) - len(key)
        panel = self.panel(scene, room, spare)
        panel += [Text()] * (len(panel) < spare) + key
        if beside:
            above = max(0, (min(len(panel), height) - len(rows)) // 2)
            rows = [Text(" " * layout.width)] * above + rows
            pairs = zip_longest(rows, panel, fillvalue=Text())
            rows = [_fitted(left, layout.width + gap) + right for left, right in pairs]
        else:
            rows += panel
        for row in rows:
            row.truncate(width, overflow="ellipsis")
        return Text("\n", no_wrap=True).join(rows)

    def default_controls(self) -> BoardControls:
        return _DrawnThings(self)


class _DrawnThings(BoardControls):
    """A cell is explained by the labels of what a screen draws on it."""

    def __init__(self, screen: BoardScreen) -> None:
        super().__init__(screen.game, screen.options)
        self._screen = screen

    def things(self, scene: Scene, cell: int) -> list[str]:
        layers = self._screen.pieces(scene), self._screen.marks(scene)
        tokens = [layer[cell] for layer in layers if cell in layer]
        return [described(token.label, token.symbol[1:]) for token in tokens]


def _layers(marks: list[dict[str, Any]]) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The marks that are drawn as pieces, and those that give way to a seat's piece."""
    taken = {it["cell"] for it in marks if "seat" in it}
    beside = [it for it in marks if "seat" not in it and it["cell"] in taken]
    return [it for it in marks if it not in beside], beside


def _tokens(marks: Iterable[dict[str, Any]]) -> dict[int, Token]:
    return {
        it["cell"]: marked(it["symbol"], it["colour"], it["label"], caption(it)) for it in marks
    }


def _links(board: Board) -> list[tuple[int, Token]]:
    """Both ends of a link have the same letter. Any other mark takes its place."""
    return [
        (cell, marked(letter, "purple", f"{one}↔{other}"))
        for letter, (one, other) in zip(cycle(_LINKS), board.links)
        for cell in (one, other)
    ]


def _room(board: Board, pieces: Mapping[int, Token], marks: Mapping[int, Token]) -> int:
    """The width that a cell's tokens need if any has a text, or else 0."""
    piece, mark = (max([1, *(len(it.symbol) for it in each.values())]) for each in (pieces, marks))
    # Two digits always have room, so that the board keeps its shape as numbers grow.
    return max(piece, 3, len(str(len(board.cells))) + 1) + mark if piece + mark > 2 else 0


def _layout(board: Board, width: int, height: int, room: int) -> Layout:
    """A round board beside the panel, or else above it, or else a grid."""
    if (layout := lay_out(board, width - _PANEL - 1, height, room)).is_round:
        return layout
    if not room:
        return lay_out(board, width, height)
    layout = lay_out(board, width, height - _PANEL_BELOW, room)
    return layout if layout.height + _PANEL_BELOW <= height else grid(board, width, room)


def _wrapped(lines: Iterable[Text], width: int) -> list[Text]:
    """Lines that fit a width. Those that run on are indented."""
    rows = []
    for line in lines:
        if line.cell_len <= width:
            rows.append(line)
        else:
            first, *rest = line.wrap(Console(), max(width - 2, 2), overflow="fold")
            rows += [first, *(Text("  ") + it for it in rest)]
    return rows


def _fitted(line: Text, width: int) -> Text:
    line = Text.assemble(line)
    line.truncate(width, overflow="ellipsis", pad=True)
    return line
