"""What the words of a variant file's rules are worth in Alligators, where a rescue is worth 1."""

from functools import cached_property

from tavoliere.bots.appraisal import Appraisal
from tavoliere.bots.prices import Change, Prices
from tavoliere.rules.vocabulary import Given, notes
from tavoliere.rules.written.model import Card

from ..rules.hunt import forecast
from ..rules.quantities import FROM_THE_ROLL, HUNT_QUANTITIES, STEPS
from ..rules.turn import the_dice
from ..rules.vocabulary import all_rescued
from ..state.town import Town
from .evaluation import WORTH

_STEP = WORTH.steps
_TURN = 3.5 * _STEP
_PRICES = Prices(
    effects={
        "steps": _STEP,
        "reroll": 2 * _STEP,  # where it is chosen
        "extra_turn": _TURN,
        "miss_turns": -_TURN,
        "cards": WORTH.cards,
        "newcomers": 0.05,
        "to_centre": -1.0,
    },
    quantities={
        "steps": Change(_STEP, usual=3.5),
        "dice": Change(_TURN, usual=1),
        "sides": Change(_STEP / 2, usual=6),
        "speed": Change(-0.08, usual=3),
        "wound_turns": Change(-0.05, usual=1),
        "set_size": Change(-0.1, usual=3),
        "most_citizens": Change(0.01, usual=12),
        "safe": Change(0.2),
    },
)
# What is lost by each piece in the alligators' path, as a turn starts.
_WAITING_CITIZEN = 0.12
_PIECE_OF_COLUMN = 0.25


class TownAppraisal(Appraisal):
    state: Town
    judged_by_position = frozenset({"reroll", "miss_turns"})

    def __init__(self, town: Town, seat: int) -> None:
        super().__init__(town, seat, _PRICES)

    def after(self, rescued: int) -> dict[str, int]:
        """The facts that so many more rescues would change."""
        return {
            "rescued": self.state.players[self.seat].saved + rescued,
            "all_rescued": self._all_rescued + rescued,
        }

    @cached_property
    def _all_rescued(self) -> int:
        return all_rescued(self.state)

    def effect(self, name: str, amount: float, player: int | None, given: Given) -> float:
        town = self.state
        if player is None:
            return super().effect(name, amount, player, given)
        if name == "reroll" and FROM_THE_ROLL in notes(town):
            roll = sum((len(die.faces) + 1) / 2 for die in the_dice(town, player))
            shift = STEPS(town, round(roll), player, roll=round(roll)) - round(roll)
            return _STEP * (roll + shift - notes(town)[FROM_THE_ROLL])
        if name == "miss_turns":  # nobody misses fewer than none
            amount = max(amount, -town.players[player].wounded)
        return super().effect(name, amount, player, given)

    def held(self, deck: str, card: Card) -> float:
        """A card that holds the alligators back is worth the harm that it spares."""
        others = [
            rule
            for rule in card.rules
            if not (rule.quantity and rule.quantity.name in HUNT_QUANTITIES)
        ]
        worth = sum(map(self.market.held, others))
        if len(others) < len(card.rules):
            worth += self._harm(self.state) - self._harm(self.holding(deck, card))
        return worth

    def _harm(self, town: Town) -> float:
        threatened = set(forecast(town)[1])
        harm = _WAITING_CITIZEN * len(threatened & town.citizens)
        for seat, rescuer in enumerate(town.players):
            exposed = len(threatened.intersection(rescuer.column))
            harm += self.interest(seat) * _PIECE_OF_COLUMN * exposed
        return harm
