"""An option's value as a person types it in a form: `6, 7`, `1, 6-10` or `16-64, 3-20`."""

import json
import re
from typing import Any, get_origin

from ..errors import BadData
from ..language import _
from ..rules.options import Option, read_value
from ..text import folded, plain

_PAIRS = tuple[tuple[int, int], ...]
_NUMBER = "-?[0-9]{1,18}"
_ENTRY = re.compile(f"({_NUMBER})(?:-({_NUMBER}))?")
_MOST_NUMBERS_FROM_RANGES = 1000  # more than the largest round board has cells
_MOST_QUOTED_CHARACTERS = 60


def is_list(option: Option) -> bool:
    return get_origin(option.type) is tuple


def list_example(option: Option) -> str:
    """A sentence that shows how to type a list."""
    if option.type == _PAIRS:
        return _("Type pairs, as in 16-64, 3-20.")
    return _("Type numbers or ranges, as in 1, 6-10.")


def as_typed(option: Option, value: Any) -> str:
    """The text that `read_typed` reads as this value. `None` is blank."""
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if option.type == _PAIRS:
        return ", ".join(f"{one}-{other}" for one, other in value)
    if is_list(option):
        return ", ".join(map(str, value))
    return json.dumps(value)


def read_typed(option: Option, text: str) -> Any:
    """The value as JSON data, if the option allows it. Otherwise it raises `BadData`."""
    if option.type is str and not option.read:
        return text
    text = text.strip()
    if not is_list(option) or text.startswith("["):
        value = read_value(text)
    elif not text or folded(text) in ("none", folded(_("none"))):
        value = []
    elif option.type == _PAIRS:
        value = _entries(option, text)
    else:
        value = _numbers(option, text)
    try:
        option.checked(value)
    except BadData:
        if is_list(option):  # the engine would quote the list as a file has it
            raise _not_a_list(option, text) from None
        raise
    return value


def _entries(option: Option, text: str) -> list[list[int]]:
    """Each entry's one number, or the two that a dash joins."""
    # Where numbers may be negative, the dash in `1 -2` is a sign.
    joint = "- " if option.low < 0 else "- ?"
    spaced = " ".join(text.replace("–", "-").split())
    joined = re.sub(f" ?{joint}", "-", spaced)
    entries = []
    for entry in re.findall("[^ ,;]+", joined):
        match = _ENTRY.fullmatch(entry)
        if not match:
            raise _not_a_list(option, text)
        entries.append([int(number) for number in match.groups() if number])
    return entries


def _numbers(option: Option, text: str) -> list[int]:
    """A list's numbers, with its ranges written out."""
    numbers: list[int] = []
    for entry in _entries(option, text):
        first, last = entry[0], entry[-1]
        if last < first:
            cause = _("The range {first}-{last} runs backwards. Write it as {last}-{first}.")
            raise BadData(option.name, cause.format(first=first, last=last))
        if last > first and len(numbers) + last - first >= _MOST_NUMBERS_FROM_RANGES:
            cause = _("The range {first}-{last} makes the list longer than {most} numbers.")
            cause = cause.format(first=first, last=last, most=_MOST_NUMBERS_FROM_RANGES)
            raise BadData(option.name, cause)
        numbers.extend(range(first, last + 1))
    return numbers


def _not_a_list(option: Option, text: str) -> BadData:
    if option.type == _PAIRS:
        cause = _("“{text}” is not a list of pairs from {low} to {high}, such as 16-64, 3-20.")
    else:
        cause = _("“{text}” is not a list of whole numbers from {low} to {high}.")
    quote = plain(text[:_MOST_QUOTED_CHARACTERS])
    return BadData(option.name, cause.format(text=quote, low=option.low, high=option.high))
