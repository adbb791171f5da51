"""A whole assignment as a draft, which is checked by playing it on an imagined match."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

import attrs

from tavoliere import Match, Move

from ..notation import BY_DICTATE, DICTATE, DONE, REASSIGN, REASSIGN_PAIR, SELECT, WILD
from ..terms import COLUMNS, Colour, in_order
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
    """A draft played out: its moves, where each die ends, and the shifts that proved legal."""

    match: Match
    moves: tuple[Move, ...]
    places: tuple[str, ...]
    shifts: tuple[Shift, ...]


@attrs.frozen(slots=False)
class Draft:
    """Dice go by their place in `colours`. A wild die that is not placed goes where there is work.

    `room` is the number of workers that each phase can use. `phase` with no `selector` is a
    selection that was played before the draft began.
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
        player, room = own.player, {phase: own.prospects.room(phase) for phase in _WILDS_GO}
        workers = player["workers"]
        dice = [(die, column) for column in COLUMNS for die in in_order(workers.get(column, ()))]
        if selection := player.get("selection"):
            dice.remove((selection["die"], selection["phase"]))
        colours, columns = zip(*dice, strict=True)
        return cls(imagined, seat, colours, columns, room, selection and selection["phase"])

    @property
    def may_select(self) -> bool:
        return self.phase is None or self.selector is not None

    @cached_property
    def outcome(self) -> Outcome:
        """Shifts that a later change has made illegal are left out."""
        places = [self.wilds.get(die, column) for die, column in enumerate(self.rolled)]
        if self.phase is None:
            return Outcome(self.imagined, (), tuple(places), ())
        places = self._with_wilds_at_work(places, self.phase)
        wilds = (die for die, column in enumerate(self.rolled) if column == "wild")
        moves = [WILD[self.colours[die], places[die]] for die in wilds]
        if self.selector is not None:
            moves.append(SELECT[self.phase, self.colours[self.selector], places[self.selector]])
            places[self.selector] = self.phase
        outcome = self._played(Outcome(self.imagined, (), tuple(places), ()), moves)
        if outcome is None:  # only a variant's rules can forbid these
            return Outcome(self.imagined, (), self.rolled, ())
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
        return self.outcome.moves + ((DONE[()],) if DONE[()] in self.further_moves else ())

    def selecting(self, die: int, phase: str) -> "Draft":
        return attrs.evolve(self.without(die), selector=die, phase=phase)._pruned()

    def placing(self, die: int, phase: str) -> "Draft":
        return attrs.evolve(self.without(die), wilds={**self.wilds, die: phase})._pruned()

    def shifting(self, shift: Shift) -> "Draft":
        return attrs.evolve(self, shifts=(*self.shifts, shift))

    def following(self, moves: Sequence[Move]) -> "Draft":
        """The draft that these moves of an assignment come to."""
        draft, returned = self, None
        places = list(self.rolled)

        def take(colour: Colour, column: str, to: str) -> int:
            there = (it for it, place in enumerate(places) if place == column)
            die = next(it for it in there if self.colours[it] == colour and it != draft.selector)
            places[die] = to
            return die

        for move in moves:
            if move.kind is WILD:
                colour, phase = move.args
                draft = attrs.evolve(
                    draft, wilds={**draft.wilds, take(colour, "wild", phase): phase}
                )
            elif move.kind is SELECT:
                phase, colour, column = move.args
                draft = attrs.evolve(draft, phase=phase, selector=take(colour, column, phase))
            elif move.kind is DICTATE:
                returned = take(move.args[0], move.args[1], CUP)
            elif move.kind in (REASSIGN, REASSIGN_PAIR):
                *colours, column, to, power = move.args
                dice = tuple(take(colour, column, to) for colour in colours)
                draft, returned = draft.shifting(Shift(dice, to, power, returned)), None
        return draft

    def before_last_shift(self) -> "Draft":
        return attrs.evolve(self, shifts=self.shifts[:-1])

    def without(self, die: int) -> "Draft":
        """The draft with this die back where it was rolled."""
        draft = attrs.evolve(
            self,
            wilds={other: phase for other, phase in self.wilds.items() if other != die},
            shifts=tuple(it for it in self.shifts if die not in (*it.dice, it.returned)),
        )
        if die == self.selector:  # the shifts wait for the next selection
            return attrs.evolve(draft, phase=None, selector=None)
        return draft._pruned()

    def shifts_of(self, die: int) -> Iterator[Shift]:
        """Each legal way to move this die on from where the draft has it."""
        places = self.outcome.places
        free = [it for it, place in enumerate(places) if place != CUP and it != self.selector]
        if die not in free:
            return
        colour, column, moves = self.colours[die], places[die], self.further_moves
        for move in moves:
            if move.kind is REASSIGN and move.args[:2] == (colour, column):
                yield Shift((die,), *move.args[2:])
            elif move.kind is REASSIGN_PAIR and move.args[2] == column:
                for pair in combinations((it for it in free if places[it] == column), 2):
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
            ends |= {} if shift.returned is None else {shift.returned: CUP}
        ends |= {} if self.selector is None else {self.selector: selected}
        counts = Counter([*ends.values(), *[selected] * (self.selector is None)])
        placed = [selected if place == "wild" else place for place in places]
        for die in (die for die, end in ends.items() if end == "wild"):
            placed[die] = next(it for it in (selected, *_WILDS_GO) if counts[it] < self.room[it])
            counts[placed[die]] += 1
        return placed

    def _pruned(self) -> "Draft":
        """The draft without the shifts that are no longer legal."""
        return attrs.evolve(self, shifts=self.outcome.shifts) if self.phase else self

    def _colours(self, dice: tuple[int, ...]) -> tuple[Colour, ...]:
        return tuple(in_order([self.colours[die] for die in dice]))

    def _shifted(self, outcome: Outcome, shift: Shift) -> Outcome | None:
        places, moves = list(outcome.places), []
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
