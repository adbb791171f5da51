"""The conformance suite: does a game keep the promises that the engine relies on?"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from os import PathLike
from typing import Any, NamedTuple

from ...errors import BadData
from ...files.scenarios import read_scenario
from ...language import _
from ...plugins.registry import find_game
from ...rules.game import Game
from ...text import plain
from . import documents
from .failures import Failure, failure, fault_in
from .faults import Fault, crashed
from .firings import Firings
from .properties import PROPERTIES, TESTS
from .script import Script, with_options
from .seeds import OutOfReach, same_elsewhere, traces_elsewhere

__all__ = ["PROPERTIES", "Failure", "Verdict", "check", "check_scenario"]

# By default, rounds of games get every test until they have made enough moves.
_ENOUGH_MOVES = 1500
_MOST_ROUNDS = 5
# So many times more games are just played, which is cheap and shows crashes and endless games.
_QUICK_GAMES = 10


class _Trial(NamedTuple):
    script: Script
    tests: tuple[str, ...]


class Verdict(NamedTuple):
    """What `check` found.

    Attributes:
        failures: At most one for each property, and one for each scenario that fails.
        held: The properties that were tested and held.
        untested: The properties that could not be tested, each with the reason.
        games: How many games were played.
        never_fired: The names of the rules in its files that applied in none of those games.
    """

    failures: list[Failure]
    held: list[str]
    untested: dict[str, str]
    games: int
    never_fired: tuple[str, ...] = ()


def check(
    game: str | PathLike[str] | Game,
    *,
    games: int | None = None,
    seed: int = 0,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    only: Collection[str] = PROPERTIES,
) -> Verdict:
    """Test a game by playing it at random. Play stops after the first game that shows a fault.

    Args:
        game: An id, the path of a variant file, or a `Game`, which need not be installed.
        games: How many games get every test, at each player count: by default from 1 to 5,
            as the games are long or short. Ten times as many are tested for crashes and ending.
        seed: The first game's seed.
        players: One player count, in place of all.
        options: Values for the game's options.
        only: The names of the properties to test.
    """
    game = find_game(game)
    if games is not None and games < 1:
        raise BadData.wrong("games", games, _("a whole number from 1"))
    only = _known(only)
    played = with_options(game, game.configure(options))
    if players is not None:
        game.check_players(players, played.configure())
    counts = [players] if players else played.player_counts()
    firings = Firings(played)
    verdict = _played(played, _schedule(played, counts, seed, games, firings), only)
    if not verdict.failures:  # a failure has cut the games short
        verdict = verdict._replace(never_fired=firings.never_fired())
    if "scenarios" in only:
        for path, message in documents.failing_scenarios(game):
            verdict.failures.append(Failure("scenarios", plain(message), path=path))
    return _completed(verdict, only)


def check_scenario(
    path: str | PathLike[str], game: Game | None = None, *, only: Collection[str] = PROPERTIES
) -> Verdict:
    """Test the game that a scenario file starts, such as one that `check` wrote.

    It is played on at random from its last move. `game` takes the place of the one that it names.
    """
    script = Script.of(read_scenario(path, game))
    only = [name for name in _known(only) if name != "scenarios"]
    for name in (name for name in only if name in TESTS and name != "ends"):
        if fault := fault_in(name, script):  # its last pause is the one that matters
            return Verdict([failure(name, script, fault)], held=[], untested={}, games=1)
    finished, _ended = script.played_out()
    trial = _Trial(finished, tuple(TESTS))
    return _completed(_played(script.game, [trial], only), only)


def _known(only: Collection[str]) -> list[str]:
    for name in only:
        if name not in PROPERTIES:
            raise BadData.not_among("only", name, PROPERTIES)
    return [name for name in PROPERTIES if name in only]


def _schedule(
    game: Game, counts: list[int], seed: int, games: int | None, firings: Firings
) -> Iterator[_Trial]:
    """The games to play, a round at a time with one for each player count."""
    seeds = count(seed)
    rounds = 0
    moves = 0
    while _needs_another_round(rounds, moves, games):
        for players in counts:
            script, _ended = firings.play_out(Script(game, players, next(seeds)))
            moves += len(script.moves)
            yield _Trial(script, tuple(TESTS))
        rounds += 1
    for players in counts * rounds * (_QUICK_GAMES - 1):
        script, ended = firings.play_out(Script(game, players, next(seeds)))
        yield _Trial(script, () if ended else ("crash", "ends"))


def _needs_another_round(rounds: int, moves: int, games: int | None) -> bool:
    if games:
        return rounds < games
    return rounds < _MOST_ROUNDS and moves < _ENOUGH_MOVES


def _played(game: Game, trials: Iterable[_Trial], only: Collection[str]) -> Verdict:
    failures = list(_rule_page_failures(game)) if "rules" in only else []
    names = [name for name in only if not (failures and name == "rules")]
    thorough = []
    games = 0
    untested = {}
    for script, tests in trials:
        games += 1
        if "seed" in tests:
            thorough.append(script)
        faults = {
            name: fault for name in tests if name in names and (fault := fault_in(name, script))
        }
        failures += [failure(name, script, fault) for name, fault in faults.items()]
        if faults:
            break
    if "processes" in only:
        try:
            failures += _failures_elsewhere(thorough)
        except OutOfReach as error:
            untested["processes"] = str(error)
    return Verdict(failures, held=[], untested=untested, games=games)


def _rule_page_failures(game: Game) -> Iterator[Failure]:
    try:
        documents.declared_rules_exist(game)
    except Fault as fault:
        yield Failure("rules", plain(fault.message))
    except Exception as error:
        yield Failure("rules", plain(crashed(error)))


def _failures_elsewhere(scripts: list[Script]) -> list[Failure]:
    for script, traces in zip(scripts, traces_elsewhere(scripts), strict=True):
        try:
            same_elsewhere(script, traces)
        except Fault as fault:
            return [failure("processes", script, fault)]
    return []


def _completed(verdict: Verdict, only: Collection[str]) -> Verdict:
    failures = sorted(verdict.failures, key=lambda found: list(PROPERTIES).index(found.property))
    others = {found.property for found in failures}.union(verdict.untested)
    held = [name for name in only if name not in others]
    return verdict._replace(failures=failures, held=held)
