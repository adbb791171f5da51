"""`Outlook`: what time, credits, dice and goods are worth to one player just now."""

from functools import lru_cache

from ..rules.ship import consume_pay, trade_pay
from ..state.galaxy import Galaxy
from ..state.tiles.faces import Face, TileSet
from ..terms import COLOURS, Colour
from .weights import Weights

# However long a game is set to last, plans look no further than this.
_FARTHEST = 14.0


def rounds_left(galaxy: Galaxy, weights: Weights) -> float:
    """A guess at how many rounds will follow this one."""
    options = galaxy.options
    tiles = options.tableau_size - max([len(empire.tableau) for empire in galaxy.players])
    by_tiles = tiles / weights.tile_pace - 1
    by_chips = galaxy.pool / (weights.chip_pace * galaxy.seats)
    # Few chips are earned at first, so a pool lasts longer in the early rounds.
    by_chips *= 1 + 2 / galaxy.round
    return max(0.0, min(by_tiles, by_chips, options.max_rounds - galaxy.round, _FARTHEST))


@lru_cache(maxsize=16)
def dice_worths(tiles: TileSet, weights: Weights) -> dict[Colour, float]:
    """What a die of each colour earns in a round, judged by its faces."""
    worths = {}
    for colour in COLOURS:
        faces = tiles.dice[colour].faces
        building = faces.count("develop") + faces.count("settle")
        useful = weights.wild_face * faces.count("wild") + weights.building_face * building
        worths[colour] = weights.die + useful / len(faces)
    worths["consumption"] += weights.matching_die
    return worths


class Outlook:
    """One seat's prospects. Of the other seats it reads only what is public."""

    def __init__(self, galaxy: Galaxy, seat: int, weights: Weights) -> None:
        self.galaxy, self.seat, self.weights = galaxy, seat, weights
        self.empire = empire = galaxy.players[seat]
        self.tiles = galaxy.options.tile_set
        self.die_worth = dice_worths(self.tiles, weights)
        self.left = rounds_left(galaxy, weights)
        # From 1, while there is time for an investment to pay, down to 0 in the last round.
        self.future = min(1.0, self.left / weights.payback)
        # Below 1 once a game drags on, as it does if a set has no tiles left that can be built.
        # Goods then take over from the hunt for tiles, and the pool brings the end.
        self.patience = min(1.0, 1.5 * galaxy.options.tableau_size / galaxy.round) ** 4
        # The credits that will be left after recruiting; below zero, dice will stand idle.
        waiting = len(empire.developers) + len(empire.settlers)
        self.balance = empire.credits - len(empire.citizenry) - weights.debt * waiting
        for phase in galaxy.selected:
            if phase in ("develop", "settle"):
                self.balance -= len(empire.workers.get(phase, ()))

    def fading(self, weight: float) -> float:
        """A weight on points, which comes to 1 as the game ends."""
        return 1 + (weight - 1) * self.future

    def money(self, credits: float, after: float = 0) -> float:
        """The worth of gaining or losing some credits, `after` gaining or losing others."""
        weights = self.weights
        need = 1 - weights.thrift * (self.balance + after + credits / 2)
        need = 0.1 if need < 0.1 else 1.6 if need > 1.6 else need
        # Even in the last round, credits break ties.
        return credits * need * (weights.credit * self.future + 0.01)

    def room(self, gained: int = 0) -> int:  # G4
        """How many more credits can be held."""
        return max(0, self.galaxy.options.max_credits - self.empire.credits - gained)

    def trading(self, world: Face, good: Colour, gained: int = 0) -> float:
        """The worth of trading a good, when some credits have been `gained` already."""
        credits, chips = trade_pay(self.galaxy.options, self.empire.powers, world, good)
        return self.money(min(credits, self.room(gained)), gained - 2) + chips

    def consuming(self, world: Face, good: Colour, shipper: Colour) -> float:
        """The worth of consuming a good."""
        credits, chips = consume_pay(self.galaxy.options, self.empire.powers, world, good, shipper)
        extra = self.money(min(credits, self.room()), -2) if credits else 0
        return chips + extra

    def producing_worlds(self) -> list[Face]:
        """The worlds that can hold goods."""
        tableau = self.galaxy.tableau(self.seat)
        return [face for face in tableau if face.colour and face.colour != "gray"]

    def vacancies(self) -> list[Face]:
        """A world for each good that could be produced."""
        empire = self.empire
        return [
            world
            for world in self.producing_worlds()
            for _good in range(empire.capacity(world) - len(empire.goods.get(world.key, ())))
        ]

    def goods(self) -> list[tuple[Face, Colour]]:
        """Each good with its world, in an order that owes nothing to names."""
        goods, faces = self.empire.goods, self.tiles.faces
        held = [key for key in self.empire.tableau if key in goods]
        return [(faces[key], good) for key in held for good in sorted(goods[key])]
