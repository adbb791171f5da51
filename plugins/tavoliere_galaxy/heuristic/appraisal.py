"""What a tile is worth to an empire, judged by its data alone."""

from collections.abc import Iterable
from functools import cached_property
from math import pow, sqrt

from ..state.empire import Empire
from ..state.galaxy import Galaxy
from ..state.tiles import powers as kinds
from ..state.tiles.bonuses import Bonus
from ..state.tiles.effects import GainCredits, GainDice, GainGood, RemoveDie
from ..state.tiles.faces import Face
from ..terms import PHASE_OF, STACKS, Colour, Stack
from .outlook import Outlook
from .weights import Weights

_REASSIGNING = (kinds.Reassign, kinds.ReassignPair, kinds.DictateMore)
# What a bonus counts in an ordinary empire, part of the way through a game.
_USUAL_COUNT = {
    "developments": 4,
    "development_cost": 10,
    "developments_without_reassign": 3,
    "reassign_cost": 3,
    "worlds": 4,
    "world_cost": 10,
    "dice": 6,
    "dice_colors": 2,
    "goods": 1,
    "chip_steps": 3,
}
_OUT_OF_REACH = 50.0
_EARLY = 10.0  # rounds left
_MOST_CACHED = 16
_AVERAGES: dict[object, dict[Stack, list[float]]] = {}


class Appraisal(Outlook):
    """An outlook that can also price tiles."""

    @cached_property
    def dice(self) -> list[Colour]:
        return self.empire.all_dice()

    @cached_property
    def average(self) -> dict[Stack, float]:
        """The profit of the average tile of each stack, with this much time left."""
        ends = _average_profits(self.galaxy, self.weights).items()
        return {stack: late + (early - late) * self.left / _EARLY for stack, (early, late) in ends}

    @cached_property
    def colours(self) -> list[str | None]:
        """The colours of the worlds that can hold goods."""
        return [world.colour for world in self.producing_worlds()]

    def promise(self, face: Face) -> float:
        """What building a tile would bring, beyond the points of its cost."""
        weights, once, each_round = self.weights, 0.0, 0.0
        credit = weights.credit * self.future
        for effect in face.effects:
            if isinstance(effect, GainDice):
                each_round += sum([self.die_worth[die] for die in effect.dice])
                once -= credit * len(effect.dice) * (effect.to == "citizenry")
            elif isinstance(effect, GainGood) and face.colour and face.colour != "gray":
                each_round += self.die_worth[face.colour]
                once += credit * self.tiles.trade_prices[face.colour] * weights.produce / 2
            elif isinstance(effect, GainCredits):
                once += credit * min(effect.credits, self.galaxy.options.max_credits)
            elif isinstance(effect, RemoveDie):
                each_round -= self.die_worth["home"]
                once += credit
        if face.colour and face.colour != "gray":
            each_round += weights.market * self.tiles.trade_prices[face.colour]
            each_round += weights.first_markets / (1 + len(self.colours))
        for power in face.powers:
            each_round += self.earnings(power)
        if face.bonus:
            once += self._bonus_if_built(face, face.bonus) + self.growth(face.bonus)
        return once + each_round * self.left

    def merit(self, face: Face) -> float:
        """How much better than the average tile of its stack a tile is, for the work it takes."""
        empire, stack = self.empire, face.stack
        merit = self.profit(face) - self.average[stack]
        cost, dice = empire.cost(face), len(self.dice)
        if cost > dice:
            return merit - _OUT_OF_REACH
        missing = cost - len(empire.waiting_on(stack))
        if PHASE_OF[stack] in self.galaxy.selected:
            missing -= len(empire.workers.get(PHASE_OF[stack], ()))
        if missing <= 0:
            return merit + self.weights.ready + (1 - self.future) * face.cost
        return merit - max(0.0, missing - self.weights.reach * dice * (self.left + 0.5))

    def profit(self, face: Face) -> float:
        """A tile's points and promise, less the dice that it takes and ties up."""
        weights, cost = self.weights, self.empire.cost(face)
        work = cost * (weights.work + weights.bulk * cost / max(6, len(self.dice)))
        return face.cost + self.promise(face) - work * (1 + self.future) / 2

    def growth(self, bonus: Bonus) -> float:
        """The points that a bonus should gain in the rounds that are left."""
        usual = _USUAL_COUNT.get(bonus.count, 0) * (0.3 if bonus.color else 1)
        return self.weights.growth * self.left * usual * bonus.points / bonus.every

    def _bonus_if_built(self, face: Face, bonus: Bonus) -> int:
        built = Empire(
            chips=self.empire.chips,
            tableau=[*self.empire.tableau, face.key],
            goods={"": [good for _world, good in self.goods()]} if bonus.count == "goods" else {},
            cup=self.dice,
        )
        return bonus.score(built, self.tiles.faces)

    def earnings(self, power: kinds.Power) -> float:
        """What a power earns in a round. One of a kind that a variant added counts as modest."""
        weights = self.weights
        if isinstance(power, kinds.Reassigning):
            return self._reassigning(power)
        if isinstance(power, kinds.Building):
            return self._building(power)
        if isinstance(power, kinds.Income):
            pay = power.credits * weights.credit + power.chips
            return weights.income * pay * self._times(power)
        if isinstance(power, kinds.Paying):
            pay = power.credits * weights.shipping_credit + power.chips * weights.shipping_chip
            return pay * self._trade_in(power.worlds) * self._share_of(power.dice)
        if isinstance(power, kinds.Lend):
            if power.phase == "explore":
                return weights.lent_explorer * len(power.dice)
            return weights.lent_shipper * sqrt(len(power.dice)) * self._trade_in(())
        if isinstance(power, kinds.StockBonus):
            return weights.income * weights.credit * power.credits * self._share_of(power.dice)
        if isinstance(power, kinds.ExtraTile):
            return weights.lent_explorer / 2
        if isinstance(power, kinds.ExtraGood):
            return weights.extra_good * self._trade_in(power.worlds)
        if isinstance(power, kinds.BuyChip):
            return weights.shipping_chip / 3 * self._trade_in(power.worlds)
        return weights.sifting

    def _reassigning(self, power: kinds.Reassigning) -> float:
        weights = self.weights
        if isinstance(power, kinds.Reassign):
            count = 1 if power.needs_most_worlds else min(power.count, 4)
            freedom = sqrt(self._share_of(power.dice)) * (0.7 if power.from_ else 1)
            if power.to:
                freedom *= 0.9 if "selected" in power.to else 0.5 + 0.1 * len(power.to)
            worth = weights.reassign * pow(count, 0.7) * freedom
        elif isinstance(power, kinds.ReassignPair):
            worth = weights.reassign * self._share_of(power.dice)
        else:
            moves = min(power.count, 4) if isinstance(power, kinds.DictateMore) else 1
            worth = weights.dictate * moves
        owned = [it for kind in _REASSIGNING for it in self.empire.powers.of(kind) if it != power]
        return worth / (1 + weights.crowding * len(owned))

    def _building(self, power: kinds.Building) -> float:
        weights = self.weights
        share = min(1.0, 0.2 * len(power.worlds)) if power.worlds else 1.0
        if isinstance(power, kinds.Discount):
            share *= (0.3 if power.only_reassign else 1) / max(1, power.floor)
            return weights.discount * min(power.amount, 4) * share
        if isinstance(power, kinds.Keep):
            kept = min(power.count, 4) + (2 * self._share_of(power.dice) if power.dice else 0)
            return weights.keep * kept * share
        return weights.rebate * share * (power.credits if isinstance(power, kinds.Rebate) else 1)

    def _times(self, power: kinds.Income) -> float:
        """How often an income pays when its phase takes place, and how likely that phase is."""
        times = 0.7 if power.phase in ("produce", "ship") else 1.0
        if power.only_with:
            times /= self.galaxy.seats
        if power.per == "good_on_world":
            times *= 0.6 * (self.colours.count(power.color) + 0.5)
        elif power.per:
            times *= 0.35 * (sum([die == power.color for die in self.dice]) + 0.5)
        return times

    def _share_of(self, colours: tuple[Colour, ...]) -> float:
        """The share of the dice that have these colours, allowing for dice to come."""
        if not colours:
            return 1.0
        owned = sum([die in colours for die in self.dice])
        return (owned + len(colours) / 3) / (len(self.dice) + 7 / 3)

    def _trade_in(self, colours: Iterable[str]) -> float:
        """The trade on worlds of these colours, or of any: 1 stands for three worlds."""
        owned = sum([self.colours.count(colour) + 0.3 for colour in colours])
        return min(4.5, owned or len(self.colours) + 1) / 3


def _average_profits(galaxy: Galaxy, weights: Weights) -> dict[Stack, list[float]]:
    """The average profit of each stack's tiles to a new empire, early in a game and at its end."""
    key = galaxy.options.tile_set, galaxy.options.max_credits, galaxy.seats, weights
    if (average := _AVERAGES.get(key)) is None:
        if len(_AVERAGES) >= _MOST_CACHED:
            _AVERAGES.clear()
        blank = galaxy.copy()
        blank.players = [Empire(cup=["home"] * 6) for _seat in range(galaxy.seats)]
        new_empire, tiles = Appraisal(blank, 0, weights), galaxy.options.tile_set
        average = {stack: [] for stack in STACKS}
        for new_empire.left, new_empire.future in ((_EARLY, 1.0), (0.0, 0.0)):
            for stack in STACKS:
                faces = [tiles.faces[tiles.side(tile, stack)] for tile in tiles.tiles]
                average[stack].append(sum(map(new_empire.profit, faces)) / len(faces))
        _AVERAGES[key] = average
    return average
