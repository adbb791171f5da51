"""What counters, terrains and decks share: a name in the file, which follows their title."""

from collections.abc import Container, Iterator
from functools import partial
from itertools import count

from ..titles import Title, ascii_words, shown
from .blanks import Item, Line, Outcome, Table, title_line
from .lists import delete_button
from .scope import Scope

_LONGEST_NAME = 30


def named_items(scope: Scope, kind: str, tag: str) -> Iterator[tuple[str, Table, Item]]:
    """The name, the table and the beginnings of the item of each that the draft has."""
    named = scope.written.get(kind, {})
    for index, (name, table) in enumerate(named.items()):
        item = Item(f"{kind}.{index}", tag, shown(table.get("title", name)))
        item.is_open = scope.is_open(item.key)
        if item.is_open:
            rename = partial(_rename, scope, kind, name, table.get("title", name))
            item.lines = [title_line(table, then=rename)]
            item.closing_lines = [Line("tools", [delete_button(partial(named.pop, name))], "tools")]
        yield name, table, item


def add_named(scope: Scope, kind: str, title: str, table: Table) -> Outcome:
    named = scope.written.setdefault(kind, {})
    title = free_title(title, [shown(other.get("title", "")) for other in named.values()])
    named[_free_name(scope, kind, title)] = {"title": title, **table}
    return Outcome(opened=f"{kind}.{len(named) - 1}")


def free_title(title: str, taken: Container[str]) -> str:
    numbered = (f"{title} {number}" for number in count(2))
    return next(other for other in numbered if other not in taken) if title in taken else title


def _name(kind: str, title: Title) -> str:
    name = "_".join(ascii_words(title))[:_LONGEST_NAME].strip("_")
    return name if name[:1].isalpha() else f"{kind}_{name}".strip("_")


def _free_name(scope: Scope, kind: str, title: Title) -> str:
    """Nor may it be a parent's, which it would replace."""
    taken = {*scope.written[kind], *scope.vocabulary.facts, *_inherited(scope, kind)}
    taken = {name.replace("-", "_") for name in taken}
    name = _name(kind, title)
    numbered = (f"{name}_{number}" for number in count(2))
    return next(other for other in numbered if other not in taken) if name in taken else name


def _inherited(scope: Scope, kind: str) -> list[str]:
    return [name for table in scope.game.written for name in table.get(kind, ())]


def _rename(scope: Scope, kind: str, name: str, old_title: Title) -> None:
    """A name stays once a rule uses it, and so does one that a file's author chose."""
    named = scope.written[kind]
    title = named[name].get("title")
    is_ours = name == _name(kind, old_title) and name not in _inherited(scope, kind)
    if not title or not is_ours or _name(kind, title) == name:
        return
    new = _free_name(scope, kind, title)
    renamed = {new if other == name else other: table for other, table in named.items()}
    if not scope.mistake(scope.written | {kind: renamed}):
        scope.written[kind] = renamed
