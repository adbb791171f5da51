"""A view as plain lines, for a game that does not draw all of it."""

from collections.abc import Callable, Container
from typing import Any

from ..language import _
from ..text import plain
from .scene import Scene


def listing(
    scene: Scene, skip: Container[str] = (), *, translate: Callable[[str], str] = str
) -> tuple[list[str], list[list[str]]]:
    """The lines about the table, and those about each player, without the keys to `skip`.

    Keys and texts go through `translate`, such as a game's `gettext`.

    Examples:
        >>> scene = Scene.of(tavoliere.start("alligators"))
        >>> listing(scene._replace(view={"top_card": 7, "players": [{"hand": [1, 2]}, {}]}))
        (['top card: 7'], [['hand: 1 2'], []])
    """

    def lines(data: Any) -> list[str]:
        if not isinstance(data, dict):
            return [plain(flat(data, translate))]
        return [
            plain(f"{_name(key, translate)}: {flat(value, translate)}")
            for key, value in data.items()
            if key not in skip
        ]

    # The question that goes with a picture gives the phase and the seat.
    table = {key: value for key, value in scene.view.items() if key not in ("phase", "seat")}
    if isinstance(table.get("players"), list) and len(table["players"]) == len(scene.names):
        players = table.pop("players")
    else:
        players = [{}] * len(scene.names)
    return lines(table), [lines(player) for player in players]


def _name(key: object, translate: Callable[[str], str]) -> str:
    return translate(str(key).replace("_", " "))


def flat(value: Any, translate: Callable[[str], str], *, nested: bool = False) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value is None or value in ([], {}):
        return "–"
    if isinstance(value, dict):
        text = ", ".join(
            f"{_name(key, translate)} {flat(item, translate, nested=True)}"
            for key, item in value.items()
        )
    elif isinstance(value, list):
        has_phrases = any(isinstance(item, str) and " " in item for item in value)
        separator = "; " if has_phrases else " "
        text = separator.join(flat(item, translate, nested=True) for item in value)
    else:
        return translate(value) if isinstance(value, str) else str(value)
    return f"({text})" if nested else text
