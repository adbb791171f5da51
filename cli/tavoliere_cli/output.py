"""Printing. Results go to standard output and all else to standard error, always as plain text."""

import json
import sys
from typing import TYPE_CHECKING, Any, TextIO

from tavoliere.text import plain

from .language import _

if TYPE_CHECKING:
    from rich.console import Console

__all__ = ["caution", "complain", "console", "say", "say_json"]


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


def console(*, stderr: bool = False) -> "Console":
    """A Rich console that takes strings as they are: no markup, emoji codes or highlighting."""
    from rich.console import Console

    class Literal(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with 1, which means a refusal here

    return Literal(stderr=stderr, markup=False, emoji=False, highlight=False)
