"""Checks of what programs pass in, so that a wrong type fails at once and never spoils a save."""

import operator
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from ..errors import BadData
from ..language import _

# Far more than any seed needs, and still short enough for Python to print.
LARGEST_NUMBER = 1 << 512


def whole_number(field: str, value: Any) -> int:
    """An `int`, from any kind of integer, such as NumPy's."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or abs(value) > LARGEST_NUMBER:
        raise BadData.wrong(field, value, _("a whole number"))
    return operator.index(value)


def text(field: str, value: Any) -> str:
    if not isinstance(value, str):
        raise BadData.wrong(field, value, _("a text"))
    return value


def file_path(value: Any) -> Path:
    if not isinstance(value, str | PathLike):
        raise BadData.wrong("path", value, _("the path of a file"))
    return Path(value)


def faces(field: str, values: Any) -> tuple[int | str, ...]:
    """Scripted rolls or draws."""
    if not isinstance(values, list | tuple):
        raise BadData.wrong(field, values, _("a list"))
    return tuple(
        face if isinstance(face, str) else whole_number(f"{field}[{index}]", face)
        for index, face in enumerate(values)
    )


def mapping(field: str, value: Any) -> dict[str, Any]:
    """A private copy of a table, as JSON data."""
    if not isinstance(value, Mapping):
        raise BadData.wrong(field, value, _("a table"))
    return {str(key): _json_value(f"{field}.{key}", item) for key, item in value.items()}


def _json_value(field: str, value: Any) -> Any:
    if value is None or isinstance(value, str | bool | float):
        return value
    if isinstance(value, list | tuple):
        return [_json_value(f"{field}[{index}]", item) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        return mapping(field, value)
    if not hasattr(value, "__index__"):
        raise BadData.wrong(field, value, _("a number, a text, a list or a table"))
    return whole_number(field, value)
