"""What a seat may know: its view of a match, and the matches that it can imagine."""

from collections import Counter
from copy import copy
from typing import Any, Literal

from ..components import ScoreLine, ScoreSheet
from ..components.chance import Chance, Dealer, mix
from ..declared.memory import as_imagined_by, with_own_fields
from ..declared.redeal import redeal
from ..rules.events import Onlooker, Viewer
from ..rules.state import State, has_own_redeal
from .machine import OPENING, Machine, in_seat_order
from .replay import begin, root

_DEALS = 32


def view(machine: Machine, seat: Onlooker) -> dict[str, Any]:
    """The position as this seat may know it."""
    state = machine.state
    viewer = Viewer(seat)
    if machine.unrevealed is not None and not viewer.sees_all:
        state = machine.unrevealed
        if isinstance(seat, int):
            state = _with_seat(state.copy(), machine.state, seat)
    position: dict[str, Any] = {"phase": state.phase}
    if any(phase.has_turns for phase in machine.flow.phases):
        position["seat"] = _seat_in_turn(machine)
    position |= state.view(viewer)
    for name, part in state.parts.items():
        position[name] = part.view(viewer)
    return position


def _seat_in_turn(machine: Machine) -> int:
    """Whose turn it is, or will be as the phase opens."""
    is_opening = machine.block == OPENING and machine.result is None
    if machine.turn is None and is_opening and machine.phase.opens_in_own_order:
        return next(iter(machine.phase.blocks[0].lap(machine.state)), 0)
    return machine.turn or 0


def imagined(real: Machine, seat: int, seed: int) -> Machine:
    """A machine that depends only on the seed and on what this seat knows."""
    return started(redealt(real, seat, seed), seat)


def redealt(real: Machine, seat: int, seed: int) -> Machine:
    """The first half of `imagined`: its state is ready, but it must be `started` before it runs."""
    machine = real.copy()
    unrevealed = real.unrevealed
    asked = {}
    if unrevealed is None:
        asked = {other: real.top(other)[0].step.name for other in real.menus}
    else:
        # How far the others have got is a secret too, so they start the block again.
        machine.state = _with_seat(unrevealed.copy(), machine.state, seat)
        machine.stacks |= {
            other: stack for other, stack in real.secret_stacks.items() if other != seat
        }

    state = machine.state
    dealer = Dealer(seat, mix(seed), asked)
    if state.table.schema.hides:
        redeal(state, dealer)
    if state.memory:
        state.memory = as_imagined_by(state, seat)
    state.redeal(dealer)
    for part in state.parts.values():
        part.redeal(dealer)
    machine.chance = Chance(mix(~seed))
    machine.menus = {}
    machine.waits_for_luck = False
    state.stale = False
    machine.log = None
    machine.checkpoint = None
    return machine


def started(machine: Machine, seat: int) -> Machine:
    """Run a machine that was `redealt` for this seat to its first pause."""
    if machine.unrevealed is not None:
        machine.unrevealed = _with_seat(machine.state.copy(), machine.unrevealed, seat)
    machine.queue = in_seat_order(machine.stacks)
    return begin(machine)


def _with_seat(state: State[Any], source: State[Any], seat: int) -> State[Any]:
    state.adopt(source, seat)
    for name, part in state.parts.items():
        part.adopt(source.parts[name], seat)
    if state.memory or source.memory:
        state.memory = with_own_fields(state, source, seat)
    return state


def known_scores(real: Machine, onlooker: int | Literal["public"]) -> ScoreSheet:
    """The lines and points on which many imagined matches agree. None comes from the real one."""
    if not _has_secrets(real):
        sheet: ScoreSheet = real.state.table.functions["score"](real.state)
        return sheet
    seats = [onlooker] if isinstance(onlooker, int) else range(real.state.seats)
    sheets = []
    for seed in range(_DEALS):
        machine = real
        # What is left once each seat in turn has forgotten the others' secrets is public.
        for seat in seats:
            machine = root(imagined(machine, seat, seed * 64 + seat))
        sheets.append(machine.state.table.functions["score"](machine.state))
    known: ScoreSheet = copy(sheets[0])
    known.lines = _agreed([sheet.lines for sheet in sheets])
    known.tie_breaks = _agreed([sheet.tie_breaks for sheet in sheets])
    known.is_partial = any(sheet.lines != known.lines for sheet in sheets)
    if any(sheet.sides != known.sides for sheet in sheets):  # who is on which side is a secret
        known.teams = []
        known.unranked = set()
    return known


def _has_secrets(machine: Machine) -> bool:
    state = machine.state
    if machine.unrevealed is not None or state.table.schema.hides:
        return True
    return has_own_redeal(state)


def _agreed(versions: list[list[ScoreLine]]) -> list[ScoreLine]:
    """A line's label may be a secret too, such as the name of a mission."""
    agreed = []
    seen = Counter[str]()
    for line in versions[0]:
        alike = [[other for other in lines if other.label == line.label] for lines in versions]
        number = seen[line.label]
        seen[line.label] += 1
        if all(len(lines) > number for lines in alike):
            columns = zip(*(lines[number].values for lines in alike), strict=True)
            values = tuple(column[0] if len(set(column)) == 1 else None for column in columns)
            agreed.append(line._replace(values=values))
    return agreed
