"""A deck's CSV file, in any of the forms that spreadsheets and people give it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from tavoliere import BadData, BadFile
from tavoliere.files.reading import read_text
from tavoliere.text import did_you_mean, normal_form, quoted

from .cards import Cards
from .language import _

CORNERS = ("corner1", "corner2", "corner3", "corner4")
REQUIRED = ("number", "colour", *CORNERS)
COLUMNS = (*REQUIRED, "subject")

# The column that each heading names.
_HEADINGS = {column: column for column in COLUMNS} | {
    "color": "colour",
    "colore": "colour",
    "numero": "number",
    "soggetto": "subject",
    "angolo1": "corner1",
    "angolo2": "corner2",
    "angolo3": "corner3",
    "angolo4": "corner4",
}
_SEPARATORS = ",;\t|"
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
# How a workbook starts: as a zip archive, or as old Excel's compound file.
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# The header is sought in so many lines with text, and a misspelling in so many headings.
_MOST_SEARCHED = 1000
_LONGEST_HEADING = 100
_LETTER = re.compile("[A-Za-z]")
_OPENING_QUOTES = tuple("“”„‘«")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
# Three decimals are left out, since "1.000" is a thousand in Italian.
_NUMBER = re.compile(r"\d{1,9}(?![.,]\d{3}$)([.,]\d{1,20})?([eE]\+?0?\d)?")


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_deck(path: Path) -> list[dict[str, Any]]:
    """The cards in a file, in rising order, as the `cards` option holds them."""
    try:
        return _cards(read_text(path))
    except BadData as error:
        raise BadFile(path, error.cause) from None
    except BadFile:
        if not _is_workbook(path):
            raise
        cause = _("It is a workbook. Export the sheet of cards as CSV, and give that file.")
        raise BadFile(path, cause) from None


def _is_workbook(path: Path) -> bool:
    """Is this file, which is not text, a spreadsheet's own? It may have been renamed as CSV."""
    suffix = path.suffix.lower()
    try:
        if path.is_dir():  # as Numbers may save one
            return suffix == ".numbers"
        if suffix not in (*_WORKBOOK_SUFFIXES, ".csv") or not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(4) in _WORKBOOK_SIGNATURES
    except OSError:
        return False


def deck_text(cards: Cards) -> str:
    """A deck as the text of a file that `read_deck` reads."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for number in range(1, len(cards) + 1):
        card = cards[number]
        writer.writerow([number, card.colour, *card.corners, card.subject])
    return text.getvalue()


def _cards(text: str) -> list[dict[str, Any]]:
    separator, header = _find_header(text)
    places = _column_places(header)
    cards: dict[int, dict[str, Any]] = {}
    line_of: dict[int, int] = {}
    for row in _rows(text, separator, header.line + 1):
        if row.cells == header.cells:  # a printed list repeats its header on every page
            continue
        card = _card(row, places, len(header.cells))
        number = card["number"]
        if number in cards:
            cause = _("Card {number} is repeated: it is on line {line} too.")
            raise _error_at(row.line, cause.format(number=number, line=line_of[number]))
        cards[number] = card
        line_of[number] = row.line
    if not cards:
        raise _error_at(header.line, _("There are no cards below the header."))
    for expected, number in enumerate(sorted(cards), 1):
        if number != expected:
            cause = _("Card {missing} is missing: the next after it is card {number}.")
            raise _error_at(line_of[number], cause.format(missing=expected, number=number))
    return [cards[number] for number in sorted(cards)]


def _rows(text: str, separator: str, first: int) -> Iterator[_Row]:
    """The rows that hold anything, from line `first` on, without their empty last cells."""
    lines = [line + "\n" for line in text.split("\n")[first - 1 :]]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = first
    try:
        for cells in reader:
            if any("\n" in cell and cell.count(separator) >= len(CORNERS) for cell in cells):
                raise csv.Error  # an unclosed quote has taken in the rows below
            if tidy := _tidy(cells):
                yield _Row(line, tidy)
            line = first + reader.line_num
    except csv.Error:
        raise _error_at(line, _("A value is too long, or its quotes are never closed.")) from None


def _tidy(cells: list[str]) -> list[str]:
    """The cells without invisible characters or stray spaces, up to the last that is not empty."""
    tidy = [
        " ".join(normal_form(cell).translate(_INVISIBLE).split()) if cell else "" for cell in cells
    ]
    while tidy and not tidy[-1]:
        tidy.pop()
    return tidy


def _heading(cell: str) -> str:
    """A heading without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFD", normal_form(cell[:_LONGEST_HEADING], caseless=True))
    return "".join(filter(str.isalnum, letters))


def _find_header(text: str) -> tuple[str, _Row]:
    """The separator and the line that together give the most headings."""
    best = None
    most_headings = 1  # a title may hold one by chance
    numbered = enumerate(text.split("\n"), 1)
    lines = ((number, line) for number, line in numbered if _LETTER.search(line))
    for number, line in islice(lines, _MOST_SEARCHED):
        if len(line) > csv.field_size_limit():
            continue
        for separator in _SEPARATORS:
            if separator not in line:
                continue
            cells = _tidy(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            columns = {_HEADINGS.get(_heading(cell)) for cell in set(cells)} - {None}
            if len(columns) > most_headings:
                best = separator, _Row(number, cells)
                most_headings = len(columns)
        if most_headings >= len(REQUIRED):
            break
    if best is None:
        cause = _("No line is a header. Above the cards, name the columns: {columns}.")
        raise BadData("", cause.format(columns=", ".join(REQUIRED)))
    return best


def _column_places(header: _Row) -> dict[str, int]:
    """Where each column is. Those of the owner's own, such as notes, are passed over."""
    places: dict[str, int] = {}
    for place, cell in enumerate(header.cells):
        column = _HEADINGS.get(_heading(cell))
        if column in places:
            cause = _("The column {column} is there twice.")
            raise _error_at(header.line, cause.format(column=quoted(column)))
        if column:
            places[column] = place
    absent = [heading for heading, column in _HEADINGS.items() if column not in places]
    for cell in islice(filter(None, header.cells), _MOST_SEARCHED):
        heading = _heading(cell)
        if heading in _HEADINGS:
            continue
        if hint := did_you_mean(heading, absent):
            cause = _("A deck has no column {column}.").format(column=quoted(cell))
            raise _error_at(header.line, cause + hint)
    for column in REQUIRED:
        if column not in places:
            cause = _("The column {column} is missing. A deck needs: {columns}.")
            cause = cause.format(column=quoted(column), columns=", ".join(REQUIRED))
            raise _error_at(header.line, cause)
    return places


def _card(row: _Row, places: dict[str, int], width: int) -> dict[str, Any]:
    padded = row.cells + [""] * (width - len(row.cells))
    values = {column: padded[place] for column, place in places.items()}
    too_long = len(row.cells) > width
    # A subject may really start with a quotation.
    suspects = row.cells if too_long else [values[column] for column in REQUIRED]
    if any(cell.startswith(_OPENING_QUOTES) for cell in suspects):
        raise _error_at(row.line, _('It has curly quotes. Use straight ones, like "this".'))
    if too_long:
        cause = _(
            "It has {count} values, but the header has {width}. "
            "Put quotes round a value that holds the separator."
        )
        raise _error_at(row.line, cause.format(count=len(row.cells), width=width))
    number = _number(values["number"], row.line)
    for column in REQUIRED:
        if not values[column]:
            cause = _("Card {number} has nothing in the column {column}.")
            raise _error_at(row.line, cause.format(number=number, column=quoted(column)))
    return {
        "number": number,
        "colour": values["colour"],
        "corners": [values[corner] for corner in CORNERS],
        "subject": values.get("subject", ""),
    }


def _number(text: str, line: int) -> int:
    value = Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else 0
    if value < 1 or value != int(value):
        cause = _("A card's number is a whole number from 1, not {value}.")
        raise _error_at(line, cause.format(value=quoted(text)))
    return int(value)


def _error_at(line: int, cause: str) -> BadData:
    return BadData("", _("Line {line}: {cause}").format(line=line, cause=cause))
