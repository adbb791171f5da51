"""`Screen`: a game's picture in a terminal."""

from typing import TYPE_CHECKING, ClassVar

from ..errors import TavoliereError
from ..language import _
from ..text import plain
from .controls import Controls
from .scene import Presenter, Preview, Scene
from .words import Words

if TYPE_CHECKING:  # Rich is slow to load, and only a terminal needs it
    from rich.console import RenderableType
    from rich.text import Text


class Screen(Presenter):
    """Draws a scene with Rich. It must read without colour too. Every method is optional.

    What a spot means, and what a tap on it does, is for the game's `Controls` to say.
    """

    spare_rows: ClassVar[int] = 0
    """How many rows the picture can give up to headlines in a small window, and keep its shape."""

    shows_written: ClassVar[bool] = False
    """Does it show the counters and the cards of a variant file's rules? If not, they go below."""

    def __init_subclass__(cls) -> None:
        for method in ("offer", "gesture", "explain"):
            if hasattr(cls, method):
                message = _(
                    "{screen} defines {method}, but a Screen only draws. Move it to a subclass "
                    "of Controls, and name that in Game(controls=…)."
                )
                raise TavoliereError(message.format(screen=cls.__name__, method=method))

    def picture(self, scene: Scene, width: int, height: int) -> "RenderableType | None":
        """The position, in at most `width` columns and, where it can be, `height` rows.

        By default, and for `None`, it is laid out from the state's fields.
        """
        return laid_out(self, Preview(scene), width, height)

    def preview(self, preview: Preview, width: int, height: int) -> "RenderableType | None":
        """The same for a draft. A screen that draws its own `picture` shows just the scene."""
        if self.game.screen is None:
            return laid_out(self, preview, width, height)
        return self.picture(preview.scene, width, height)

    def styled(self, text: str) -> "Text":
        """A label or a sign from `Words.key`, with the picture's signs in their colours."""
        from rich.text import Text

        return Text(plain(text))

    def signs(self) -> "list[tuple[Text, str]]":
        """The picture's signs and what each means: by default, those of `Words.key`."""
        key = Words.of(self.game, self.options).key()
        return [(self.styled(sign), meaning) for sign, meaning in key]

    def default_controls(self) -> Controls:
        """The controls that know this picture's spots, for a game that names none of its own."""
        return Controls(self.game, self.options)


def laid_out(screen: Screen, preview: Preview, width: int, height: int) -> "Text":
    from .tabletop.picture import table_picture

    return table_picture(screen.game, screen.options, preview, width, height)
