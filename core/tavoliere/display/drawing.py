"""`Drawing`: a game's positions as SVG."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ..components.boards import Grid
from ..rules.events import Event
from .pages import PagesMixin
from .panels import Panel, Piece
from .placements import PlacementsMixin
from .scene import Presenter, Preview, Scene
from .words import Words


class Drawing(PagesMixin, PlacementsMixin, Presenter):
    """Draws a game for the browser, the site and `show --svg`. By default, from its fields."""

    @cached_property
    def words(self) -> Words:
        """The game's sentences."""
        return Words.of(self.game, self.options)

    def svg(self, scene: Scene, events: Sequence[Event] = ()) -> str:
        """The position as an SVG document, with arrows for the `events` that come next."""
        from .tabletop.svg import panels_as_svg
        from .tabletop.written import with_written

        panels = with_written(self.laid_out(Preview(scene)), self.game, scene)
        return panels_as_svg(panels, self.game.name)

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
        """The browser's table, after these `events`.

        A game that names its own drawing has one panel with its picture. Any other is `laid_out`.
        The page adds the counters and the cards of a variant file's rules.
        """
        from .tabletop.layout import in_words, table_panels

        if self.game.drawing is None:
            return self.laid_out(preview)
        told = []
        for panel in table_panels(self.game, self.options, preview):
            if lines := in_words(panel):
                told.append(": ".join(filter(None, [panel.title, ", ".join(lines)])))
        return [Panel("table", svg=self.preview(preview), description=". ".join(told))]

    def laid_out(self, preview: Preview) -> list[Panel]:
        """The panels that follow from the state's fields: any grid, the table and the players."""
        from .tabletop.grid import grid_panel
        from .tabletop.layout import table_panels

        panels = table_panels(self.game, self.options, preview)
        grid = getattr(self.options, "board", None)
        return [grid_panel(self.game, grid, preview), *panels] if isinstance(grid, Grid) else panels

    def announcement(self, events: Sequence[Event], scene: Scene) -> Panel | None:
        """A moment in this news that everybody should see, such as choices being revealed."""
        return None

    def acts(self, events: Sequence[Event], scene: Scene) -> list[Panel]:
        """This news as cards, which the page plays in order. By default, any announcement or roll.

        A tray's pieces travel towards the next that is `marked`, which then arrives. Those of a
        panel whose name starts with `roll` tumble.
        """
        from .tabletop.rolls import latest_roll

        acts = self.announcement(events, scene), latest_roll(self.words, events, scene.names)
        return [act for act in acts if act]

    def signs(self) -> Mapping[str, Piece]:
        """What the browser shows in place of each sign that labels have for the terminal."""
        return {}
