"""The errors that a user can cause."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from os import PathLike

from .language import _
from .lists import one_of
from .text import did_you_mean, plain, quoted

__all__ = [
    "BadData",
    "BadFile",
    "IllegalMove",
    "ImpossibleLuck",
    "MalformedMove",
    "TavoliereError",
    "blaming",
    "within",
]


class TavoliereError(Exception):
    """The base of every error that a user can cause. Its text is safe to print."""

    def __str__(self) -> str:
        return plain(self._sentence())

    def _sentence(self) -> str:
        return super().__str__()


class IllegalMove(TavoliereError):
    """A refused move. `rule` explains why, unless the move is malformed or out of turn."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def _sentence(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class MalformedMove(IllegalMove):
    """Text that is not a move in the game's notation."""


class ImpossibleLuck(TavoliereError):
    """A roll or a draw that cannot happen."""


class BadData(TavoliereError):
    """A wrong value. `field` is its place, such as `position.players[1].hand`."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(field, cause)
        self.field = field
        self.cause = cause

    @classmethod
    def wrong(cls, field: str, value: object, allowed: str) -> "BadData":
        """The error for a value that is not what is `allowed`."""
        cause = _("It must be {allowed}, not {value}.")
        return cls(field, cause.format(allowed=allowed, value=quoted(value)))

    @classmethod
    def out_of_range(cls, field: str, value: int, low: int, high: int) -> "BadData":
        """The error for a number that is too small or too large."""
        allowed = _("a whole number from {low} to {high}")
        return cls.wrong(field, value, allowed.format(low=low, high=high))

    @classmethod
    def not_among(cls, field: str, value: object, words: Collection[str]) -> "BadData":
        """The error for a value that is none of a few words."""
        cause = cls.wrong(field, value, one_of(map(quoted, words))).cause
        return cls(field, cause + did_you_mean(value, words))

    @classmethod
    def clash(cls, cause: str, *options: str) -> "BadData":
        """The error for options that do not go together."""
        return cls(", ".join(f"options.{name}" for name in options), cause)

    def under(self, field: str) -> "BadData":
        """The same error, inside an enclosing field."""
        joint = "." if self.field and not self.field.startswith("[") else ""
        return BadData(f"{field}{joint}{self.field}", self.cause)

    def _sentence(self) -> str:
        return f"{self.field}: {self.cause}" if self.field else self.cause


class BadFile(TavoliereError):
    """A file that cannot be read, written or understood."""

    def __init__(self, path: str | PathLike[str], cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def _sentence(self) -> str:
        return f"{self.path}: {self.cause}"


def warn(message: str) -> None:
    """Tell the user, in one line, of something that does not stop the program."""
    logging.getLogger("tavoliere").warning("%s", plain(message))


def unknown_key(key: object, keys: Collection[str], also: Collection[str] = ()) -> BadData:
    """The error for a stray key. It suggests the nearest of `keys` and `also`, or lists `keys`."""
    listing = _("The keys are: {names}.").format(names=", ".join(keys))
    hint = did_you_mean(key, [*keys, *also], otherwise=listing)
    return BadData(str(key)[:60], _("There is no such key.") + hint)


@contextmanager
def within(field: str) -> Iterator[None]:
    """Say that any `BadData` raised inside lies under `field`."""
    try:
        yield
    except BadData as error:
        raise error.under(field) from None


@contextmanager
def blaming(path: str | PathLike[str]) -> Iterator[None]:
    """Put a file's name on any error raised inside."""
    try:
        yield
    except TavoliereError as error:
        if isinstance(error, BadFile) and error.path == path:
            raise
        raise BadFile(path, str(error)) from None
