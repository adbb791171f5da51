"""The numbers in a variant's rules, such as `V2.by`, which a run can set like options."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from ..errors import BadData
from ..language import _
from ..rules.game import Game

_KEY = re.compile(r"[Vv]([0-9]{1,4})\.(.+)")

Path = tuple[str | int, ...]


def is_rule_number(key: str) -> bool:
    return _KEY.fullmatch(key) is not None


def with_numbers(game: Game, changes: Mapping[str, Any]) -> tuple[Game, dict[str, Any]]:
    """The game with those changes that are to its rules, and the others, which are options."""
    options = {key: value for key, value in changes.items() if not is_rule_number(key)}
    if len(options) == len(changes):
        return game, options
    tables = deepcopy(game.written)
    rules = [rule for table in tables for rule in table.get("rules", ())]
    for key, value in changes.items():
        if found := _KEY.fullmatch(key):
            number = int(found[1])
            if not 1 <= number <= len(rules):
                raise BadData(key, _("The game has no rule V{number}.").format(number=number))
            _set(rules[number - 1], _path(key, rules[number - 1], found[2]), value)
    changed = game.extend(id=game.id, title=game.title, description=game.description)
    return changed.with_written(tables), options


def _path(key: str, rule: Mapping[str, Any], name: str) -> Path:
    """A number goes by its whole path, as `if.round.min`, or by as much of its end as is unique."""
    paths = {_dotted(path): path for path, _value in _amounts(rule, ())}
    fitting = [whole for whole in paths if f".{whole}".endswith(f".{name}")]
    if name in paths:
        return paths[name]
    if len(fitting) == 1:
        return paths[fitting[0]]
    prefix = key.partition(".")[0]
    keys = ", ".join(f"{prefix}.{whole}" for whole in fitting or paths)
    if not keys:
        raise BadData(key, _("This rule has no number in it."))
    raise BadData(key, _("Name one of this rule's numbers: {keys}.").format(keys=keys))


def numbers_in(rule: Mapping[str, Any]) -> dict[str, int]:
    """A rule's numbers, by their whole paths."""
    return {_dotted(path): value for path, value in _amounts(rule, ())}


def _dotted(path: Path) -> str:
    return ".".join(map(str, path))


def _amounts(value: Any, path: Path) -> Iterator[tuple[Path, int]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _amounts(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _amounts(item, (*path, index))
    elif type(value) is int:
        yield path, value


def _set(table: Any, path: Path, value: Any) -> None:
    *parents, last = path
    for key in parents:
        table = table[key]
    table[last] = value
