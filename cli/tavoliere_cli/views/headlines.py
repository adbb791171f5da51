"""Headlines in a few rows of a terminal."""

from collections.abc import Sequence
from textwrap import wrap

from rich.text import Text

from tavoliere.text import plain

_STYLE = "bold #ffd75f"


def packed(headlines: Sequence[str], width: int, most: int) -> list[Text]:
    """Each on rows of its own if there are enough; or else run together, and cut at the end."""
    width, lines = max(width, 4), [*map(plain, headlines)]
    rows = [row for line in lines for row in wrap(line, width)]
    if len(rows) > most:
        rows = wrap(" ".join(lines), width, max_lines=max(most, 1), placeholder=" …")
    return [Text(row, _STYLE) for row in rows]
