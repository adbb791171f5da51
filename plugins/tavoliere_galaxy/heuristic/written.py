"""What the rules in a variant file, or on a face, are worth to one player."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import Any

from tavoliere import Move
from tavoliere.bots import appraisal
from tavoliere.bots import prices as words
from tavoliere.rules.vocabulary import Given
from tavoliere.rules.written.compiler import WrittenRules
from tavoliere.rules.written.facts import passes, reader_of
from tavoliere.rules.written.model import Condition, FactAmount, Rule

from ..rules.quantities import COST, TILE_FACTS, facts_of
from ..rules.tariff import STOCK_CREDITS, Pay, Tariff
from ..state.galaxy import Galaxy
from ..state.tiles.faces import Face, TileSet
from ..terms import PHASE_OF, PHASES, Phase, Stack
from .goals import goals_of
from .payouts import FREQUENCIES, MOST_CREDITS, times_a_round
from .weights import Prices

# The moment at which each quantity counts, and the phase of each moment that has only one.
_MOMENT_OF = {
    "cost": "completed",
    "stock_income": "stocked",
    "scout_tiles": "scouted",
    "trade_price": "traded",
    "consume_chips": "consumed",
}
_PHASE_OF: dict[str, Phase] = {
    "stocked": "explore",
    "scouted": "explore",
    "produced": "produce",
    "traded": "ship",
    "consumed": "ship",
}
# The moments that are weighed in choosing a move, by its verb.
_MOMENTS_WEIGHED = {
    **dict.fromkeys(("stock", "scout"), ("stocked", "scouted")),
    **dict.fromkeys(("trade", "consume"), ("traded", "consumed")),
    "select": (*_PHASE_OF, "phase_end"),
}
# What a fact comes to in the rounds ahead, where it is a rule's amount.
_TYPICAL = {"cost": 3, "tiles": 8, "credits": 3, "chips": 3, "round": 7, "score": 20, "players": 3}
_USUAL_DICE = 9
_ROUNDS_A_TILE = 0.8
# The chance that a condition will hold later: if it does now, if it does not, and for anybody.
_STILL_TRUE = 0.75
_BECOMES_TRUE = 0.3
_UNKNOWN = 0.5
# The share of a player's workers that will be spent, and so have to be recruited.
_SPENT = 0.7


@lru_cache(maxsize=64)
def _word_prices(written: WrittenRules, prices: Prices) -> words.Prices:
    """Dice, discounts and extra tiles take the fitted prices of the powers that give them."""
    price, prizes = prices.of, goals_of(written).prizes
    rounds = max(prices.left, 1)
    chip = 1 + prizes.get("chips", 0)
    credit = prices.credit + prizes.get("credits", 0)
    die = price["die"] + price["crowd"] * _USUAL_DICE / 10 + price["develop_faces"] / 6
    discount = (price["development_discount"] + price["world_discount"]) / rounds

    def change(moment: str, unit: float, usual: float) -> words.Change:
        return words.Change(FREQUENCIES[moment].usual * unit, usual)

    return words.Prices(
        effects={"credits": credit, "chips": chip, "die": max(die, 0.01)},
        quantities={
            "cost": words.Change(-discount, usual=_TYPICAL["cost"]),
            "stock_income": change("stocked", credit, STOCK_CREDITS),
            "scout_tiles": change("scouted", price["extra_tile"] / rounds, 1),
            "trade_price": change("traded", credit, 4),
            "consume_chips": change("consumed", chip, 2),
        },
    )


class RuleAppraisal(appraisal.Appraisal):
    """`money` prices some credits for the seat, after others that it gains or loses."""

    state: Galaxy
    judged_by_position = frozenset({"credits", "chips"})

    def __init__(
        self, galaxy: Galaxy, seat: int, prices: Prices, money: Callable[[int, int], float]
    ) -> None:
        super().__init__(galaxy, seat, _word_prices(galaxy.table.written, prices))
        # Rewards for work fade in a long game, or it would never build the tiles that end it.
        usual_length = _ROUNDS_A_TILE * galaxy.options.tableau_size
        self._appetite = min(1.0, usual_length / galaxy.round) ** 4
        self._left = prices.left
        self._money = money
        self._prizes = goals_of(self.written).prizes
        self._rewards: dict[object, float] = {}
        self._terms: dict[Stack, tuple[int, int]] = {}
        self.rewards_building = "tiles" in self._prizes or self.has_rules("completed")

    def effect(self, name: str, amount: float, player: int | None, given: Given) -> float:
        if player is None or name not in self.judged_by_position:
            return super().effect(name, amount, player, given)
        empire = self.state.players[player]
        if name == "chips":
            return super().effect(name, max(amount, -empire.chips), player, given)
        room = self.state.options.max_credits - empire.credits
        credits = round(min(max(amount, -empire.credits), room))
        if player != self.seat:
            return super().effect(name, credits, player, given)
        # A loss is felt once this round's workers have to be recruited too.
        spent = round(_SPENT * sum(map(len, empire.workers.values()))) if credits < 0 else 0
        return self._money(credits, -spent) + credits * self._prizes.get("credits", 0)

    # What the rules add to this round's work

    def work(self, moment: str, world: Face | None = None, pay: Pay | None = None) -> float:
        """For one worker, who earns some `pay`."""
        credits, chips = pay or (0, 0)
        worth = credits * self._prizes.get("credits", 0) + chips * self._prizes.get("chips", 0)
        if not self.has_rules(moment):
            return worth
        key = moment, world and world.key, pay
        if key not in self._rewards:
            empire, phase = self.state.players[self.seat], _PHASE_OF[moment]
            given: dict[str, Any] = facts_of(world, phase) if world else {"phase": phase}
            given["credits"] = min(empire.credits + credits, self.state.options.max_credits)
            given["chips"] = empire.chips + chips
            self._rewards[key] = self._appetite * self.moment(moment, given, chips)
        return worth + self._rewards[key]

    def may_decide(self, move: Move) -> bool:
        """Might a rule's reward, and not the usual pay, be why this move is the best?"""
        moments = _MOMENTS_WEIGHED.get(move.kind.verb, ())
        return bool(moments and self._prizes) or any(map(self.has_rules, moments))

    def phase_end(self, phase: Phase) -> float:
        """What it brings the seat, less what it brings the rivals."""
        return self._appetite * self.moment("phase_end", {"phase": phase})

    def completion(self, face: Face) -> float:
        """A tile is in the tableau at its own `completed`, so its own rules count too."""
        worth = self._prizes.get("tiles", 0.0)
        own = [
            rule for rule in self._rules_on(face) if rule.moment and _occasion(rule) == "completed"
        ]
        given = facts_of(face, PHASE_OF[face.stack])
        given["tiles"] = len(self.state.players[self.seat].tableau) + 1
        for rule in own:
            if not rule.each and self.written.triggers.is_due(rule, self.state, self.seat, given):
                gain = self.rule(rule, self.seat, given, face.cost)
                worth += max(gain, 0) if rule.ask else gain
        return worth + self.moment("completed", given, face.cost)

    def usual_terms(self, stack: Stack, tariff: Tariff) -> tuple[int, int]:
        """The dice that the rules save on a tile, and the points that they add, judged by a few."""
        if stack not in self._terms:
            faces = _samples(self.state.options.tile_set, stack)
            saving = reward = 0.0
            if COST.name in self.written.changes:
                saving = sum([face.cost - tariff.base_cost(face) for face in faces]) / len(faces)
            if self.rewards_building:
                reward = sorted(map(self.completion, faces))[len(faces) // 2]
            self._terms[stack] = round(saving), round(reward)
        return self._terms[stack]

    # What a face's own rules will bring in the rounds to come

    def lasting(self, face: Face, *, for_anybody: bool = False) -> float:
        """`for_anybody`, it does not depend on the state."""
        return sum([self._lasting(rule, for_anybody) for rule in self._rules_on(face)])

    def _rules_on(self, face: Face) -> tuple[Rule, ...]:
        return self.written.writing.things.get(face.key, ())

    def _lasting(self, rule: Rule, for_anybody: bool) -> float:
        if rule.each:  # everybody gains alike
            return 0.0
        gain = self._gain(rule)
        chance = 1.0
        for condition in rule.conditions:
            if condition.fact.name not in ("phase", *TILE_FACTS):
                chance *= _UNKNOWN if for_anybody else self._chance(condition)
        if _occasion(rule) == "game_end":
            return chance * gain
        shares = _shares(rule, self.state.options.tile_set)
        rate = sum([share * times_a_round(occasion, gain) for occasion, share in shares.items()])
        times = chance * rate * self._left
        if rule.once or any(deed.effect.name == "end" for deed in rule.deeds):
            times = min(times, 1)
        return times * gain

    def _gain(self, rule: Rule) -> float:
        """What a rule brings each time that it applies."""
        gain = self.market.rule(rule)
        if rule.quantity:
            return gain / FREQUENCIES[_occasion(rule)].usual if _occasion(rule) else 0.0
        for deed in rule.deeds:
            name, amount = deed.effect.name, words.amount_of(deed)
            counted = likely = words.mean_of(amount)
            if isinstance(amount, FactAmount):
                likely *= _TYPICAL.get(amount.fact.name, 1)
            if name == "credits":
                likely = min(max(likely, -MOST_CREDITS), MOST_CREDITS)
            gain += (likely - counted) * self.market.effect(name)
        return max(gain, 0) if rule.ask else gain

    def _chance(self, condition: Condition) -> float:
        if condition.fact.name == "round":
            first = self.state.round + 1
            rounds = range(first, first + max(1, ceil(self._left)))
            return sum(passes(condition, number) for number in rounds) / len(rounds)
        if condition.fact.read is None:  # an extension's moment brings it
            return _UNKNOWN
        read = reader_of(condition.fact, self.written.vocabulary)
        holds = passes(condition, read(self.state, self.seat, {}))
        if condition.fact.name in ("seat", "players"):
            return float(holds)
        return _STILL_TRUE if holds else _BECOMES_TRUE


def _occasion(rule: Rule) -> str:
    """The name of a trigger's moment, or of the one at which a change counts."""
    if rule.quantity:
        return _MOMENT_OF.get(rule.quantity.name, "")
    return rule.moment.name if rule.moment else ""


@lru_cache(maxsize=32)
def _samples(tiles: TileSet, stack: Stack) -> list[Face]:
    """A cheap tile, a middling one and a dear one."""
    faces = [tiles.faces[tiles.side(tile, stack)] for tile in tiles.tiles]
    faces.sort(key=lambda face: face.cost)
    return [faces[len(faces) * sixths // 6] for sixths in (1, 3, 5)]


@lru_cache(maxsize=1024)
def _shares(rule: Rule, tiles: TileSet) -> dict[str, float]:
    """The occasions that have a frequency, each with the share of it that the rule is for."""

    def suits(given: Given) -> bool:
        tests = (test for test in rule.conditions if test.fact.name in given)
        return all(passes(test, given[test.fact.name]) for test in tests)

    occasion = _occasion(rule)
    if occasion == "phase_end":
        return {phase: 1.0 for phase in PHASES if suits({"phase": phase})}
    faces = [tiles.faces[key] for key in tiles.tile_of]
    if occasion == "completed":
        cases = [facts_of(face, PHASE_OF[face.stack]) for face in faces]
    elif _PHASE_OF.get(occasion) in ("produce", "ship"):
        markets = (face for face in faces if face.colour in tiles.trade_prices)
        cases = [facts_of(world, _PHASE_OF[occasion]) for world in markets]
    else:
        cases = [{"phase": _PHASE_OF[occasion]} if occasion in _PHASE_OF else {}]
    return {occasion: sum(map(suits, cases)) / max(len(cases), 1)}
