"""A page of a variant file's cards, counters and terrain, to print and cut out."""

import textwrap
from collections.abc import Iterator

from ..language import _
from ..rules.game import Game
from ..rules.written.model import Counter, Terrain
from .canvas import Canvas, fitted, text_width
from .colours import INK, paint, tint
from .pages import Exhibit, Page
from .tabletop.written import title_of

_WIDTH = 220
_HEIGHT = 300
_MARGIN = 14
_ROOM = _WIDTH - 2 * _MARGIN
_BODY_TOP = 84
_FOOT = 24  # for the game's name
_TEXT_SIZES = range(17, 8, -1)
_LEADING = 1.25
_BOX = 48
_BOXES_ACROSS = 4
_BOXES = 16


def written_pages(game: Game) -> list[Page]:
    exhibits = [
        Exhibit(f"piece-{number}", title, svg)
        for number, (title, svg) in enumerate(_pieces(game), 1)
    ]
    if not exhibits:
        return []
    advice = _(
        "Print this page on stiff paper, and cut out the cards and any squares of terrain. "
        "Keep count on a counter's track with a coin."
    )
    return [Page("print-pieces", f"# {_('Pieces to print')}\n\n{advice}", exhibits)]


def _pieces(game: Game) -> Iterator[tuple[str, str]]:
    """The title and the picture of each, as many times as a table needs it."""
    written = game.written_rules
    if written is None:
        return
    for name, deck in written.writing.decks.items():
        for card in deck.cards:
            text = written.sentences.card(card)
            colour = written.packs[name][card.key].colour
            svg = _card(game, title_of(deck), title_of(card), text, colour)
            yield from [(f"{title_of(card)}. {text}", svg)] * card.copies
    for counter in written.writing.counters.values():
        copies = max(game.player_counts()) if counter.each else 1
        yield from [(title_of(counter), _track(game, counter))] * copies
    for terrain in written.writing.terrains.values():
        sheets = max(-(-len(terrain.cells) // _BOXES), 1)
        yield from [(title_of(terrain), _squares(game, terrain))] * sheets


def _blank(game: Game, kind: str, title: str, colour: str, height: float = _HEIGHT) -> Canvas:
    canvas = Canvas()
    canvas.box(1, 1, _WIDTH - 2, height - 2, rx=14, fill="#fff", stroke="#8a8a8a")
    canvas.box(8, 8, _WIDTH - 16, 66, rx=8, fill=tint(colour), stroke=paint(colour))
    centred = {"text_anchor": "middle", "fill": INK}
    canvas.text(fitted(kind.upper(), 14, _ROOM), _WIDTH / 2, 24, 12, **centred)
    size = max(min(24, _ROOM / text_width(title, 1.1)), 12)
    canvas.text(fitted(title, size, _ROOM), _WIDTH / 2, 51, size, font_weight="bold", **centred)
    canvas.text(fitted(game.name, 11, _ROOM), _WIDTH / 2, height - _FOOT / 2, 11, **centred)
    return canvas


def _card(game: Game, deck: str, title: str, text: str, colour: str) -> str:
    """A long text shrinks, and then makes its card taller, so that no rule is cut."""
    for size in _TEXT_SIZES:
        lines = textwrap.wrap(text, int(_ROOM / (0.56 * size)))
        height = max(_BODY_TOP + _LEADING * size * len(lines) + _FOOT, _HEIGHT)
        if height == _HEIGHT:
            break
    canvas = _blank(game, deck, title, colour, height)
    for row, line in enumerate(lines):
        canvas.text(line, _MARGIN, _BODY_TOP + _LEADING * size * (row + 0.5), size, fill=INK)
    return canvas.svg(_WIDTH, height, f"{title}. {text}")


def _track(game: Game, counter: Counter) -> str:
    """As many values as fit, round the one at which it starts."""
    first = 0 if 0 <= counter.start < _BOXES else counter.start - _BOXES // 2
    first = max(min(first, counter.most - _BOXES + 1) if first else first, counter.least)
    canvas = _blank(game, _("Counter"), title_of(counter), "grey")
    for place, value in enumerate(range(first, min(first + _BOXES, counter.most + 1))):
        _box(canvas, place, str(value), tint("orange") if value == counter.start else "#fff")
    return canvas.svg(_WIDTH, _HEIGHT, title_of(counter))


def _squares(game: Game, terrain: Terrain) -> str:
    canvas = _blank(game, _("Terrain"), title_of(terrain), terrain.colour)
    for place in range(_BOXES):
        _box(canvas, place, terrain.symbol, tint(terrain.colour))
    return canvas.svg(_WIDTH, _HEIGHT, title_of(terrain))


def _box(canvas: Canvas, place: int, text: str, ground: str) -> None:
    row, column = divmod(place, _BOXES_ACROSS)
    x, y = _MARGIN + _BOX * column, _BODY_TOP + _BOX * row
    canvas.box(x, y, _BOX, _BOX, fill=ground, stroke="#8a8a8a")
    size = min(22, (_BOX - 6) / text_width(text, 1))
    canvas.text(text, x + _BOX / 2, y + _BOX / 2, size, fill=INK, text_anchor="middle")
