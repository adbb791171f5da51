"""Dice and tiles as short runs of styled text, and ways to arrange them."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from typing import Any

from rich.text import Text

from tavoliere.display import spot

from ..controls.holdings import Worker
from ..state.tiles.faces import Face
from ..state.tiles.phrases import initial
from ..terms import COLOURS, Colour, in_order
from ..words.legend import PLAIN, die_sign

_PAINTS = {
    "home": "#000000 on #eeeeee",
    "military": "#ffffff on #d70000",
    "consumption": "#ffffff on #8700d7",
    "novelty": "#000000 on #5fd7ff",
    "rare": "#ffffff on #875f00",
    "genes": "#000000 on #00d75f",
    "alien": "#000000 on #ffff00",
    "gray": "#000000 on #9e9e9e",
    None: "#ffffff on #4e4e4e",
}


def spotted(words: str, style: str, name: str | None) -> Text:
    """Words in a style, which are a spot if they have a name."""
    text = Text.assemble((words, style))
    if name:
        text.stylize(spot(name))
    return text


def die(colour: Colour, name: str | None = None, sides: str = PLAIN) -> Text:
    return spotted(die_sign(colour, sides), _PAINTS[colour], name)


def large(worker: Worker) -> list[Text]:
    """A die in three rows."""
    edge, side = (spotted(" " * width, _PAINTS[worker.colour], worker.name) for width in (5, 1))
    return [edge, Text.assemble(side, die(*worker), side), edge]


def colour_signs(text: Text) -> None:
    """Colour the signs for dice and tiles in some text."""
    kinds: dict[Any, str] = {colour: initial(colour) for colour in COLOURS}
    letters = "".join(kinds.values())
    for colour, letter in kinds.items():
        text.highlight_regex(
            rf"[\[«►({{]{letter}[]»◄)}}]|\b\d{letter}|(?<=\d[{letters}]){letter}", _PAINTS[colour]
        )
    for colour, sign in (kinds | {None: "◆", "gray": "○"}).items():
        text.highlight_regex(rf"(?<!\w){sign}\d", _PAINTS[colour])


def dice(colours: Sequence[Colour], place: str | None = None, *, tight: bool = False) -> Text:
    """Some dice. If `place` is given each is a spot, such as `die home@cup`."""
    text = Text()
    for colour, run in groupby(in_order(colours)):
        count, one = len(list(run)), die(colour, place and f"die {colour}@{place}")
        if tight:
            text.append(one[1:2] if count == 1 else Text(str(count), _PAINTS[colour]) + one[1:2])
        else:
            text.append(Text().join([one] * count))
    return text if colours else Text("–", "dim")


def titled(title: str, text: Text) -> Text:
    return Text.assemble((f"{title} ", "dim"), text)


def badge(face: Face) -> Text:
    """A tile's cost, after a diamond for a development or the letter of a world's colour."""
    kind = "◆" if face.colour is None else "○" if face.colour == "gray" else initial(face.colour)
    return spotted(f"{kind}{face.cost}", _PAINTS[face.colour], f"tile {face.key}")


def tile(face: Face, style: str = "") -> Text:
    """A tile's badge and name, which are the spot `tile KEY`."""
    return Text.assemble(badge(face), spotted(f" {face.name}", style, f"tile {face.key}"))


def fitted(text: Text, width: int) -> Text:
    text = Text.assemble(text)
    text.truncate(max(width, 0), overflow="ellipsis", pad=True)
    return text


def flowed(parts: Iterable[Text], width: int, gap: str = "  ", indent: str = "") -> list[Text]:
    """The parts in order, on as many lines as they need."""
    lines: list[Text] = []
    for part in parts:
        if lines and lines[-1].cell_len + len(gap) + part.cell_len <= width:
            lines[-1].append(gap).append(part)
        else:
            lines.append(Text.assemble(indent, part))
    return lines


def side_by_side(blocks: Sequence[Sequence[Text]], width: int, gap: str = " ") -> list[Text]:
    """Blocks of lines, in columns of one width."""
    each = (width - len(gap) * (len(blocks) - 1)) // len(blocks)
    rows = zip_longest(*blocks, fillvalue=Text())
    return [Text.assemble((gap, "dim")).join(fitted(line, each) for line in row) for row in rows]
