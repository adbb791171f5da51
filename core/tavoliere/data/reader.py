"""Reading files as people's editors save them. Nothing read here is ever run."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from ..errors import BadFile
from ..language import _
from ..text import cause_of
from .arguments import LARGEST_NUMBER

__all__ = ["read_text", "read_toml"]

MEGABYTE = 1 << 20
DEEPEST = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Table headers, and whatever stands before an equals sign, outside comments.
_KEYS = re.compile(r"^[ \t]*\[.*|^(?![ \t]*#).*=", re.MULTILINE)
_CURLY_QUOTES = "“”„‘’«»"


def read_text(path: Path, megabytes: int = 1) -> str:
    """A file's text, from UTF-8, UTF-16 or Windows-1252, with any kind of line end."""
    try:
        if path.is_dir():
            raise BadFile(path, _("This is a folder, not a file."))
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except FileNotFoundError:
        raise BadFile(path, _("There is no such file.")) from None
    except (OSError, ValueError) as error:
        cause = cause_of(error)
        raise BadFile(path, _("It cannot be read: {cause}.").format(cause=cause)) from None
    if len(data) > megabytes * MEGABYTE:
        raise BadFile(path, _("It is larger than the limit of {size} MB.").format(size=megabytes))
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadFile(path, _("It is not a text file, or it is damaged."))
    if not text.strip():
        raise BadFile(path, _("It is empty."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    return None


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's table."""
    text = read_text(path)
    # A dotted key takes the parser a time that grows with the square of its length.
    if any(keys.count(".") > 100 * DEEPEST for keys in _KEYS.findall(text)):
        raise _too_deep(path)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError as error:
        raise BadFile(path, _toml_fault(text, error)) from None
    _check_size(path, table)
    return table


def _toml_fault(text: str, error: ValueError) -> str:
    lines = text.split("\n")
    found = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
    number = int(found[1]) if found and found[1] else len(text.rstrip().split("\n"))
    if any(quote in lines[number - 1] for quote in _CURLY_QUOTES):
        message = _('Line {line} has curly quotes. Use straight ones, like "this".')
        return message.format(line=number)
    if "\u00a0" in lines[number - 1]:
        message = _("Line {line} has a no-break space. Type an ordinary space in its place.")
        return message.format(line=number)
    cause = str(error)[: found.start() if found else 80]
    return _("Line {line} is not valid TOML: {cause}.").format(line=number, cause=cause)


def read_json(path: Path, megabytes: int) -> Any:
    """A JSON file's data."""
    text = read_text(path, megabytes)
    try:
        data = json.loads(text)
    except RecursionError:
        raise _too_deep(path) from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise BadFile(path, _("It is cut short: its JSON ends too soon.")) from None
        message = _("Line {line} is not valid JSON: {cause}.")
        raise BadFile(path, message.format(line=error.lineno, cause=error.msg)) from None
    except ValueError:
        raise BadFile(path, _("It holds a number that is absurdly long.")) from None
    _check_size(path, data)
    return data


def _check_size(path: Path, data: Any) -> None:
    level = [data]
    for _depth in range(DEEPEST):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
        if any(type(item) is int and abs(item) > LARGEST_NUMBER for item in level):
            raise BadFile(path, _("It holds a number that is absurdly long."))
        if not level:
            return
    raise _too_deep(path)


def _too_deep(path: Path) -> BadFile:
    return BadFile(path, _("It is nested more than {levels} levels deep.").format(levels=DEEPEST))
