"""What matters most in the news of Roll for the Galaxy: the reveal, new tiles and chips."""

from collections.abc import Iterator, Sequence

from tavoliere import Event
from tavoliere.display.words import Told
from tavoliere.lists import all_of

from ..notation import _
from ..state.tiles.faces import TileSet
from ..state.tiles.phrases import amount, phase_name
from ..terms import PHASES

_PAYING = ("consumed", "traded", "earned", "bought", "awarded")


def of(tiles: TileSet, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    return [*_reveal(events, names), *_gains(tiles, events, names)]


def _reveal(events: Sequence[Event], names: Sequence[str]) -> Iterator[Told]:
    """Who selected each phase, at the latest reveal."""
    choices = [event for event in events if event.kind in ("revealed", "spare_die")]
    choices = [choice for choice in choices if choice.round == choices[-1].round]
    parts = []
    for phase in PHASES:
        seats = [choice.seat for choice in choices if choice.data["phase"] == phase]
        who = [_("the spare die") if seat is None else names[seat] for seat in seats]
        if who:
            parts.append(f"{phase_name(phase)} ({', '.join(who)})")
    if parts:
        yield Told(_("Selected: {phases}.").format(phases=", ".join(parts)), choices[0])


def _gains(tiles: TileSet, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    """A line for each player who has scored, the greatest gain first."""
    lines = []
    for seat, name in enumerate(names):
        own = [event for event in events if event.seat == seat]
        completed = [event for event in own if event.kind == "completed"]
        paid = [event for event in own if event.kind in _PAYING]
        chips = sum(1 if event.kind == "bought" else event.data.get("chips", 0) for event in paid)
        chips = max(chips, 0)  # a rule in a file may take more than was gained
        faces = [tiles.faces[event.data["tile"]] for event in completed]
        if faces and chips:
            text = _("{player} completes {tiles}, and gains {amount}.")
        elif faces:
            text = _("{player} completes {tiles}.")
        elif chips:
            text = _("{player} gains {amount}.")
        else:
            continue
        built = all_of(f"{face.name} ({face.cost})" for face in faces)
        sentence = text.format(player=name, tiles=built, amount=amount(0, chips))
        points = chips + sum(face.cost for face in faces)
        lines.append((points, Told(sentence, (completed + paid)[0])))
    lines.sort(key=lambda line: -line[0])
    return [told for _points, told in lines]
