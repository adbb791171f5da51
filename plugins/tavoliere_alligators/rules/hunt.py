"""The alligators' move: A19 to A22."""

from tavoliere import Steps, foresee
from tavoliere_damabianca import advance, part_with

from ..notation import BEASTS, EATEN, PROWLED, SCATTERED, WOUNDED, rules
from ..state.town import Town


@rules.step
def hunt(town: Town, seat: None) -> Steps:
    inhabited = bool(town.citizens or town.population)
    for body in town.alligators:
        prowl(town, body)
    return [BEASTS()] if inhabited and not (town.citizens or town.population) else None  # A22


@rules.query
def forecast(town: Town) -> tuple[list[list[int]], list[int]]:
    """If nobody moved first: where the alligators would end, and the cells they would cross."""
    future = foresee(town, hunt, phase="alligators")
    paths = (event.data["path"] for event in future.events if event.kind == PROWLED.name)
    crossed = {cell for path in paths for cell in path}
    crossed |= _covered(future.state) - _covered(town)  # an override may move them in silence
    # If luck or a choice has a part in the hunt, only the cells up to there are known.
    return future.state.alligators if future.certain else [], sorted(crossed)


def _covered(town: Town) -> set[int]:
    return {cell for body in town.alligators for cell in body}


rules.forecast("alligators_next", of="alligators", after="alligators")


@rules.query
def speed(town: Town, body: list[int]) -> int:  # A19
    """How many steps this alligator takes."""
    return town.options.speeds[town.options.board.depth(body[0])]


@rules.query
def next_cell(town: Town, cell: int) -> int:  # A19
    """The cell to which an alligator's head goes from this one."""
    return town.options.ahead[cell]


def prowl(town: Town, body: list[int]) -> list[int]:
    """Move one alligator, and return the cells that its head crossed."""
    held, citizens = town.held, town.citizens
    ahead = town.table.functions["next_cell"]  # looked up once, since this is a hot loop
    start, path = body[0], []
    for _step in range(speed(town, body)):
        cell = ahead(town, body[0])
        if cell in citizens or cell in held:
            path += _bite(town, body, cell)
        else:  # A19
            del held[body.pop()]
            body.insert(0, cell)
            held[cell] = None
            path.append(cell)
    if path and town.listener:
        town.emit(PROWLED, start=start, path=path)
    return path


def _bite(town: Town, body: list[int], cell: int) -> list[int]:  # A20
    """Take a step onto an occupied cell, and return the cells that it covers."""
    options, held, meal = town.options, town.held, []
    while cell in town.citizens or (cell in held and _in_convoy(town, cell)):
        meal.append(cell)
        if options.bite == "step":
            break
        cell = next_cell(town, cell)
    _eat(town, meal)
    if (victim := held.get(cell)) is not None:
        _wound(town, victim)

    if cell in meal:
        body.insert(0, cell)
    else:
        del held[advance(body, cell, meal) or cell]
        meal.append(cell)
    for covered in meal:
        held[covered] = None
    while len(body) > options.max_length:
        del held[body.pop()]
    return meal


def _in_convoy(town: Town, cell: int) -> bool:
    seat = town.held[cell]
    return seat is not None and cell != town.players[seat].character


def _eat(town: Town, meal: list[int]) -> None:
    bitten = set()
    for cell in meal:
        town.citizens.discard(cell)
        seat = town.held.pop(cell, None)
        town.emit(EATEN, seat, cell=cell)
        if seat is not None:
            bitten.add(seat)
    for seat in sorted(bitten):
        _cut(town, seat, meal)


def _cut(town: Town, seat: int, meal: list[int]) -> None:  # A21
    rescuer = town.players[seat]
    kept = part_with(rescuer.column, rescuer.character, meal)
    loose = [cell for cell in rescuer.column if cell not in kept and cell not in meal]
    rescuer.column = kept
    for cell in loose:
        del town.held[cell]
        town.citizens.add(cell)
    if loose:
        town.emit(SCATTERED, seat, cells=sorted(loose))


def _wound(town: Town, seat: int) -> None:  # A21
    rescuer = town.players[seat]
    rescuer.wounded = town.options.wound_turns
    town.emit(WOUNDED, seat, cell=rescuer.character, turns=rescuer.wounded)
    if town.listener and len(rescuer.column) > 1:
        town.emit(SCATTERED, seat, cells=sorted(set(rescuer.column) - {rescuer.character}))
    town.withdraw(seat)
