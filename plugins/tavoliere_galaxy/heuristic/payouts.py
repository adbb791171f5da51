"""What a lasting pay is worth, where no fitted price says: how often it comes, times what it is."""

from typing import NamedTuple


class Frequency(NamedTuple):
    """How often something happens to a player in a round."""

    usual: float  # in the self-play of `@smart`
    sought: float  # if the player tries for it


# By the name of a moment, or of a phase that takes place.
FREQUENCIES = {
    "explore": Frequency(0.78, 1.0),
    "develop": Frequency(0.7, 0.9),
    "settle": Frequency(0.58, 0.85),
    "produce": Frequency(0.16, 0.8),
    "ship": Frequency(0.16, 0.8),
    "stocked": Frequency(1.7, 2.5),
    "scouted": Frequency(0.85, 2.0),
    "completed": Frequency(0.8, 1.0),
    "produced": Frequency(0.05, 0.7),
    "traded": Frequency(0.05, 0.6),
    "consumed": Frequency(0.02, 0.6),
    **dict.fromkeys(("round_start", "round_end", "turn_start", "turn_end"), Frequency(1.0, 1.0)),
}
# A pay of so many points takes a player half of the way from the usual frequency to the other.
_TEMPTING = 6.0
# A player has little use for more credits than these at once.
MOST_CREDITS = 4


def times_a_round(occasion: str, gain: float) -> float:
    """How often it will come to a player who gains so many points by it."""
    usual, sought = FREQUENCIES.get(occasion, Frequency(0.0, 0.0))
    eagerness = gain / (gain + _TEMPTING) if gain > 0 else 0.0
    return usual + (sought - usual) * eagerness
