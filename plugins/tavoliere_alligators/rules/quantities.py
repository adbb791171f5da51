"""The numbers that a variant file's rules can change."""

from tavoliere import N_

from ..notation import rules

MOST_STEPS = 1000
# The note of how many steps the roll has given, which lasts from the roll until the walk is over.
FROM_THE_ROLL = "from the roll"

_quantity = rules.vocabulary.quantity

STEPS = _quantity(
    "steps",
    N_("the number of steps after a roll"),
    high=MOST_STEPS,
    has_player=True,
    given=["roll"],
)
DICE = _quantity("dice", N_("the number of dice to roll"), low=1, high=10, has_player=True)
SIDES = _quantity("sides", N_("the number of sides on each die"), low=1, high=100, has_player=True)
SPEED = _quantity("speed", N_("an alligator's speed"), high=100, given=["cell", "length"])
WOUND_TURNS = _quantity(
    "wound_turns",
    N_("the number of turns that a wound costs"),
    high=100,
    has_player=True,
    given=["cell"],
)
SET_SIZE = _quantity(
    "set_size", N_("the number of cards in a set"), low=1, high=10, has_player=True
)
MOST_CITIZENS = _quantity(
    "most_citizens", N_("the most citizens that the board holds"), high=1000, has_player=True
)
CLOSED = _quantity(
    "closed", N_("a cell is closed"), otherwise=N_("a cell is not closed"), given=["cell"]
)
SAFE = _quantity(
    "safe",
    N_("a cell is safe, and the alligators pass it by"),
    otherwise=N_("a cell is not safe"),
    given=["cell"],
)

# Those on which the alligators' move depends.
HUNT_QUANTITIES = (SPEED.name, SAFE.name)
