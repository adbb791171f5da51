"""`Drawing`: a game's pictures as SVG, and the pages that it adds to the rules site."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..rules.events import Event
from .facts import listing
from .panels import Panel, Piece
from .scene import Presenter, Preview, Scene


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


class Placement(NamedTuple):
    """An option that the site's workshop sets by taps on the game's `plan`.

    Attributes:
        option: Its name.
        label: What one tap places, in the current language.
        symbol: The character that stands for that.
        taps: How many spots make one entry, such as the two ends of a link.
    """

    option: str
    label: str
    symbol: str
    taps: int = 1


class Drawing(Presenter):
    """Draws a game for the browser, the site and `show --svg`. By default, as a listing."""

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        """The position as an SVG document, with arrows for the `events` that come next."""
        from .canvas import Canvas

        canvas = Canvas()
        canvas.text(self.game.name, 24, 34, 24, font_weight="bold", fill="#2b2620")
        y, (table, players) = 76, listing(scene, translate=self.game.gettext)
        lines = [(0, line) for line in table]
        for name, facts in zip(scene.names, players, strict=True):
            lines += [(0, name), *((1, line) for line in facts)] if facts else []
        for depth, line in lines:
            for part in textwrap.wrap(line, 54 - 2 * depth, max_lines=12, placeholder=" …"):
                canvas.text(part, 24 + 22 * depth, y, 18, font_family="monospace", fill="#2b2620")
                y += 26
        return canvas.svg(640, y, self.game.name, paper="#faf6ec")

    def storyboard(
        self,
        frames: Sequence[tuple[Scene, Sequence[Event]]],
        refused: Sequence[str] = (),
        *,
        zoom: bool = True,
    ) -> list[str]:
        """A picture for each step of a worked example or a round: by default, its `svg`.

        With all the steps in view, a game can mark what each has changed, and may `zoom` in.
        `refused` are the moves that the example shows to be illegal at its end.
        """
        return [self.svg(scene, events) for scene, events in frames]

    def preview(self, preview: Preview) -> str:
        """The same for a draft: by default, just its scene."""
        return self.svg(preview.scene)

    def panels(self, preview: Preview, events: Sequence[Event] = ()) -> list[Panel]:
        """The browser's table, after these `events`: by default, one panel with the picture."""
        table, players = listing(preview.scene, translate=self.game.gettext)
        seats = zip(preview.scene.names, players, strict=True)
        lines = [*table, *(f"{name}: {', '.join(facts)}" for name, facts in seats if facts)]
        return [Panel("table", svg=self.preview(preview), description=". ".join(lines))]

    def announcement(self, events: Sequence[Event], scene: Scene) -> Panel | None:
        """A moment in this news that everybody should see, such as choices being revealed."""
        return None

    def signs(self) -> Mapping[str, Piece]:
        """What the browser shows in place of each sign that labels have for the terminal."""
        return {}

    def picture(self, name: str) -> str | None:
        """The SVG for `![caption](picture:NAME)` in a page, if the game has one of this name."""
        return None

    def pages(self) -> list[Page]:
        """The pages that the game makes from its own data, in the current language."""
        return []

    def heat_map(self, counts: Mapping[Any, float], title: str = "") -> str | None:
        """Counts by place, as SVG, in a game that has a board."""
        return None

    def placements(self) -> list[Placement]:
        """The options that are set by tapping. A game that has any gets a workshop on the site."""
        return []

    def plan(self, placed: Mapping[str, Sequence[Any]]) -> str:
        """The board as SVG with spots, and these values of its `placements`, which may clash."""
        raise NotImplementedError

    def place(self, option: str, placed: Sequence[Any], spots: Sequence[str]) -> list[Any]:
        """The value of one of its `placements`, after these spots are tapped."""
        raise NotImplementedError
