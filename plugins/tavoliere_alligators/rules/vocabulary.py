"""The moments, facts and effects in which a variant file can write rules for Alligators."""

from collections.abc import Mapping
from typing import Any

from tavoliere import N_, Steps
from tavoliere.rules.vocabulary import notes

from .. import notation
from ..notation import ngettext, rules
from ..state.town import Town
from .quantities import FROM_THE_ROLL, MOST_STEPS
from .turn import count_roll, draw_newcomer, draw_reward, the_dice

words = rules.vocabulary
words.allow_extra_turns()

_MOST_MISSED_TURNS = 100
# Steps can be given from the start of a turn until its walk is over.
_DURING_A_TURN = ("turn_start", "rolled", "stepped", "collected", "rescued")


def _the_roll(town: Town, data: Mapping[str, Any]) -> dict[str, int]:
    return {"roll": sum(data["faces"])}


def _the_citizen_jumped(town: Town, data: Mapping[str, Any]) -> dict[str, int] | None:
    return {"cell": data["over"]} if data["over"] else None


words.moment(
    "rolled", N_("when a player has rolled"), notation.ROLLED, given=["roll"], read=_the_roll
)
words.moment("stepped", N_("when a player steps or jumps"), notation.STEPPED, given=["cell"])
words.moment(
    "collected",
    N_("when a player collects a citizen"),
    notation.STEPPED,
    given=["cell"],
    read=_the_citizen_jumped,
)
words.moment("rescued", N_("when a player rescues a citizen"), notation.RESCUED, given=["cell"])
words.moment("wounded", N_("when a player is wounded"), notation.WOUNDED, given=["cell"])
words.moment(
    "eaten",
    N_("when a citizen is eaten"),
    notation.EATEN,
    given=["cell"],
    of_player=N_("when a citizen in a player's convoy is eaten"),
)
words.moment("played_set", N_("when a player plays a set of cards"), notation.PLAY)

words.given("roll", N_("the roll"))
words.given("length", N_("the alligator's length"))


@words.fact(N_("the cell"), of="player")
def cell(town: Town, seat: int) -> int:
    return town.players[seat].head


@words.fact(N_("the number of citizens rescued by that player"), of="player")
def rescued(town: Town, seat: int) -> int:
    return town.players[seat].saved


@words.fact(N_("the number of citizens rescued by all the players"))
def all_rescued(town: Town) -> int:
    return sum(rescuer.saved for rescuer in town.players)


@words.fact(N_("the number of citizens in that player's convoy"), of="player")
def convoy(town: Town, seat: int) -> int:
    return max(len(town.players[seat].column) - 1, 0)


@words.fact(N_("the number of cards in that player's hand"), of="player", name="cards")
def cards_in_hand(town: Town, seat: int) -> int:
    return len(town.players[seat].hand)


@words.fact(N_("the number of citizens on the board"))
def citizens(town: Town) -> int:
    return town.population


@words.fact(N_("the number of cards in the deck"))
def deck(town: Town) -> int:
    return len(town.deck)


@words.effect(
    lambda n: ngettext("{player} gets {count} more step", "{player} gets {count} more steps", n),
    taking_away=lambda n: ngettext(
        "{player} loses {count} step", "{player} loses {count} steps", n
    ),
    most=100,
    moments=_DURING_A_TURN,
)
def steps(town: Town, seat: int, count: int) -> None:
    """Steps that are taken away before the roll are owed until it is made."""
    if seat in town.rescuer_seats:
        least = 0 if FROM_THE_ROLL in notes(town) else -MOST_STEPS
        town.steps = min(max(town.steps + count, least), MOST_STEPS)


@words.effect(N_("{player} goes back to the centre, without any convoy"), takes=bool)
def to_centre(town: Town, seat: int, _value: bool) -> None:
    """It ends a walk that is under way."""
    rescuer = town.players[seat]
    if rescuer.head in town.touched:
        town.steps = 0
    if len(rescuer.column) > 1:
        left = sorted(set(rescuer.column) - {rescuer.character})
        town.emit(notation.SCATTERED, seat, cells=left)
    if rescuer.column:
        town.withdraw(seat)


@words.effect(N_("{player} rolls again"), takes=bool, moments=["rolled"])
def reroll(town: Town, seat: int, _value: bool) -> Steps:
    return [roll_again()]


@rules.luck(the_dice, "A7", N_("Roll for steps."))
def roll_again(town: Town, seat: int, faces: tuple[int, ...]) -> None:
    """Put a new roll's steps in place of the old one's, for a rule in a variant file."""
    count_roll(town, seat, sum(faces))
    town.emit(notation.ROLLED, seat, faces=faces, steps=town.steps)


@words.effect(
    lambda n: ngettext("{player} misses {count} turn", "{player} misses {count} turns", n),
    taking_away=lambda n: ngettext(
        "{player} misses {count} turn fewer", "{player} misses {count} turns fewer", n
    ),
    most=_MOST_MISSED_TURNS,
)
def miss_turns(town: Town, seat: int, count: int) -> None:
    if seat in town.rescuer_seats:
        rescuer = town.players[seat]
        rescuer.wounded = min(max(rescuer.wounded + count, 0), _MOST_MISSED_TURNS)


@words.effect(
    lambda n: ngettext("{player} draws {count} card", "{player} draws {count} cards", n), most=20
)
def cards(town: Town, seat: int, count: int) -> Steps:
    return [draw_reward()] * count if seat in town.rescuer_seats else None


@words.effect(
    lambda n: ngettext(
        "{count} card is drawn for a new citizen", "{count} cards are drawn for new citizens", n
    ),
    needs_player=False,
    most=50,
)
def newcomers(town: Town, seat: int | None, count: int) -> Steps:
    return [draw_newcomer()] * count
