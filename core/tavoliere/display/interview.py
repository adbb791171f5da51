"""Asking a person a series of questions, with no terminal in sight."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from ..errors import TavoliereError
from ..language import _
from ..text import quoted

T = TypeVar("T")


class Question(NamedTuple):
    """Something to ask a person. If it is asked again, `problem` says what was wrong."""

    text: str
    problem: str = ""


# A generator that yields questions, is sent each typed answer, and returns what it has learnt.
Interview = Generator[Question, str, T]


def ask(text: str, read: Callable[[str], T]) -> Interview[T]:
    """Ask until `read` takes an answer without raising a `TavoliereError`."""
    problem = ""
    while True:
        answer = yield Question(text, problem)
        try:
            return read(answer.strip())
        except TavoliereError as error:
            problem = str(error)


def ask_number(text: str, most: int) -> Interview[int]:
    """Ask for a whole number from 0 to `most`."""

    def read(answer: str) -> int:
        if answer.isdecimal() and len(answer) <= len(str(most)) and int(answer) <= most:
            return int(answer)
        problem = _("Type a whole number from 0 to {most}, not {answer}.")
        raise TavoliereError(problem.format(most=most, answer=quoted(answer)))

    return ask(text, read)
