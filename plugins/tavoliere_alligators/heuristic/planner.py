"""Planning a walk: a beam search over the steps that are left."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from tavoliere import Move
from tavoliere_damabianca import CENTRE, part_with

from ..notation import JUMP, RESCUE, REVERSE, TO
from ..rules.wounds import sits_out
from ..state.town import Town
from .outlook import Forecast, Outlook, Weights

# A longer walk is planned a stretch at a time.
LONGEST_PLAN = 8
WIN = 50.0
# The chance that a turn brings nobody who outlives the alligators' move.
_NO_NEWCOMER = 0.55

# A walk so far: the column, the character, the touched cells as bits, the rescues, the moves.
Walk = tuple[tuple[int, ...], int, int, int, tuple[Move, ...]]
# A way on from a cell: the bits that it touches, the cells that it adds to the head, the move.
Exit = tuple[int, tuple[int, ...], Move]


class Plan(NamedTuple):
    """Some steps, what they are worth, and where they leave the player."""

    worth: float
    moves: tuple[Move, ...]
    column: tuple[int, ...]
    character: int
    touched: int
    rescued: int


class Planner:
    """The walks of the seat in turn. It uses nothing that is hidden.

    `later` are the seats whose turns come before the alligators move. Unless the game has its
    `usual_endings`, every walk is judged as if play went on after it.
    """

    def __init__(
        self,
        town: Town,
        seat: int,
        weights: Weights,
        later: Sequence[int] = (),
        usual_endings: bool = True,
    ) -> None:
        self.town = town
        self.usual_endings = usual_endings
        self.weights = weights
        self.rescuer = town.players[seat]
        self.forecast = forecast = Forecast(town)
        self.swept = forecast.swept
        self.inner_ring = frozenset(town.options.board.inner_ring)
        rivals = [rival for other, rival in enumerate(town.players) if other != seat]
        self.lead = self.rescuer.saved - max([rival.saved for rival in rivals], default=-1)
        self.population = town.population
        self.later_turns = sum([not sits_out(town, other) for other in later])

        safe = town.citizens - self.swept
        self.waiting = sum([1 << cell for cell in town.citizens])
        self.safe = sum([1 << cell for cell in safe])
        self.safe_with_rivals = sum(
            [cell != it.character and cell not in self.swept for it in rivals for cell in it.column]
        )
        self.on_the_way = Outlook(town, seat, weights, forecast.now, town.citizens)
        self.afterwards = Outlook(town, seat, weights, forecast.next, safe)
        self._exits: dict[int, list[Exit]] = {}

    def plans(self, legal: list[Move], width: int) -> list[Plan]:
        """Walks that start with a legal move, best first. `width` are followed at each step."""
        town, rescuer = self.town, self.rescuer
        column, touched = tuple(rescuer.column), sum([1 << cell for cell in town.touched])
        start: Walk = (column, rescuer.character, touched, 0, ())
        walks = [walk for walk in self._onward(start) if walk[4][0] in legal]
        if REVERSE[()] in legal:
            walks += self._onward((column[::-1], rescuer.character, touched, 0, (REVERSE[()],)))

        ended: list[Walk] = []
        for _step in range(min(town.steps, LONGEST_PLAN) - 1):
            if len(walks) > width:
                walks = self._most_promising(walks, width)
            longer: list[Walk] = []
            for walk in walks:
                if onward := self._onward(walk):
                    longer += onward
                else:
                    ended.append(walk)
            walks = longer

        plans = [Plan(self._judge(walk), walk[4], *walk[:4]) for walk in ended]
        judge = self._judge if town.steps <= LONGEST_PLAN else self._judge_stretch
        plans += [Plan(judge(walk), walk[4], *walk[:4]) for walk in walks]
        plans.sort(key=itemgetter(0), reverse=True)
        return plans

    def survivors(self, column: tuple[int, ...], character: int, touched: int) -> int:
        """The citizens that the alligators would leave on the board."""
        carried = [cell for cell in column if cell != character and cell not in self.swept]
        return (self.safe & ~touched).bit_count() + self.safe_with_rivals + len(carried)

    def ends_game(self, rescued: int) -> bool:
        """Is this the last turn, with so many rescues (A23, A24)?"""
        return self.usual_endings and (rescued >= len(self.town.deck) or self._clears(rescued))

    def _clears(self, rescued: int) -> bool:
        return 0 < rescued == self.population and self.town.options.stop_when_cleared

    def _onward(self, walk: Walk) -> list[Walk]:
        column, character, touched, rescued, moves = walk
        if rescued and self._clears(rescued):
            return []
        head, tail = (column[0], column[-1]) if column else (CENTRE, CENTRE)
        exits = self._exits.get(head) or self._exits.setdefault(head, self._exits_from(head))
        body, leaps = column[:-1], tail == character
        onward = [
            (cells + body, cells[0] if leaps else character, touched | bits, rescued, (*moves, go))
            for bits, cells, go in exits
            if not touched & bits
        ]
        if body:
            if head in self.inner_ring and not leaps:
                onward.append((body, character, touched, rescued + 1, (*moves, RESCUE[tail])))
            if tail in self.inner_ring and head != character:
                onward.append((column[1:], character, touched, rescued + 1, (*moves, RESCUE[head])))
        return onward

    def _exits_from(self, head: int) -> list[Exit]:
        town, free = self.town, self.forecast.free
        exits: list[Exit] = []
        for cell in town.options.board.neighbours[head]:
            if cell in free:
                exits.append((1 << cell, (cell,), TO[cell]))
            elif cell in town.citizens:
                exits += [
                    (1 << cell | 1 << landing, (landing, cell), JUMP[cell, landing])
                    for landing in town.table.functions["landings"](town, head, cell)
                    if landing in free
                ]
        return exits

    def _most_promising(self, walks: list[Walk], width: int) -> list[Walk]:
        # Of the routes to one place with the same citizens, one is enough.
        waiting = self.waiting
        distinct = {(walk[0], walk[1], walk[2] & waiting): walk for walk in walks}
        return sorted(distinct.values(), key=self._promise, reverse=True)[:width]

    def _promise(self, walk: Walk) -> float:
        return walk[3] + self.on_the_way.worth(walk[0], walk[2])

    def _judge_stretch(self, walk: Walk) -> float:
        return self._judge(walk) if self._clears(walk[3]) else self._promise(walk)

    def _judge(self, walk: Walk) -> float:
        """What it is worth to end the turn here."""
        column, character, touched, rescued, _moves = walk
        weights, town = self.weights, self.town
        if self.ends_game(rescued):
            lead = self.lead + rescued
            return rescued + (WIN if lead > 0 else -WIN if lead < 0 else 0)

        worth = float(rescued)
        if rescued < self.population:
            if survivors := self.survivors(column, character, touched):
                worth -= weights.thin / survivors
            else:
                worth -= weights.thin + weights.doom * _NO_NEWCOMER**self.later_turns
        if character in self.swept:
            worth -= weights.wound * town.options.wound_turns
            column = ()
        elif not self.swept.isdisjoint(column):
            bitten = [cell for cell in column if cell in self.swept]
            column = tuple(part_with(column, character, bitten))
        # With so few cards left, this player may not have another turn.
        future = 1 if len(town.deck) - rescued >= town.seats else 0.2
        return worth + future * self.afterwards.worth(column, touched)
