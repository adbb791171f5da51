"""Playing on from a scenario: a puzzle, a handicap, or a chapter of a campaign."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import attrs

from ..errors import BadFile, TavoliereError, blaming
from ..language import _, ngettext
from ..match import Match
from ..match.fresh_start import start_here
from ..match.players import Player
from ..match.start import seat_players, start
from ..plugins.registry import find_game, games
from ..plugins.variants import is_path, is_scenario
from ..rules.game import Game
from ..rules.options import read_files
from ..text import quoted
from .reading import read_toml
from .scenarios import Scenario, scenario_from_table

Playable = str | PathLike[str] | Game | Scenario


def find_playable(name: Playable) -> Game | Scenario:
    """The scenario in the file with this name, or else whatever `find_game` makes of it."""
    if isinstance(name, Scenario):
        return name
    if _names_a_file(name):
        assert isinstance(name, str | PathLike)
        path = Path(name)
        table = read_toml(path)
        if is_scenario(table):
            return scenario_from_table(table, path, None)
    return find_game(name)


def _names_a_file(name: object) -> bool:
    if isinstance(name, str):
        return is_path(name, Path()) and name not in games()
    return isinstance(name, PathLike)


def played_game(playable: Game | Scenario) -> Game:
    """A scenario's game under the scenario's own title, with its options as the defaults."""
    if isinstance(playable, Game):
        return playable
    game = playable.game
    title = playable.title.strip()
    if not title and not playable.contents.options:
        return game
    with blaming(playable.path):
        played = game.extend(
            id=game.id,
            title=title or game.title,
            description=playable.description,
            defaults=read_files(game.options, playable.contents.options, playable.path.parent),
        )
        played.configure()
    return played


def seats_of(scenario: Scenario) -> int | None:
    """How many seats a scenario has, unless it is for any number."""
    players = scenario.contents.players
    if players is None:
        players = (scenario.position or {}).get("players")
        return len(players) if isinstance(players, list) else None
    return players if isinstance(players, int) else len(players)


class ScenarioStart:
    """Starts matches where a scenario's moves end. Its `until` and `expect` are only for tests.

    Args:
        scenario: Gives the position, the luck and the moves.
        game: What is played, which is usually the scenario's `played_game`.
        options: Values for that game's options.
        players: A count or names, in place of the scenario's own.
    """

    def __init__(
        self,
        scenario: Scenario,
        game: Game,
        options: Mapping[str, Any] | None = None,
        players: int | Sequence[str] | None = None,
    ) -> None:
        self._scenario = scenario
        self._game = game
        self._options = read_files(game.options, options or {}, Path())
        # Whatever is wrong with the arguments is no fault of the file's.
        settings = game.configure(self._options)
        self._players = None
        if players is not None:
            self._check_seats(players if isinstance(players, int) else len(players))
            self._players = seat_players(game, settings, players)

    def check(self) -> None:
        """Raise `BadFile` if the scenario is faulty, or leaves nothing to play."""
        if self._as_written.result:
            cause = _("The game is over where this scenario ends, so there is nothing to play.")
            raise BadFile(self._scenario.path, cause)

    def match(
        self, seed: int, *, referee: bool = False, players: tuple[Player, ...] | None = None
    ) -> Match:
        """A new match. The seed, or a referee, gives the luck that the scenario leaves open."""
        scenario = self._scenario
        contents = scenario.contents
        players = players or self._players or self._as_written.players
        if scenario.moves or contents.seed is not None:
            return start_here(self._as_written, players, seed, referee)
        # No move depends on the luck before the first choice, so that is new each time too.
        match = start(
            self._game,
            players=len(players),
            seed=seed,
            options=self._options,
            position=contents.position,
            dice=contents.dice,
            draws=contents.draws,
            referee=referee,
        )
        match.players = players
        is_set_up_as_usual = contents.position is None and not (contents.dice or contents.draws)
        return match if is_set_up_as_usual else start_here(match, players, seed, referee)

    def _check_seats(self, count: int) -> None:
        seats = seats_of(self._scenario)
        if seats is not None and count != seats:
            message = ngettext(
                "{path} is for {seats} player, not {count}.",
                "{path} is for {seats} players, not {count}.",
                seats,
            )
            path = self._scenario.path
            raise TavoliereError(message.format(path=path, seats=seats, count=quoted(count)))

    @cached_property
    def _as_written(self) -> Match:
        """The match after the moves, with the luck that they were written for."""
        path = self._scenario.path
        contents = attrs.evolve(self._scenario.contents, options=self._options)
        if self._players:
            contents = attrs.evolve(contents, players=len(self._players))
        scenario = Scenario(path, self._game, contents)
        match = scenario.start(endless=True)
        with blaming(path):
            for _move in scenario.play(match):
                pass
        return match
