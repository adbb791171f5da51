"""Yacht: roll five dice up to three times, and fill one box of your score pad with them."""

from collections import Counter
from typing import Annotated

import attrs

import tavoliere as tv
from tavoliere import N_, Dice, Game, Move, Options, ScoreSheet, Step, Steps
from tavoliere.components import D6, Boxes, Held, Pad, Rolled, handfuls

DICE = 5
ROLLS = 3
LABELS = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "full-house": N_("Full house"),
    "four-alike": N_("Four alike"),
    "little-straight": N_("Little straight"),
    "big-straight": N_("Big straight"),
    "choice": N_("Choice"),
    "yacht": N_("Yacht"),
}
FACES = {box: face for face, box in enumerate(list(LABELS)[:6], 1)}
Box = Annotated[str, Boxes(LABELS)]

rules = tv.Rules(__name__)
REROLL = rules.move("reroll {dice}", "Y2", N_("Roll {dice} again"), dice=list[D6])
FILL = rules.move("fill {box}", "Y3", N_("Fill {box}"), box=Box)
SCORED = rules.event("scored", "Y4", N_("{player} scores {points}."))
FULL = rules.ending("full", "Y5", N_("The score pads are full."))


@attrs.define
class Player:
    pad: Pad[Box]


@attrs.define
class Table(tv.State[Options]):
    held: Held[D6]
    dice: Rolled[D6]
    players: list[Player]
    rolls_left: int = ROLLS

    def score(self) -> ScoreSheet:
        sheet = ScoreSheet(self.seats)
        for box, label in LABELS.items():
            sheet.add(label, (player.pad.get(box) for player in self.players), "Y4")
        return sheet


def points_for(box: Box, dice: list[D6]) -> int:
    counts = Counter(dice)
    commonest, most = counts.most_common(1)[0]
    if box in FACES:
        return FACES[box] * counts[FACES[box]]
    if box == "full-house":
        return sum(dice) if sorted(counts.values()) == [2, 3] else 0
    if box == "four-alike":
        return 4 * commonest if most >= 4 else 0
    if box == "little-straight":
        return 30 if sorted(dice) == [1, 2, 3, 4, 5] else 0
    if box == "big-straight":
        return 30 if sorted(dice) == [2, 3, 4, 5, 6] else 0
    if box == "yacht":
        return 50 if most == DICE else 0
    return sum(dice)


def those_not_held(table: Table, seat: int) -> Dice:
    return Dice.numbered(DICE - len(table.held))


@rules.luck(those_not_held, "Y1", N_("Roll the dice."))
def roll(table: Table, seat: int, faces: tuple[D6, ...]) -> None:
    table.dice = sorted(faces)
    table.rolls_left -= 1


@rules.choice("Y2", N_("Pick dice to roll again, or fill a box."))
def roll_or_fill(table: Table, seat: int) -> list[Move]:
    rerolls = [REROLL[dice] for dice in handfuls(table.held + table.dice)]
    return rerolls + empty_boxes(table, seat)


@rules.choice("Y3", N_("Fill a box."))
def fill_box(table: Table, seat: int) -> list[Move]:
    return empty_boxes(table, seat)


def empty_boxes(table: Table, seat: int) -> list[Move]:
    return [FILL[box] for box in LABELS if box not in table.players[seat].pad]


@rules.on(roll_or_fill, REROLL)
def reroll(table: Table, seat: int, dice: tuple[D6, ...]) -> Steps:
    kept = Counter(table.held + table.dice) - Counter(dice)
    table.held = sorted(kept.elements())
    table.dice = []
    return [roll(), roll_or_fill() if table.rolls_left > 1 else fill_box()]


@rules.on(roll_or_fill, FILL)
@rules.on(fill_box, FILL)
def fill(table: Table, seat: int, box: Box) -> None:
    points = points_for(box, table.held + table.dice)
    table.players[seat].pad[box] = points
    table.emit(SCORED, seat, points=points)
    table.held = []
    table.dice = []
    table.rolls_left = ROLLS


def has_full_pad(table: Table, seat: int) -> bool:
    return len(table.players[seat].pad) == len(LABELS)


def pads_full(table: Table) -> Step[[]] | None:
    return FULL if all(has_full_pad(table, seat) for seat in range(table.seats)) else None


YACHT = Game(
    id="yacht",
    title=N_("Yacht"),
    description=N_("Roll five dice, keep the ones you like, and fill twelve boxes with them."),
    rules=rules,
    state=Table,
    players=(1, 6),
    flow=tv.rounds(
        tv.phase("turns", tv.in_turn(roll, roll_or_fill, skip=has_full_pad), title=N_("Turns")),
        until=pads_full,
    ),
)


@tv.hookimpl
def tavoliere_games() -> list[Game]:
    return [YACHT]
