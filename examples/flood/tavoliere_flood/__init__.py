"""Flood: Alligators, in a town that is going under water."""

from collections.abc import Callable

import attrs

from tavoliere import N_, Deck, Game, Move, Rules, hookimpl, in_turn, option, phase
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town
from tavoliere_damabianca import Overlay

rules = Rules(__name__)
DRAIN = rules.move(
    "drain {cell} {card}", "F2", N_("Drain {cell}, paying card {card}"), cell=int, card=int
)
WAIT = rules.move("wait", "F2", N_("Keep your cards"))
FLOODED = rules.event("flooded", "F1", N_("Cell {cell} goes under water."))


@attrs.frozen(slots=False, kw_only=True)
class FloodOptions(AlligatorsOptions):
    dry_rounds: int = option(1, N_("The rounds before the water starts to rise."), high=100)


class Water(Overlay):
    symbol = "~"
    label = N_("water")


@rules.override("is_free")
def is_free_and_dry(is_free: Callable[[Town, int], bool], town: Town, cell: int) -> bool:  # A9
    return cell not in town.part(Water).cells and is_free(town, cell)


def dry_cells(town: Town, seat: None) -> Deck[int]:
    return Deck(set(town.options.board.cells) - town.part(Water).cells)


@rules.luck(dry_cells, "F1", N_("Draw a number for the water."))
def rise(town: Town, seat: None, cell: int) -> None:
    town.part(Water).cells.add(cell)
    town.emit(FLOODED, cell=cell)


@rules.choice("F2", N_("Spend a card to drain a cell?"), secret=True)
def bail(town: Town, seat: int) -> list[Move]:
    rescuer = town.players[seat]
    water = town.part(Water).cells
    near = [cell for cell in town.options.board.neighbours[rescuer.head] if cell in water]
    drains = [DRAIN[cell, card] for cell in near for card in rescuer.hand]
    return [WAIT[()], *drains] if drains else []


@rules.on(bail, DRAIN)
def drain(town: Town, seat: int, cell: int, card: int) -> None:
    town.players[seat].hand.remove(card)
    town.part(Water).cells.remove(cell)


rules.decline(bail, WAIT)

FLOOD = ALLIGATORS.extend(
    id="flood",
    title=N_("Flood"),
    description=N_("Alligators, in a town that is going under water."),
    rules=rules,
    options=FloodOptions,
    defaults={"speeds": [2, 2, 1, 1, 1]},  # the water is trouble enough
    parts={"water": Water},
    flow=ALLIGATORS.flow.insert(
        phase("flood", rise, in_turn(bail), when=lambda town: town.round > town.options.dry_rounds)
    ),
)


@hookimpl
def tavoliere_games() -> list[Game]:
    return [FLOOD]
