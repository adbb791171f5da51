"""`Faults`: what has gone wrong since the last reload, and in which line of the author's files."""

import logging
import re
import sys
import tomllib
import traceback
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tavoliere import BadFile, TavoliereError
from tavoliere.files.reading import read_text
from tavoliere.text import plain

_MOST_FAULTS = 5
_MOST_LINES_SEARCHED = 1000
# How the cause of a `BadFile` starts, if one value is to blame: `rules[0].change: `.
_FIELD = re.compile(r"[\w.\[\]-]+(?=: )")


class Fault(NamedTuple):
    text: str
    file: str = ""
    line: int | None = None


class Faults(logging.Handler):
    """It hears the engine's warnings, and the server's reports of crashes."""

    def __init__(self, folders: Collection[Path]) -> None:
        super().__init__(logging.WARNING)
        self.found: list[Fault] = []
        self.on_fault: Callable[[], object] = lambda: None
        self._folders = folders

    def emit(self, record: logging.LogRecord) -> None:
        """A message is logged while its error is being handled, so that is still at hand."""
        message = record.getMessage()
        print(message, file=sys.stderr)
        error = sys.exception()
        is_traceback = error is not None and message.startswith("Traceback")
        self._add(self._locate(message.splitlines()[-1] if is_traceback else message, error))

    def note(self, error: Exception) -> None:
        is_worded = isinstance(error, TavoliereError)
        fault = self._locate(str(error) if is_worded else f"{type(error).__name__}: {error}", error)
        print(plain(fault.text), file=sys.stderr)
        self._add(fault)

    def _add(self, fault: Fault) -> None:
        if fault not in self.found:
            self.found = [*self.found, fault][-_MOST_FAULTS:]
            self.on_fault()

    def _locate(self, text: str, error: BaseException | None) -> Fault:
        if isinstance(error, BadFile):
            line = _line_of_field(Path(error.path), error.cause)
            return Fault(text.removeprefix(f"{error.path}: "), str(error.path), line)
        if isinstance(error, SyntaxError) and error.filename:
            return Fault(text, error.filename, error.lineno)
        frames = traceback.extract_tb(error.__traceback__) if error else []
        for frame in reversed(frames):
            if Path(frame.filename).parent in self._folders:
                return Fault(text, frame.filename, frame.lineno)
        return Fault(text)


def _line_of_field(path: Path, cause: str) -> int | None:
    """The first line by which a TOML file has given the value that is to blame."""
    field = _FIELD.match(cause)
    if not field or path.suffix != ".toml":
        return None
    keys = [int(key) if key.isdecimal() else key for key in re.findall(r"[\w-]+", field[0])]
    lines = read_text(path).splitlines()[:_MOST_LINES_SEARCHED]
    deepest, found = 0, None
    for number in range(1, len(lines) + 1):
        with suppress(tomllib.TOMLDecodeError):
            depth = _depth(tomllib.loads("\n".join(lines[:number])), keys)
            if depth > deepest:
                deepest, found = depth, number
    return found


def _depth(table: Any, keys: list[str | int]) -> int:
    """How many of these keys lead somewhere. A missing key is blamed on the table that lacks it."""
    for depth, key in enumerate(keys):
        try:
            table = table[key]
        except (LookupError, TypeError):
            return depth
    return len(keys)
