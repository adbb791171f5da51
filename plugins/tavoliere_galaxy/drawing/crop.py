"""Which parts of the empires a worked example shows: those that change, and their causes."""

from collections.abc import Mapping, Sequence

from ..layout.things import occupied
from ..state.tiles.powers.assign import Reassign
from ..state.tiles.powers.base import Power
from ..state.tiles.powers.phased import Income
from ..terms import COLUMNS, PHASES, PLACE_OF, TILES_OF
from .sheets import Frames, Sheet

_FIGURES = ("score", "credits", "chips")
_NAMED_PLACES = {
    *COLUMNS,
    *PLACE_OF.values(),
    *TILES_OF.values(),
    "cup",
    "citizenry",
    "paid",
    "hand",
}


def cropped(
    frames: Frames, empires: Mapping[int, Sequence[Sheet]], *, has_refusals: bool
) -> dict[int, set[str]] | None:
    """The places to show, for each seat that is shown at all. `None` means the whole table."""
    scenes = [scene for scene, _events in frames]
    if scenes[0].phase == "setup" or scenes[-1].result:
        return None  # everything is new, or everything is scored
    shown = {seat: _changed(sheets) for seat, sheets in empires.items() if _is_active(sheets)}
    if has_refusals:
        # The reason for a refusal may lie anywhere in the empire.
        for seat in scenes[-1].to_move[:1]:
            shown[seat] = in_use(empires[seat])
    if reveals(frames):
        # Even workers that stay where they are have a part in it.
        for seat in empires:
            shown.setdefault(seat, set()).update(PHASES)
    phases = {scenes[0].phase} | {event.phase for _scene, events in frames for event in events}
    for seat, sheets in empires.items():
        for power in _powers_at_work(sheets[0], phases):
            if _compares_empires(power):
                for other in empires:
                    shown.setdefault(other, set()).add("tableau")
            elif seat in shown:
                shown[seat].add("tableau")
    return dict(sorted(shown.items())) or None


def in_use(sheets: Sequence[Sheet]) -> set[str]:
    """The places that have something in them at any step."""
    return {place for sheet in sheets for place in occupied(sheet.own, sheet.places)}


def reveals(frames: Frames) -> bool:
    """Does it become known, in these frames, which phases happen?"""
    return any(event.kind == "revealed" for _scene, events in frames for event in events)


def _is_active(sheets: Sequence[Sheet]) -> bool:
    figures = {tuple(sheet.own.player[figure] for figure in _FIGURES) for sheet in sheets}
    return len(figures) > 1 or bool(_changed(sheets))


def _changed(sheets: Sequence[Sheet]) -> set[str]:
    changed = set()
    for place in in_use(sheets):
        looks = {_look(sheet, place) for sheet in sheets}
        if len(looks) > 1:
            # Any other place is a world, whose goods lie in the tableau.
            changed.add(place if place in _NAMED_PLACES else "tableau")
    return changed


def _look(sheet: Sheet, place: str) -> tuple[object, ...]:
    things = sheet.places.get(place, ())
    return tuple((thing.key, thing.sides, thing.coming, thing.lost) for thing in things)


def _powers_at_work(sheet: Sheet, phases: set[str]) -> list[Power]:
    powers = [power for face in sheet.own.tableau for power in face.powers]
    return [power for power in powers if phases.intersection(power.describe().phases)]


def _compares_empires(power: Power) -> bool:
    if isinstance(power, Income):
        return power.only_with is not None
    return isinstance(power, Reassign) and power.needs_most_worlds is not None
