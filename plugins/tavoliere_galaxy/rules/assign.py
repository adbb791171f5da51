"""Roll, assign and reveal: G5 to G11."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from tavoliere import N_, Dice, Move, Steps

from .. import notation
from ..notation import BY_DICTATE, DICTATE, DONE, REASSIGN, REASSIGN_PAIR, SELECT, WILD, rules
from ..state.empire import Assignment, Empire
from ..state.galaxy import Galaxy
from ..state.tiles.powers.assign import DictateAgain, DictateMore, Reassign, ReassignPair
from ..terms import COLUMNS, PHASES, Colour, Column, Phase, colours_of, in_order
from .work import return_to_cup

Worker = tuple[Colour, Phase]


def _cup(galaxy: Galaxy, seat: int) -> Dice:
    dice = galaxy.options.tile_set.dice
    return Dice([dice[colour] for colour in in_order(galaxy.players[seat].cup)])


@rules.luck(_cup, "G5", N_("Roll the dice in the cup."))
def roll_cup(galaxy: Galaxy, seat: int, faces: tuple[Column, ...]) -> Steps:
    empire = galaxy.players[seat]
    dice = in_order(empire.cup)
    empire.cup = []
    for die, face in zip(dice, faces, strict=True):
        empire.assign(die, face)
    if galaxy.listener:
        galaxy.emit(notation.ROLLED, seat, dice=dice, faces=faces)
    return None


@rules.choice("G6", N_("Choose a column for a wild die."))
def place_wilds(galaxy: Galaxy, seat: int) -> list[Move]:
    wilds = galaxy.players[seat].workers.get("wild")
    return [WILD[die, phase] for die in colours_of(wilds) for phase in PHASES] if wilds else []


@rules.on(place_wilds, WILD)
def place_wild(galaxy: Galaxy, seat: int, die: Colour, phase: Phase) -> Steps:
    _shift(galaxy.players[seat], die, "wild", phase)
    return [place_wilds()] if "wild" in galaxy.players[seat].workers else None


@rules.choice("G7", N_("Select a phase, with any one worker."))
def select(galaxy: Galaxy, seat: int) -> list[Move]:
    moves: list[Move] = []
    for worker in _movable(galaxy.players[seat]):
        moves += _selections(worker)
    return moves


@cache
def _selections(worker: Worker) -> list[Move]:
    return [SELECT[phase, *worker] for phase in PHASES]


@rules.on(select, SELECT)
def select_phase(galaxy: Galaxy, seat: int, phase: Phase, die: Colour, column: Phase) -> Steps:
    empire = galaxy.players[seat]
    empire.take(die, column)
    empire.assignment = Assignment(phase, die)
    return None


@rules.choice("G9", N_("Dictate or reassign workers, if you wish."))
def reassign(galaxy: Galaxy, seat: int) -> list[Move]:
    empire = galaxy.players[seat]
    assignment = empire.assignment
    workers = _movable(empire)
    if assignment is None or not workers:
        return []
    moves = [DICTATE[worker] for worker in workers] if may_dictate(empire) else []
    if assignment.dictated_moves:
        moves += _dictated(workers)
    singles, pairs = empire.powers.of(Reassign), empire.powers.of(ReassignPair)
    if singles or pairs:
        for power in unused(galaxy, seat):
            for worker in workers:
                moves += _by_power(power, worker, assignment.phase)
        for pair_power in unused_pairs(empire):
            moves += _pairs(pair_power, empire, assignment.phase)
        moves = list(dict.fromkeys(moves))  # like dice, or two powers of a tile, repeat a move
    return [*moves, DONE[()]] if moves else []


def may_dictate(empire: Empire) -> bool:  # G8
    assert empire.assignment is not None
    if empire.assignment.dictates and not empire.powers.of(DictateAgain):
        return False
    return sum(map(len, empire.workers.values())) >= 2


def moves_per_dictate(empire: Empire) -> int:
    return max([1, *(power.count for power in empire.powers.of(DictateMore))])


def unused(galaxy: Galaxy, seat: int) -> list[Reassign]:  # G9
    """The powers that can still move a worker in this round."""
    empire = galaxy.players[seat]
    used = empire.assignment.used if empire.assignment else []
    powers = empire.powers.of(Reassign)
    return [power for power in powers if used.count(power.label) < power.allowance(galaxy, seat)]


def unused_pairs(empire: Empire) -> list[ReassignPair]:
    used = empire.assignment.used if empire.assignment else []
    return [power for power in empire.powers.of(ReassignPair) if power.label not in used]


def _movable(empire: Empire) -> list[Worker]:
    workers = []
    for column in PHASES:
        if dice := empire.workers.get(column):
            for die in dice if len(dice) == 1 else colours_of(dice):
                workers.append((die, column))
    return workers


def _dictated(workers: list[Worker]) -> list[Move]:
    moves: list[Move] = []
    for worker in workers:
        moves += _dictations(worker)
    return moves


@cache
def _dictations(worker: Worker) -> list[Move]:
    return [REASSIGN[*worker, to, BY_DICTATE] for to in PHASES if to != worker[1]]


@lru_cache(maxsize=4096)
def _by_power(power: Reassign, worker: Worker, selected: Phase) -> list[Move]:
    die, column = worker
    if column not in power.sources(selected) or not power.takes(die):
        return []
    return [REASSIGN[die, column, to, power.tile] for to in power.targets(selected) if to != column]


def _pairs(power: ReassignPair, empire: Empire, selected: Phase) -> Iterator[Move]:
    for column in PHASES:
        if column != selected:
            dice = in_order([die for die in empire.workers.get(column, ()) if power.takes(die)])
            # A third die of one colour makes no new pair.
            dice = [die for place, die in enumerate(dice) if place < 2 or dice[place - 2] != die]
            for first, second in combinations(dice, 2):
                yield REASSIGN_PAIR[first, second, column, selected, power.tile]


@rules.on(reassign, DICTATE)
def dictate(galaxy: Galaxy, seat: int, die: Colour, column: Phase) -> Steps:
    empire = galaxy.players[seat]
    assert empire.assignment is not None
    empire.take(die, column)
    empire.cup.append(die)
    empire.assignment.dictates += 1
    empire.assignment.dictated_moves += moves_per_dictate(empire)
    return [move_dictated()]


@rules.choice("G8", N_("Now move another worker to a different column."))
def move_dictated(galaxy: Galaxy, seat: int) -> list[Move]:
    return _dictated(_movable(galaxy.players[seat]))


@rules.on(move_dictated, REASSIGN)
@rules.on(reassign, REASSIGN)
def move_worker(galaxy: Galaxy, seat: int, die: Colour, column: Phase, to: Phase, by: str) -> Steps:
    empire = galaxy.players[seat]
    assignment = empire.assignment
    assert assignment is not None
    if by == BY_DICTATE:
        assignment.dictated_moves -= 1
    else:
        move = REASSIGN[die, column, to, by]
        for power in unused(galaxy, seat):
            if move in _by_power(power, (die, column), assignment.phase):
                assignment.used.append(power.label)
                break
    _shift(empire, die, column, to)
    return [reassign()]


@rules.on(reassign, REASSIGN_PAIR)
def move_pair(
    galaxy: Galaxy, seat: int, die: Colour, other: Colour, column: Phase, to: Phase, by: str
) -> Steps:
    empire = galaxy.players[seat]
    assert empire.assignment is not None
    label = next(power.label for power in unused_pairs(empire) if power.tile == by)
    empire.assignment.used.append(label)
    _shift(empire, die, column, to)
    _shift(empire, other, column, to)
    return [reassign()]


rules.decline(reassign, DONE)


def _shift(empire: Empire, die: Colour, column: Column, to: Phase) -> None:
    empire.take(die, column)
    empire.assign(die, to)


@rules.step
def reveal(galaxy: Galaxy, seat: None) -> Steps:  # G10
    """Show everybody's workers, and the phases that they selected."""
    for owner, empire in enumerate(galaxy.players):
        assignment, empire.assignment = empire.assignment, None
        if assignment:
            empire.assign(assignment.die, assignment.phase)
            galaxy.selected.append(assignment.phase)
        if galaxy.listener:
            workers = {column: tuple(dice) for column, dice in empire.workers.items()}
            phase = assignment.phase if assignment else None
            galaxy.emit(notation.REVEALED, owner, phase=phase, workers=workers)
    if galaxy.seats == 2 and galaxy.options.spare_die:
        return [roll_spare_die(), fix_phases()]
    return [fix_phases()]


def _spare_die(galaxy: Galaxy, seat: None) -> Dice:
    return Dice([galaxy.options.tile_set.dice["home"]])


@rules.luck(_spare_die, "G11", N_("Roll the spare home die."))
def roll_spare_die(galaxy: Galaxy, seat: None, faces: tuple[Column, ...]) -> Steps:
    if faces[0] != "wild":  # a home-made home die may have a wild face, which selects nothing
        galaxy.selected.append(faces[0])
    galaxy.emit(notation.SPARE_DIE, phase=faces[0])
    return None


@rules.step
def fix_phases(galaxy: Galaxy, seat: None) -> Steps:
    """Settle which phases take place, and return the other workers to their cups."""
    galaxy.selected = [phase for phase in PHASES if phase in galaxy.selected]
    galaxy.emit(notation.SELECTED, phases=tuple(galaxy.selected))
    unselected = [column for column in COLUMNS if column not in galaxy.selected]
    for owner, empire in enumerate(galaxy.players):
        for column in unselected:
            if column in empire.workers:
                return_to_cup(galaxy, owner, column)
    return None
