"""A player's own empire, in full."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from math import ceil
from textwrap import wrap

from rich.style import Style
from rich.text import Text

from tavoliere.display import spot

from ..controls.holdings import Columns, Holdings, Worker
from ..notation import _
from ..rules.ship import Pay
from ..state.tiles.faces import Face
from ..state.tiles.phrases import kind_name, phase_name, place_name
from ..terms import PHASE_OF, PHASES, PLACE_OF, TILES_OF
from ..words.tiles import describe
from .pieces import badge, dice, die, fitted, large, side_by_side, spotted, tile, titled


class EmpireView(Holdings):
    def columns(self, columns: Columns, width: int, rows: int, *, holding: bool) -> list[Text]:
        """The phases, each over at least so many rows of dice. From three, dice are large.

        The space in a column stands for it only to a player who is `holding` a die.
        """
        names = [*PHASES, *(["wild"] if "wild" in columns.dice else [])]
        each = (width - len(names) + 1) // len(names)
        blocks = []
        for name in names:
            chosen = name in columns.selected
            title = f"✓ {phase_name(name)}" if chosen else phase_name(name)
            style = "bold #ffffff on #005faf" if chosen else "#eeeeee on #3a3a3a"
            heading = spotted(title.center(each), style, f"column {name}")
            # Dice stand closer to those of their own column than to the next.
            lines = _stacked(columns.dice.get(name, ()), each - 1 if rows > 1 else each, rows)
            lines += [Text()] * (rows - len(lines))
            where = spot(f"column {name}") if holding else ""
            blocks.append([heading, *(_centred(line, each, where) for line in lines)])
        return side_by_side(blocks, width)

    def stacks(self, width: int, *, roomy: bool) -> list[Text]:
        """Each stack's top tile and the dice on it, and then the tiles below."""
        titles = {stack: phase_name(phase) for stack, phase in PHASE_OF.items()}
        margin = max(map(len, titles.values())) + 1
        lines = []
        for stack, place in PLACE_OF.items():
            line = Text.assemble((titles[stack].ljust(margin), "bold"))
            waiting, (top, *below) = self.player[place], self.player[TILES_OF[stack]] or [None]
            if top is None:
                line.append(_("no tile"), "dim")
            else:
                face = self.faces[top]
                line.append(tile(face)).append(f" {len(waiting)}/{self.empire.cost(face)}", "bold")
            if waiting:
                line.append(" ").append(dice(waiting, place))
            if top is not None:
                line.append(f"  {describe(self.faces[top]).terse}", "dim")
            buried = [self.faces[key] for key in below]
            if roomy:
                lines.append(line)
                lines += [
                    Text.assemble(" " * margin, tile(lower), _terse(lower)) for lower in buried
                ]
            else:
                # A badge is enough to point at, and a tile explains itself when it is pointed at.
                rest = Text.assemble(*(Text(" ") + badge(face) for face in buried))
                lines.append(fitted(line, width - rest.cell_len) + rest)
        return lines

    def hand(self, width: int, rows: int) -> list[Text]:
        """Both sides of each drawn tile, side by side, in about so many rows each."""
        lines, each = [], (width - 3) // 2
        for key in self.player.get("hand", ()):
            sides = []
            for face in (self.faces[key], self.faces[self.options.tile_set.tiles[key]]):
                title, about = tile(face, style="bold"), describe(face)
                if rows == 1:
                    sides.append([title.append(f" {about.terse}", "dim")])
                    continue
                if title.cell_len + len(kind_name(face)) < each:
                    title.append(f" {kind_name(face)}", "dim")
                full = wrap(" ".join(about.full), each)
                text = (
                    full
                    if len(full) < rows
                    else wrap(about.terse, each, max_lines=rows - 1, placeholder="…")
                )
                sides.append([title, *map(Text, text)])
            lines += side_by_side(sides, width, " │ ")
        return lines

    def tiles(self, width: int, columns: int) -> list[Text]:
        """The tableau, with each world's goods."""
        entries = [
            self._with_goods(face, (width + 1) // columns - 1).append(powers_of(face))
            for face in self.tableau
        ]
        rows = max(1, ceil(len(entries) / columns))
        blocks = [entries[start : start + rows] for start in range(0, len(entries), rows)]
        return side_by_side(blocks, width) if blocks else []

    def tiles_in_full(self, width: int) -> list[Text]:
        """The tableau, with what each tile does in whole sentences."""
        names = [self._with_goods(face, width // 2 - 2) for face in self.tableau]
        margin = min(max((name.cell_len for name in names), default=0) + 2, width // 2)
        lines = []
        for face, name in zip(self.tableau, names, strict=True):
            goods = self.player["goods"].get(face.key, ())
            about = [
                *describe(face, built=True).full,
                *(self.worth(face, good) for good in goods[:1]),
            ]
            text = wrap(" ".join(about) or kind_name(face), max(width - margin, 1))
            for left, right in zip_longest([name], text, fillvalue=""):
                lines.append(fitted(Text.assemble(left), margin).append(right, "dim"))
        return lines

    def dice_line(self, returned: Sequence[Worker], *, tight: bool) -> list[Text]:
        """The dice that are not at work. A draft may have `returned` some to the cup."""
        parts = [
            titled(place_name(place, {}), dice(self.player[place], place, tight=tight))
            for place in ("cup", "citizenry")
        ]
        if returned:
            parts[0] = parts[0][: None if self.player["cup"] else -1]
            parts[0].append(Text().join(die(*worker) for worker in returned))
        if paid := self.player["paid"]:
            parts.append(titled(_("Paid"), dice(paid, "paid", tight=tight)))
        return parts

    def _with_goods(self, face: Face, width: int) -> Text:
        entry, goods = tile(face), Text()
        for good in self.player["goods"].get(face.key, ()):
            traded, consumed = self.pays(face, good)
            goods.append(" ").append(die(good, f"die {good}@{face.key}"))
            goods.append(f"{pay_in_brief(traded)}/{pay_in_brief(consumed)}", "bold")
        # What a good pays must survive a narrow column.
        entry.truncate(max(6, width - goods.cell_len), overflow="ellipsis")
        return entry.append(goods)


def powers_of(face: Face) -> Text:
    """What a tile in a tableau still does, in brief."""
    return _terse(face, built=True)


def _terse(face: Face, *, built: bool = False) -> Text:
    terse = describe(face, built=built).terse
    return Text(f" {terse}" if terse else "", "dim")


def pay_in_brief(pay: Pay) -> str:
    credits = f"${pay.credits}" if pay.credits else ""
    chips = f"★{pay.chips}" if pay.chips else ""
    return credits + chips


def _stacked(workers: Sequence[Worker], width: int, rows: int) -> list[Text]:
    """Dice side by side, and then below each other."""
    gap = " " if rows > 1 else ""
    drawn = [large(worker) if rows > 2 else [die(*worker)] for worker in workers]
    across = max(1, (width + len(gap)) // (drawn[0][0].cell_len + len(gap))) if drawn else 1
    shelves = (drawn[start : start + across] for start in range(0, len(drawn), across))
    above = [Text()] if rows > 2 else []  # or large dice would run into each other
    lines = (above + [Text(gap).join(row) for row in zip(*shelf, strict=True)] for shelf in shelves)
    return list(chain(*lines))


def _centred(row: Text, width: int, margins: Style | str) -> Text:
    left, extra = divmod(width - row.cell_len, 2)
    return Text.assemble((" " * left, margins), row, (" " * (left + extra), margins))
