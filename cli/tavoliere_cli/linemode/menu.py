"""The numbered moves, in the fullest form that fits. A number is a place in `Match.moves`."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from tavoliere.display import Scene, Words
from tavoliere.display.words import Group
from tavoliere.text import plain

from ..language import ngettext

_GAP = "  "


def menu(scene: Scene, words: Words, width: int, wanted: int, most: int) -> list[Text]:
    """The moves in `wanted` rows if that can be done. If they need more than `most`, it is cut."""
    rows: list[Text] = []
    if len(scene.moves) <= 2 * most:
        for number, move in enumerate(scene.moves, start=1):
            rows += _hanging_indent(_item(number, ""), words.move(move, scene), width)
        is_one_row_each = len(rows) == len(scene.moves)
        if is_one_row_each and len(rows) > wanted:
            rows = columns(rows, width)
        if len(rows) <= wanted:
            return rows
    grouped = _grouped(scene, words.groups(scene), width, most)
    return rows if rows and len(rows) <= len(grouped) else grouped


def full_list(scene: Scene, words: Words, width: int, *, numbered: bool = True) -> list[Text]:
    """Every move, with its notation."""
    room = min(max(map(cell_len, scene.moves), default=0), width // 3)
    digits = len(str(len(scene.moves)))
    rows = []
    for number, move in enumerate(scene.moves, 1):
        start = f"{number:>{digits}}) " if numbered else _GAP
        head = Text.assemble((start, "bold"), (plain(move).ljust(room), "cyan"), _GAP)
        rows += _hanging_indent(head, words.move(move, scene), width)
    return rows


def _hanging_indent(head: Text, text: str, width: int) -> list[Text]:
    """The text beside its head, wrapped so that nothing runs under the head."""
    first, *rest = textwrap.wrap(plain(text), max(width - head.cell_len, 10)) or [""]
    return [head + first, *(Text(" " * head.cell_len + row) for row in rest)]


def columns(items: Sequence[Text], width: int) -> list[Text]:
    """Items in as many columns as fit, to be read downwards."""
    for depth in range(1, len(items)):
        chunks = [items[at : at + depth] for at in range(0, len(items), depth)]
        widths = [max(item.cell_len for item in chunk) + len(_GAP) + 1 for chunk in chunks]
        if sum(widths) - len(_GAP) - 1 <= width:
            rows = [Text() for _row in range(depth)]
            for chunk, room in zip(chunks, widths, strict=True):
                for row, item in zip(rows, chunk, strict=False):
                    row.append_text(item).append(" " * (room - item.cell_len))
            for row in rows:
                row.rstrip()
            return rows
    return list(items)


def _item(number: int, label: str) -> Text:
    # The bracket tells a move's number from the cell or card that its label may start with.
    return Text.assemble((f"{number})", "bold"), " ", plain(label))


def _grouped(scene: Scene, groups: Sequence[Group], width: int, most: int) -> list[Text]:
    numbers = {move: number for number, move in enumerate(scene.moves, 1)}
    blocks = []
    for title, moves in map(_suffix_in_title, groups):
        items = [_item(numbers[move], label or title) for move, label in moves]
        if any(label for _move, label in moves):
            items[0] = Text.assemble((plain(title), "italic"), ": ", items[0])
        blocks.append(_wrap_items(items, width))
    if sum(map(len, blocks)) <= most:
        return [row for block in blocks for row, _count in block]

    # A list that must be cut leaves half the screen to the picture. Each group keeps its
    # first rows, and the last group always stays: it is often the way to decline.
    most //= 2

    def fits(depth: int) -> bool:
        return depth < 2 or sum(len(block[:depth]) for block in blocks) < most

    depth = max(filter(fits, range(most)))
    *kept, last = [row for block in blocks for row in block[:depth]]
    kept = [*kept[: most - 2], last]
    hidden = len(scene.moves) - sum(count for _row, count in kept)
    more = ngettext(
        "… and {count} more: type moves to see them all.",
        "… and {count} more: type moves to see them all.",
        hidden,
    )
    return [*(row for row, _count in kept), Text(more.format(count=hidden), "dim")]


def _suffix_in_title(group: Group) -> Group:
    """If every label ends with the same text in brackets, move that to the group's title."""
    ends = {label[label.rfind(" (") :] if " (" in label else "" for _move, label in group.moves}
    if len(group.moves) < 2 or len(ends) > 1:
        return group
    (end,) = ends
    return Group(group.title + end, [(move, text.removesuffix(end)) for move, text in group.moves])


def _wrap_items(items: Sequence[Text], width: int) -> list[tuple[Text, int]]:
    """Rows that never split an item, each with the number of its items."""
    rows = [(items[0], 1)]
    for item in items[1:]:
        row, count = rows[-1]
        if row.cell_len + len(_GAP) + item.cell_len <= width:
            rows[-1] = row + _GAP + item, count + 1
        else:
            rows.append((Text(_GAP) + item, 1))
    return rows
