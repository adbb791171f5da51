"""The alligators' move: A19 to A22."""

from tavoliere import Steps, foresee
from tavoliere_damabianca import advance, part_with

from ..notation import BEASTS, EATEN, PROWLED, SCATTERED, WOUNDED, rules
from ..state.town import Town
from .quantities import HUNT_QUANTITIES, SAFE, SPEED, WOUND_TURNS


@rules.step
def hunt(town: Town, seat: None) -> Steps:
    """Move each alligator in turn, and end the game if they eat the last citizen."""
    inhabited = bool(town.citizens or town.population)
    for body in town.alligators:
        prowl(town, body)
    return [BEASTS()] if inhabited and not (town.citizens or town.population) else None  # A22


@rules.query
def forecast(town: Town) -> tuple[list[list[int]], list[int]]:
    """If nobody moved first: where the alligators would end, and the cells they would cross."""
    if town.table.changes.keys().isdisjoint(HUNT_QUANTITIES):
        return _foreseen(town)
    from .coming import towns_at_the_hunt  # few games need the compiler of files' rules

    towns, is_complete = towns_at_the_hunt(town)
    hunts = [_foreseen(possible) for possible in towns]
    if is_complete and all(hunt == hunts[0] for hunt in hunts):
        return hunts[0]
    # Where a roll or an answer will decide, a cell is in danger if any would have it crossed.
    return [], sorted({cell for _bodies, cells in hunts for cell in cells})


def _foreseen(town: Town) -> tuple[list[list[int]], list[int]]:
    # What a bite sets off moves no alligator, so a roll or a question there hides nothing.
    future = foresee(town, hunt, phase="alligators", quietly=True)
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


def cell_ahead(town: Town, cell: int) -> int:
    """The `next_cell` that a file's rules have not made safe, or on which an alligator lies."""
    cell = next_cell(town, cell)
    while SAFE(town, False, cell=cell) and not _has_alligator(town, cell):
        cell = next_cell(town, cell)
    return cell


def _has_alligator(town: Town, cell: int) -> bool:
    return cell in town.held and town.held[cell] is None


@rules.query
def alligator_halts(town: Town, body: list[int], cells: list[int]) -> bool:
    """Does this alligator stop for the round, rather than take a step that covers these cells?"""
    return False


def prowl(town: Town, body: list[int]) -> list[int]:
    """Move one alligator, and return the cells that its head crossed."""
    held, citizens = town.held, town.citizens
    # Looked up once, since this is a hot loop.
    ahead, halts = town.table.functions["next_cell"], town.table.functions["alligator_halts"]
    has_safe_cells = SAFE.name in town.table.changes
    if has_safe_cells:
        ahead = cell_ahead
    start = body[0]
    path: list[int] = []
    for _step in range(SPEED(town, speed(town, body), cell=start, length=len(body))):
        cell = ahead(town, body[0])
        bites = cell in citizens or cell in held
        cells = _leap(town, cell) if bites else [cell]
        if halts(town, body, cells) or (has_safe_cells and SAFE(town, False, cell=cells[-1])):
            break
        if bites:
            _bite(town, body, cells)
        else:  # A19
            del held[body.pop()]
            body.insert(0, cell)
            held[cell] = None
        path += cells
    if path and town.listener:
        town.emit(PROWLED, start=start, path=path)
    return path


def _leap(town: Town, cell: int) -> list[int]:  # A20
    """The cells that a step onto an occupied one would cover."""
    cells = [cell]
    while town.options.bite == "leap" and _has_citizen(town, cells[-1]):
        cells.append(cell_ahead(town, cells[-1]))
    return cells


def _bite(town: Town, body: list[int], cells: list[int]) -> None:  # A20
    held, cell = town.held, cells[-1]
    meal = cells if _has_citizen(town, cell) else cells[:-1]
    _eat(town, meal)
    if (victim := held.get(cell)) is not None:
        _wound(town, victim)

    if cell in meal:
        body.insert(0, cell)
    else:
        del held[advance(body, cell, meal) or cell]
    for covered in cells:
        held[covered] = None
    while len(body) > town.options.max_length:
        del held[body.pop()]


def _has_citizen(town: Town, cell: int) -> bool:
    seat = town.held.get(cell)
    return cell in town.citizens if seat is None else cell != town.players[seat].character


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
    rescuer.wounded = WOUND_TURNS(town, town.options.wound_turns, seat, cell=rescuer.character)
    town.emit(WOUNDED, seat, cell=rescuer.character, turns=rescuer.wounded)
    if town.listener and len(rescuer.column) > 1:
        town.emit(SCATTERED, seat, cells=sorted(set(rescuer.column) - {rescuer.character}))
    town.withdraw(seat)
