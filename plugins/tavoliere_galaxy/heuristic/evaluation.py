"""How well each player stands in an unfinished game."""

from operator import mul

from ..terms import STACKS
from .appraisal import Appraisal
from .weights import EVALUATION


def assets(appraisal: Appraisal, score: int) -> list[float]:
    """What a seat owns, each thing scaled by the time that is left to use it."""
    empire, tiles = appraisal.empire, appraisal.tiles
    tableau = appraisal.galaxy.tableau(appraisal.seat)
    rounds = appraisal.left + 1
    soon = min(1.0, rounds / 3)
    stacks = [[tiles.faces[key] for key in empire.stack(stack)[:2]] for stack in STACKS]
    return [
        score,
        rounds * sum([appraisal.die_worth[die] for die in appraisal.dice]),
        rounds * sum([appraisal.earnings(power) for face in tableau for power in face.powers]),
        soon * empire.credits,
        soon * len(empire.citizenry),
        sum([appraisal.consuming(world, good, "home") for world, good in appraisal.goods()])
        + soon * sum([appraisal.trading(world, good) for world, good in appraisal.goods()]) / 2,
        len(empire.developers) + len(empire.settlers),
        soon * sum([len(faces) ** 0.5 for faces in stacks]),
        sum([max(-3.0, appraisal.merit(face)) for faces in stacks for face in faces]),
        sum([appraisal.growth(face.bonus) for face in tableau if face.bonus]),
    ]


def standing(appraisal: Appraisal, score: int) -> float:
    """A seat's expected final score, give or take an amount that is the same for all."""
    return float(sum(map(mul, EVALUATION, assets(appraisal, score))))
