"""How well each player stands as a round starts. The prices are fitted to this very sum."""

from collections import defaultdict

from ..terms import STACKS
from .appraisal import MOST_DICE, MOST_SPARE, Appraisal
from .cash import cash_assets
from .outlook import die_assets
from .powers import growth, power_assets
from .top_tile import TOP_ASSETS, top_assets


def assets(appraisal: Appraisal) -> dict[str, float]:
    """Everything that a seat owns apart from its points, under the names that have prices."""
    owned: dict[str, float] = defaultdict(float)
    for asset, amount in (*_economy(appraisal), *_tableau(appraisal), *_stacks(appraisal)):
        owned[asset] += amount
    return owned


def standing(appraisal: Appraisal, score: int) -> float:
    """A seat's expected final score, give or take an amount that is the same for all."""
    home_made = [face for face in appraisal.tableau if face.key in appraisal.unfitted]
    unfitted = sum(map(appraisal.unfitted_worth, home_made))
    return score + appraisal.prices.total(assets(appraisal)) + unfitted


def _economy(appraisal: Appraisal) -> list[tuple[str, float]]:
    dice = appraisal.dice
    goods = appraisal.goods()
    # Each die is worth less than the one before, and so is each good.
    crowd = sum([min(others, MOST_DICE) for others in range(len(dice))]) / 10
    found = [
        *cash_assets(appraisal.balance, appraisal.free, appraisal.bill).items(),
        ("crowd", crowd),
    ]
    for colour in dict.fromkeys(dice):
        count = dice.count(colour)
        of_one = die_assets(appraisal.tiles, colour)
        found += [(asset, count * amount) for asset, amount in of_one.items()]
    for others, (world, good) in enumerate(goods):
        found += [*appraisal.good_assets(world, good).items(), ("glut", others)]
    return found


def _tableau(appraisal: Appraisal) -> list[tuple[str, float]]:
    dice = appraisal.dice
    found: list[tuple[str, float]] = []
    for others, world in enumerate(appraisal.markets):
        found += [  # a market is a world that can hold goods
            ("market", 1),
            ("market_price", appraisal.trade_price(world)),
            ("first_markets", 1 / (1 + others)),
            ("match", (dice.count(world.colour) + dice.count("consumption")) / 4),
        ]
    for face in appraisal.tableau:
        for power in face.powers:
            found += power_assets(appraisal, power)
        if face.bonus:
            found.append(growth(face.bonus))
    return found


def _stacks(appraisal: Appraisal) -> list[tuple[str, float]]:
    empire = appraisal.empire
    dice = len(appraisal.dice)
    found: list[tuple[str, float]] = []
    for stack in STACKS:
        faces = [appraisal.tiles.faces[key] for key in empire.stack(stack)]
        if not (faces and dice) or appraisal.quote(faces[0]).cost > dice:
            continue
        waiting = len(empire.waiting_on(stack))
        top = top_assets(
            appraisal.prices, appraisal.quote(faces[0]), appraisal.reach[stack], waiting
        )
        found += [(stack, 1), *zip(TOP_ASSETS, top, strict=True)]
        if len(faces) > 1:
            found += [("second_tile", appraisal.merit(faces[1]))]
            found += [("spare_tile", min(len(faces) - 1, MOST_SPARE))]
        if len(faces) > 2:
            found += [("third_tile", appraisal.merit(faces[2]))]
    return found
