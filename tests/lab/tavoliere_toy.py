"""A plugin whose games go exactly as the lab's tests need.

In Toy each player rolls a die and takes one or two points; the first seat also gets `bonus`.
"""

import os
import time
from pathlib import Path
from typing import Literal

import attrs

import tavoliere as tv
from tavoliere.lab import Measure, Measures

rules = tv.Rules(__name__)
TAKE = rules.move("take {points}", points=int)
ROLLED = rules.event("rolled")
OVER = rules.ending("over", text="It is over.")
RUIN = rules.ending("ruin", text="All is lost.", everybody_loses=True)


@attrs.frozen(slots=False, kw_only=True)
class ToyOptions(tv.Options):
    bonus: int = tv.option(0, "", low=-10)
    rounds: int = tv.option(1, "")
    pips: bool = tv.option(True, "Does the roll count towards the score?")
    on_six: Literal["nothing", "ruin", "crash", "hang", "dither", "exit"] = tv.option("nothing", "")
    pause: int = tv.option(0, "Milliseconds for each roll.")
    note: str = tv.option("", "")
    trace: str = tv.option("", "A folder in which each process that plays leaves its id.")


@attrs.define
class Table(tv.State[ToyOptions]):
    points: list[int]

    @classmethod
    def new(cls, options, seats):
        return cls([options.bonus] + [0] * (seats - 1))

    def score(self):
        sheet = tv.ScoreSheet(self.seats)
        sheet.add("Points", self.points)
        return sheet


@rules.luck(tv.Dice.numbered(1, 6))
def roll(table, seat, faces):
    options = table.options
    if options.trace:
        Path(options.trace, str(os.getpid())).touch()
    for _millisecond in range(options.pause):
        time.sleep(0.001)
    table.points[seat] += faces[0] * options.pips
    table.emit(ROLLED, seat, pips=faces[0])
    return [take(faces[0] == 6 and seat == 0)]


@rules.choice()
def take(table, seat, six):
    return [TAKE[1], TAKE[2]]


@rules.on(take, TAKE)
def taken(table, seat, six, points):
    table.points[seat] += points
    fault = table.options.on_six if six else "nothing"
    if fault == "crash":
        raise KeyError(object())
    if fault == "exit":
        os._exit(1)
    while fault == "hang":
        time.sleep(0.001)
    return {"ruin": [RUIN()], "dither": [take(six)]}.get(fault)


class ToyMeasures(Measures):
    def declare(self):
        faces = {face: f"<i>{face}</i> $x$" for face in range(1, 7)}
        return [
            Measure("sixes", "Sixes"),
            Measure("faces", "Faces", "breakdown", faces),
            Measure("rolled", "Wins by roll", "wins", faces),
        ]

    def take(self, match):
        rolls = [[] for _player in match.players]
        for event in match.events():
            if event.kind == "rolled":
                rolls[event.seat].append(event.data["pips"])
        every = [pips for own in rolls for pips in own]
        faces = {face: every.count(face) for face in every}
        return {"sixes": every.count(6), "faces": faces, "rolled": rolls}


class Greedy(tv.Bot):
    name = "greedy"

    def choose(self, decision):
        return decision.moves[-1]


class Modest(tv.Bot):
    name = "modest"

    def choose(self, decision):
        return decision.moves[0]


TOY = tv.Game(
    id="toy",
    title="Toy",
    rules=rules,
    state=Table,
    options=ToyOptions,
    players=(1, 4),
    flow=tv.rounds(
        tv.phase("turns", tv.in_turn(roll)),
        until=lambda table: OVER if table.round == table.options.rounds else None,
    ),
    measures=ToyMeasures,
)


@tv.hookimpl
def tavoliere_games():
    return [TOY]


@tv.hookimpl
def tavoliere_bots():
    return [Greedy, Modest]
