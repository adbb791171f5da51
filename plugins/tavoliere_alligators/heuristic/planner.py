"""Planning a walk: a beam search over the steps that are left."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from math import inf
from operator import itemgetter
from typing import Final, NamedTuple

from tavoliere import Move
from tavoliere_damabianca import CENTRE, part_with

from ..notation import JUMP, RESCUE, REVERSE, TO
from ..state.town import Town
from .maps import Forecast, Map
from .outlook import Outlook, Weights

# A longer walk is planned a stretch at a time.
LONGEST_PLAN = 8
WIN = 50.0
# The chance that a turn brings nobody who outlives the alligators' move.
_NO_NEWCOMER = 0.55
# So few walks are followed sooner than they are compared.
_FEW = 8
_NEVER = 10**6  # rescues in one turn

# A walk so far: the column, the character, the touched cells as bits, the rescues, the moves.
# It is a plain tuple, since a search makes a great many.
Walk = tuple[tuple[int, ...], int, int, int, tuple[Move, ...]]
_RESCUED: Final = 3
_MOVES: Final = 4
# A way on from a cell: the bits that it touches, the cells that it adds to the head, the move.
Exit = tuple[int, tuple[int, ...], tuple[Move]]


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
        forecast: Forecast | None = None,
    ) -> None:
        self.town = town
        self.seat = seat
        self.usual_endings = usual_endings
        self.weights = weights
        self.rescuer = town.players[seat]
        self.forecast = forecast = forecast or Forecast(town)
        self.swept = forecast.swept
        self.inner_ring = frozenset(town.options.board.inner_ring)
        rivals = [rival for other, rival in enumerate(town.players) if other != seat]
        self.population = town.population
        sits_out = town.table.functions["sits_out"]
        later_turns = len([other for other in later if not sits_out(town, other)])
        self._doom = weights.thin + weights.doom * _NO_NEWCOMER**later_turns
        # The rescues that clear the board, and those that end the game (A23, A24).
        self._clearing = _NEVER
        if town.options.stop_when_cleared and self.population:
            self._clearing = self.population
        self._final = min(len(town.deck), self._clearing) if usual_endings else _NEVER
        # After more rescues than this, the player may not have another turn.
        self._spare_cards = len(town.deck) - town.seats

        safe = town.citizens - self.swept
        self.waiting = sum([1 << cell for cell in town.citizens])
        self.safe = sum([1 << cell for cell in safe])
        carried = [cell for rival in rivals for cell in rival.column if cell != rival.character]
        self.safe_with_rivals = len([cell for cell in carried if cell not in self.swept])
        self.afterwards = self._outlook(forecast.next, safe)
        self._exits: dict[int, list[Exit]] = {}

    @cached_property
    def on_the_way(self) -> Outlook:
        return self._outlook(self.forecast.now, self.town.citizens)

    def _outlook(self, routes: Map, citizens: set[int]) -> Outlook:
        return Outlook(self.town, self.seat, self.weights, routes, citizens)

    @cached_property
    def lead(self) -> float:
        """How far the player is ahead of the best rival."""
        rivals = [rival for rival in self.town.players if rival is not self.rescuer]
        return self.rescuer.saved - max([rival.saved for rival in rivals], default=-1)

    def gain(self, touched: int, rescued: int, moves: Sequence[Move]) -> float:
        """What a variant file's rules give for a walk's steps."""
        return 0.0

    def plans(self, legal: list[Move], width: int) -> list[Plan]:
        """Walks that start with a legal move, best first. `width` are followed at each step."""
        stuck, walks = self._walks(legal, width)
        judge = self._judge if self.town.steps <= LONGEST_PLAN else self._judge_stretch
        judged = [(self._judge(walk), walk) for walk in stuck]
        judged += [(judge(walk), walk) for walk in walks]
        return _best_first(judged)

    def glances(self, legal: list[Move]) -> list[Plan]:
        """The same for only the next step, judged as if the alligators stood still."""
        return _best_first([(self._promise(walk), walk) for walk in self._first_steps(legal)])

    def best(self, legal: list[Move], width: int) -> Sequence[Move]:
        """The moves of the first of `plans`, found without judging walks that cannot be it."""
        if self.town.steps > LONGEST_PLAN:
            return next((plan.moves for plan in self.plans(legal, width)), ())
        carried = self.weights.carried
        final = self._final
        hope = self.afterwards.most
        best: Sequence[Move] = ()
        most = -inf
        for walk in chain(*self._walks(legal, width)):
            column, _character, _touched, rescued, moves = walk
            may_win = rescued >= final or rescued + carried * (len(column) - 1) + hope >= most
            if may_win and (worth := self._judge(walk)) > most:
                best, most = moves, worth
        return best

    def survivors(self, column: tuple[int, ...], character: int, touched: int) -> int:
        """The citizens that the alligators would leave on the board."""
        carried = [cell for cell in column if cell != character and cell not in self.swept]
        return (self.safe & ~touched).bit_count() + self.safe_with_rivals + len(carried)

    def ends_game(self, rescued: int) -> bool:
        """Is this the last turn, with so many rescues?"""
        return rescued >= self._final

    def _first_steps(self, legal: list[Move]) -> list[Walk]:
        column = tuple(self.rescuer.column)
        character = self.rescuer.character
        touched = sum([1 << cell for cell in self.town.touched])
        walks = self._onward([(column, character, touched, 0, ())], [])
        walks = [walk for walk in walks if walk[_MOVES][0] in legal]
        if REVERSE[()] in legal:
            walks += self._onward([(column[::-1], character, touched, 0, (REVERSE[()],))], [])
        return walks

    def _walks(self, legal: list[Move], width: int) -> tuple[list[Walk], list[Walk]]:
        """The walks that get stuck, and those that go the whole way."""
        walks = self._first_steps(legal)
        ended: list[Walk] = []
        for _step in range(min(self.town.steps, LONGEST_PLAN) - 1):
            if len(walks) > (min(width, _FEW) if self.usual_endings else width):
                walks = self._distinct(walks)
            if len(walks) > width:
                walks = sorted(walks, key=self._promise, reverse=True)[:width]
            walks = self._onward(walks, ended)

        # Under changed rules the route may matter too.
        return ended, self._distinct(walks) if self.usual_endings else walks

    def _onward(self, walks: list[Walk], ended: list[Walk]) -> list[Walk]:
        """Each walk with each step that may follow it. Those that have none go to `ended`."""
        longer: list[Walk] = []
        add = longer.append
        known_exits = self._exits
        inner_ring = self.inner_ring
        for walk in walks:
            column, character, touched, rescued, moves = walk
            count = len(longer)
            if rescued < self._clearing:
                head, tail = (column[0], column[-1]) if column else (CENTRE, CENTRE)
                body = column[:-1]
                character_is_last = tail == character
                for bits, cells, go in known_exits.get(head) or self._exits_from(head):
                    if not touched & bits:
                        now_on = cells[0] if character_is_last else character
                        add((cells + body, now_on, touched | bits, rescued, moves + go))
                if body and head in inner_ring and not character_is_last:
                    add((body, character, touched, rescued + 1, (*moves, RESCUE[tail])))
                if body and tail in inner_ring and head != character:
                    add((column[1:], character, touched, rescued + 1, (*moves, RESCUE[head])))
            if len(longer) == count:
                ended.append(walk)
        return longer

    def _exits_from(self, head: int) -> list[Exit]:
        town, taken = self.town, self.forecast.taken
        exits = self._exits[head] = []
        for cell in town.options.board.neighbours[head]:
            if cell not in taken:
                exits.append((1 << cell, (cell,), (TO[cell],)))
            elif cell in town.citizens:
                exits += [
                    (1 << cell | 1 << landing, (landing, cell), (JUMP[cell, landing],))
                    for landing in town.table.functions["landings"](town, head, cell)
                    if landing not in taken
                ]
        return exits

    def _distinct(self, walks: list[Walk]) -> list[Walk]:
        """Of the routes to one place with the same citizens, the first is enough."""
        waiting = self.waiting
        first: dict[object, Walk] = {}
        for walk in walks:
            column, character, touched, _rescued, _moves = walk
            first.setdefault((column, character, touched & waiting), walk)
        return list(first.values())

    def _promise(self, walk: Walk) -> float:
        column, _character, touched, rescued, _moves = walk
        return rescued + self.on_the_way.worth(column, touched)

    def _judge_stretch(self, walk: Walk) -> float:
        return self._judge(walk) if walk[_RESCUED] >= self._clearing else self._promise(walk)

    def _judge(self, walk: Walk) -> float:
        """What it is worth to end the turn here."""
        column, character, touched, rescued, _moves = walk
        if rescued >= self._final:
            return self._judge_ending(walk)

        worth = float(rescued)
        weights, swept = self.weights, self.swept
        if swept.isdisjoint(column):
            survivors = (self.safe & ~touched).bit_count() + self.safe_with_rivals + len(column) - 1
        else:
            survivors = self.survivors(column, character, touched)
            if character in swept:
                worth -= weights.wound * self._wound_turns(character)
                column = ()
            else:
                eaten = [cell for cell in column if cell in swept]
                column = tuple(part_with(column, character, eaten))
        if rescued < self.population:
            worth -= weights.thin / survivors if survivors else self._doom
        future = 1 if rescued <= self._spare_cards else 0.2
        return worth + future * self.afterwards.worth(column, touched)

    def _judge_ending(self, walk: Walk) -> float:
        rescued = walk[_RESCUED]
        lead = self.lead + rescued
        if lead == 0:
            return rescued
        return rescued + (WIN if lead > 0 else -WIN)

    def _wound_turns(self, cell: int) -> int:
        return self.town.options.wound_turns


def _best_first(judged: list[tuple[float, Walk]]) -> list[Plan]:
    judged.sort(key=itemgetter(0), reverse=True)
    return [
        Plan(worth, moves, column, character, touched, rescued)
        for worth, (column, character, touched, rescued, moves) in judged
    ]
