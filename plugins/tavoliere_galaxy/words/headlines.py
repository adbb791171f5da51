"""What matters most in the news of Roll for the Galaxy: the reveal, new tiles, chips and money."""

from collections.abc import Iterator, Sequence

from tavoliere import Event
from tavoliere.display.words import Told
from tavoliere.lists import all_of

from ..notation import _
from ..state.tiles.faces import TileSet
from ..state.tiles.phrases import amount, phase_name
from ..terms import PHASES
from .accounts import account_of


def of(tiles: TileSet, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    """The reveal leads while its round is being played, and the new tiles once it is over."""
    reveal = list(_reveal(events, names))
    deeds = [*_tiles(tiles, events, names), *_money(events, names)]
    is_under_way = bool(reveal) and reveal[0].event.round == events[-1].round
    return [*reveal, *deeds] if is_under_way else [*deeds, *reveal]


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


def _tiles(tiles: TileSet, events: Sequence[Event], names: Sequence[str]) -> Iterator[Told]:
    for seat, name in enumerate(names):
        completed = [event for event in events if (event.kind, event.seat) == ("completed", seat)]
        faces = [tiles.faces[event.data["tile"]] for event in completed]
        if built := all_of(f"{face.name} ({face.cost})" for face in faces):
            sentence = _("{player} completes {tiles}.").format(player=name, tiles=built)
            yield Told(sentence, completed[0])


def _money(events: Sequence[Event], names: Sequence[str]) -> Iterator[Told]:
    """What came in and what went out are both told, since they often cancel."""
    for seat, name in enumerate(names):
        dealings = [event for event in events if event.seat == seat and any(account_of([event]))]
        credits, chips, spent = account_of(dealings)
        chips = max(chips, 0)  # a rule in a file may take more than was gained
        if (credits or chips) and spent:
            text = _("{player} gains {amount}, and spends {cost}.")
        elif credits or chips:
            text = _("{player} gains {amount}.")
        elif spent:
            text = _("{player} spends {cost}.")
        else:
            continue
        sentence = text.format(player=name, amount=amount(credits, chips), cost=amount(spent))
        yield Told(sentence, dealings[0])
