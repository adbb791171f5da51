"""One empire's part of the picture. Rows with nothing in them are left out."""

from collections.abc import Collection, Mapping, Sequence

from tavoliere.display import Scene
from tavoliere.display.canvas import Canvas, fitted, text_width

from ..controls.holdings import Holdings, Worker
from ..notation import _, ngettext
from ..state.tiles.phrases import phase_name, place_name, some_chips
from ..terms import COLUMNS, PHASES, PLACE_OF, STACKS, TILES_OF, Colour, in_order
from ..words.legend import HELD, LENT, SELECTING
from .arrows import Journey, arrow
from .symbols import BOX, DIM, GOLD, INK, PANEL, die, emblem

WIDTH = 480
_LEFT, _GAP = 16, 6
_INNER = WIDTH - 2 * _LEFT
_HALF = (_INNER - _GAP) / 2
_DIE = 27
_RINGS = {SELECTING: GOLD, HELD: "#ff5fd2"}


class Panel:
    """An empire as a view holds it, drawn on `canvas`. `colours` are those that it shows."""

    def __init__(
        self, scene: Scene, seat: int, own: Holdings, moves: list[Journey], picked: Collection[str]
    ) -> None:
        self.colours: set[str] = set()
        self._empire, self._tiles, self._faces = own.player, own.options.tile_set, own.faces
        self._workers = own.workers(scene, picked)
        self._is_own = seat == scene.seat  # only one's own dice and columns are spots
        self._visited = {place for move in moves for place in move}
        self._anchors: dict[str, complex] = {}
        self._rows = Canvas()
        self.height = 38.0
        with self._rows.spot(f"player {seat}"):
            self._heading(scene.names[seat])
        for row in (self._pools, self._columns, self._hand, self._stacks, self._tableau):
            canvas = Canvas()
            if height := row(canvas):
                self._rows.place(canvas, 0, self.height)
                self.height += height + _GAP
        self.canvas = Canvas()
        self.canvas.box(8, 0, WIDTH - 16, self.height + 2, rx=10, fill=PANEL)
        self.canvas.add(*self._rows.shapes)
        for start, end in moves:
            if start in self._anchors:
                # A world that is not built yet stands for the tableau that it will join.
                target = self._anchors.get(end) or self._anchors.get("tableau")
                if target:
                    arrow(self.canvas, self._anchors[start], target)

    def _heading(self, name: str) -> None:
        empire = self._empire
        points = ngettext("{count} point", "{count} points", empire["score"])
        totals = f"${empire['credits']} · {some_chips(empire['chips'])} · "
        totals += points.format(count=empire["score"])
        room = _INNER - text_width(totals, 16) - 24
        self._rows.text(fitted(name, 18, room), _LEFT + 2, 20, 18, fill=INK, font_weight="bold")
        self._rows.text(totals, WIDTH - _LEFT - 2, 20, 16, fill=GOLD, text_anchor="end")

    def _pools(self, canvas: Canvas) -> float:
        pools = {it: self._dice_at(self._empire[it], it) for it in ("cup", "citizenry")}
        pools["cup"] += self._dice(self._workers.dice.get("cup", ()))
        titles = {place: place_name(place, self._faces) for place in pools}
        if paid := self._empire["paid"]:
            pools["paid"], titles["paid"] = self._dice_at(paid, "paid"), _("Paid")
        if not (any(pools.values()) or self._visited.intersection(pools)):
            return 0
        return self._boxes(canvas, pools, titles)

    def _columns(self, canvas: Canvas) -> float:
        workers, selected = self._workers
        if not (workers or self._visited.intersection(COLUMNS)):
            return 0
        columns = COLUMNS if "wild" in workers or "wild" in self._visited else PHASES
        dice: dict[str, list[Canvas]] = {it: self._dice(workers.get(it, ())) for it in columns}
        titles: dict[str, str] = {column: phase_name(column) for column in columns}
        chosen = "selection" in self._empire or "draft" in self._empire
        return self._boxes(canvas, dice, titles, selected if chosen else ())

    def _hand(self, canvas: Canvas) -> float:
        size, hand = self._empire["hand_size"], self._empire.get("hand", [])
        if not size:
            return 0
        title = ngettext("{count} tile in hand", "{count} tiles in hand", size).format(count=size)
        height = 26 + 30 * len(hand)
        self._box(canvas, "hand", title, _LEFT, _INNER, height)
        for row, tile in enumerate(hand):
            for side, key in enumerate((tile, self._tiles.partner[tile])):
                end = self._tile(canvas, key, _LEFT + side * (_HALF + _GAP), 38 + 30 * row)
                self._anchors[key] = complex(end + 5, self.height + 38 + 30 * row)
        return height

    def _stacks(self, canvas: Canvas) -> float:
        empire = self._empire
        stacks = {PLACE_OF[stack]: TILES_OF[stack] for stack in STACKS}
        rows = {
            place: len(empire[stack]) + -(-len(empire[place]) // 7)
            for place, stack in stacks.items()
        }
        if not (any(rows.values()) or self._visited.intersection(stacks)):
            return 0
        height = 26 + 29 * max(1, *rows.values())
        for index, (place, stack) in enumerate(stacks.items()):
            x, shown, waiting = _LEFT + index * (_HALF + _GAP), empire[stack], empire[place]
            title = place_name(place, self._faces)
            if (size := empire[f"{stack}_size"]) > len(shown):
                title += f" ({size})"
            self._box(canvas, place, title, x, _HALF, height)
            for at, it in enumerate(self._dice_at(waiting, place)):
                canvas.place(it, x + 20 + _DIE * (at % 7), 38 + 29 * (at // 7))
            for row, key in enumerate(shown, rows[place] - len(shown)):
                self._tile(canvas, key, x, 38 + 29 * row)
        return height

    def _tableau(self, canvas: Canvas) -> float:
        tableau = sorted(self._empire["tableau"], key=lambda key: self._faces[key].stack)
        if not (tableau or "tableau" in self._visited):
            return 0
        height = 26 + 29 * max(1, -(-len(tableau) // 2))
        title = _("Tableau ({count})").format(count=len(tableau))
        self._box(canvas, "tableau", title, _LEFT, _INNER, height)
        self._anchors["tableau"] = complex(WIDTH / 2, self.height + 16)
        for at, key in enumerate(tableau):
            x, y = _LEFT + at % 2 * (_HALF + _GAP), 38 + 29 * (at // 2)
            goods = self._dice_at(self._empire["goods"].get(key, []), key)
            end = self._tile(canvas, key, x, y, len(goods))
            for good in goods:
                canvas.place(good, end + 11, y, 0.85)
                end += 23
            self._anchors[key] = complex(end + 5, self.height + y)
        return height

    def _dice_at(self, dice: Sequence[Colour], place: str) -> list[Canvas]:
        return self._dice([Worker(colour, f"die {colour}@{place}") for colour in in_order(dice)])

    def _dice(self, workers: Sequence[Worker]) -> list[Canvas]:
        drawn = []
        for colour, name, sides in workers:
            self.colours.add(colour)
            drawn.append(canvas := Canvas())
            with canvas.spot(name if self._is_own else None):
                canvas.add(*die(colour, lent=sides == LENT).shapes)
                if sides in _RINGS:
                    style = {"fill": "none", "stroke": _RINGS[sides], "stroke_width": 2.5}
                    canvas.box(-13.5, -13.5, 27, 27, rx=6 if sides == HELD else 2, **style)
        return drawn

    def _boxes(
        self,
        canvas: Canvas,
        dice: Mapping[str, list[Canvas]],
        titles: Mapping[str, str],
        selected: Collection[str] = (),
    ) -> float:
        """A row of equal boxes with dice in them."""
        width = (_INNER - _GAP * (len(dice) - 1)) / len(dice)
        across = int((width - 3) // _DIE)
        height = 26 + _DIE * max(1, *(-(-len(it) // across) for it in dice.values()))
        for index, (place, held) in enumerate(dice.items()):
            x = _LEFT + index * (width + _GAP)
            with canvas.spot(f"column {place}" if self._is_own and place in COLUMNS else None):
                self._box(canvas, place, titles[place], x, width, height, place in selected)
            for at, it in enumerate(held):
                canvas.place(it, x + 16 + _DIE * (at % across), 36 + _DIE * (at // across))
            self._anchors[place] = complex(x + min(width / 2, 110), self.height + height - 4)
        return height

    def _box(
        self,
        canvas: Canvas,
        place: str,
        title: str,
        x: float,
        width: float,
        height: float,
        lit: bool = False,
    ) -> None:
        edge = {"stroke": GOLD, "stroke_width": 2} if lit else {}
        canvas.box(x, 0, width, height, rx=7, fill=BOX, **edge)
        size = min(14, (width - 8) / text_width(title, 1))
        canvas.text(title, x + 6, 13, size, fill=GOLD if lit else DIM)
        self._anchors[place] = complex(x + width - 26, self.height + 24)

    def _tile(self, canvas: Canvas, key: str, x: float, y: float, goods: int = 0) -> float:
        """Draw a tile's emblem and name, and return where they end."""
        face, room = self._faces[key], _HALF - 46 - 23 * goods
        size = max(11.5, min(15, room / (text_width(face.name, 1) or 1)))
        name = fitted(face.name, size, room + 1)
        with canvas.spot(f"tile {key}"):
            canvas.place(emblem(face), x + 19, y)
            canvas.text(name, x + 41, y, size, fill=INK)
        self.colours.add(face.colour or "")
        return x + 44 + text_width(name, size)
