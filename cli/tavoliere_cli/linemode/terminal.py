"""A conversation in lines of text, with a person at a terminal or with a program."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from rich.cells import cell_len
from rich.text import Text

from tavoliere import TavoliereError
from tavoliere.text import plain

from ..language import _
from ..output import caution, console
from ..signals import waking_each_second
from ..views.spans import Row, stacked
from .paper import Paper

T = TypeVar("T")


class Quit(EOFError):
    """The person typed `quit`, which ends a conversation as the end of input does."""


def is_quit(line: str) -> bool:
    """Is this a wish to stop?"""
    return line.casefold() in ("quit", "exit", _("quit"))


def is_yes(line: str) -> bool:
    answer = line.casefold()
    return bool(answer) and any(yes.startswith(answer) for yes in ("yes", _("yes"), "si"))


def yes_or_no(question: str) -> str:
    """The prompt for a question whose answer is no, unless the person says yes."""
    return _("{question} (y/n) ").format(question=question)


class Terminal(Paper):
    """With `stderr`, the conversation leaves standard output free for a result."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(console(stderr=stderr), has_person=sys.stdin.isatty())
        self._ahead: str | None = None
        self._edits = self.has_person and not stderr and sys.stdout.isatty()

    def show_rows(self, rows: list[Row]) -> None:
        self._console.print(stacked(rows), end="", crop=False)

    def caution(self, text: str) -> None:
        caution(text)

    def say(self, text: str = "", style: str = "") -> None:
        """Only a screen has the sentences wrapped: a program wants whole lines."""
        content = Text("\n".join(map(plain, text.split("\n"))), style)
        if self._console.is_terminal:
            self.show(content)
        else:
            self._console.print(content, soft_wrap=True)

    def say_whole(self, text: str) -> None:
        """Print a line unbroken, such as a command to copy."""
        self._console.print(Text(plain(text)), soft_wrap=True)

    def read(self, prompt: str = "> ") -> str:
        """The next line. It raises `EOFError` at the end of input, and `Quit` for `quit`."""
        try:
            line = self._line(plain(prompt)).strip()
        except (EOFError, KeyboardInterrupt):
            self.say()
            raise
        if is_quit(line):
            raise Quit
        return line

    def _line(self, prompt: str) -> str:
        if self._edits:
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives `input` its editing keys)
            with waking_each_second():
                return input(prompt)
        self._console.print(Text(prompt), end="", soft_wrap=True)
        line = self._ahead or sys.stdin.readline()
        self._ahead = None
        if not line:
            raise EOFError
        if not self.has_person:
            self.say(line.strip())  # a pipe does not echo
        return line

    @contextmanager
    def above(self, prompt: Callable[[], str]) -> Iterator[None]:
        """What is said inside goes above a line that another thread is reading at a prompt."""
        with self._console.capture() as said:
            yield
        if not (text := said.get()):
            return
        line = plain(prompt())
        start = "\n"
        if self._edits and (readline := sys.modules.get("readline")):
            line += plain(readline.get_line_buffer())
            if not self._console.is_dumb_terminal:
                start = "\r" + "\x1b[A" * (cell_len(line) // self._console.width) + "\x1b[J"
        print(start + text + line, end="", file=self._console.file, flush=True)

    def ask(self, read: Callable[[str], T]) -> T:
        """Read lines until one is accepted."""
        while True:
            try:
                return read(self.read())
            except TavoliereError as error:
                self.say(str(error), "red")

    def confirm(self, question: str) -> bool:
        return is_yes(self.read(yes_or_no(question)))

    def put_back(self, line: str) -> None:
        """Have the next `read` give this line again."""
        self._ahead = line

    def wipe(self) -> None:
        if self._console.is_terminal:
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")  # the last code clears the scrollback
        if readline := sys.modules.get("readline"):
            readline.clear_history()
