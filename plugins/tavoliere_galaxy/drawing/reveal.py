"""Who selected each phase, as a panel that everybody is shown."""

from collections.abc import Sequence

from tavoliere import Event
from tavoliere.display import Panel, Piece, Scene, Tray
from tavoliere.lists import all_of

from ..layout.pieces import phase_badge
from ..notation import REVEALED, SPARE_DIE, _
from ..state.tiles.phrases import phase_name
from ..terms import PHASES


def reveal(events: Sequence[Event], scene: Scene) -> Panel | None:
    """Who selected each phase, if the latest choices were revealed in these events."""
    choices = [event for event in events if event.kind in (REVEALED.name, SPARE_DIE.name)]
    choices = [choice for choice in choices if choice.round == choices[-1].round]
    if not choices:
        return None
    selected, skipped = [], []
    for phase, name in zip(PHASES, map(phase_name, PHASES), strict=True):
        seats = [choice.seat for choice in choices if choice.data["phase"] == phase]
        names = [_("the spare die") if seat is None else scene.names[seat] for seat in seats]
        if who := all_of(names):
            selected.append(Piece(f"{name}: {who}", phase_badge(phase, True), name, who))
        else:
            skipped.append(name)
    text = _("Not this round: {phases}.").format(phases=all_of(skipped)) if skipped else ""
    title = _("Round {round}: the reveal").format(round=choices[0].round)
    return Panel(f"reveal {choices[0].round}", title, rows=[[Tray("", selected, text=text)]])
