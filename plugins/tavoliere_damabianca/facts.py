"""What a view holds that its marks do not show, for the panel of either picture."""

from typing import Any

from tavoliere import Game
from tavoliere.display import Scene, listing


def facts(game: Game, scene: Scene) -> tuple[list[str], list[list[str]]]:
    """The lines about the table, and those about each player, in the current language."""
    view = _undrawn(scene.view)
    for name in game.parts:
        if isinstance(view.get(name), dict):
            view[name] = _undrawn(view[name])
        if not view.get(name):
            view.pop(name, None)
    if isinstance(view.get("deck"), list):  # too long to read, and in no order
        view["deck_size"] = len(view.pop("deck"))
    return listing(scene._replace(view=view), translate=game.gettext)


def _undrawn(view: dict[str, Any]) -> dict[str, Any]:
    marks = view.get("marks")
    return {
        key: value
        for key, value in view.items()
        if key != "marks"
        and value is not None
        and not (marks is not None and _is_drawn(value, marks))
    }


def _is_drawn(value: Any, marks: list[dict[str, Any]]) -> bool:
    """Is this just the cells of some marks, or their seats or their texts, cell by cell?"""
    if isinstance(value, dict):
        return _is_by_cell(value, marks)
    if not isinstance(value, list):
        return False

    def cells(key: str, wanted: object) -> list[int]:
        return sorted(it["cell"] for it in marks if it.get(key) == wanted)

    return (
        (not value and not marks)
        or any(value == cells("label", label) for label in {it["label"] for it in marks})
        or value == [cells("seat", seat) for seat in range(len(value))] != []
        or any(_is_by_cell(dict(enumerate(value, first)), marks) for first in (0, 1))
    )


def _is_by_cell(values: dict[Any, Any], marks: list[dict[str, Any]]) -> bool:
    for key, blanks in (("seat", (None, -1)), ("text", (None, 0, ""))):
        drawn = {str(it["cell"]): it[key] for it in marks if it.get(key) not in blanks}
        if drawn and drawn == {str(cell): it for cell, it in values.items() if it not in blanks}:
            return True
    return False
