"""Arranging short runs of styled text in a terminal's lines."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

Block = list[Text]  # some lines


def fitted(line: Text, width: int) -> Text:
    """The line, cut or padded to a width."""
    line = Text.assemble(line)
    line.truncate(max(width, 0), overflow="ellipsis", pad=True)
    return line


def width_of(block: Sequence[Text]) -> int:
    return max((line.cell_len for line in block), default=0)


def beside(blocks: Sequence[Block], gap: int) -> Block:
    """Blocks side by side, level at the top."""
    widths = [width_of(block) for block in blocks]
    rows = zip_longest(*blocks, fillvalue=Text())
    return [Text(" " * gap).join(map(fitted, row, widths)) for row in rows]


def flowed(blocks: Iterable[Block], width: int, gap: int, *, is_spaced: bool = False) -> Block:
    """Blocks in order, side by side for as long as they fit. Spaced shelves have a line between."""
    shelves: list[list[Block]] = []
    used = 0
    for block in blocks:
        used += gap + width_of(block)
        if not shelves or used > width:
            shelves.append([])
            used = width_of(block)
        shelves[-1].append(block)
    lines: Block = []
    for shelf in shelves:
        if lines and is_spaced:
            lines.append(Text())
        lines += beside(shelf, gap) if len(shelf) > 1 else shelf[0]
    return lines


def packed(entries: Iterable[Text], width: int) -> list[Text]:
    """Each entry on the first line that has room for it."""
    lines: list[Text] = []
    for entry in entries:
        for line in lines:
            if line.cell_len + 2 + entry.cell_len <= width:
                line.append("  ").append(entry)
                break
        else:
            lines.append(entry)
    return lines


def wrapped(lines: Iterable[Text], width: int) -> Block:
    """Lines that fit a width. Those that run on are indented."""
    rows = []
    for line in lines:
        if line.cell_len <= width:
            rows.append(line)
        else:
            first, *rest = line.wrap(Console(), max(width - 2, 2), overflow="fold")
            rows.append(first)
            rows += [Text("  ") + run_on for run_on in rest]
    return rows


def as_picture(lines: Iterable[Text], width: int) -> Text:
    rows = [Text.assemble(line) for line in lines]
    for row in rows:
        row.rstrip()
        row.truncate(width, overflow="ellipsis")
    return Text("\n", no_wrap=True).join(rows)
