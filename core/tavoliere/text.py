"""Quoting and comparing what users wrote, and guessing what they meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from .language import N_, _

__all__ = ["cause_of", "did_you_mean", "normal_form", "plain", "quoted"]

_LONGEST_QUOTE = 60
_LIKENESS = 0.65  # from 0 to 1: how like a known word a misspelt one must be
# Normalising a run of accents takes the square of its length. No name is as long as this.
_SLICE = 500
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# XML forbids these two, besides control characters and surrogates.
_NONCHARACTERS = frozenset("\ufffe\uffff")
# Python has the system's messages in English only. These are the ones that people meet.
_SYSTEM_CAUSES = {
    N_("Address already in use"),
    N_("File exists"),
    N_("File name too long"),
    N_("Is a directory"),
    N_("No space left on device"),
    N_("No such file or directory"),
    N_("Not a directory"),
    N_("Operation not permitted"),
    N_("Permission denied"),
    N_("Read-only file system"),
}


def plain(text: str) -> str:
    """Spell out the characters that would steer a terminal or spoil an SVG, as in `\\x1b`."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_unsafe(char) else char for char in text)


def _is_unsafe(char: str) -> bool:
    # Control characters, surrogates, and the separators of lines and of paragraphs.
    if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp"):
        return True
    return char in _DIRECTION_MARKS or char in _NONCHARACTERS


def normal_form(text: str, *, caseless: bool = False) -> str:
    """The one spelling in which to compare a text, whether or not its accents were typed apart.

    With `caseless`, capitals, ligatures and wide letters make no difference either.

    Examples:
        >>> normal_form("Jose\N{COMBINING ACUTE ACCENT}", caseless=True) == "josé"
        True
    """
    if text.isascii():
        return text.lower() if caseless else text
    slices = (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))
    if caseless:
        slices = (unicodedata.normalize("NFKD", part).casefold() for part in slices)
    return "".join(unicodedata.normalize("NFC", part) for part in slices)


def folded(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFD", normal_form(text[:_SLICE], caseless=True))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare.replace("'", "").replace("’", "")))


def spelt_as(word: Any, known: Iterable[Any]) -> Any:
    """The known word that is the same as this one in the normal form, or else the word itself."""
    if not isinstance(word, str) or word.isascii():
        return word
    wanted = normal_form(word)
    same = [other for other in known if isinstance(other, str) and normal_form(other) == wanted]
    return word if word in same or not same else same[0]


def quoted(value: object) -> str:
    """A user's value as a message shows it: short, and written as TOML would."""
    if isinstance(value, bool):
        return str(value).lower()
    if value is None:
        return "null"
    if isinstance(value, int) and value.bit_length() > 3 * _LONGEST_QUOTE:
        return _("a huge number")
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return f'"{plain(text)}"' if isinstance(value, str) else plain(text)


def cause_of(error: Exception) -> str:
    """Why the system refused a file or a port, in the user's language if the cause is common."""
    cause = getattr(error, "strerror", None) or str(error)
    return _(cause) if cause in _SYSTEM_CAUSES else cause


def did_you_mean(word: object, known: Iterable[str], *, otherwise: str = "") -> str:
    """A sentence, with a space before it, that offers the known word nearest to `word`."""
    spellings = {folded(name): name for name in known}
    wanted = folded(str(word)[:_LONGEST_QUOTE])
    nearest = difflib.get_close_matches(wanted, spellings, n=1, cutoff=_LIKENESS)
    if nearest:
        return " " + _("Did you mean {word}?").format(word=quoted(spellings[nearest[0]]))
    return " " + otherwise if otherwise else ""
