"""The kit's pages on the rules site: the system itself, and a board and a deck to print."""

from pathlib import Path

from tavoliere.display import Exhibit, Page
from tavoliere.display.canvas import Canvas, fitted, text_width
from tavoliere.display.colours import INK, paint, tint
from tavoliere.language import current_language

from .board import Board
from .cards import Cards
from .language import _
from .options import BoardOptions
from .sign_pictures import SIZE, sign_picture
from .svg import BoardPicture
from .words import card_in_words

_CARD_WIDTH = 220
_CARD_HEIGHT = 300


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


def pages(options: BoardOptions, game_name: str) -> list[Page]:
    """The kit's pages, with a game's name on every card."""
    return [_system_page(), _board_page(options), _deck_page(options, game_name)]


def cards_of(options: BoardOptions) -> list[object]:
    """What is printed on each card, by which two decks can be compared."""
    return [card_in_words(options.deck, number) for number in options.board.cells]


def _system_page() -> Page:
    folder = Path(__file__).parent / "pages"
    source = folder / current_language() / "board.md"
    if not source.is_file():
        source = folder / "en" / "board.md"
    return Page("dama-bianca", source.read_text("utf-8"))


def _board_page(options: BoardOptions) -> Page:
    paragraphs = [
        "# " + _("A board to print"),
        _("Print this page, or save the picture and enlarge it: it stays sharp at any size."),
    ]
    if options.opposites:
        paragraphs.append(
            _(
                "A number outside the rim names the opposite cell. On the inner ring, a dashed "
                "line leads to it."
            )
        )
    paragraphs.append("![](picture:board)")
    return Page("print-board", "\n\n".join(paragraphs))


def _deck_page(options: BoardOptions, game_name: str) -> Page:
    deck = options.deck
    paragraphs = [
        "# " + _("A deck to print"),
        _("Print this page on stiff paper, and cut out the cards."),
    ]
    if deck.is_stand_in:
        paragraphs.append(
            _("This deck is our stand-in: its colours and signs are not the author's.")
        )
    cards = [
        Exhibit(
            f"card-{number}",
            f"{number}. {deck.subject(number)}",
            _card_svg(deck, number, game_name),
        )
        for number in options.board.cells
    ]
    return Page("print-deck", "\n\n".join(paragraphs), cards)


def _card_svg(deck: Cards, number: int, game_name: str) -> str:
    card = card_in_words(deck, number)
    colour = deck[number].colour
    middle = _CARD_WIDTH / 2
    canvas = Canvas()
    canvas.box(1, 1, _CARD_WIDTH - 2, _CARD_HEIGHT - 2, rx=14, fill="#fff", stroke="#8a8a8a")
    canvas.box(
        12, 44, _CARD_WIDTH - 24, _CARD_HEIGHT - 88, rx=8, fill=tint(colour), stroke=paint(colour)
    )
    canvas.disc(middle, 120, 44, fill="#fff", stroke=paint(colour), stroke_width=6)

    centred = {"text_anchor": "middle", "fill": INK}
    canvas.text(number, middle, 120, 46 if number < 100 else 36, font_weight="bold", **centred)
    canvas.text(fitted(card.colour.upper(), 15, 110), middle, 61, 15, **centred)
    for row, line in enumerate(_two_lines(card.subject)):
        canvas.text(fitted(line, 19, 186), middle, 183 + 21 * row, 19, **centred)
    name_fits = text_width(game_name, 12) <= 112
    for row, line in enumerate([game_name] if name_fits else _two_lines(game_name)):
        canvas.text(fitted(line, 12, 112), middle, 230 + 14 * row, 12, opacity=0.75, **centred)

    left, right = 14, _CARD_WIDTH - 14
    top, bottom = 23, _CARD_HEIGHT - 23
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    for sign, (x, y) in zip(card.signs, corners, strict=True):
        anchor = "start" if x == left else "end"
        canvas.text(
            fitted(sign, 17, 96), x, y, 17, fill=INK, text_anchor=anchor, font_weight="bold"
        )
    if deck.is_stand_in:
        scale = 1.4
        near, far = 18, _CARD_WIDTH - 18 - scale * SIZE
        high, low = 50, _CARD_HEIGHT - 50 - scale * SIZE
        places = [(near, high), (far, high), (far, low), (near, low)]
        for sign, place in zip(deck[number].corners, places, strict=True):
            canvas.place(sign_picture(sign), *place, scale)
    return canvas.svg(_CARD_WIDTH, _CARD_HEIGHT, str(card))


def _two_lines(text: str) -> tuple[str, str]:
    """The text, broken where that makes its wider line narrowest."""

    def width(lines: tuple[str, str]) -> float:
        return max(text_width(line, 1) for line in lines)

    words = text.split()[:20]
    splits = [
        (" ".join(words[:count]), " ".join(words[count:])) for count in range(1, len(words) + 1)
    ]
    return min(splits, key=width, default=("", ""))
