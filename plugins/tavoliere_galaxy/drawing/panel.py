"""One empire's part of the picture. Rows with nothing in them are left out."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tavoliere.display import Scene
from tavoliere.display.arrows import Box
from tavoliere.display.canvas import Canvas, fitted, text_width

from ..controls.holdings import Holdings
from ..notation import _, ngettext
from ..state.tiles.phrases import phase_name, place_name, some_chips
from ..terms import COLUMNS, PHASES, PLACE_OF, STACKS, TILES_OF
from .arrows import draw_journeys
from .journeys import Journey
from .marks import WIDEST, figures, marked_die, marked_tile
from .symbols import BOX, DIM, GOLD, INK, PANEL, emblem
from .things import Places, Thing

WIDTH = 480
_LEFT = 16
_GAP = 8
_INNER = WIDTH - 2 * _LEFT
_HALF = (_INNER - _GAP) / 2
_DIE = 26
_TILE = 31
_TITLE = 26


class Sheet(NamedTuple):
    """An empire at one step: what it holds, where that goes, and its view a step `before`."""

    own: Holdings
    places: Places
    journeys: list[Journey]
    before: Mapping[str, int]


class Panel:
    """A sheet, drawn on `canvas`. It leaves room for all the `steps`, so that nothing shifts."""

    def __init__(self, scene: Scene, seat: int, sheet: Sheet, steps: Sequence[Sheet]) -> None:
        self._empire, self._faces, self._places = sheet.own.player, sheet.own.faces, sheet.places
        self._steps, self._selected = steps, sheet.own.workers(scene).selected
        self._is_own = seat == scene.seat  # only one's own dice and columns are spots
        self._boxes: dict[Thing, Box] = {}
        self._labels: list[Box] = []
        self._dice: list[Box] = []
        self._rows = Canvas()
        self.height = 38.0
        with self._rows.spot(f"player {seat}"):
            self._heading(scene.names[seat], sheet.before)
        for row in (self._pools, self._columns, self._hand, self._stacks, self._tableau):
            if height := row():
                self.height += height + _GAP
        self.canvas = Canvas()
        self.canvas.box(8, 0, WIDTH - 16, self.height, rx=10, fill=PANEL)
        self.canvas.add(*self._rows.shapes)
        draw_journeys(self.canvas, sheet.journeys, self._boxes, self._labels, self._dice, WIDTH)

    def _most(self, *places: str) -> int:
        return max(len(sheet.places.get(place, ())) for sheet in self._steps for place in places)

    def _heading(self, name: str, before: Mapping[str, int]) -> None:
        empire = self._empire
        points = ngettext("{count} point", "{count} points", empire["score"])
        totals = {
            "credits": f"${empire['credits']}",
            "chips": some_chips(empire["chips"]),
            "score": points.format(count=empire["score"]),
        }
        changes = [(text, empire[field] - before[field]) for field, text in totals.items()]
        room = _INNER - figures(self._rows, changes, WIDTH - _LEFT - 2, 20, 15, GOLD) - 16
        self._rows.text(
            fitted(name, 18 * WIDEST, room), _LEFT + 2, 20, 18, fill=INK, font_weight="bold"
        )
        self._labels.append(Box(0, 0, WIDTH, 31))

    def _pools(self) -> float:
        titles = {place: place_name(place, self._faces) for place in ("cup", "citizenry")}
        if self._most("paid"):
            titles["paid"] = _("Paid")
        return self._dice_boxes(titles) if self._most(*titles) else 0

    def _columns(self) -> float:
        drafting = "draft" in self._empire
        # A draft keeps the wild column, so that the others keep their places.
        has_wild = self._most("wild") or (drafting and "wild" in self._empire["workers"])
        titles: dict[str, str] = {
            column: phase_name(column) for column in (COLUMNS if has_wild else PHASES)
        }
        selected = self._selected if drafting or "selection" in self._empire else ()
        return self._dice_boxes(titles, selected) if drafting or self._most(*titles) else 0

    def _hand(self) -> float:
        size, rows = self._empire["hand_size"], self._most("hand") // 2
        if not (rows or any(sheet.own.player["hand_size"] for sheet in self._steps)):
            return 0
        title = ngettext("{count} tile in hand", "{count} tiles in hand", size).format(count=size)
        return self._tile_box("hand", title, rows)

    def _stacks(self) -> float:
        stacks = {PLACE_OF[stack]: TILES_OF[stack] for stack in STACKS}
        dice_rows = {place: -(-self._most(place) // 8) for place in stacks}
        rows = max(dice_rows[place] + self._most(stack) for place, stack in stacks.items())
        if not rows:
            return 0
        for index, (place, stack) in enumerate(stacks.items()):
            x, title = _LEFT + index * (_HALF + _GAP), place_name(place, self._faces)
            if (size := self._empire[f"{stack}_size"]) > len(self._empire[stack]):
                title += f" ({size})"
            self._box(title, x, _HALF, _TITLE + _TILE * rows + 2)
            for at, die in enumerate(self._places[place]):
                self._die(die, x + 17 + _DIE * (at % 8), 39 + _TILE * (at // 8))
            for row, tile in enumerate(self._places[stack], dice_rows[place]):
                self._tile(tile, x, row)
        return _TITLE + _TILE * rows + 2

    def _tableau(self) -> float:
        title = _("Tableau ({count})").format(count=len(self._empire["tableau"]))
        rows = -(-self._most("tableau") // 2)
        return self._tile_box("tableau", title, rows) if rows else 0

    def _tile_box(self, place: str, title: str, rows: int) -> float:
        height = _TITLE + _TILE * rows + 2
        self._box(title, _LEFT, _INNER, height)
        for at, tile in enumerate(self._places[place]):
            goods = self._places.get(tile.key, []) if place == "tableau" else []
            self._tile(tile, _LEFT + at % 2 * (_HALF + _GAP), at // 2, goods)
        return height

    def _dice_boxes(self, titles: Mapping[str, str], selected: Collection[str] = ()) -> float:
        """A row of equal boxes with dice in them."""
        width = (_INNER - _GAP * (len(titles) - 1)) / len(titles)
        across = int((width - 4) // _DIE)
        height = _TITLE + 2 + _DIE * max(1, -(-self._most(*titles) // across))
        for index, (place, title) in enumerate(titles.items()):
            x = _LEFT + index * (width + _GAP)
            with self._rows.spot(f"column {place}" if self._is_own and place in COLUMNS else None):
                self._box(title, x, width, height, place in selected)
            for at, die in enumerate(self._places[place]):
                self._die(die, x + 16 + _DIE * (at % across), 38 + _DIE * (at // across))
        return height

    def _box(self, title: str, x: float, width: float, height: float, lit: bool = False) -> None:
        edge, y = {"stroke": GOLD, "stroke_width": 2} if lit else {}, self.height
        self._rows.box(x, y, width, height, rx=7, fill=BOX, **edge)
        size = min(14, (width - 9) / text_width(title, WIDEST))
        self._rows.text(title, x + 5, y + 13, size, fill=GOLD if lit else DIM)
        self._labels.append(Box(x + 5, y + 7, x + 5 + text_width(title, WIDEST * size), y + 21))

    def _die(self, die: Thing, x: float, y: float, scale: float = 1) -> None:
        with self._rows.spot(die.spot if self._is_own else None):
            self._rows.place(marked_die(die), x, self.height + y, scale)
        self._boxes[die] = Box.around(complex(x, self.height + y), 24 * scale, 24 * scale)
        self._dice.append(self._boxes[die])

    def _tile(self, tile: Thing, x: float, row: int, goods: Sequence[Thing] = ()) -> None:
        """A plate with a tile's emblem and name, and its goods at the far end."""
        face, room, y = self._faces[tile.key], _HALF - 52 - 23 * len(goods), 39 + _TILE * row
        size = max(11, min(15, room / (text_width(face.name, WIDEST) or 1)))
        name, label = fitted(face.name, size * WIDEST, room + 1), Canvas()
        label.place(emblem(face), 17, 0, 0.95)
        label.text(name, 39, 0, size, fill=INK)
        middle = self.height + y
        with self._rows.spot(tile.spot):
            self._rows.place(marked_tile(tile, label, _HALF - 8), x + 4, middle)
        self._boxes[tile] = Box(x + 4, middle - 14, x + _HALF - 4, middle + 14)
        end = x + 43 + text_width(name, WIDEST * size)
        self._labels.append(Box(x + 11, middle - 9, end, middle + 9))
        for at, good in enumerate(goods):
            self._die(good, x + _HALF - 18 - 23 * at, y, 0.88)
