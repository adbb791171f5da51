"""Reading files as people's editors save them. Nothing read here is ever run."""

import json
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from ..data.decoding import decoded
from ..data.limits import MEGABYTE, check_data, check_json, check_toml, too_deep, too_long
from ..errors import BadFile, TavoliereError, blaming
from ..language import _
from ..text import cause_of

__all__ = ["read_text", "read_toml"]

_LONGEST_PATH = 4096
_LONGEST_CAUSE = 200  # it may quote a key
_CURLY_QUOTES = "“”„‘’«»"


def read_text(path: Path, megabytes: int = 1) -> str:
    """A file's text, from UTF-8, UTF-16, Windows-1252 or Mac Roman, with any kind of line end."""
    return _text(_as_on_disk(path), megabytes)


def _as_on_disk(path: Path) -> Path:
    """A file that came from a Mac may have the accents of its name apart from their letters."""
    if len(str(path)) > _LONGEST_PATH:
        return path
    others = (Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD"))
    return next(filter(os.path.lexists, (path, *others)), path)


def _text(path: Path, megabytes: int) -> str:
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
    text = decoded(data)
    if text is None and b"\0" not in data:
        raise BadFile(path, _("Its encoding is unknown, or it is damaged. Save it as UTF-8."))
    if text is None or "\0" in text:
        raise BadFile(path, _("It is not a text file, or it is damaged."))
    if not text or text.isspace():
        raise BadFile(path, _("It is empty."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's table."""
    text = read_text(path)
    with blaming(path):
        return parse_toml(text)


def parse_toml(text: str) -> dict[str, Any]:
    """The table in some TOML. Any fault raises a `TavoliereError`."""
    check_toml(text)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise too_deep() from None
    except tomllib.TOMLDecodeError as error:
        raise TavoliereError(_toml_fault(text, error)) from None
    except ValueError:
        raise too_long() from None
    check_data(table)
    return table


def _toml_fault(text: str, error: ValueError) -> str:
    lines = text.split("\n")
    found = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
    number = int(found[1]) if found and found[1] else len(text.rstrip().split("\n"))
    if lines[number - 1].lstrip().startswith("```"):
        return _fenced(number)
    if any(quote in lines[number - 1] for quote in _CURLY_QUOTES):
        message = _('Line {line} has curly quotes. Use straight ones, like "this".')
        return message.format(line=number)
    if "\u00a0" in lines[number - 1]:
        message = _("Line {line} has a no-break space. Type an ordinary space in its place.")
        return message.format(line=number)
    cause = str(error)[: found.start() if found else None][:_LONGEST_CAUSE]
    return _("Line {line} is not valid TOML: {cause}.").format(line=number, cause=cause)


def _fenced(line: int) -> str:
    return _("Line {line} is a Markdown fence (```). Delete it.").format(line=line)


def read_json(path: Path, megabytes: int) -> Any:
    """A JSON file's data."""
    with blaming(path):
        data = _parse_json(_text(path, megabytes), megabytes)
        check_data(data)
    return data


def _parse_json(text: str, megabytes: int) -> Any:
    check_json(text, megabytes)
    try:
        return json.loads(text)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        if text.startswith("```", error.pos):
            raise TavoliereError(_fenced(error.lineno)) from None
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise TavoliereError(_("It is cut short: its JSON ends too soon.")) from None
        message = _("Line {line} is not valid JSON: {cause}.")
        raise TavoliereError(message.format(line=error.lineno, cause=error.msg)) from None
    except ValueError:
        raise too_long() from None
