"""Starting a match, from set-up or from a position."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from os import PathLike
from random import Random
from typing import Any

from ..components.chance import Chance
from ..components.dice import Face
from ..data import arguments
from ..declared.memory import NO_MEMORY
from ..declared.positions import arranged, take_dealt_cards_from_decks
from ..declared.validity import check_seats
from ..errors import BadData, within
from ..language import _
from ..plugins.registry import find_game
from ..rules.events import PUBLIC
from ..rules.game import Game
from ..rules.options import Options
from ..rules.state import State, derived_keys, settle
from .machine import Machine
from .match import Match, Origin
from .players import Player, no_such_seat, seated
from .replay import begin

_MOST_MOVES_TRIED = 130


def start(
    game: str | PathLike[str] | Game,
    *,
    players: int | Sequence[str] | None = None,
    seed: int | None = 0,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    dice: Sequence[Face] | None = None,
    draws: Sequence[Face] | None = None,
    until: str | None = None,
    referee: bool = False,
) -> Match:
    """Start a match, and play up to its first choice.

    Examples:
        >>> match = tavoliere.start("alligators", players=["Anna", "@smart"], seed=7)
        >>> while match.result is None:
        ...     seat = match.to_move[0]
        ...     match.play(seat, match.moves(seat)[0])
        >>> len(match.result.scores)
        2

    Args:
        game: An id, the path of a variant file, or a `Game`.
        players: A count, or names, where `@smart` marks a seat for that bot. By default, as
            many as the position describes, or else the fewest that the game takes.
        seed: Decides all the luck that is not scripted.
        options: Values for the game's options.
        position: Where to start, in place of set-up.
        dice: The first faces to be rolled, in order.
        draws: The first cards or tiles to be drawn, in order.
        until: Halt when play next enters this phase.
        referee: Wait for `Match.supply` at every roll and draw that is not scripted.
    """
    game = find_game(game)
    origin = Origin(
        seed=0 if seed is None else arguments.whole_number("seed", seed),
        position=None if position is None else arguments.mapping("position", position),
        dice=() if dice is None else arguments.faces("dice", dice),
        draws=() if draws is None else arguments.faces("draws", draws),
        until=until,
        referee=bool(referee),
    )
    if options is not None and not isinstance(options, Mapping):
        raise BadData.wrong("options", options, _("a table"))
    settings = game.configure(options)
    game = game.for_options(settings)
    if players is None:
        described = (origin.position or {}).get("players")
        players = len(described) if isinstance(described, list) else game.player_counts(settings)[0]
    seats = seat_players(game, settings, players)
    return Match(game, seats, origin, begin(set_out(game, settings, len(seats), origin)))


def seat_players(game: Game, options: Options, players: Any) -> tuple[Player, ...]:
    """The players that a count or some names stand for, if the game takes so many."""
    if isinstance(players, list | tuple):
        game.check_players(len(players), options)
        return seated([arguments.text("players", name) for name in players])
    if not hasattr(players, "__index__"):
        raise BadData.wrong("players", players, _("a number or a list of names"))
    count = arguments.whole_number("players", players)
    game.check_players(count, options)
    return (Player(),) * count


def set_out(game: Game, options: Options, seats: int, origin: Origin) -> Machine:
    """A machine at the start of a match, which has not run yet."""
    flow = game.flow
    if not flow.by_name:  # a game may be declared so, for its extensions to give it a flow
        raise ValueError(f"a round needs a phase, and {game.id} has none")
    state = attach(game.state.new(options, seats), game, options, seats, origin.referee)
    if origin.until is not None:
        check_phase("until", origin.until, [phase.name for phase in flow.phases])
    turn = None
    if origin.position is None:
        state.derive()
    else:
        with within("position"):
            turn = _arrange(game, state, dict(origin.position))
    chance = Chance(origin.seed, origin.dice, origin.draws, manual=origin.referee)
    machine = Machine(flow, state, chance, origin.until)
    machine.turn = turn
    return machine


def attach(
    state: State[Any], game: Game, options: Options, seats: int, referee: bool
) -> State[Any]:
    """Give a state what the engine keeps in it, as it is before set-up."""
    state.table = game.table
    state.options = options
    state.seats = seats
    state.referee = referee
    state.round = 1
    state.phase = next(iter(game.flow.by_name))
    state.parts = {name: part.new(options, seats) for name, part in game.parts.items()}
    state.listener = None
    state.stale = False
    state.memory = NO_MEMORY
    return state


def check_phase(field: str, name: object, names: Sequence[str]) -> str:
    """The name, if it is that of one of these phases."""
    if not isinstance(name, str) or name not in names:
        raise BadData.not_among(field, name, names)
    return name


def _arrange(game: Game, state: State[Any], position: dict[str, Any]) -> int | None:
    """Put the state in a position, and return the seat whose turn comes first."""
    names = [phase.name for phase in game.flow.phases]
    state.phase = check_phase("phase", position.pop("phase", names[0]), names)
    phase = game.flow.by_name[state.phase]
    is_named = "seat" in position
    seat = position.pop("seat", 0)
    if type(seat) is not int or not 0 <= seat < state.seats:
        raise BadData("seat", no_such_seat(seat, state.seats))
    of_parts = {name: arguments.mapping(name, position.pop(name, {})) for name in state.parts}
    for name, part in state.parts.items():
        given = without_derived(derived_keys(part), of_parts[name])
        with within(name):
            state.parts[name] = arranged(part, given)
    described = position.get("players")
    if hasattr(state, "players") and isinstance(described, list) and len(described) > state.seats:
        check_seats(described, state.seats)  # before each of a huge list is built
    state.arrange(without_derived(derived_keys(state), position))
    for name in state.parts:
        with within(name):
            take_dealt_cards_from_decks(state, of_parts, name)
    settle(state)
    starts_at_seat = seat != 0 or (is_named and phase.opens_in_own_order)
    if not (phase.has_turns and starts_at_seat):
        return None
    lap = next(block for block in phase.blocks if block.who == "in_turn").lap(state)
    if seat not in lap and (seat != 0 or lap):
        raise BadData("seat", _("Seat {seat} has no turn in this position.").format(seat=seat))
    return seat if lap else None


def without_derived(derived: frozenset[str], table: Mapping[str, Any]) -> dict[str, Any]:
    """A view is a position too, once the keys that follow from the others are left out."""
    kept = {key: value for key, value in table.items() if key not in derived}
    if isinstance(players := kept.get("players"), list):
        kept["players"] = [
            without_derived(derived, player) if isinstance(player, dict) else player
            for player in players
        ]
    return kept


@lru_cache(maxsize=16)
def scores_can_be_secret(game: Game) -> bool:
    """Do the points that everybody knows ever fall short of the real ones, in one random game?"""
    match = start(game)
    random = Random(0)
    for moves in range(_MOST_MOVES_TRIED):
        if not match.to_move:
            break
        # At 0, 1, 2, 4, 8 and so on, since each look imagines many matches.
        if moves.bit_count() <= 1 and match.score_sheet(PUBLIC).is_partial:
            return True
        seat = match.to_move[0]
        match.play(seat, random.choice(match.moves(seat)))
    return False
