"""What makes a state impossible."""

from collections.abc import Iterable, Mapping

from tavoliere import BadData
from tavoliere_damabianca import CENTRE, is_column

from ..notation import _, rules
from ..state.town import Rescuer, Town
from .hunt import next_cell
from .quantities import MOST_STEPS, SAFE


@rules.query
def alligators_share_rings(town: Town) -> bool:
    """May a ring hold more than one alligator?"""
    return False


@rules.method
def validate(town: Town) -> None:
    columns = {
        f"players[{seat}].column": rescuer.column for seat, rescuer in enumerate(town.players)
    }
    bodies = {f"alligators[{index}]": body for index, body in enumerate(town.alligators)}
    walkers = {"citizens": sorted(town.citizens), **columns}
    _each_once(town, bodies | walkers, _("Two pieces stand on cell {cell}."))
    for field, cells in walkers.items():
        if blocked := town.options.obstacles.intersection(cells):
            raise BadData(field, _("Cell {cell} is blocked.").format(cell=min(blocked)))
    for field, body in bodies.items():
        _check_alligator(town, field, body)
    rings = {town.options.board.depth(body[0]) for body in town.alligators}
    if len(rings) < len(bodies) and not alligators_share_rings(town):
        raise BadData("alligators", _("A ring has only one alligator."))
    for seat, rescuer in enumerate(town.players):
        _check_rescuer(town, f"players[{seat}]", rescuer)
        if seat not in town.rescuer_seats and rescuer != Rescuer():
            cause = _("This seat has no character, no rescues and no cards.")
            raise BadData(f"players[{seat}]", cause)
    if town.table.written:  # its rules may give steps, or take some before the roll
        _check_number("steps", abs(town.steps), MOST_STEPS)
    else:
        _check_number("steps", town.steps, town.options.dice * town.options.sides)
    _each_once(town, {"touched": town.touched}, "")


def _each_once(town: Town, groups: Mapping[str, Iterable[int]], twice: str) -> None:
    seen = set()
    cells = town.options.board.cells
    for field, group in groups.items():
        for cell in group:
            if cell not in cells:
                cause = _("There is no {cell}: cells and cards go from 1 to {last}.")
                raise BadData(field, cause.format(cell=cell, last=len(cells)))
            if cell in seen:
                raise BadData(field, twice.format(cell=cell))
            seen.add(cell)


def _check_alligator(town: Town, field: str, body: list[int]) -> None:
    if not 1 <= len(body) <= town.options.max_length:
        cause = _("An alligator's length is from 1 to {most}.")
        raise BadData(field, cause.format(most=town.options.max_length))
    if closed := set(body).intersection(town.options.closed_to_alligators):
        raise BadData(field, _("Alligators never enter cell {cell}.").format(cell=min(closed)))
    if not _lies_in_order(town, body):
        raise BadData(field, _("An alligator lies unbroken along its ring, head first."))


def _lies_in_order(town: Town, body: list[int]) -> bool:
    if SAFE.name not in town.table.changes:
        return [next_cell(town, cell) for cell in body[1:]] == body[:-1]
    # Any cell between two of its parts may have been safe as it passed.
    lap = [body[-1]]
    for _ray in range(town.options.rays):
        lap.append(next_cell(town, lap[-1]))
    return [cell for cell in dict.fromkeys(lap) if cell in body] == body[::-1]


def _check_rescuer(town: Town, field: str, rescuer: Rescuer) -> None:
    if not is_column(town.options.board, rescuer.column):
        raise BadData(f"{field}.column", _("Each piece of a convoy touches the next."))
    if rescuer.character not in (rescuer.column or [CENTRE]):
        cause = _("The character stands in its own column, or on 0 if that is empty.")
        raise BadData(f"{field}.character", cause)
    if rescuer.hand and town.options.draws_from_bag:
        raise BadData(f"{field}.hand", _("Nobody holds cards in a game with a bag."))
    _check_number(f"{field}.saved", rescuer.saved, 9999)
    _check_number(f"{field}.wounded", rescuer.wounded, 9999)
    _check_number(f"{field}.card", rescuer.card, len(town.options.board.cells))


def _check_number(field: str, value: int, most: int) -> None:
    if not 0 <= value <= most:
        raise BadData.out_of_range(field, value, 0, most)
