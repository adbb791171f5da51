"""A round as cards that the page plays one by one: a roll, the reveal, and what each phase gave."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from tavoliere import Event
from tavoliere.display import Panel, Piece, Scene, Tray
from tavoliere.display.canvas import Canvas
from tavoliere.display.story import heading
from tavoliere.display.words import Words

from ..layout.pieces import SMALL, die_piece, tile_piece
from ..notation import COMPLETED, CONSUMED, PRODUCE, ROLLED, TRADED, WAITING, _
from ..state.tiles.phrases import amount
from ..terms import Colour
from ..words.accounts import account_of, recruits_in
from ..words.tiles import TileTexts
from .reveal import reveal

_INK = "#1b2040"
_GAIN = "#ffd75f"
_CHIPS = "#a9e4ff"
_LOSS = "#e3dfd6"
_ROLLED_DIE = 34


class Acts:
    """What is given comes first in each row, and what it brings is `marked`."""

    def __init__(self, words: Words, texts: TileTexts, scene: Scene) -> None:
        self._words = words
        self._faces = words.options.tile_set.faces
        self._texts = texts
        self._scene = scene

    def of(self, events: Sequence[Event]) -> Iterator[Panel]:
        for (round, phase), run in groupby(events, lambda event: (event.round, event.phase)):
            happened = list(run)
            if revealed := reveal(happened, self._scene):
                yield revealed
            is_worth_showing = phase != "setup" and not self._is_own_doing(happened)
            if is_worth_showing and (rows := list(self._rows(happened))):
                yield Panel(f"{phase} {round}", heading(self._words, round, phase), rows=rows)
            yield from self._own_roll(happened)

    def _is_own_doing(self, events: Sequence[Event]) -> bool:
        """A card after each of one's own taps would be in the way. A new tile is worth one."""
        if any(event.seat != self._scene.seat or event.kind == COMPLETED.name for event in events):
            return False
        return any(event.kind == "move" and not event.data["forced"] for event in events)

    def _own_roll(self, events: Sequence[Event]) -> Iterator[Panel]:
        for event in events:
            if (event.kind, event.seat) == (ROLLED.name, self._scene.seat):
                rolled = zip(event.data["dice"], event.data["faces"], strict=True)
                dice = [die_piece(colour, face, size=_ROLLED_DIE) for colour, face in rolled]
                title = _("Round {round}: your roll").format(round=event.round)
                yield Panel(f"roll {event.round}", title, rows=[[Tray("", dice)]])

    def _rows(self, events: Sequence[Event]) -> Iterator[list[Tray]]:
        for seat, name in enumerate(self._scene.names):
            own = [event for event in events if event.seat == seat]
            credits, chips, spent = account_of(own)
            pieces = [_token(f"−${spent}", amount(spent), _LOSS)] if spent else []
            pieces += [piece for event in own for piece in self._pieces(event)]
            if credits:
                pieces.append(_gained(_token(f"+${credits}", amount(credits), _GAIN)))
            if chips > 0:
                pieces.append(_gained(_token(f"+★{chips}", amount(0, chips), _CHIPS)))
            if pieces:
                yield [Tray(name, pieces)]

    def _pieces(self, event: Event) -> list[Piece]:
        data = event.data
        if event.kind == COMPLETED.name:
            # The event says how many dice paid, but not which.
            paid = [Piece(_("a die"), _blank_die)] * data["cost"]
            return [*paid, _gained(self._tile(data["tile"]))]
        if event.kind == WAITING.name:
            lack = _("{count} to go").format(count=data["needed"])
            return [*map(_small_die, data["dice"]), self._tile(data["tile"])._replace(text=lack)]
        if event.kind in (TRADED.name, CONSUMED.name):
            return [_small_die(data["good"])]
        if event.kind == "move" and data["move"].kind is PRODUCE:
            die, world = data["move"].args
            return [_small_die(die), _gained(self._tile(world))]
        return [_gained(_small_die(die)) for die in recruits_in(event)]

    def _tile(self, key: str) -> Piece:
        return tile_piece(self._faces[key], self._texts)._replace(text="")


def _gained(piece: Piece) -> Piece:
    return piece._replace(marked=True)


def _small_die(colour: Colour) -> Piece:
    return die_piece(colour, size=SMALL)


@cache
def _blank_die() -> str:
    canvas = Canvas()
    canvas.box(1, 1, 16, 16, rx=4, fill=_LOSS, stroke=_INK, stroke_width=1.2)
    canvas.disc(9, 9, 2, fill=_INK)
    return canvas.svg(18, 18)


def _token(text: str, name: str, colour: str) -> Piece:
    return Piece(name, lambda: _token_svg(text, colour))


@cache
def _token_svg(text: str, colour: str) -> str:
    canvas = Canvas()
    canvas.box(1, 1, 50, 26, rx=13, fill=colour, stroke=_INK, stroke_width=1.2)
    canvas.text(text, 26, 14, 15, fill=_INK, font_weight="bold", text_anchor="middle")
    return canvas.svg(52, 28)
