"""The game's vocabulary: its moves, its events and its endings."""

from typing import Any

from tavoliere import N_, MoveKind, Rules

from .terms import COLOURS, COLUMNS, PHASES

rules = Rules(__name__)
_ = rules.catalogue.gettext
ngettext = rules.catalogue.ngettext

_GAPS: dict[str, Any] = {
    **dict.fromkeys(("die", "other", "good", "shipper"), COLOURS),
    **dict.fromkeys(("phase", "to"), PHASES),
    "column": COLUMNS,
}
# The gaps, as the rules site names them.
_GAP_NAMES = (
    *(N_("DIE"), N_("OTHER"), N_("GOOD"), N_("SHIPPER"), N_("PHASE"), N_("TO"), N_("COLUMN")),
    *(N_("POWER"), N_("TILE"), N_("PLACE"), N_("WORLD")),
)


def _move(notation: str, rule: str, text: str, private: bool = False) -> MoveKind:
    return rules.move(notation, rule, text, private=private, **_GAPS)


WILD = _move("wild {die} {phase}", "G6", N_("Put {die}, showing wild, in {phase}"))
SELECT = _move("select {phase} {die}@{column}", "G7", N_("Select {phase} with {die} from {column}"))
DICTATE = _move(
    "dictate {die}@{column}", "G8", N_("Dictate: return {die} from {column} to the cup")
)
REASSIGN = _move(
    "reassign {die}@{column} {to} {power}",
    "G9",
    N_("Move {die} from {column} to {to}, by {power}"),
)
REASSIGN_PAIR = _move(
    "reassign {die}+{other}@{column} {to} {power}",
    "G9",
    N_("Move {die} and {other} from {column} to {to}, by {power}"),
)
STOCK = _move("stock {die}", "G13", N_("Stock with {die}"))
SCOUT = _move("scout {die}", "G14", N_("Scout with {die}"))
ABANDON = _move("abandon {tile}", "G14", N_("Abandon {tile}"))
PLACE = _move("place {tile}", "G14", N_("Place {tile}"), private=True)
PLACE_TOP = _move("place {tile} top", "G31", N_("Place {tile} on top"), private=True)
REARRANGE = _move("rearrange", "G31", N_("Pick up both stacks and place their tiles again"))
SPEND = _move("spend {die}", "G17", N_("Pay with {die}"))
KEEP = _move("keep {die}", "G31", N_("Keep {die} in the cup"))
REMOVE = _move("remove {die}@{place}", "G30", N_("Give up {die} from {place}"))
PRODUCE = _move("produce {die} {world}", "G19", N_("Produce on {world}, with {die}"))
TRADE = _move(
    "trade {world} {good} {shipper}",
    "G21",
    N_("Trade {good} from {world}, using {shipper}"),
)
TRADE_AND_BUY = _move(
    "trade {world} {good} {shipper} buy",
    "G31",
    N_("Trade {good} from {world}, using {shipper}, and buy a chip"),
)
CONSUME = _move(
    "consume {world} {good} {shipper}",
    "G22",
    N_("Consume {good} from {world}, using {shipper}"),
)
RECRUIT = _move("recruit {die}", "G24", N_("Recruit {die}, for $1"))
RECALL = _move("recall {die}@{place}", "G26", N_("Recall {die} from {place}"))
DONE = _move("done", "G12", N_("Do no more in this phase"))

# What a Dictate's move cites in place of a tile.
BY_DICTATE = "dictate"

# Each comment names an event's data. Amounts of `credits` are what was gained after G4.
FOUNDED = rules.event("founded", "G2")  # tiles
ROLLED = rules.event("rolled", "G5", private=True)  # dice, faces
REVEALED = rules.event("revealed", "G10")  # phase (or None), workers
SPARE_DIE = rules.event("spare_die", "G11")  # phase
SELECTED = rules.event("selected", "G10")  # phases
IDLE = rules.event("idle", "G12")  # dice, column
LENT = rules.event("lent", "G31")  # dice, tile
STOCKED = rules.event("stocked", "G13")  # die, credits
DREW = rules.event("drew", "G14", secret=["tile"])  # tile
PLACED = rules.event("placed", "G14", secret=["tile"])  # tile, stack, top
REFILLED = rules.event("refilled", "G15")  # count
WAITING = rules.event("waiting", "G16")  # tile, dice, needed
COMPLETED = rules.event("completed", "G17")  # tile, cost
KEPT = rules.event("kept", "G31")  # dice
GAINED_DICE = rules.event("gained_dice", "G30")  # dice, place, tile
EARNED = rules.event("earned", "G31")  # credits, chips, tile
TRADED = rules.event("traded", "G21")  # world, good, shipper, credits, chips
BOUGHT = rules.event("bought", "G31")
CONSUMED = rules.event("consumed", "G22")  # world, good, shipper, credits, chips
RECRUITED = rules.event("recruited", "G24")  # dice
STIPEND = rules.event("stipend", "G25")
# These happen only in a game with rules in a file.
PHASE_ENDED = rules.event("phase_ended", "G10")
AWARDED = rules.event("awarded", "G23")  # chips, asked (more are taken than the player may have)
CREDITS_LIMITED = rules.event("credits_limited", "G4")  # credits (those now held)
DICE_LIMITED = rules.event("dice_limited")  # count

TABLEAU = rules.ending("tableau", "G27", N_("A tableau is complete."))
POOL = rules.ending("pool", "G27", N_("The pool of victory chips is used up."))
