"""What happens in Alligators, as sentences."""

from collections.abc import Iterable, Sequence
from itertools import compress, groupby

from tavoliere import N_, Event
from tavoliere.display.words import Told, gathered, run_of, with_outcomes
from tavoliere.lists import all_of
from tavoliere_damabianca import CENTRE

from ..notation import DONE, PLAY, REVERSE, _, ngettext

# The usual sentence for an event or a move. `tell` has those that depend on its data.
_SENTENCES = {
    "started": N_("{player} starts on {cell}."),
    "rolled": N_("{player} rolls {steps}."),
    "drew": N_("{player} draws a card."),
    "wounded": N_("An alligator bites {player} on {cell}: back to the centre."),
    "missed": N_("{player} misses this turn, to recover."),
    "fled": N_("{player} flees from {cell} to the centre, unhurt."),
    "arrived": N_("A new citizen appears on {cell}."),
    "nobody_came": N_("No new citizen comes, since {cell} is not free."),
    "rescued": N_("{player} rescues the citizen on {cell}, for {saved} in all."),
    REVERSE: N_("{player} turns the convoy round."),
    DONE: N_("{player} does not play a set."),
}


def merged(events: Sequence[Event]) -> list[Event]:
    """Fold steps into walks, and put each round's crawling before its bites."""
    ordered: list[Event] = []
    for _round, run in groupby(with_outcomes(events, ("stepped", "rescued")), _hunt_round):
        ordered += sorted(run, key=lambda event: event.kind not in ("prowled", "surfaced"))
    return gathered(map(_with_rule_of_move, ordered), _shares_sentence)


def _with_rule_of_move(event: Event) -> Event:
    """A step cites the rule of the move that made it, which for a jump is not that of a walk."""
    return event._replace(rule=event.data["move"].kind.rule) if "move" in event.data else event


def _hunt_round(event: Event) -> int | None:
    """The round of one of the alligators' own events, which are told in their own order."""
    theirs = ("prowled", "eaten", "wounded", "scattered", "surfaced", "fled")
    return event.round if event.kind in theirs else None


def _shares_sentence(event: Event) -> bool:
    if event.kind == "stepped":
        return not event.data["over"]
    return event.kind in ("stranded", "surfaced", "prowled", "eaten")


def tell(event: Event, player: str) -> str | None:
    """The sentence for one of this game's own events or moves."""
    data = event.data
    kind = data["move"].kind if event.kind == "move" else event.kind

    def say(template: str, **lists: Iterable[object]) -> str:
        listed = {gap: all_of(map(str, items)) for gap, items in lists.items()}
        return template.format_map({**data, "player": player, **listed})

    match event.kind:
        case "stranded":
            cells = sorted(run_of(event, "cell"))
            text = ngettext(
                "A citizen is stranded on {cells}.", "Citizens are stranded on {cells}.", len(cells)
            )
            return say(text, cells=cells)
        case "started" if data["cell"] == CENTRE:
            return say(
                _("{player} draws card {card}, whose cell is not free, and starts in the centre.")
            )
        case "surfaced":
            cells = run_of(event, "cell")
            lost = list(compress(cells, run_of(event, "citizen")))
            return say(_surfaced(len(cells), len(lost)), cells=cells, lost=lost)
        case "rolled" if data["steps"] != sum(data["faces"]):
            text = ngettext(
                "{player} rolls {faces}, and has {steps} step.",
                "{player} rolls {faces}, and has {steps} steps.",
                data["steps"],
            )
            return say(text, faces=data["faces"])
        case "rolled" if len(data["faces"]) > 1:
            return say(_("{player} rolls {faces}, which makes {steps}."), faces=data["faces"])
        case "stuck":
            text = ngettext(
                "{player} has nowhere to go, and loses {steps} step.",
                "{player} has nowhere to go, and loses {steps} steps.",
                data["steps"],
            )
            return say(text)
        case "stepped":
            *between, last = run_of(event, "cell")
            return say(_stepped(event, between), cells=between, cell=[last])
        case "drew" if "card" in data:
            return say(_("{player} draws card {card}."))
        case "prowled":
            leg = _("from {start} to {cell}")
            crawls = zip(run_of(event, "start"), run_of(event, "path"), strict=True)
            legs = [leg.format(start=start, cell=path[-1]) for start, path in crawls]
            text = ngettext(
                "An alligator crawls {legs}.", "The alligators crawl {legs}.", len(legs)
            )
            return say(text, legs=legs)
        case "eaten":
            cells = sorted(run_of(event, "cell"))
            return say(_eaten(event, len(cells)), cells=cells)
        case "wounded" if data["turns"]:
            text = ngettext(
                "An alligator bites {player} on {cell}: back to the centre, to miss {turns} turn.",
                "An alligator bites {player} on {cell}: back to the centre, to miss {turns} turns.",
                data["turns"],
            )
            return say(text)
        case "scattered":
            text = ngettext(
                "The citizen on {cells} is cut off from {player}, and waits there.",
                "The citizens on {cells} are cut off from {player}, and wait there.",
                len(data["cells"]),
            )
            return say(text, cells=data["cells"])
        case "missed" if data["turns"]:
            text = ngettext(
                "{player} misses this turn, and has {turns} more to miss.",
                "{player} misses this turn, and has {turns} more to miss.",
                data["turns"],
            )
            return say(text)
        case "move" if kind is PLAY:
            (cards,) = data["move"].args
            text = ngettext(
                "{player} plays card {cards}, for another turn.",
                "{player} plays cards {cards}, for another turn.",
                len(cards),
            )
            return say(text, cards=cards)
    return say(_(_SENTENCES[kind])) if kind in _SENTENCES else None


def _surfaced(alligators: int, lost: int) -> str:
    text = ngettext(
        "An alligator crawls out of the manhole on {cells}.",
        "Alligators crawl out of the manholes on {cells}.",
        alligators,
    )
    loss = ngettext("The citizen on {lost} is lost.", "The citizens on {lost} are lost.", lost)
    return f"{text} {loss}" if lost else text


def _stepped(event: Event, between: list[int]) -> str:
    from_centre = event.data["start"] == CENTRE
    if "rear" in event.data and not between:  # A13, A14
        if event.data["over"]:
            return _("{player}'s rear piece leaves {rear}, jumps {over} and lands on {cell}.")
        return _("{player}'s rear piece moves from {rear} to {cell}, and is the new head.")
    if event.data["over"] and from_centre:
        return _("{player} leaves the centre, jumps the citizen on {over} and lands on {cell}.")
    if event.data["over"]:
        return _("{player} jumps the citizen on {over} and lands on {cell}.")
    if from_centre and between:
        return _("{player} walks from the centre to {cell}, by way of {cells}.")
    if from_centre:
        return _("{player} steps from the centre to {cell}.")
    if between:
        return _("{player} walks from {start} to {cell}, by way of {cells}.")
    return _("{player} steps from {start} to {cell}.")


def _eaten(event: Event, count: int) -> str:
    if event.seat is None:
        return ngettext(
            "The citizen on {cells} is eaten.", "The citizens on {cells} are eaten.", count
        )
    return ngettext(
        "The citizen on {cells}, in {player}'s convoy, is eaten.",
        "The citizens on {cells}, in {player}'s convoy, are eaten.",
        count,
    )


def headlines(events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    """What matters most in the news: bites, missed turns, losses, rescues and newcomers."""

    def of_kind(kind: str) -> list[Event]:
        return [event for event in events if event.kind == kind]

    def cells(some: list[Event]) -> str:
        return all_of(map(str, sorted(event.data["cell"] for event in some)))

    lines = []
    for bite in of_kind("wounded"):
        text = _("{player} is bitten on {cell}.")
        lines.append(Told(text.format(player=names[bite.seat or 0], cell=cells([bite])), bite))
    for missed in of_kind("missed"):
        text = _("{player} misses a turn.")
        lines.append(Told(text.format(player=names[missed.seat or 0]), missed))
    if eaten := of_kind("eaten"):
        text = ngettext(
            "The citizen on {cells} is eaten.", "The citizens on {cells} are eaten.", len(eaten)
        )
        lines.append(Told(text.format(cells=cells(eaten)), eaten[0]))
    for seat, name in enumerate(names):
        if rescues := [event for event in of_kind("rescued") if event.seat == seat]:
            count = len(rescues)
            saved = rescues[-1].data["saved"]
            text = ngettext(
                "{player} rescues {count} citizen, for {saved} in all.",
                "{player} rescues {count} citizens, for {saved} in all.",
                count,
            )
            lines.append(Told(text.format(player=name, count=count, saved=saved), rescues[0]))
    if arrived := of_kind("arrived"):
        text = ngettext(
            "A new citizen appears on {cells}.", "New citizens appear on {cells}.", len(arrived)
        )
        lines.append(Told(text.format(cells=cells(arrived)), arrived[0]))
    return lines
