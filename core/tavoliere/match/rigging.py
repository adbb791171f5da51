"""Matches in which one seat is sure to hold something, for experiments."""

from collections.abc import Callable, Sequence
from typing import Any

from ..components import Deck
from ..components.chance import Chance
from ..components.dice import Face
from ..flow import stack_of
from ..rules.game import Game
from ..steps import Steps
from .machine import in_seat_order
from .match import Match, Origin
from .players import seated
from .replay import begin
from .start import set_out

Receive = Callable[[Any, int], Steps]


class _Reserving(Chance):
    """Keeps an item back from every draw, until its holder, if it has one, draws from its deck."""

    __slots__ = ("holder", "item")

    def __init__(self, seed: int, item: Face | None, holder: int | None) -> None:
        super().__init__(seed)
        self.item = item
        self.holder = holder

    def copy(self) -> Chance:
        twin = _Reserving(self.seed, self.item, self.holder)
        twin.counters = self.counters.copy()
        return twin

    def draw(self, seat: int | None, deck: Deck[Any]) -> Face | None:
        item = self.item
        if item is None or item not in deck:
            return super().draw(seat, deck)
        deck.take(item)
        if (seat is not None and seat == self.holder) or not deck:
            self.item = None
            self._next(seat)  # so that the seat's later luck is as it would have been
            return item
        drawn = super().draw(seat, deck)
        deck.put_back([item])
        return drawn


class _Noting(Chance):
    """Notes all that the first seat could have drawn."""

    __slots__ = ("items",)

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.items: dict[Face, None] = {}

    def draw(self, seat: int | None, deck: Deck[Any]) -> Face | None:
        if seat == 0:
            self.items |= dict.fromkeys(deck)
        return super().draw(seat, deck)


def dealt_in_setup(game: Game, seats: int) -> list[Face]:
    """The cards, tiles and the like that the first seat may be dealt during set-up."""
    chance = _Noting(seed=0)
    match = _start(game, ["@random"] * seats, chance, until=game.flow.phases[0].name)
    while match.to_move:
        seat = match.to_move[0]
        match.play(seat, chance.pick(None, match.moves(seat)))
    return list(chance.items)


def start_dealing(game: Game, players: Sequence[str], seed: int, item: Face, seat: int) -> Match:
    """A match in which a seat's first draw from the item's deck is that item."""
    return _start(game, players, _Reserving(seed, item, seat))


def start_giving(
    game: Game, players: Sequence[str], seed: int, item: Face, seat: int, receive: Receive
) -> Match:
    """A match in which nobody has drawn the item, and a seat receives it before the first move."""
    chance = _Reserving(seed, item, holder=None)
    match = _start(game, players, chance)
    chance.item = None
    machine = match._machine
    if steps := receive(machine.state, seat):
        machine.stacks[seat] = stack_of(steps, machine.stacks.get(seat))
    machine.queue = in_seat_order(machine.stacks)
    machine.menus = {}
    begin(machine)  # no replay could give it, so history starts here
    return match


def _start(game: Game, players: Sequence[str], chance: Chance, until: str | None = None) -> Match:
    options = game.configure()
    game = game.for_options(options)
    origin = Origin(seed=chance.seed, until=until)
    machine = set_out(game, options, len(players), origin)
    machine.chance = chance
    return Match(game, seated(players), origin, begin(machine))
