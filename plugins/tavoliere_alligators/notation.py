"""The game's vocabulary: its moves, its events and its endings."""

from tavoliere import N_, Rules

rules = Rules(__name__)
_ = rules.catalogue.gettext
ngettext = rules.catalogue.ngettext

TO = rules.move("to {cell}", "A8", N_("Step to {cell}"), cell=int)
JUMP = rules.move(
    "jump {citizen} {cell}",
    "A12",
    N_("Jump {citizen} and land on {cell}"),
    citizen=int,
    cell=int,
)
RESCUE = rules.move("rescue {citizen}", "A16", N_("Rescue the citizen on {citizen}"), citizen=int)
REVERSE = rules.move("reverse", "A15", N_("Swap the convoy's head and tail"))
PLAY = rules.move("play {cards}", "A18", N_("Discard {cards} and take another turn"), cards=list)
DONE = rules.move("done", "A18", N_("Keep your cards and end your turn"))
# The gaps in these moves, as the rules site names them.
_GAP_NAMES = N_("CELL"), N_("CITIZEN"), N_("CARDS")
# The moves of a walk.
STEPS = (TO, JUMP, RESCUE, REVERSE)

STRANDED = rules.event("stranded", "A2")  # cell
STARTED = rules.event("started", "A3")  # card, cell
SURFACED = rules.event("surfaced", "A4")  # cell, citizen (was one removed?)
FLED = rules.event("fled", "A4")  # cell
ARRIVED = rules.event("arrived", "A6")  # cell
NOBODY_CAME = rules.event("nobody_came", "A6")  # cell
ROLLED = rules.event("rolled", "A7")  # faces, steps
STUCK = rules.event("stuck", "A7")  # steps
STEPPED = rules.event("stepped", "A8")  # start, over (0 for a walk), cell; a convoy's rear
RESCUED = rules.event("rescued", "A16")  # cell, saved
DREW = rules.event("drew", "A17", secret=["card"])  # card
PROWLED = rules.event("prowled", "A19")  # start, path
EATEN = rules.event("eaten", "A20")  # cell; the seat is that of its convoy, if it was in one
WOUNDED = rules.event("wounded", "A21")  # cell, turns
SCATTERED = rules.event("scattered", "A21")  # cells
MISSED = rules.event("missed", "A21")  # turns (still to miss)

BEASTS = rules.ending(
    "beasts", "A22", N_("The alligators have eaten the last citizen."), everybody_loses=True
)
DECK = rules.ending("deck", "A23", N_("The deck has run out."))
CLEARED = rules.ending("cleared", "A24", N_("The last citizen has been rescued."))
