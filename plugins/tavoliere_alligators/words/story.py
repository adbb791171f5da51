"""What happens in Alligators, as sentences."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from tavoliere import Event
from tavoliere.display.words import gathered, run_of, with_outcomes
from tavoliere.lists import all_of
from tavoliere_damabianca import CENTRE

from ..notation import DONE, PLAY, REVERSE, _, ngettext

# A teller returns a translated template. Its gaps are `player`, the event's data, and its own.
Telling = tuple[str, dict[str, object]]


def merged(events: Sequence[Event]) -> list[Event]:
    """Fold steps into walks, and put each round's crawling before its bites."""
    ordered: list[Event] = []
    for _when, spell in groupby(with_outcomes(events, ("stepped", "rescued")), _spell):
        ordered += sorted(spell, key=lambda it: it.kind not in ("prowled", "surfaced"))
    return gathered(map(_under_its_move, ordered), _shares_sentence)


def _under_its_move(event: Event) -> Event:
    """A step cites the rule of the move that made it, which for a jump is not that of a walk."""
    return event._replace(rule=event.data["move"].kind.rule) if "move" in event.data else event


def _spell(event: Event) -> int | None:
    """The round of one of the alligators' own events, which are told in their own order."""
    theirs = ("prowled", "eaten", "wounded", "scattered", "surfaced", "fled")
    return event.round if event.kind in theirs else None


def _shares_sentence(event: Event) -> bool:
    if event.kind == "stepped":
        return not event.data["over"]
    return event.kind in ("stranded", "surfaced", "prowled", "eaten")


def tell(event: Event, player: str) -> str | None:
    """The sentence for one of this game's own events or moves."""
    teller = _TELLERS.get(event.data["move"].kind if event.kind == "move" else event.kind)
    if teller is None:
        return None
    template, gaps = teller(event)
    return template.format_map({**event.data, "player": player, **gaps})


def _cells(cells: Iterable[int]) -> dict[str, object]:
    return {"cells": all_of(map(str, cells))}


def _stranded(event: Event) -> Telling:
    cells = sorted(run_of(event, "cell"))
    text = ngettext(
        "A citizen is stranded on {cells}.", "Citizens are stranded on {cells}.", len(cells)
    )
    return text, _cells(cells)


def _started(event: Event) -> Telling:
    if event.data["cell"] == CENTRE:
        return _(
            "{player} draws card {card}, whose cell is not free, and starts in the centre."
        ), {}
    return _("{player} starts on {cell}."), {}


def _surfaced(event: Event) -> Telling:
    cells = run_of(event, "cell")
    lost = [cell for cell, hit in zip(cells, run_of(event, "citizen"), strict=True) if hit]
    text = ngettext(
        "An alligator crawls out of the manhole on {cells}.",
        "Alligators crawl out of the manholes on {cells}.",
        len(cells),
    )
    if lost:
        text += " " + ngettext(
            "The citizen on {lost} is lost.", "The citizens on {lost} are lost.", len(lost)
        )
    return text, _cells(cells) | {"lost": all_of(map(str, lost))}


def _rolled(event: Event) -> Telling:
    faces = event.data["faces"]
    if len(faces) == 1:
        return _("{player} rolls {steps}."), {}
    return _("{player} rolls {faces}, which makes {steps}."), {"faces": all_of(map(str, faces))}


def _stuck(event: Event) -> Telling:
    return ngettext(
        "{player} has nowhere to go, and loses {steps} step.",
        "{player} has nowhere to go, and loses {steps} steps.",
        event.data["steps"],
    ), {}


def _stepped(event: Event) -> Telling:
    *between, last = run_of(event, "cell")
    from_centre = event.data["start"] == CENTRE
    if event.data["over"] and from_centre:
        text = _("{player} leaves the centre, jumps the citizen on {over} and lands on {cell}.")
    elif event.data["over"]:
        text = _("{player} jumps the citizen on {over} and lands on {cell}.")
    elif from_centre and between:
        text = _("{player} walks from the centre to {cell}, by way of {cells}.")
    elif from_centre:
        text = _("{player} steps from the centre to {cell}.")
    elif between:
        text = _("{player} walks from {start} to {cell}, by way of {cells}.")
    else:
        text = _("{player} steps from {start} to {cell}.")
    return text, _cells(between) | {"cell": last}


def _drew(event: Event) -> Telling:
    known = "card" in event.data
    return _("{player} draws card {card}.") if known else _("{player} draws a card."), {}


def _prowled(event: Event) -> Telling:
    legs = [
        _("from {start} to {cell}").format(start=start, cell=path[-1])
        for start, path in zip(run_of(event, "start"), run_of(event, "path"), strict=True)
    ]
    text = ngettext("An alligator crawls {legs}.", "The alligators crawl {legs}.", len(legs))
    return text, {"legs": all_of(legs)}


def _eaten(event: Event) -> Telling:
    cells = sorted(run_of(event, "cell"))
    if event.seat is None:
        text = ngettext(
            "The citizen on {cells} is eaten.", "The citizens on {cells} are eaten.", len(cells)
        )
    else:
        text = ngettext(
            "The citizen on {cells}, in {player}'s convoy, is eaten.",
            "The citizens on {cells}, in {player}'s convoy, are eaten.",
            len(cells),
        )
    return text, _cells(cells)


def _wounded(event: Event) -> Telling:
    if not event.data["turns"]:
        return _("An alligator bites {player} on {cell}: back to the centre."), {}
    return ngettext(
        "An alligator bites {player} on {cell}: back to the centre, to miss {turns} turn.",
        "An alligator bites {player} on {cell}: back to the centre, to miss {turns} turns.",
        event.data["turns"],
    ), {}


def _scattered(event: Event) -> Telling:
    cells = event.data["cells"]
    return ngettext(
        "The citizen on {cells} is cut off from {player}, and waits there.",
        "The citizens on {cells} are cut off from {player}, and wait there.",
        len(cells),
    ), _cells(cells)


def _missed(event: Event) -> Telling:
    if not event.data["turns"]:
        return _("{player} misses this turn, to recover."), {}
    return ngettext(
        "{player} misses this turn, and has {turns} more to miss.",
        "{player} misses this turn, and has {turns} more to miss.",
        event.data["turns"],
    ), {}


def _played(event: Event) -> Telling:
    (cards,) = event.data["move"].args
    return ngettext(
        "{player} plays card {cards}, for another turn.",
        "{player} plays cards {cards}, for another turn.",
        len(cards),
    ), {"cards": all_of(map(str, cards))}


_TELLERS: dict[object, Callable[[Event], Telling]] = {
    "stranded": _stranded,
    "started": _started,
    "surfaced": _surfaced,
    "fled": lambda event: (_("{player} flees from {cell} to the centre, unhurt."), {}),
    "arrived": lambda event: (_("A new citizen appears on {cell}."), {}),
    "nobody_came": lambda event: (_("No new citizen comes, since {cell} is not free."), {}),
    "rolled": _rolled,
    "stuck": _stuck,
    "stepped": _stepped,
    "rescued": lambda event: (_("{player} rescues the citizen on {cell}, for {saved} in all."), {}),
    "drew": _drew,
    "prowled": _prowled,
    "eaten": _eaten,
    "wounded": _wounded,
    "scattered": _scattered,
    "missed": _missed,
    REVERSE: lambda event: (_("{player} turns the convoy round."), {}),
    PLAY: _played,
    DONE: lambda event: (_("{player} does not play a set."), {}),
}
