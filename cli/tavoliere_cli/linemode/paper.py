"""`Paper`: where a conversation is written, be it this terminal or a guest's."""

from abc import ABC, abstractmethod

from rich.console import Console, RenderableType

from ..views.spans import Row

_FEWEST_COLUMNS = 40
_MOST_COLUMNS = 120
_FEWEST_ROWS = 10


class Paper(ABC):
    """If it `has_person`, somebody is reading it as it comes, and not a script."""

    def __init__(self, console: Console, *, has_person: bool) -> None:
        self._console = console
        self.has_person = has_person

    @property
    def width(self) -> int:
        """The columns to fill. Longer lines would be hard to read."""
        return min(max(self._console.width, _FEWEST_COLUMNS), _MOST_COLUMNS)

    @property
    def height(self) -> int:
        """The rows that are in view at once."""
        return max(self._console.height, _FEWEST_ROWS)

    def rows(self, content: RenderableType) -> list[Row]:
        """The rows that something would take."""
        options = self._console.options.update(width=self.width)
        return [_trimmed(row) for row in self._console.render_lines(content, options, pad=False)]

    def show(self, content: RenderableType) -> None:
        """Print a picture or a table."""
        self.show_rows(self.rows(content))

    @abstractmethod
    def show_rows(self, rows: list[Row]) -> None: ...

    @abstractmethod
    def say(self, text: str = "", style: str = "") -> None:
        """Print some sentences."""

    @abstractmethod
    def caution(self, text: str) -> None:
        """Print a warning."""

    @abstractmethod
    def wipe(self) -> None:
        """Remove what the last person saw and typed."""


def _trimmed(row: Row) -> Row:
    """Without the spaces at its end."""
    while row and not row[-1].text.strip():
        row = row[:-1]
    if not row:
        return row
    return [*row[:-1], row[-1]._replace(text=row[-1].text.rstrip())]
