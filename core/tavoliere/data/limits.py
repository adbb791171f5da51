"""Refusing text that is small enough to read, but would take too much time or memory to parse."""

import re
from itertools import chain
from typing import Any

from ..errors import TavoliereError
from ..language import _
from .arguments import LARGEST_NUMBER

MEGABYTE = 1 << 20
DEEPEST = 32

# Each dot of a key makes a table, which costs tomllib nearly a kilobyte.
_MOST_DOTS = 100_000
# Closing quotes are optional, so no match fails and the scan is linear.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]+|\\.|"(?!""))*"{0,5}'
    r"|'''(?:[^']+|'(?!''))*'{0,5}"
    r'|"(?:[^"\\\n]+|\\.)*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}")

# Each of these signs in JSON stands for a value that takes memory, so their numbers are limited.
# A save that fits the size limit must pass. The densest has a history of entries such as
# `{"seat": 0, "dice": [1]}, `, and so has at least so many bytes for each sign of one kind.
_BYTES_PER_SIGN = {b"{": 24, b"[": 24, b":": 12, b'"': 3}
# It also has at least as many bytes as these weights of all its signs add up to.
_SIGN_WEIGHTS = {b"{": 8, b"[": 8, b",": 3, b'"': 1}


def check_toml(text: str) -> None:
    """A dotted key takes the parser time and memory that grow with the square of its length."""
    bare = _STRING_OR_COMMENT.sub("_", text)
    if _DEEP_KEY.search(bare):
        raise too_deep()
    if bare.count(".") > _MOST_DOTS:
        raise TavoliereError(_("Its keys have more than {most} dots.").format(most=_MOST_DOTS))


def check_json(contents: bytes, megabytes: int) -> None:
    """Two bytes of JSON can take a hundred bytes of memory."""
    least_sizes = [contents.count(sign) * size for sign, size in _BYTES_PER_SIGN.items()]
    total_weight = sum(contents.count(sign) * weight for sign, weight in _SIGN_WEIGHTS.items())
    if max(*least_sizes, total_weight) > megabytes * MEGABYTE:
        raise TavoliereError(_("It holds too many values: more than any game leaves."))


def check_data(data: Any) -> None:
    """Refuse parsed data that is too deep, or has a number too long, for the code that reads it."""
    level: list[Any] = [[data]]  # the lists and tables at one depth
    for _depth in range(DEEPEST):
        below = []
        contents = (parent.values() if type(parent) is dict else parent for parent in level)
        for item in chain.from_iterable(contents):
            kind = type(item)
            if kind is int:
                if abs(item) > LARGEST_NUMBER:
                    raise too_long()
            elif item and (kind is dict or kind is list):
                below.append(item)
        if not below:
            return
        level = below
    raise too_deep()


def too_deep() -> TavoliereError:
    return TavoliereError(_("It is nested more than {levels} levels deep.").format(levels=DEEPEST))


def too_long() -> TavoliereError:
    return TavoliereError(_("It holds a number that is absurdly long."))
