"""Reading files as people's editors save them. Nothing read here is ever run."""

import json
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from ..data.limits import MEGABYTE, check_data, check_json, check_toml, too_deep, too_long
from ..errors import BadFile, TavoliereError, blaming
from ..language import _
from ..text import cause_of

__all__ = ["read_text", "read_toml"]

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-be",
    "utf-16-le",
    "utf-32",
    "cp1252",
    "mac-roman",
)
_LONGEST_PATH = 4096
_LONGEST_CAUSE = 200  # it may quote a key
_CURLY_QUOTES = "“”„‘’«»"
_MARKDOWN_FENCE = "```"
_TOML_ERROR_PLACE = re.compile(r" \(at (?:line (?P<line>\d+), column \d+|end of document)\)")


def read_text(path: Path, megabytes: int = 1) -> str:
    """A file's text, from Unicode, Windows-1252 or Mac Roman, with any kind of line end."""
    import chardet  # slow to load, and Tavoliere's own files do not need it

    path = _as_on_disk(path)
    data = _read_bytes(path, megabytes)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    with blaming(path):
        if encoding is None:
            raise _not_text()
        try:
            text = data.decode(encoding).lstrip("\N{BYTE ORDER MARK}")
        except UnicodeDecodeError:
            raise _unknown_encoding() from None
        if "\0" in text:
            raise _not_text()
        if not text.strip():
            raise _empty()
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _as_on_disk(path: Path) -> Path:
    """A file that came from a Mac may have the accents of its name apart from their letters."""
    if len(str(path)) > _LONGEST_PATH or os.path.lexists(path):
        return path
    for form in ("NFC", "NFD"):
        respelt = Path(unicodedata.normalize(form, str(path)))
        if os.path.lexists(respelt):
            return respelt
    return path


def _read_bytes(path: Path, megabytes: int) -> bytes:
    """The contents of a file that is neither empty nor too large."""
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
    if not data:
        raise BadFile(path, str(_empty()))
    return data


def _empty() -> TavoliereError:
    return TavoliereError(_("It is empty."))


def _not_text() -> TavoliereError:
    return TavoliereError(_("It is not a text file, or it is damaged."))


def _unknown_encoding() -> TavoliereError:
    return TavoliereError(_("Its encoding is unknown, or it is damaged. Save it as UTF-8."))


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's table."""
    text = read_text(path)
    with blaming(path):
        return parse_toml(text)


def read_bundled_toml(path: Path) -> dict[str, Any]:
    """The table in a file that comes with Tavoliere, and so is known to be UTF-8."""
    with blaming(path):
        return parse_toml(path.read_text("utf-8"))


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


def _toml_fault(text: str, error: tomllib.TOMLDecodeError) -> str:
    place = _TOML_ERROR_PLACE.search(str(error))
    last_line = len(text.rstrip().split("\n"))
    number = int(place["line"]) if place and place["line"] else last_line
    line = text.split("\n")[number - 1]
    if line.lstrip().startswith(_MARKDOWN_FENCE):
        return _fence_fault(number)
    if any(quote in line for quote in _CURLY_QUOTES):
        message = _('Line {line} has curly quotes. Use straight ones, like "this".')
        return message.format(line=number)
    if "\N{NO-BREAK SPACE}" in line:
        message = _("Line {line} has a no-break space. Type an ordinary space in its place.")
        return message.format(line=number)
    cause = _TOML_ERROR_PLACE.sub("", str(error))[:_LONGEST_CAUSE]
    return _("Line {line} is not valid TOML: {cause}.").format(line=number, cause=cause)


def _fence_fault(line: int) -> str:
    return _("Line {line} is a Markdown fence (```). Delete it.").format(line=line)


def read_json(path: Path, megabytes: int) -> Any:
    """A JSON file's data."""
    contents = _read_bytes(path, megabytes)
    with blaming(path):
        check_json(contents, megabytes)
        try:
            data = json.loads(contents)
        except RecursionError:
            raise too_deep() from None
        except UnicodeDecodeError as error:
            raise _undecodable_json(error) from None
        except json.JSONDecodeError as error:
            raise _malformed_json(error) from None
        except ValueError:
            raise too_long() from None
        check_data(data)
    return data


def _undecodable_json(error: UnicodeDecodeError) -> TavoliereError:
    if error.reason in ("unexpected end of data", "truncated data"):
        return _cut_short()
    return _not_text() if b"\0" in error.object else _unknown_encoding()


def _malformed_json(error: json.JSONDecodeError) -> TavoliereError:
    text = error.doc
    if "\0" in text:
        return _not_text()
    if not text.strip():
        return _empty()
    if text.startswith(_MARKDOWN_FENCE, error.pos):
        return TavoliereError(_fence_fault(error.lineno))
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        return _cut_short()
    message = _("Line {line} is not valid JSON: {cause}.")
    return TavoliereError(message.format(line=error.lineno, cause=error.msg))


def _cut_short() -> TavoliereError:
    return TavoliereError(_("It is cut short: its JSON ends too soon."))
