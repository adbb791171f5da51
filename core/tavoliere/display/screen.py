"""`Screen`: a game's picture in a terminal."""

from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, ClassVar

from ..match import Match
from ..rules.moves import Move
from ..text import plain
from .controls import Controls, Gesture, Offer
from .scene import Presenter, Preview, Scene
from .words import Words

if TYPE_CHECKING:  # Rich is slow to load, and only a terminal needs it
    from rich.console import RenderableType
    from rich.style import Style
    from rich.text import Text

__all__ = ["Gesture", "Offer", "Screen", "spot"]


@lru_cache(maxsize=4096)
def spot(name: str) -> "Style":
    """An invisible style that names a part of a picture, so that a person can point at it."""
    from rich.style import Style

    return Style(meta={"spot": name})


class Screen(Presenter):
    """Draws a scene with Rich. It must read without colour too. Every method is optional.

    `offer`, `gesture` and `explain` are as in `Controls`, and are used if the game names none.
    """

    _controls_class: ClassVar[type[Controls]] = Controls

    spare_rows: ClassVar[int] = 0
    """How many rows the picture can give up to headlines in a small window, and keep its shape."""

    def picture(self, scene: Scene, width: int, height: int) -> "RenderableType | None":
        """The position, in at most `width` columns and, where it can be, `height` rows.

        `None` asks the front end for a plain listing of the view.
        """
        return None

    def preview(self, preview: Preview, width: int, height: int) -> "RenderableType | None":
        """The same for a draft: by default, just its scene."""
        return self.picture(preview.scene, width, height)

    def styled(self, text: str) -> "Text":
        """A label or a sign from `Words.key`, with the picture's signs in their colours."""
        from rich.text import Text

        return Text(plain(text))

    def signs(self) -> "list[tuple[Text, str]]":
        """The picture's signs and what each means: by default, those of `Words.key`."""
        key = Words.of(self.game, self.options).key()
        return [(self.styled(sign), meaning) for sign, meaning in key]

    def explain(self, name: str, scene: Scene) -> str | None:
        """A sentence or two about the spot with this name."""
        return self._controls.explain(name, scene)

    def offer(self, move: Move, scene: Scene) -> Offer:
        """A single move as the menu offers it."""
        return self._controls_class.offer(self._controls, move, scene)

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        """What the scene's seat can do. Each picture is a function of a width and a height."""
        return self._painted(self._controls.gesture(scene, imagined))

    @cached_property
    def _controls(self) -> Controls:
        controls = self._controls_class(self.game, self.options)
        # A subclass's offers must appear inside gestures too.
        controls.offer = self.offer  # type: ignore[method-assign]
        if (type(self).offer, type(self).gesture) != (Screen.offer, Screen.gesture):
            controls._has_stages = False
        return controls

    @property
    def _gesture_with_previews(self) -> Any:
        return self._controls.gesture if type(self).gesture is Screen.gesture else self.gesture

    def _painted(self, gesture: Gesture) -> Gesture:
        def painter(picture: Any) -> Any:
            return partial(self.preview, picture) if isinstance(picture, Preview) else picture

        def painted(offer: Offer) -> Offer:
            if (then := offer.then) is not None:
                offer = offer._replace(then=lambda: self._painted(then()))
            return offer._replace(picture=painter(offer.picture))

        return Gesture([*map(painted, gesture.offers)], gesture.question, painter(gesture.picture))
