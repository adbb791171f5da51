"""Reading the small values in a file's rules: titles, names, numbers and words."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from ...errors import BadData, unknown_key
from ...language import LANGUAGES, Phrase, _
from ...text import did_you_mean, normal_form, plain, quoted

LONGEST_TITLE = 200
_LONGEST_NAME = 40
_NAME = re.compile(r"[^\W\d_][\w-]*")


def table(field: str, value: Any, keys: Collection[str] | None = None) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise BadData.wrong(field, value, _("a table"))
    for key in value:
        if keys is not None and key not in keys:
            error = unknown_key(key, keys)
            raise error.under(field) if field else error
    return value


def items(field: str, value: Any, most: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise BadData.wrong(field, value, _("a list"))
    if len(value) > most:
        raise BadData(field, _("A list has at most {most} items.").format(most=most))
    return list(value)


def number(field: str, value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadData.out_of_range(field, value, least, most)
    return value


def flag(field: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise BadData.wrong(field, value, _("true or false"))
    return value


def word(field: str, value: Any, known: Collection[str], problem: str) -> str:
    """One of the known words. `problem` says that there is no such `{word}`."""
    spelling = normal_form(value) if isinstance(value, str) else None
    if spelling is None or spelling not in known:
        choices = _("The choices are: {names}.").format(names=", ".join(known)) if known else ""
        hint = did_you_mean(value, known, otherwise=choices)
        raise BadData(field, problem.format(word=quoted(value)) + hint)
    return spelling


def name(field: str, text: str) -> str:
    """The name of a counter, a terrain or a deck. It also names a field of the state."""
    spelling = normal_form(text[: _LONGEST_NAME + 1])
    is_identifier = field_name(spelling).isidentifier()
    is_stable = unicodedata.normalize("NFKC", spelling) == spelling
    is_sound = _NAME.fullmatch(spelling) and is_identifier and is_stable
    if not is_sound or len(spelling) > _LONGEST_NAME or spelling.endswith(("_", "-")):
        allowed = _("one word of up to {most} letters, digits and underscores")
        raise BadData.wrong(field, text, allowed.format(most=_LONGEST_NAME))
    return spelling


def field_name(name: str) -> str:
    """The underscore keeps it apart from Python's keywords, and no view shows it."""
    return name.replace("-", "_") + "_"


def title(field: str, value: Any) -> Phrase:
    """A text, or a table of them by language."""
    texts = value if isinstance(value, Mapping) else {"en": value}
    for language, text in texts.items():
        if not re.fullmatch("[a-z]{2,3}", str(language)):
            raise unknown_key(language, LANGUAGES).under(field)
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_TITLE:
            allowed = _("a text of 1 to {most} characters, or a table of them by language")
            raise BadData.wrong(field, text, allowed.format(most=LONGEST_TITLE))
    if not texts:
        raise BadData(field, _("Give the title in at least one language."))
    return Phrase.by_language({code: plain(" ".join(text.split())) for code, text in texts.items()})


def card_key(field: str, card_title: str) -> str:
    """A card's title as moves and `draws` have it."""
    kept = re.findall(r"[^\W_]+", re.sub("['’]", "", normal_form(card_title).lower()))
    if not kept:
        raise BadData(field, _("A card's title needs a letter or a digit."))
    return "-".join(kept)
