"""Another player's panel in a terminal, in a line or a few, if its pieces have brief signs."""

from collections.abc import Sequence
from typing import Literal

from rich.text import Text

from ..panels import Panel, Tray
from .lines import Block, flowed
from .piece_text import captioned, counted, described, signs, styled
from .tray_text import has_briefs, has_captions, title_of

# One line of signs; loose pieces and stacks too; every piece by name; and with its text.
Extent = Literal["line", "outline", "names", "texts"]

_INDENT = "    "


def can_be_summarised(panel: Panel) -> bool:
    return any(has_briefs(tray) for row in panel.rows for tray in row)


def summary_lines(panel: Panel, heading: Text, extent: Extent, width: int) -> Block:
    trays = [tray for row in panel.rows for tray in row]
    named = [tray for tray in trays if has_captions(tray)]
    lists = [tray for tray in named if tray.arrangement in ("loose", "tiles")]
    stacks = [tray for tray in named if tray.arrangement == "stack"]
    if extent == "line":
        return [_line(heading, lists, stacks, width)]

    room = width - len(_INDENT)
    loose = [_loose(tray) for tray in trays if not has_captions(tray) and _is_telling(tray)]
    tops = [_top(stack, room) for stack in stacks]
    if extent == "outline":
        return [_line(heading, lists, [], width), *_indented(loose + tops, room)]

    entry = described if extent == "texts" else captioned
    pieces = [piece for tray in lists for piece in tray.pieces]
    if extent == "texts":
        pieces.sort(key=lambda piece: not piece.text)
    entries = [entry(piece, room) for piece in pieces] + tops
    for tray in named:
        if tray.arrangement == "pairs":
            entries += [title_of(tray), *(entry(piece, room) for piece in tray.pieces)]
    beside_heading = Text("  ").join([heading, *loose])
    if beside_heading.cell_len <= width:
        return [beside_heading, *_indented(entries, room)]
    return [heading, *_indented(loose + entries, room)]


def _line(heading: Text, lists: Sequence[Tray], stacks: Sequence[Tray], width: int) -> Text:
    """The signs close up if they must."""
    tops = [title_of(stack) + counted(stack.pieces[:1]) for stack in stacks]
    for gap in (" ", ""):
        parts = [*(signs(tray.pieces, gap) for tray in lists), *tops]
        line = heading + Text("  ") + Text(gap).join(parts)
        if line.cell_len <= width:
            break
    return line


def _is_telling(tray: Tray) -> bool:
    is_usually_empty = tray.is_column or tray.arrangement == "stack"
    return bool(tray.pieces) or not is_usually_empty


def _loose(tray: Tray) -> Text:
    contents = counted(tray.pieces) if tray.pieces else styled(tray.text or "–", "dim")
    return Text(" ").join(filter(None, [title_of(tray), contents]))


def _top(stack: Tray, width: int) -> Text:
    top, *beneath = stack.pieces
    entry = title_of(stack) + captioned(top._replace(pieces=()), width)
    return Text.assemble(entry, " ", signs(beneath)) if beneath else entry


def _indented(entries: Sequence[Text], room: int) -> Block:
    return [Text(_INDENT) + line for line in flowed([[entry] for entry in entries], room, gap=2)]
