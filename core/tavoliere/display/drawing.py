"""`Drawing`: a game's positions as SVG."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from ..rules.events import Event
from ..rules.game import Game
from .facts import listing
from .pages import PagesMixin
from .panels import Panel, Piece
from .placements import PlacementsMixin
from .scene import Presenter, Preview, Scene

_INK = "#2b2620"
_PAPER = "#faf6ec"
_WIDTH_PX = 640
_MARGIN_PX = 24
_INDENT_PX = 22
_TITLE_Y_PX = 34
_TITLE_SIZE_PX = 24
_FIRST_LINE_Y_PX = 76
_TEXT_SIZE_PX = 18
_LINE_HEIGHT_PX = 26
_LINE_CHARACTERS = 54


class Drawing(PagesMixin, PlacementsMixin, Presenter):
    """Draws a game for the browser, the site and `show --svg`. By default, as a listing."""

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        """The position as an SVG document, with arrows for the `events` that come next."""
        from .canvas import Canvas

        canvas = Canvas()
        canvas.text(
            self.game.name, _MARGIN_PX, _TITLE_Y_PX, _TITLE_SIZE_PX, font_weight="bold", fill=_INK
        )
        y = _FIRST_LINE_Y_PX
        for depth, line in _listing_lines(scene, self.game):
            x = _MARGIN_PX + _INDENT_PX * depth
            width = _LINE_CHARACTERS - 2 * depth
            for part in textwrap.wrap(line, width, max_lines=12, placeholder=" …"):
                canvas.text(part, x, y, _TEXT_SIZE_PX, font_family="monospace", fill=_INK)
                y += _LINE_HEIGHT_PX
        return canvas.svg(_WIDTH_PX, y, self.game.name, paper=_PAPER)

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


def _listing_lines(scene: Scene, game: Game) -> Iterator[tuple[int, str]]:
    """Each line of a position's listing, with the depth to which it is indented."""
    table, players = listing(scene, translate=game.gettext)
    for line in table:
        yield 0, line
    for name, facts in zip(scene.names, players, strict=True):
        if facts:
            yield 0, name
        for fact in facts:
            yield 1, fact
