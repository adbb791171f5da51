"""What a game adds to the rules site and to a simulation's report."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Exhibit(NamedTuple):
    """One of the things that a `Page` shows side by side, such as a card. Its texts are plain.

    Attributes:
        key: Its anchor on the page.
        title: Its name.
        svg: Its picture.
        lines: What is said of it. With none, it shows only its picture.
        facets: Its values for each of the page's filters, by the filter's title.
        links: The keys of other exhibits, by what they are to this one.
    """

    key: str
    title: str
    svg: str
    lines: Sequence[str] = ()
    facets: Mapping[str, Sequence[str]] = {}
    links: Mapping[str, str] = {}


class Page(NamedTuple):
    """A page that a game adds to the rules site.

    Attributes:
        name: Its address, the same in every language.
        text: Markdown that starts with a title, and may show `![caption](picture:NAME)`.
        exhibits: What it shows in place of a line `![](exhibits:)`, or else below the text.
        filters: The values by which a reader can narrow the exhibits, by the filter's title.
    """

    name: str
    text: str
    exhibits: Sequence[Exhibit] = ()
    filters: Mapping[str, Sequence[str]] = {}


class PagesMixin:
    """The methods of a `Drawing` for pages. By default a game adds nothing."""

    def picture(self, name: str) -> str | None:
        """The SVG for `![caption](picture:NAME)` in a page, if the game has one of this name."""
        return None

    def pages(self) -> list[Page]:
        """The pages that the game makes from its own data, in the current language."""
        return []

    def heat_map(self, counts: Mapping[Any, float], title: str = "") -> str | None:
        """Counts by place, as SVG, in a game that has a board."""
        return None
