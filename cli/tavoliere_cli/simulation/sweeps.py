"""Reading `--sweep KEY=A,B,…`."""

import re
from collections.abc import Iterable
from typing import Any

from tavoliere import TavoliereError
from tavoliere.rules.options import read_value
from tavoliere.text import quoted

from ..arguments import split_setting
from ..language import _

# A quotation that opens a value is one piece, commas and all. An apostrophe in a word is not one.
_PIECES = re.compile(r"""(?<![\w\\])"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|.""", re.DOTALL)


def read_sweep(pairs: Iterable[str]) -> dict[str, list[Any]]:
    """The values of each key. A key that is given twice keeps its last list, as with `--set`."""
    sweep = {}
    for pair in pairs:
        key, text = split_setting(pair)
        values = _split(text)
        if not all(values):
            message = _("Write a sweep as KEY=A,B with no value left empty, not as {text}.")
            raise TavoliereError(message.format(text=quoted(pair)))
        sweep[key] = [read_value(value) for value in values]
    return sweep


def _split(text: str) -> list[str]:
    values = [""]
    depth = 0
    for piece in _PIECES.findall(text):
        if piece in ("[", "{"):
            depth += 1
        elif piece in ("]", "}"):
            depth -= 1
        if piece == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += piece
    return [value.strip() for value in values]
