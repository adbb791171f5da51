"""What matters most in the news of Alligators: bites, losses, rescues and newcomers."""

from collections.abc import Sequence

from tavoliere import Event
from tavoliere.display.words import Told
from tavoliere.lists import all_of

from ..notation import _, ngettext


def of(events: Sequence[Event], names: Sequence[str]) -> list[Told]:
    def of_kind(kind: str) -> list[Event]:
        return [event for event in events if event.kind == kind]

    def cells(some: list[Event]) -> str:
        return all_of(map(str, sorted(event.data["cell"] for event in some)))

    lines = []
    for bite in of_kind("wounded"):
        text = _("{player} is bitten on {cell}.")
        lines.append(Told(text.format(player=names[bite.seat or 0], cell=cells([bite])), bite))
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
                "{player} rescues {count}, for {saved} in all.",
                "{player} rescues {count}, for {saved} in all.",
                count,
            )
            lines.append(Told(text.format(player=name, count=count, saved=saved), rescues[0]))
    if arrived := of_kind("arrived"):
        text = ngettext(
            "A new citizen appears on {cells}.", "New citizens appear on {cells}.", len(arrived)
        )
        lines.append(Told(text.format(cells=cells(arrived)), arrived[0]))
    return lines
