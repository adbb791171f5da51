"""What matters most in the news of Roll for the Galaxy: the reveal, new tiles and chips."""

from collections.abc import Iterator, Sequence

from tavoliere import Event
from tavoliere.display.words import Told
from tavoliere.lists import all_of

from ..notation import _
from ..state.tiles.faces import TileSet
from ..state.tiles.phrases import amount, phase_name
from ..terms import PHASES


def of(tiles: TileSet, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    return [*_reveal(events, names), *_gains(tiles, events, names)]


def _reveal(events: Sequence[Event], names: Sequence[str]) -> Iterator[Told]:
    """Who selected each phase, at the latest reveal."""
    choices = [it for it in events if it.kind in ("revealed", "spare_die")]
    choices = [it for it in choices if it.round == choices[-1].round]
    parts = []
    for phase in PHASES:
        seats = [it.seat for it in choices if it.data["phase"] == phase]
        if who := ", ".join(_("the spare die") if it is None else names[it] for it in seats):
            parts.append(f"{phase_name(phase)} ({who})")
    if parts:
        yield Told(_("Selected: {phases}.").format(phases=", ".join(parts)), choices[0])


def _gains(tiles: TileSet, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    """A line for each player who has scored, the greatest gain first."""
    lines = []
    for seat, name in enumerate(names):
        own = [it for it in events if it.seat == seat]
        completed = [it for it in own if it.kind == "completed"]
        paid = [it for it in own if it.kind in ("consumed", "traded", "earned", "bought")]
        chips = sum(it.data.get("chips", it.kind == "bought") for it in paid)
        faces = [tiles.faces[it.data["tile"]] for it in completed]
        if faces and chips:
            text = _("{player} completes {tiles}, and gains {amount}.")
        elif faces:
            text = _("{player} completes {tiles}.")
        elif chips:
            text = _("{player} gains {amount}.")
        else:
            continue
        built = all_of(f"{face.name} ({face.cost})" for face in faces)
        told = Told(
            text.format(player=name, tiles=built, amount=amount(0, chips)), (completed + paid)[0]
        )
        lines.append((chips + sum(face.cost for face in faces), told))
    return [told for _points, told in sorted(lines, key=lambda it: -it[0])]
