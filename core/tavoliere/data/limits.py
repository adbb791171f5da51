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

# A save that fits the limit must pass. The densest have histories of `{"seat": 0, "dice": [1]}, `
# or `{"seat": 0, "draw": 1}, `, so they spend at least so many characters for each of these signs,
_SPACING = {"{": 24, "[": 24, ":": 12, '"': 3}
# and at least as many as these weights add up to.
_WEIGHTS = {"{": 8, "[": 8, ",": 3, '"': 1}


def check_toml(text: str) -> None:
    """A dotted key takes the parser time and memory that grow with the square of its length."""
    bare = _STRING_OR_COMMENT.sub("_", text)
    if _DEEP_KEY.search(bare):
        raise too_deep()
    if bare.count(".") > _MOST_DOTS:
        raise TavoliereError(_("Its keys have more than {most} dots.").format(most=_MOST_DOTS))


def check_json(text: str, megabytes: int) -> None:
    """Two characters of JSON can take a hundred bytes of memory."""
    limit = megabytes * MEGABYTE
    weight = sum(text.count(sign) * each for sign, each in _WEIGHTS.items())
    if weight > limit or any(text.count(sign) * each > limit for sign, each in _SPACING.items()):
        raise TavoliereError(_("It holds too many values: more than any game leaves."))


def check_data(data: Any) -> None:
    """Refuse parsed data that is too deep, or has a number too long, for the code that reads it."""
    level: list[Any] = [[data]]
    for _depth in range(DEEPEST):
        below = []
        for item in chain.from_iterable(it.values() if type(it) is dict else it for it in level):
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
