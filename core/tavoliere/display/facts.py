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
            return [plain(_flat(data, translate))]
        kept = ((_name(key, translate), it) for key, it in data.items() if key not in skip)
        return [plain(f"{name}: {_flat(it, translate)}") for name, it in kept]

    # The question that goes with a picture gives the phase and the seat.
    table = {key: it for key, it in scene.view.items() if key not in ("phase", "seat")}
    seated = isinstance(table.get("players"), list) and len(table["players"]) == len(scene.names)
    players = table.pop("players") if seated else [{}] * len(scene.names)
    return lines(table), [lines(player) for player in players]


def _name(key: object, translate: Callable[[str], str]) -> str:
    return translate(str(key).replace("_", " "))


def _flat(value: Any, translate: Callable[[str], str], nested: bool = False) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value is None or value in ([], {}):
        return "–"
    if isinstance(value, dict):
        pairs = ((_name(key, translate), _flat(it, translate, True)) for key, it in value.items())
        text = ", ".join(map(" ".join, pairs))
    elif isinstance(value, list):
        has_phrases = any(isinstance(it, str) and " " in it for it in value)
        text = ("; " if has_phrases else " ").join(_flat(it, translate, True) for it in value)
    else:
        return translate(value) if isinstance(value, str) else str(value)
    return f"({text})" if nested else text
