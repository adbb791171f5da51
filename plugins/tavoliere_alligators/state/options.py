"""The options of Alligators, and the ways in which they can clash."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

import attrs

from tavoliere import N_, BadData, Dice, option
from tavoliere_damabianca import BoardOptions, Placed
from tavoliere_damabianca.board import MOST_CELLS

from ..notation import _

_USUAL_LENGTH = 12

_BLOCK = Placed("■", N_("block"), "black")
_CITIZEN = Placed("●", N_("first citizen"), "orange")
_START = Placed("1", N_("starting cell"), "blue", ordered=True)
_MANHOLE = Placed("◎", N_("manhole"), "green", one_a_ring=True)


@attrs.frozen(slots=False, kw_only=True)
class AlligatorsOptions(BoardOptions):
    """Once complete, only `start_citizens` and `cards` can be `None`."""

    blocked: Annotated[tuple[int, ...], _BLOCK] = option(
        (),
        N_("Cells that only alligators enter."),
        low=1,
        high=MOST_CELLS,
        label=N_("Blocked cells"),
        rare=True,
    )
    min_players: int = option(
        2, N_("The fewest players."), low=1, high=12, label=N_("Fewest players"), rare=True
    )
    max_players: int = option(
        6, N_("The most players."), low=1, high=12, label=N_("Most players"), rare=True
    )
    citizens: int = option(
        12,
        N_("How many citizens start, and the most on the board."),
        low=1,
        high=MOST_CELLS,
        label=N_("Citizens in town"),
    )
    start_citizens: Annotated[tuple[int, ...] | None, _CITIZEN] = option(
        None,
        N_("The cells of the first citizens. By default, drawn."),
        low=1,
        high=MOST_CELLS,
        label=N_("First citizens' cells"),
        rare=True,
    )
    start_cells: Annotated[tuple[int, ...], _START] = option(
        (),
        N_("The characters' first cells, by seat. A seat beyond the list draws a card."),
        low=1,
        high=MOST_CELLS,
        label=N_("Characters' first cells"),
        rare=True,
    )
    jump: Literal["any", "straight"] = option(
        "any",
        N_("Where a jump may land: on any side of the citizen, or only straight beyond."),
        label=N_("A jump lands"),
        choices={"any": N_("on any side"), "straight": N_("straight beyond")},
    )
    manholes: Annotated[tuple[int, ...], _MANHOLE] = option(
        None,
        N_("Where alligators start, at most one a ring. By default, two rays on for each ring in."),
        low=1,
        high=MOST_CELLS,
        label=N_("Manholes"),
        rare=True,
    )
    speeds: tuple[int, ...] = option(
        None,
        N_("An alligator's steps on each ring, outer first. By default, counting down to 1."),
        high=72,
        label=N_("Alligators' speeds"),
        rare=True,
    )
    clockwise: bool = option(
        False, N_("The alligators go clockwise."), label=N_("Alligators go clockwise"), rare=True
    )
    max_length: int = option(
        None,
        N_("The longest an alligator grows. By default 12, but always less than the rays."),
        low=1,
        high=71,
        label=N_("Longest alligator"),
        rare=True,
    )
    bite: Literal["leap", "step"] = option(
        "leap",
        N_("An alligator leaps a whole row of citizens, or eats one at each step."),
        label=N_("An alligator eats"),
        choices={"leap": N_("a whole row at once"), "step": N_("one at each step")},
    )
    dice: int = option(
        1,
        N_("The dice that are rolled and added for steps."),
        low=1,
        high=10,
        label=N_("Dice to roll"),
    )
    sides: int = option(
        6, N_("The sides of each die."), low=1, high=20, label=N_("Sides of a die"), rare=True
    )
    wound_turns: int = option(
        1,
        N_("The turns that a wounded character misses."),
        high=10,
        label=N_("Turns lost to a wound"),
    )
    set_size: int = option(
        3,
        N_("The cards that buy an extra turn."),
        low=1,
        high=6,
        label=N_("Cards for an extra turn"),
    )
    stop_when_cleared: bool = option(
        True,
        N_("The game ends when the last citizen is rescued."),
        label=N_("End at the last rescue"),
        rare=True,
    )

    @cached_property
    def obstacles(self) -> frozenset[int]:
        """The blocked cells, for quick look-up."""
        return frozenset(self.blocked)

    @cached_property
    def step_dice(self) -> Dice:
        """What is rolled for a turn's steps."""
        return Dice.numbered(self.dice, self.sides)

    @cached_property
    def ahead(self) -> tuple[int, ...]:
        """For each cell, the one that an alligator's head comes to next."""
        turn = -1 if self.clockwise else 1
        return (0, *(self.board.along(cell, turn) for cell in self.board.cells))

    @property
    def every_manhole(self) -> tuple[int, ...]:
        """Where alligators start, with any cells that an extension adds to `manholes`."""
        return self.manholes

    @property
    def closed_to_alligators(self) -> tuple[int, ...]:
        """The cells that an extension's `next_cell` passes over, where no alligator may lie."""
        return ()

    @property
    def draws_from_bag(self) -> bool:
        """Has a bag of numbers taken the deck's place, so that nobody holds a card?"""
        return False

    def rescuer_seats(self, players: int) -> range:
        """The seats that have a character and take turns."""
        return range(players)

    def complete(self) -> Self:
        self = super().complete()
        usual: dict[str, Any] = {
            "manholes": tuple(self.board.cell(2 * depth, depth) for depth in range(self.rings)),
            "speeds": tuple(range(self.rings, 0, -1)),
            "max_length": min(_USUAL_LENGTH, self.rays - 1),
        }
        unset = {name: value for name, value in usual.items() if getattr(self, name) is None}
        self = attrs.evolve(self, **unset)
        self._check_alligators()
        self._check_citizens()
        if self.min_players > self.max_players:
            cause = _("The fewest players ({low}) cannot be more than the most ({high}).")
            cause = cause.format(low=self.min_players, high=self.max_players)
            raise BadData.clash(cause, "min_players", "max_players")
        self._check_start_cells()
        self._check_some_table_fits()
        return self

    def seat(self, players: int) -> None:
        drawn = self.start_citizens is None
        citizens = self.citizens if self.start_citizens is None else len(self.start_citizens)
        if citizens + len(self.rescuer_seats(players)) >= len(self.board.cells):
            cause = _(
                "The board is too small: set-up must leave a card in the deck "
                "(cells: {cells}, citizens: {citizens}, players: {players})."
            ).format(cells=len(self.board.cells), citizens=citizens, players=players)
            raise BadData.clash(cause, "citizens" if drawn else "start_citizens", "rays", "rings")

    def _check_some_table_fits(self) -> None:
        refusals = []
        for players in range(self.min_players, self.max_players + 1):
            try:
                return self.seat(players)
            except BadData as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def _check_start_cells(self) -> None:
        self.check_cells("start_cells", self.start_cells)
        if len(self.start_cells) > self.max_players:
            cause = _("There are {count} starting cells, but the most players is {most}.")
            cause = cause.format(count=len(self.start_cells), most=self.max_players)
            raise BadData.clash(cause, "start_cells", "max_players")
        for cell in self.start_cells:
            if cell in self.obstacles:
                cause = _("A character cannot start on {cell}, which is blocked.")
                raise BadData.clash(cause.format(cell=cell), "start_cells", "blocked")
            if cell in (self.start_citizens or ()):
                cause = _("A character and a citizen cannot both start on {cell}.")
                raise BadData.clash(cause.format(cell=cell), "start_cells", "start_citizens")

    def _check_alligators(self) -> None:
        self.check_cells("manholes", self.manholes)
        if len({self.board.depth(cell) for cell in self.manholes}) < len(self.manholes):
            raise BadData.clash(_("A ring can have only one manhole."), "manholes", "rings")
        if len(self.speeds) != self.rings:
            cause = _("Each of the {rings} rings needs one speed, but the list has {count}.")
            cause = cause.format(rings=self.rings, count=len(self.speeds))
            raise BadData.clash(cause, "speeds", "rings")
        if self.max_length >= self.rays:
            cause = _("With {rays} rays an alligator's length is from 1 to {most}, not {length}.")
            cause = cause.format(rays=self.rays, most=self.rays - 1, length=self.max_length)
            raise BadData.clash(cause, "max_length", "rays")

    def _check_citizens(self) -> None:
        fixed = self.start_citizens or ()
        self.check_cells("blocked", self.blocked)
        self.check_cells("start_citizens", fixed)
        if len(fixed) > self.citizens:
            cause = _("{count} citizens cannot start where the most on the board is {most}.")
            cause = cause.format(count=len(fixed), most=self.citizens)
            raise BadData.clash(cause, "start_citizens", "citizens")
        if both := self.obstacles.intersection(fixed):
            cause = _("A citizen cannot start on {cell}, which is blocked.").format(cell=min(both))
            raise BadData.clash(cause, "start_citizens", "blocked")
