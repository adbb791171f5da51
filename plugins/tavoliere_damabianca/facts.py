"""What a view holds that its marks do not show, for the panel of either picture."""

from typing import Any

from tavoliere import Game
from tavoliere.display import Panel, Preview
from tavoliere.display.marks import Mark
from tavoliere.display.tabletop.layout import table_panels

# For each key of a mark, the values by which a view says that a cell has none.
_BLANKS = {"seat": (None, -1), "text": (None, 0, "")}


def side_panels(game: Game, options: Any, preview: Preview) -> list[Panel]:
    """The table's and the players' panels."""
    view = _without_marked(preview.scene.view)
    for name in game.parts:
        if isinstance(view.get(name), dict):
            view[name] = _without_marked(view[name])
    scene = preview.scene._replace(view=view)
    return table_panels(game, options, preview._replace(scene=scene))


def _without_marked(view: dict[str, Any]) -> dict[str, Any]:
    """A view without its marks, the fields that only repeat them, and those that are `None`."""
    marks = view.get("marks")
    kept = {}
    for key, value in view.items():
        if key == "marks" or value is None:
            continue
        if marks is None or not _repeats_marks(value, marks):
            kept[key] = value
    return kept


def _repeats_marks(value: Any, marks: list[Mark]) -> bool:
    """Is this just the cells of some marks, or their seats or their texts, cell by cell?"""
    if isinstance(value, dict):
        return _repeats_by_cell(value, marks)
    if not isinstance(value, list):
        return False
    if not value:
        return not marks

    def cells_with(key: str, wanted: object) -> list[int]:
        return sorted(mark["cell"] for mark in marks if mark.get(key) == wanted)

    labels = {mark["label"] for mark in marks}
    if any(value == cells_with("label", label) for label in labels):
        return True
    if value == [cells_with("seat", seat) for seat in range(len(value))]:
        return True
    # A list by cell may start with the centre, or with cell 1.
    return any(_repeats_by_cell(dict(enumerate(value, first)), marks) for first in (0, 1))


def _repeats_by_cell(by_cell: dict[Any, Any], marks: list[Mark]) -> bool:
    for key, blanks in _BLANKS.items():
        drawn = {str(mark["cell"]): mark[key] for mark in marks if mark.get(key) not in blanks}
        listed = {str(cell): value for cell, value in by_cell.items() if value not in blanks}
        if drawn and drawn == listed:
            return True
    return False
