"""The moments, facts and effects in which a variant or a tile can write rules for Galaxy.

No moment comes between the roll and the reveal, and no fact reads a die or a buried tile.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, cast

from tavoliere import N_
from tavoliere.language import Phrase

from .. import notation
from ..notation import ngettext, rules
from ..state.galaxy import Galaxy
from ..state.tiles.phrases import A_DIE, colour_name, phase_name
from ..terms import PHASES, WORLD_COLOURS, Colour, Phase
from .quantities import TILE_FACTS, facts_of

words = rules.vocabulary

# No rule gives a die to a player who owns so many, since each adds moves to every round.
MOST_DICE = 50

Read = Callable[[Galaxy, Mapping[str, Any]], dict[str, Any]]


def _the_phase(galaxy: Galaxy, data: Mapping[str, Any]) -> dict[str, Any]:
    return {"phase": galaxy.phase}


def _the_tile(field: str) -> Read:
    return lambda galaxy, data: facts_of(galaxy.faces[data[field]], cast(Phase, galaxy.phase))


words.moment(
    "stocked", N_("when a player Stocks"), notation.STOCKED, given=["phase"], read=_the_phase
)
words.moment(
    "scouted",
    N_("when a player Scouts"),
    notation.SCOUT,
    given=["phase"],
    read=_the_phase,
    secret=TILE_FACTS,
)
words.moment(
    "completed",
    N_("when a player completes a tile"),
    notation.COMPLETED,
    given=["phase", *TILE_FACTS],
    read=_the_tile("tile"),
)
words.moment(
    "produced",
    N_("when a player produces a good on a tile"),
    notation.PRODUCE,
    given=["phase", *TILE_FACTS],
    read=_the_tile("world"),
)
words.moment(
    "traded",
    N_("when a player trades a good from a tile"),
    notation.TRADED,
    given=["phase", *TILE_FACTS],
    read=_the_tile("world"),
)
words.moment(
    "consumed",
    N_("when a player consumes a good from a tile"),
    notation.CONSUMED,
    given=["phase", *TILE_FACTS],
    read=_the_tile("world"),
)
words.moment(
    "phase_end",
    N_("as a selected phase ends"),
    notation.PHASE_ENDED,
    given=["phase"],
    read=_the_phase,
    has_player=False,
)

words.given(
    "phase", N_("the phase"), words={phase: Phrase(partial(phase_name, phase)) for phase in PHASES}
)
words.given(
    "stack", N_("the tile"), words={"development": N_("a development"), "world": N_("a world")}
)
words.given(
    "colour",
    N_("the tile's colour"),
    words={colour: Phrase(partial(colour_name, colour)) for colour in WORLD_COLOURS},
)
words.given("cost", N_("the tile's printed cost"))


@words.fact(N_("the number of that player's credits"), of="player", name="credits")
def credits_held(galaxy: Galaxy, seat: int) -> int:
    return galaxy.players[seat].credits


@words.fact(N_("the number of that player's chips"), of="player", name="chips")
def chips_held(galaxy: Galaxy, seat: int) -> int:
    return galaxy.players[seat].chips


@words.fact(N_("the number of tiles in that player's tableau"), of="player")
def tiles(galaxy: Galaxy, seat: int) -> int:
    return len(galaxy.players[seat].tableau)


@words.effect(
    lambda n: ngettext("{player} gains {count} credit", "{player} gains {count} credits", n),
    taking_away=lambda n: ngettext(
        "{player} loses {count} credit", "{player} loses {count} credits", n
    ),
)
def credits(galaxy: Galaxy, seat: int, count: int) -> None:
    paid = galaxy.pay(seat, max(count, -galaxy.players[seat].credits))
    if paid != count:
        galaxy.emit(notation.CREDITS_LIMITED, seat, credits=galaxy.players[seat].credits)


@words.effect(
    lambda n: ngettext("{player} gains {count} chip", "{player} gains {count} chips", n),
    taking_away=lambda n: ngettext(
        "{player} returns {count} chip to the pool", "{player} returns {count} chips to the pool", n
    ),
)
def chips(galaxy: Galaxy, seat: int, count: int) -> None:
    awarded = max(count, -galaxy.players[seat].chips)
    galaxy.award(seat, awarded)
    galaxy.emit(notation.AWARDED, seat, chips=awarded, asked=count)


@words.effect(
    N_("{player} adds {value} {to}"),
    takes=A_DIE,
    keys={"to": ({"cup": N_("to the cup"), "citizenry": N_("to the citizenry")}, "cup")},
)
def die(galaxy: Galaxy, seat: int, colour: Colour, to: str) -> None:
    empire = galaxy.players[seat]
    owned = len(empire.all_dice())
    if owned >= MOST_DICE:
        galaxy.emit(notation.DICE_LIMITED, seat, count=owned)
        return
    empire.dice_at(to).append(colour)


@words.holder("G31")
def is_in_tableau(galaxy: Galaxy, seat: int, key: str) -> bool:
    return key in galaxy.players[seat].tableau
