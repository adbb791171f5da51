"""A position as a terminal shows it: the game's own picture, or else a plain listing."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from tavoliere import Match
from tavoliere.display import Scene, Screen
from tavoliere.text import plain

from ..language import _

__all__ = ["picture"]


def picture(match: Match, scene: Scene, width: int, height: int) -> RenderableType:
    """The scene in at most `width` columns and, where it can be, `height` rows."""
    drawn = Screen.of(match.game, match.options).picture(scene, width, height)
    return Text("\n".join(map(plain, _listing(scene)))) if drawn is None else drawn


def _listing(scene: Scene) -> Iterator[str]:
    for key, value in scene.view.items():
        if key == "players" and isinstance(value, list) and len(value) == len(scene.names):
            yield from (f"{name}: {_flat(it)}" for name, it in zip(scene.names, value, strict=True))
        elif key not in ("phase", "seat"):  # the question under the picture gives these
            yield f"{_flat(key).replace('_', ' ')}: {_flat(value)}"


def _flat(value: Any, nested: bool = False) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value is None or value in ([], {}):
        return "–"
    if isinstance(value, dict):
        pairs = (f"{str(key).replace('_', ' ')} {_flat(it, True)}" for key, it in value.items())
        text = ", ".join(pairs)
    elif isinstance(value, list):
        text = " ".join(_flat(it, True) for it in value)
    else:
        return str(value)
    return f"({text})" if nested else text
