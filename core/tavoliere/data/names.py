"""Finding a thing by a part of its name."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from ..language import _
from ..text import normal_form, quoted

T = TypeVar("T")
_MOST_LISTED = 6
_LONGEST = 500


def folded(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFD", normal_form(text[:_LONGEST], caseless=True))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare.replace("'", "").replace("’", "")))


def matching(text: str, names: Mapping[str, T]) -> dict[T, str]:
    """The things whose name is this text or, failing that, contains it, each with that name."""
    wanted = folded(text)
    exact = {thing: name for name, thing in names.items() if folded(name) == wanted}
    partial = {thing: name for name, thing in names.items() if wanted in folded(name)}
    return (exact or partial) if wanted else {}


def ambiguous(text: str, names: Iterable[str]) -> str:
    """The complaint about a text that fits all these names."""
    names = sorted(names)
    listed = ", ".join(names[:_MOST_LISTED]) + (", …" if len(names) > _MOST_LISTED else "")
    message = _("{text} could be any of these: {names}. Type more of it.")
    return message.format(text=quoted(text), names=listed)


def nearest(text: str, names: Iterable[str]) -> str:
    """A sentence, with a space before it, that offers the name nearest to a misspelt one."""
    known = {folded(name): name for name in names}
    close = get_close_matches(folded(text[:100]), known, n=1, cutoff=0.7)
    return " " + _("Did you mean {word}?").format(word=quoted(known[close[0]])) if close else ""
