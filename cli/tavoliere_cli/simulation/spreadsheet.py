"""CSV in which text stays text, whatever spreadsheet opens it."""

import csv
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tavoliere.text import plain

# Where the decimal mark is a comma, a spreadsheet starts a new cell at a semicolon too.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


def row_writer(columns: Sequence[str]) -> Callable[[Mapping[str, Any]], None]:
    """A function that prints a record on standard output, with the heading above the first."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    has_heading = False

    def write(record: Mapping[str, Any]) -> None:
        nonlocal has_heading
        if not has_heading:
            has_heading = True
            writer.writerow(map(cell, columns))
        writer.writerow(map(cell, record.values()))

    return write


def cell(value: Any) -> Any:
    """A value as it is written. An apostrophe stops a text from being run as a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return round(value, 6)
    return _FORMULA.sub(r"\1'", plain(value)) if isinstance(value, str) else value
