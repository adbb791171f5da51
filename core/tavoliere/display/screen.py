"""`Screen`: a game's picture in a terminal, and what a person can do by pointing at it."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..match import Match
from ..rules.moves import Move
from .scene import Presenter, Scene
from .words import Words

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.style import Style
    from rich.text import Text

__all__ = ["Gesture", "Offer", "Screen", "spot"]

# Draws a picture in a width and a height.
Painter = Callable[[int, int], "RenderableType | None"]


@lru_cache(maxsize=4096)
def spot(name: str) -> "Style":
    """An invisible style that names a part of a picture, so that a person can point at it."""
    from rich.style import Style

    return Style(meta={"spot": name})


class Offer(NamedTuple):
    """One line of the full screen's menu. It either plays `moves` or leads on to `then`.

    Attributes:
        label: A few words. A string is never read as markup.
        moves: Played in order, for as long as each is legal. Leave out forced moves.
        then: Makes the next gesture. Nothing is played, and the person can come back.
        spot: The part of the picture that stands for it.
        key: The digits that choose it, if not its place in the menu.
        note: What to say while it is highlighted.
        picture: What to draw while it is highlighted, if not the gesture's picture.
    """

    label: "str | Text"
    moves: tuple[Move, ...] = ()
    then: "Callable[[], Gesture] | None" = None
    spot: str | None = None
    key: str = ""
    note: str = ""
    picture: Painter | None = None


class Gesture(NamedTuple):
    """What a seat can do next. The first offer starts highlighted.

    Attributes:
        offers: At least one.
        question: What to ask, if not the question of the seat's prompt.
        picture: What to draw, if not the screen's picture: a draft, for instance.
    """

    offers: list[Offer]
    question: str = ""
    picture: Painter | None = None


class Screen(Presenter):
    """Draws a scene with Rich. It must read without colour too. Every method is optional."""

    def picture(self, scene: Scene, width: int, height: int) -> "RenderableType | None":
        """The position, in at most `width` columns and, where it can be, `height` rows.

        `None` asks the front end for a plain listing of the view.
        """
        return None

    def explain(self, name: str, scene: Scene) -> str | None:
        """A sentence or two about the spot with this name."""
        return None

    def signs(self) -> "list[tuple[Text, str]]":
        """The picture's signs and what each means, which the full screen lists beside its keys."""
        return []

    def offer(self, move: Move, scene: Scene) -> Offer:
        """A single move as the menu offers it. Override this to give it a spot."""
        return Offer(Words.of(self.game, self.options).move(move, scene), (move,))

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        """What the scene's seat can do: by default, each of its moves.

        Override this to join small moves. `imagined` comes from `Match.imagine`, so moves can be
        tried on it and it gives no secret away.
        """
        return Gesture([self.offer(move, scene) for move in scene.moves])
