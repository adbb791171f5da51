"""Magpie: take turns to hop one bird along a line of trinkets, and keep what it lands on.

It is written as earlier releases taught, with no declared field, and must keep working unchanged.
"""

from typing import Self

import attrs

import tavoliere as tv
from tavoliere import N_, Deck, Game, Move, ScoreSheet, Steps, option

rules = tv.Rules(__name__)
TAKE = rules.move("take {trinket}", "M2", N_("Take the trinket worth {trinket}"), trinket=int)
FELL = rules.event("fell", "M2", N_("{player} knocks down {trinkets}."))
BARE = rules.ending("bare", "M3", N_("The line is bare."))


@attrs.frozen(slots=False, kw_only=True)
class MagpieOptions(tv.Options):
    trinkets: int = option(36, N_("The trinkets, worth from 1 to this number."), low=4, high=99)
    hop: int = option(3, N_("How far the magpie can hop."), low=2, high=9)


@attrs.define
class Garden(tv.State[MagpieOptions]):
    bag: Deck[int]
    nests: list[list[int]]
    line: list[int] = attrs.Factory(list)

    @classmethod
    def new(cls, options: MagpieOptions, seats: int) -> Self:
        return cls(Deck(range(1, options.trinkets + 1)), [[] for _seat in range(seats)])

    def score(self) -> ScoreSheet:
        sheet = ScoreSheet(self.seats)
        sheet.add(N_("Trinkets"), map(sum, self.nests), "M3")
        return sheet


@rules.luck(lambda garden, seat: garden.bag, "M1", N_("Draw a trinket for the line."))
def hang(garden: Garden, seat: None, trinket: int) -> Steps:
    garden.line.append(trinket)
    return [hang()]  # an empty bag skips the step, which ends the loop


@rules.choice("M2", N_("Where does the magpie land?"))
def hop(garden: Garden, seat: int) -> list[Move]:
    return [TAKE[trinket] for trinket in garden.line[: garden.options.hop]]


@rules.on(hop, TAKE)
def take(garden: Garden, seat: int, trinket: int) -> Steps:
    place = garden.line.index(trinket)
    if place:
        garden.emit(FELL, seat, trinkets=garden.line[:place])
    del garden.line[: place + 1]
    garden.nests[seat].append(trinket)
    return None if garden.line else [BARE()]


MAGPIE = Game(
    id="magpie",
    title=N_("Magpie"),
    description=N_("Hop along a line of trinkets, and leave the dull ones to the others."),
    rules=rules,
    state=Garden,
    options=MagpieOptions,
    players=(2, 4),
    flow=tv.rounds(
        tv.phase("hops", tv.in_turn(hop), title=N_("Hops")),
        setup=tv.phase("setup", hang, title=N_("Set-up")),
    ),
)


@tv.hookimpl
def tavoliere_games() -> list[Game]:
    return [MAGPIE]
