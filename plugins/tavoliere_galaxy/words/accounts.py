"""What some events of Roll for the Galaxy have gained and cost."""

from collections.abc import Iterable
from typing import NamedTuple

from tavoliere import Event

from ..notation import RECRUIT
from ..terms import Colour

_PAYING = ("stocked", "earned", "traded", "consumed", "awarded")


class Account(NamedTuple):
    """The `credits` and `chips` that were gained, and the credits that were `spent`."""

    credits: int
    chips: int
    spent: int


def account_of(events: Iterable[Event]) -> Account:
    credits = chips = spent = 0
    for event in events:
        if event.kind in _PAYING:
            credits += event.data.get("credits", 0)
            chips += event.data.get("chips", 0)
        elif event.kind == "stipend":
            credits += 1
        elif event.kind == "bought":
            chips += 1
            spent += 1
        else:
            spent += len(recruits_in(event))
    return Account(credits, chips, spent)


def recruits_in(event: Event) -> list[Colour]:
    """The dice that an event recruits, for $1 each."""
    if event.kind == "recruited":
        return list(event.data["dice"])
    if event.kind == "move" and event.data["move"].kind is RECRUIT:
        return list(event.data["move"].args)
    return []
