"""The kit's pages on the rules site: the system itself, and a board and a deck to print."""

from pathlib import Path

from tavoliere.display import Exhibit, Page
from tavoliere.display.canvas import Canvas, fitted, text_width
from tavoliere.language import current_language

from .board import Board
from .cards import Cards
from .colours import INK
from .language import _
from .options import BoardOptions
from .svg import BoardPicture
from .svg.shapes import paint, tint
from .words import card_in_words

_WIDTH, _HEIGHT = 220, 300


def standard_board() -> str:
    """The author's board, with the neighbours of cell 1 picked out."""
    board = Board.of()
    picture = BoardPicture(board)
    picture.piece(1, "blue")
    picture.key(_("Cell 1"), "blue")
    for cell in board.neighbours[1]:
        picture.shade(cell, "blue")
        picture.arrow([1, cell], "blue")
    picture.key(_("Its neighbours"), tint("blue"), "square")
    return picture.svg()


def pages(options: BoardOptions) -> list[Page]:
    folder = Path(__file__).parent / "pages"
    sources = (folder / it / "board.md" for it in (current_language(), "en"))
    system = next(source for source in sources if source.is_file()).read_text("utf-8")
    board = [
        "# " + _("A board to print"),
        _("Print this page, or save the picture and enlarge it: it stays sharp at any size."),
    ]
    if options.opposites:
        board.append(
            _(
                "A number outside the rim names the opposite cell. On the inner ring, a dashed "
                "line leads to it."
            )
        )
    board.append("![](picture:board)")
    deck = [
        "# " + _("A deck to print"),
        _("Print this page on stiff paper, and cut out the cards."),
    ]
    if options.deck.is_stand_in:
        deck.append(_("This deck is our stand-in: its colours and signs are not the author's."))
    cards = [
        Exhibit(f"card-{n}", f"{n}. {options.deck.subject(n)}", _card(options.deck, n))
        for n in options.board.cells
    ]
    return [
        Page("dama-bianca", system),
        Page("print-board", "\n\n".join(board)),
        Page("print-deck", "\n\n".join(deck), cards),
    ]


def _card(deck: Cards, number: int) -> str:
    card, colour = card_in_words(deck, number), deck[number].colour
    canvas, middle = Canvas(), _WIDTH / 2
    strong, centred = paint(colour), {"text_anchor": "middle", "fill": INK}
    canvas.box(1, 1, _WIDTH - 2, _HEIGHT - 2, rx=14, fill="#fff", stroke="#8a8a8a")
    canvas.box(12, 44, _WIDTH - 24, _HEIGHT - 88, rx=8, fill=tint(colour), stroke=strong)
    canvas.disc(middle, 122, 44, fill="#fff", stroke=strong, stroke_width=6)
    canvas.text(number, middle, 122, 46 if number < 100 else 36, font_weight="bold", **centred)
    canvas.text(fitted(card.colour.upper(), 15, 160), middle, 61, 15, **centred)
    for row, line in enumerate(_two_lines(card.subject)):
        canvas.text(fitted(line, 19, 186), middle, 198 + 25 * row, 19, **centred)
    top, bottom, left, right = 23, _HEIGHT - 23, (14, "start"), (_WIDTH - 14, "end")
    corners = (top, *left), (top, *right), (bottom, *right), (bottom, *left)
    for sign, (y, x, anchor) in zip(card.signs, corners, strict=True):
        style = {"fill": INK, "text_anchor": anchor, "font_weight": "bold"}
        canvas.text(fitted(sign, 17, 96), x, y, 17, **style)
    return canvas.svg(_WIDTH, _HEIGHT, str(card))


def _two_lines(text: str) -> tuple[str, str]:
    words = text.split()[:20]
    splits = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words) + 1))
    return min(splits, key=lambda pair: max(text_width(it, 1) for it in pair), default=("", ""))
