"""The board in a terminal. A game names `BoardScreen` as its screen, or subclasses it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, zip_longest

from rich.console import RenderableType
from rich.text import Text

from tavoliere.display import Preview, Scene, Screen
from tavoliere.display.colours import paint as paint_code
from tavoliere.display.marks import (
    Mark,
    added_marks,
    caption,
    described,
    own_marks,
    terminal_symbol,
)
from tavoliere.display.styles import LIT, PATH
from tavoliere.display.tabletop.latest import last_path
from tavoliere.display.tabletop.lines import fitted, packed, wrapped
from tavoliere.display.tabletop.text import panels_as_lines
from tavoliere.display.tabletop.written_text import written_lines
from tavoliere.text import plain

from ..board import Board
from ..controls import BoardControls, cells_among
from ..facts import side_panels
from ..language import _
from .layout import Layout, grid, lay_out, number_width
from .painter import paint
from .tokens import Token, legend, mark_token

__all__ = ["LIT", "PATH", "BoardScreen", "Token", "packed"]

_NARROWEST_PANEL = 25  # that is worth putting beside the board
_WIDEST_PANEL = 44
_PANEL_ROWS_BELOW = 5  # what it needs below the board
_STEP_NUMBERS = "¹²³⁴⁵⁶⁷⁸⁹"
_LINK_LETTERS = "αβγδεζηθλμ"
_LIT_CELL = Token("○", LIT)
_PATH_CELL = Token("•", PATH)


class BoardScreen(Screen):
    """Draws a game whose options are `BoardOptions`. A view with `marks` needs no more."""

    shows_written = True

    def pieces(self, scene: Scene) -> dict[int, Token]:
        """What stands on each cell. It is drawn before the cell's number.

        By default these are the view's own `marks`, in their seats' colours if they have seats.
        """
        as_pieces, _beside = _split_marks(own_marks(self.game, scene), scene.names)
        return _tokens(as_pieces)

    def marks(self, scene: Scene) -> dict[int, Token]:
        """What is drawn after a cell's number.

        By default these are the marks in variants' views, and those that share a piece's cell.
        """
        _as_pieces, beside = _split_marks(own_marks(self.game, scene), scene.names)
        last_move = dict.fromkeys(last_path(scene)[-1:], Token("‹", "bold", _("last move")))
        return last_move | _tokens(beside + added_marks(self.game, scene))

    def centre(self, scene: Scene) -> list[Token]:
        """What stands in the centre."""
        return []

    def panel(self, scene: Scene, width: int, height: int) -> list[Text]:
        """The lines beside the board: by default, whatever else the view holds."""
        panels = side_panels(self.game, self.options, Preview(scene))
        return panels_as_lines(panels, scene, width, height)

    def picture(self, scene: Scene, width: int, height: int) -> RenderableType:
        return self.draw(scene, width, height, self.pieces(scene), self.marks(scene))

    def preview(self, preview: Preview, width: int, height: int) -> Text:
        scene = preview.scene
        pieces = self.drafted(preview)
        # A piece with a text must stay readable, so the sign of a choice is a mark beside it.
        signs = dict.fromkeys(cells_among(preview.lit), _LIT_CELL)
        signs |= dict.fromkeys(cells_among(preview.picked), _PATH_CELL)
        marks = dict(self.marks(scene))
        for cell, sign in signs.items():
            if cell in pieces and len(pieces[cell].symbol) > 1:
                # It takes the colour of any mark that it covers.
                marks[cell] = sign._replace(style=marks.get(cell, sign).style)
        return self.draw(scene, width, height, pieces, marks)

    def drafted(self, preview: Preview) -> dict[int, Token]:
        """The pieces of a preview's scene, with its lit cells and its numbered path."""
        # A piece keeps its colour, or it would be lost among the cells that it can reach.
        standing = self.pieces(preview.scene)
        pieces = dict.fromkeys(cells_among(preview.lit), _LIT_CELL) | standing
        for cell in cells_among(preview.picked):
            pieces[cell] = pieces.get(cell, _PATH_CELL)._replace(style=PATH, label="")
        for step, cell in enumerate(cells_among(preview.path[1:])):
            is_numbered = step < len(_STEP_NUMBERS)
            if cell not in standing:
                pieces[cell] = Token(_STEP_NUMBERS[step], PATH) if is_numbered else _PATH_CELL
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
        links = _link_tokens(board)
        marks = dict(links) | dict(marks)
        layout = _best_layout(board, width, height, _text_room(board, pieces, marks))
        centre = self.centre(scene)
        rows = paint(board, layout, pieces, marks, centre)
        if not layout.is_round:
            if layout.text_room and not centre:
                rows.pop()  # the centre's row
            rows.insert(0, Text(_("Each row is a ring, outer first. Its two ends meet."), "dim"))

        spare_width = width - layout.width
        is_beside = spare_width > _NARROWEST_PANEL
        gap = min(3, spare_width - _NARROWEST_PANEL)
        if is_beside:
            panel_width = min(spare_width - gap, _WIDEST_PANEL)
            panel_height = max(height, len(rows))
        else:
            panel_width = width
            panel_height = height - len(rows)

        tokens = [*pieces.values(), *marks.values(), *(token for _cell, token in links)]
        key = _key(tokens, layout, panel_width)
        room = panel_height - len(key)
        written = written_lines(self.game, scene, panel_width, max(room // 2, _PANEL_ROWS_BELOW))
        panel = self.panel(scene, panel_width, room - len(written)) + written
        if len(panel) + len(key) < panel_height:
            panel.append(Text())
        panel += key

        if is_beside:
            rows_above = max(0, (min(len(panel), height) - len(rows)) // 2)
            rows = [Text(" " * layout.width)] * rows_above + rows
            pairs = zip_longest(rows, panel, fillvalue=Text())
            rows = [fitted(left, layout.width + gap) + right for left, right in pairs]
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


def _split_marks(marks: list[Mark], names: Sequence[str]) -> tuple[list[Mark], list[Mark]]:
    """The marks that are drawn as pieces, and those that give way to a seat's piece."""
    occupied = {mark["cell"] for mark in marks if "seat" in mark}
    has_kinds = any(terminal_symbol(mark) for mark in marks if "owner" in mark)
    as_pieces, beside = [], []
    for mark in marks:
        if "seat" not in mark and mark["cell"] in occupied:
            beside.append(mark)
        elif has_kinds and "owner" in mark and "text" not in mark:
            # The owner's letter goes before the cell's number, and the kind's symbol after it.
            letter_label = _("piece of {player}").format(player=names[mark["seat"]])
            letter = {"symbol": "", "shape": "disc", "label": letter_label}
            as_pieces.append(mark | letter)
            if symbol := terminal_symbol(mark):
                beside.append(mark | {"symbol": symbol, "owner": "", "label": mark["kind"]})
        else:
            as_pieces.append(mark)
    return as_pieces, sorted(beside, key=lambda mark: "seat" in mark)


def _tokens(marks: Iterable[Mark]) -> dict[int, Token]:
    tokens = {}
    for mark in marks:
        sign = mark.get("owner", "") + plain(terminal_symbol(mark))[:1]
        colour = paint_code(mark["colour"]) if "shape" in mark else mark["colour"]
        tokens[mark["cell"]] = mark_token(sign[:1], colour, mark["label"], sign[1:] + caption(mark))
    return tokens


def _link_tokens(board: Board) -> list[tuple[int, Token]]:
    """Both ends of a link have the same letter. Any other mark takes its place."""
    return [
        (cell, mark_token(letter, "purple", f"{one}↔{other}"))
        for letter, (one, other) in zip(cycle(_LINK_LETTERS), board.links)
        for cell in (one, other)
    ]


def _key(tokens: list[Token], layout: Layout, width: int) -> list[Text]:
    """The lines that say what the tokens are."""
    if layout.text_room:  # cells change hands, but the legend keeps its order
        tokens = sorted(tokens, key=lambda token: token.symbol[:1])
    lines = legend(tokens, width)
    if layout.text_room and layout.is_round:
        lines.append(Text(_("Each cell's number comes first."), "dim"))
    return wrapped(lines, width)


def _text_room(board: Board, pieces: Mapping[int, Token], marks: Mapping[int, Token]) -> int:
    """The width that a cell's tokens need if any has a text, or else 0."""
    widest_piece = max([1, *(len(piece.symbol) for piece in pieces.values())])
    widest_mark = max([1, *(len(mark.symbol) for mark in marks.values())])
    if widest_piece == widest_mark == 1:
        return 0
    # Two digits always have room, so that the board keeps its shape as numbers grow.
    return max(widest_piece, 3, number_width(board) + 1) + widest_mark


def _best_layout(board: Board, width: int, height: int, text_room: int) -> Layout:
    """A round board beside the panel, or else above it, or else a grid."""
    beside = lay_out(board, width - _NARROWEST_PANEL - 1, height, text_room)
    if beside.is_round:
        return beside
    if not text_room:
        return lay_out(board, width, height)
    above = lay_out(board, width, height - _PANEL_ROWS_BELOW, text_room)
    if above.height + _PANEL_ROWS_BELOW <= height:
        return above
    return grid(board, width, text_room)
