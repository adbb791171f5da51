"""Where a player means to put each worker, which is checked by playing it on an imagined match."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

import attrs

from tavoliere import Match, Move

from ..notation import BY_DICTATE, DICTATE, DONE, REASSIGN, REASSIGN_PAIR, SELECT, WILD
from ..terms import COLUMNS, PHASES, Colour, Phase, in_order
from .holdings import Holdings

CUP = "cup"
# Explore comes last, since it always has work.
_WILDS_GO = ("settle", "develop", "ship", "produce", "explore")


class Shift(NamedTuple):
    """Workers that a power moves. A Dictate has `returned` another to the cup."""

    dice: tuple[int, ...]
    to: str
    power: str
    returned: int | None = None


class Outcome(NamedTuple):
    """An allocation played out: where each die ends, its moves, and its legal shifts."""

    match: Match
    places: tuple[str, ...]
    moves: tuple[Move, ...] = ()
    shifts: tuple[Shift, ...] = ()


@attrs.frozen(slots=False)
class Allocation:
    """Dice go by their place in `colours`. A wild die that is not placed goes where there is work.

    `room` is the number of workers that each phase can use. `phase` with no `selector` is a
    selection that was played before the allocation began.
    """

    imagined: Match
    seat: int
    colours: tuple[Colour, ...]
    rolled: tuple[str, ...]
    room: Mapping[str, int]
    phase: str | None = None
    selector: int | None = None
    wilds: Mapping[int, str] = attrs.Factory(dict)
    shifts: tuple[Shift, ...] = ()

    @classmethod
    def start(cls, imagined: Match, seat: int, own: Holdings) -> Self:
        player = own.player
        room = {phase: own.prospects.room(phase) for phase in _WILDS_GO}
        workers = player["workers"]
        dice = [(die, column) for column in COLUMNS for die in in_order(workers.get(column, ()))]
        if selection := player.get("selection"):
            dice.remove((selection["die"], selection["phase"]))
        colours, columns = zip(*dice, strict=True)
        return cls(imagined, seat, colours, columns, room, selection and selection["phase"])

    @property
    def _selected_earlier(self) -> bool:
        return self.phase is not None and self.selector is None

    @property
    def selectable_phases(self) -> tuple[Phase, ...]:
        return () if self._selected_earlier else PHASES

    @property
    def selected_workers(self) -> int:
        """How many work in the selected phase, with the selecting die."""
        count = self.outcome.places.count(self.phase)
        return count + 1 if self._selected_earlier else count

    @cached_property
    def outcome(self) -> Outcome:
        """Shifts that a later change has made illegal are left out."""
        places = [self.wilds.get(die, column) for die, column in enumerate(self.rolled)]
        if self.phase is None:
            return Outcome(self.imagined, tuple(places))
        places = self._with_wilds_at_work(places, self.phase)
        wilds = (die for die, column in enumerate(self.rolled) if column == "wild")
        moves = [WILD[self.colours[die], places[die]] for die in wilds]
        if self.selector is not None:
            moves.append(SELECT[self.phase, self.colours[self.selector], places[self.selector]])
            places[self.selector] = self.phase
        outcome = self._played(Outcome(self.imagined, tuple(places)), moves)
        if outcome is None:  # only a variant's rules can forbid these
            return Outcome(self.imagined, self.rolled)
        for shift in self.shifts:
            outcome = self._shifted(outcome, shift) or outcome
        return outcome

    @property
    def further_moves(self) -> list[Move]:
        """What the rules would go on to offer."""
        match = self.outcome.match
        prompt = match.prompt(self.seat)
        return match.moves(self.seat) if prompt and prompt.name == "reassign" else []

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that confirm it; none until a phase is selected."""
        if DONE[()] in self.further_moves:
            return (*self.outcome.moves, DONE[()])
        return self.outcome.moves

    def selecting(self, die: int, phase: str) -> "Allocation":
        return attrs.evolve(self.without(die), selector=die, phase=phase)._pruned()

    def placing(self, die: int, phase: str) -> "Allocation":
        return attrs.evolve(self.without(die), wilds={**self.wilds, die: phase})._pruned()

    def shifting(self, shift: Shift) -> "Allocation":
        return attrs.evolve(self, shifts=(*self.shifts, shift))

    def following(self, moves: Sequence[Move]) -> "Allocation":
        """The allocation that these moves of an assignment come to."""
        allocation, returned = self, None
        places = list(self.rolled)

        def take(colour: Colour, column: str, to: str) -> int:
            there = (die for die, place in enumerate(places) if place == column)
            die = next(
                die for die in there if self.colours[die] == colour and die != allocation.selector
            )
            places[die] = to
            return die

        for move in moves:
            if move.kind is WILD:
                colour, phase = move.args
                wilds = {**allocation.wilds, take(colour, "wild", phase): phase}
                allocation = attrs.evolve(allocation, wilds=wilds)
            elif move.kind is SELECT:
                phase, colour, column = move.args
                allocation = attrs.evolve(
                    allocation, phase=phase, selector=take(colour, column, phase)
                )
            elif move.kind is DICTATE:
                returned = take(move.args[0], move.args[1], CUP)
            elif move.kind in (REASSIGN, REASSIGN_PAIR):
                *colours, column, to, power = move.args
                dice = tuple(take(colour, column, to) for colour in colours)
                allocation = allocation.shifting(Shift(dice, to, power, returned))
                returned = None
        return allocation

    def before_last_shift(self) -> "Allocation":
        return attrs.evolve(self, shifts=self.shifts[:-1])

    def without(self, die: int) -> "Allocation":
        """The allocation with this die back where it was rolled."""
        allocation = attrs.evolve(
            self,
            wilds={other: phase for other, phase in self.wilds.items() if other != die},
            shifts=tuple(
                shift for shift in self.shifts if die not in (*shift.dice, shift.returned)
            ),
        )
        if die == self.selector:  # the shifts wait for the next selection
            return attrs.evolve(allocation, phase=None, selector=None)
        return allocation._pruned()

    def shifts_of(self, die: int) -> Iterator[Shift]:
        """Each legal way to move this die on from where the allocation has it."""
        places = self.outcome.places
        free = [
            other for other, place in enumerate(places) if place != CUP and other != self.selector
        ]
        if die not in free:
            return
        colour = self.colours[die]
        column = places[die]
        moves = self.further_moves
        for move in moves:
            if move.kind is REASSIGN and move.args[:2] == (colour, column):
                yield Shift((die,), *move.args[2:])
            elif move.kind is REASSIGN_PAIR and move.args[2] == column:
                in_column = [other for other in free if places[other] == column]
                for pair in combinations(in_column, 2):
                    if die in pair and self._colours(pair) == move.args[:2]:
                        yield Shift(pair, *move.args[3:])
                        break
        for other in free:
            if other != die and DICTATE[self.colours[other], places[other]] in moves:
                targets = (to for to in COLUMNS if to not in (column, "wild"))
                yield from (Shift((die,), to, BY_DICTATE, other) for to in targets)

    def _with_wilds_at_work(self, places: Sequence[str], selected: str) -> list[str]:
        """A wild die joins the selected phase while that has work for it, and then another."""
        ends = dict(enumerate(places))
        for shift in self.shifts:
            ends |= dict.fromkeys(shift.dice, shift.to)
            if shift.returned is not None:
                ends[shift.returned] = CUP
        if self.selector is not None:
            ends[self.selector] = selected
        counts = Counter(ends.values())
        if self._selected_earlier:
            counts[selected] += 1
        placed = [selected if place == "wild" else place for place in places]
        for die, end in ends.items():
            if end == "wild":
                phases = (selected, *_WILDS_GO)
                placed[die] = next(phase for phase in phases if counts[phase] < self.room[phase])
                counts[placed[die]] += 1
        return placed

    def _pruned(self) -> "Allocation":
        """The allocation without the shifts that are no longer legal."""
        return attrs.evolve(self, shifts=self.outcome.shifts) if self.phase else self

    def _colours(self, dice: tuple[int, ...]) -> tuple[Colour, ...]:
        return tuple(in_order([self.colours[die] for die in dice]))

    def _shifted(self, outcome: Outcome, shift: Shift) -> Outcome | None:
        places = list(outcome.places)
        moves = []
        if len({places[die] for die in shift.dice}) > 1:
            return None
        if shift.returned is not None:
            moves.append(DICTATE[self.colours[shift.returned], places[shift.returned]])
            places[shift.returned] = CUP
        kind = REASSIGN if len(shift.dice) == 1 else REASSIGN_PAIR
        moves.append(kind[*self._colours(shift.dice), places[shift.dice[0]], shift.to, shift.power])
        for die in shift.dice:
            places[die] = shift.to
        moved = outcome._replace(places=tuple(places), shifts=(*outcome.shifts, shift))
        return self._played(moved, moves)

    def _played(self, outcome: Outcome, moves: list[Move]) -> Outcome | None:
        match = outcome.match.copy()
        for move in moves:
            if move not in match.moves(self.seat):
                return None
            match.play(self.seat, move)
        return outcome._replace(match=match, moves=(*outcome.moves, *moves))
