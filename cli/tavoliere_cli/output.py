"""Printing. Results go to standard output and all else to standard error, always as plain text."""

import json
import sys
from typing import Any, TextIO

from rich.console import Console

from tavoliere.text import plain

from .language import _


def say(text: str = "", file: TextIO | None = None) -> None:
    """Print a result. Any control character but the line end is spelt out."""
    print("\n".join(map(plain, text.split("\n"))), file=file)


def complain(text: str) -> None:
    """Print an error, a warning or a note of progress."""
    say(text, sys.stderr)


def caution(message: str) -> None:
    """Print a warning."""
    complain(_("Warning: {message}").format(message=message))


def say_json(data: Any) -> None:
    """Print JSON on one line, in ASCII, which no encoding or terminal can change."""
    print(json.dumps(data))


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which means a refusal here


def console(*, stderr: bool = False) -> Console:
    """A Rich console that takes strings as they are: no markup, emoji codes or highlighting."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
