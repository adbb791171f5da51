"""A game's options: how they are declared, and how users' values are checked."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Self, Union, cast, get_args, get_origin, get_type_hints

import attrs

from ..errors import BadData, TavoliereError, within
from ..files.reading import parse_toml
from ..language import N_, _
from ..lists import one_of
from ..text import did_you_mean, quoted, spelt_as

_LARGEST = 1_000_000
_PAIRS = tuple[tuple[int, int], ...]


def option(
    default: Any,
    help: str,
    *,
    low: int = 0,
    high: int = _LARGEST,
    read: Callable[[Path], Any] | None = None,
    label: str = "",
    choices: Mapping[Any, str] | None = None,
    rare: bool = False,
) -> Any:
    """Declare an option: an `int`, `bool`, `str`, `Literal` or `tuple[int, ...]`, or `None`.

    A list of pairs is a `tuple[tuple[int, int], ...]`. Numbers lie between `low` and `high`.
    With `read` the user gives a file's path, and the option holds the JSON data that `read`
    makes of it, which `Options.complete` must check.

    A form calls it by its `label`, of a few words, and a `Literal`'s values by their `choices`.
    It folds a `rare` option away. Mark all these texts with `N_`.
    """
    details = {
        "help": help,
        "low": low,
        "high": high,
        "read": read,
        "label": label,
        "choices": choices or {},
        "rare": rare,
    }
    return attrs.field(default=default, metadata={Option: details})


def fixed(value: Any) -> Any:
    """Leave out an inherited option that means nothing to a game, as in `links = fixed(())`.

    It always has this value, and no form, help or workshop offers it.
    """
    return attrs.field(default=value, metadata={fixed: True})


class Option(NamedTuple):
    """One option, as forms, help and error messages describe it."""

    name: str
    type: Any
    default: Any
    help: str = ""
    low: int = 0
    high: int = _LARGEST
    read: Callable[[Path], Any] | None = None
    label: str = ""
    choices: Mapping[Any, str] = {}
    rare: bool = False

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        if self.read:
            return _("the path of a file")
        if get_origin(self.type) is Literal:
            return one_of(map(quoted, get_args(self.type)))
        phrases = {
            bool: _("true or false"),
            str: _("a text"),
            int: _("a whole number from {low} to {high}"),
            _PAIRS: _("a list of pairs, such as [[1, 2]], of whole numbers from {low} to {high}"),
        }
        phrase = phrases.get(self.type) or _("a list of whole numbers from {low} to {high}")
        return phrase.format(low=self.low, high=self.high)

    def checked(self, value: Any) -> Any:
        """The value as the game holds it, if it is allowed."""
        if self.read or (value is None and self.default is None):
            return value
        if self.type == _PAIRS:
            if isinstance(value, list | tuple) and all(map(self._is_pair, value)):
                return tuple(map(tuple, value))
        elif get_origin(self.type) is tuple:
            if isinstance(value, list | tuple) and all(map(self._in_range, value)):
                return tuple(value)
        elif get_origin(self.type) is Literal:
            value = spelt_as(value, get_args(self.type))
            if value in get_args(self.type) and not isinstance(value, bool):
                return value
        elif self.type is int:
            if self._in_range(value):
                return value
        elif isinstance(value, self.type):
            return value
        raise BadData.wrong(self.name, value, self.allowed)

    def _in_range(self, value: object) -> bool:
        return type(value) is int and self.low <= value <= self.high

    def _is_pair(self, value: object) -> bool:
        if not isinstance(value, list | tuple):
            return False
        return len(value) == 2 and all(map(self._in_range, value))


@attrs.frozen(slots=False, kw_only=True)
class Options:
    """The options that every game has. A game's own are a frozen attrs subclass.

    With `slots=False`, a `functools.cached_property` can hold what is built from the options
    and shared by every copy of a match, such as a board.
    """

    max_rounds: int = option(
        1000,
        N_(
            "The game stops unfinished if this round does not end it. "
            "For a deadline with winners, write a rule that ends the game."
        ),
        low=1,
        high=100_000,
        label=N_("Limit on rounds"),
        rare=True,
    )

    def complete(self) -> Self:
        """Fill in defaults that depend on other options, and raise `BadData` if any clash."""
        return self

    @property
    def things_with_rules(self) -> Mapping[str, Mapping[str, Any]]:
        """The things that these options bring, such as tiles, which have `rules` as a file's are.

        Each has its `title`, its `rules`, and the `field` and any `file` that an error names,
        under its key.
        """
        return {}

    def seat(self, players: int) -> None:
        """Raise `BadData` if these options leave no room for so many players."""


def declared(options: type[Options]) -> dict[str, Option]:
    """The options of a class, by name, with the engine's own last."""
    return _declared(cast(type, options))


@cache
def _declared(options: type) -> dict[str, Option]:
    hints = get_type_hints(options)
    found = {}
    for field in sorted(attrs.fields(options), key=lambda field: field.name == "max_rounds"):
        if fixed in field.metadata:
            continue
        hint = hints[field.name]
        if get_origin(hint) in (Union, UnionType):
            hint = next(arg for arg in get_args(hint) if arg is not NoneType)
        details = field.metadata.get(Option, {})
        found[field.name] = Option(field.name, hint, field.default, **details)
    return found


def read_files(
    options: type[Options],
    values: Mapping[str, Any],
    folder: Path,
    already: dict[object, Any] | None = None,
) -> dict[str, Any]:
    """The same values, with each file's data in place of its path, which starts at `folder`.

    Calls that share `already` read each file once.
    """
    if already is None:
        already = {}
    known = declared(options)
    resolved = dict(values)
    for name, value in values.items():
        read = known[name].read if name in known else None
        if read and isinstance(value, str | Path):
            path = folder / value
            if (read, path) not in already:
                already[read, path] = read(path)
            resolved[name] = already[read, path]
    return resolved


def with_full_paths(
    options: type[Options], values: Mapping[str, Any], folder: Path
) -> dict[str, Any]:
    """The same values, with each file's path in full. A relative one starts at `folder`."""
    full = dict(values)
    for name, value in values.items():
        if isinstance(value, str | Path):
            option = declared(options).get(name)
            if option and option.read:
                full[name] = str((folder / value).absolute())
    return full


def build(options: type[Options], values: Mapping[str, Any]) -> Options:
    """Check users' values, and make the complete options from them."""
    known = declared(options)
    # A save from before an option was left out may still name it.
    fixed_values = {
        field.name: _listed(field.default)
        for field in attrs.fields(options)
        if fixed in field.metadata
    }
    values = {
        name: value for name, value in values.items() if (name, value) not in fixed_values.items()
    }
    with within("options"):
        for name in values:
            if name not in known:
                listing = _("The options are: {names}.").format(names=", ".join(known))
                hint = did_you_mean(name, known, otherwise=listing)
                raise BadData(str(name), _("There is no such option.") + hint)
        chosen = options(**{name: known[name].checked(value) for name, value in values.items()})
    return chosen.complete()


def as_data(options: Options) -> dict[str, Any]:
    """Every option's value, as JSON data."""
    return {name: _listed(getattr(options, name)) for name in declared(type(options))}


def _listed(value: Any) -> Any:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value


def read_value(text: str) -> Any:
    """An option's value as it is typed on a command line: TOML, or else plain text."""
    try:
        table = parse_toml(f"value = {text}")
    except TavoliereError:
        return text
    return table["value"] if len(table) == 1 else text
