"""Skirmish: the least of conquest games, with no pictures or controls of its own.

The seats hold the rays in turn, and each cell starts with as many armies as its number, plus 10.
"""

import attrs

import tavoliere as tv
from tavoliere_damabianca import BoardOptions, mark

MISSION = "Hold the whole of the inner ring, and then drive every rival from the outer one."

rules = tv.Rules(__name__)
ATTACK = rules.move(
    "attack {source} {target} {armies}",
    None,
    "Attack from {source} to {target} with {armies}",
    source=int,
    target=int,
    armies=int,
)
STOP = rules.move("stop", None, "Stop attacking")


@attrs.define
class Front(tv.State[BoardOptions]):
    owners: dict[int, int]
    armies: dict[int, int]

    @classmethod
    def new(cls, options, seats):
        board = options.board
        owners = {cell: board.ray(cell) % seats for cell in board.cells}
        return cls(owners, {cell: cell + 10 for cell in board.cells})

    def score(self):
        sheet = tv.ScoreSheet(self.seats)
        sheet.add("Cells", [[*self.owners.values()].count(seat) for seat in range(self.seats)])
        return sheet

    def view(self, viewer):
        colours = ("red", "blue", "green", "yellow")
        marks = [
            mark(cell, "*", "armies", colours[seat], seat, text=self.armies[cell])
            for cell, seat in self.owners.items()
        ]
        players = [{"reserve": 3} for _seat in range(self.seats)]
        players[0]["mission"] = MISSION
        return super().view(viewer) | {"marks": marks, "players": players, "truce": False}


@rules.choice(question="Do you attack?")
def fight(front, seat):
    attacks = [
        ATTACK[source, target, armies]
        for source, owner in front.owners.items()
        for target in front.options.board.neighbours[source]
        for armies in range(1, min(front.armies[source], 6))
        if owner == seat != front.owners[target]
    ]
    return [*attacks, STOP[()]]


@rules.on(fight, ATTACK)
def attack(front, seat, source, target, armies):
    front.armies[source] -= armies
    front.owners[target], front.armies[target] = seat, armies


rules.decline(fight, STOP)

SKIRMISH = tv.Game(
    id="skirmish",
    title="Skirmish",
    rules=rules,
    state=Front,
    options=BoardOptions,
    players=(2, 4),
    flow=tv.rounds(tv.phase("war", tv.in_turn(fight))),
    screen="tavoliere_damabianca.screen:BoardScreen",
    drawing="tavoliere_damabianca.drawing:BoardDrawing",
)
