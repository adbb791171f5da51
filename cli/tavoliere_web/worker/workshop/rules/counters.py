"""A counter's item."""

from collections.abc import Iterator
from functools import partial

from tavoliere.rules.vocabulary import LARGEST_AMOUNT
from tavoliere.rules.written.general import clamped
from tavoliere.rules.written.model import Counter

from ....language import _
from .blanks import Item, Line, Outcome, Table, change, choice, number
from .named import add_named, named_items
from .scope import Scope


def add_counter(scope: Scope) -> Outcome:
    return add_named(scope, "counters", _("Tokens"), {"each": True})


def counter_items(scope: Scope) -> Iterator[Item]:
    for name, table, item in named_items(scope, "counters", _("Counter")):
        if counter := scope.writing.counters.get(name):
            item.sentence = scope.sentences.counter(counter)
            if item.is_open:
                item.lines += _lines(counter, table)
        yield item


def _lines(counter: Counter, table: Table) -> Iterator[Line]:
    def put(key: str, value: int | None) -> None:
        change(table, {key: value})
        if "start" in table:  # a new limit takes the start with it
            least, most = table.get("min", -LARGEST_AMOUNT), table.get("max", LARGEST_AMOUNT)
            table["start"] = clamped(table["start"], least, most)

    owners = {
        "each": (_("Each player has one"), partial(change, table, {"each": True})),
        "table": (_("There is one for the table"), partial(change, table, {"each": None})),
    }
    owner = "each" if counter.each else "table"
    yield Line("each", [choice("owner", _("Whose it is"), owner, owners)])
    span = (counter.least, counter.most)
    start = number("number", _("Starts at"), counter.start, span, partial(put, "start"))
    yield Line("start", [start], "field")
    for key, label, span in (
        ("min", _("Never below"), (-LARGEST_AMOUNT, counter.most)),
        ("max", _("Never above"), (counter.least, LARGEST_AMOUNT)),
    ):
        limit = number(
            "number", label, table.get(key), span, partial(put, key), partial(put, key, None)
        )
        yield Line(key, [limit], "field")
