"""Reading `--sweep KEY=A,B,…` and `--target FIGURE=VALUE`."""

import re
from collections.abc import Iterable
from typing import Any

from tavoliere import TavoliereError
from tavoliere.lab.plan import MOST_ROWS
from tavoliere.rules.options import read_value
from tavoliere.text import quoted

from ..arguments import split_setting
from ..language import _

# A quotation that opens a value is one piece, commas and all. An apostrophe in a word is not one.
_PIECES = re.compile(r"""(?<![\w\\])"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|.""", re.DOTALL)
_RANGE = re.compile(r"([-+]?[0-9]{1,9})\s*\.\.\s*([-+]?[0-9]{1,9})")


def read_sweep(pairs: Iterable[str]) -> dict[str, list[Any]]:
    """The values of each key. A key that is given twice keeps its last list, as with `--set`."""
    sweep = {}
    for pair in pairs:
        key, text = split_setting(pair)
        values = _split(text)
        if not all(values):
            message = _("Write a sweep as KEY=A,B with no value left empty, not as {text}.")
            raise TavoliereError(message.format(text=quoted(pair)))
        sweep[key] = [each for value in values for each in _values(pair, value)]
    return sweep


def _values(pair: str, text: str) -> list[Any]:
    """One value, or all the whole numbers of a range such as `4..10`."""
    ends = _RANGE.fullmatch(text)
    if not ends:
        return [read_value(text)]
    numbers = range(int(ends[1]), int(ends[2]) + 1)
    if not 1 <= len(numbers) <= MOST_ROWS:
        message = _("A range goes upwards, and has at most {most} numbers, unlike {text}.")
        raise TavoliereError(message.format(most=MOST_ROWS, text=quoted(pair)))
    return list(numbers)


def read_targets(pairs: Iterable[str]) -> dict[str, Any]:
    """Each figure's value, or the two ends of its range. Either may be a percentage."""
    targets = {}
    for figure, text in map(split_setting, pairs):
        ends = [end.strip() for end in text.split("..")]
        is_percentage = ends[-1].endswith("%")
        try:
            numbers = [float(end.removesuffix("%")) / (100 if is_percentage else 1) for end in ends]
        except ValueError:
            message = _("Write a target as rounds=10, rounds=8..12 or nobody_wins=10%, not {text}.")
            raise TavoliereError(message.format(text=quoted(f"{figure}={text}"))) from None
        targets[figure] = numbers[0] if len(numbers) == 1 else numbers
    return targets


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
