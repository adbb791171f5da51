"""`Setup`: a game, its options and its bots, in a form that can be sent to a worker."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import attrs

from ..bots import Bot, find_bot
from ..files.scenario_starts import ScenarioStart
from ..files.scenarios import Contents, Scenario
from ..match.match import Match, Origin
from ..match.players import seated
from ..match.start import set_out, start
from ..plugins.combining.combination import Combination, combination
from ..plugins.registry import coded_game, coded_games
from ..rules.game import Game
from ..rules.options import as_data
from ..text import plain
from .gifts import gifts_of, start_with
from .lineups import Lineup
from .measures import Gift, Measure, Measures
from .rule_numbers import with_numbers


class Setup:
    """One row of a simulation.

    Attributes:
        game: The game or variant that was asked for, with any other numbers in its rules.
        changes: The options and those numbers, as they were given.
        options: Its complete options.
        players: The bots' names, in the seats that they take in the first game.
        scenario: Where its games start, if not at set-up.
        keeps_seats: Do the bots stay where they are? A scenario's seats are unequal on purpose.
        gift: The name of what the `holder` of each game has from the start.
        label: The row's name for people.
    """

    def __init__(
        self,
        game: Game,
        changes: Mapping[str, Any],
        players: Sequence[str],
        own: Mapping[str, Bot],
        scenario: Scenario | None = None,
        keeps_seats: bool = False,
        gift: str | None = None,
    ) -> None:
        self._asked_for = game
        game, options = with_numbers(game, changes)
        self.game = game
        self.changes = dict(changes)
        self.options = game.configure(options)
        self.gift = gift
        self.players = tuple(players)
        self.scenario = scenario
        self.keeps_seats = keeps_seats
        self.label = plain(scenario.path.stem) if scenario else game.id
        self._own = own
        game.check_players(len(players), self.options)

    @cached_property
    def played(self) -> Game:
        """The game with these options as its defaults, so that a match starts without checks."""
        game = self.game
        return game.extend(id=game.id, title=game.title, defaults=as_data(self.options))

    @cached_property
    def scenario_start(self) -> ScenarioStart | None:
        if self.scenario is None:
            return None
        return ScenarioStart(self.scenario, self.played, players=len(self.players))

    @cached_property
    def gifts(self) -> dict[str, Gift]:
        return gifts_of(self.played, len(self.players), self.measurer)

    def changed(self, players: Sequence[str] | None = None, gift: str | None = None) -> "Setup":
        """The same with a gift, or with other bots, which then take the seats in turn."""
        keeps_seats = self.keeps_seats and players is None
        table = (players or self.players, self._own, self.scenario, keeps_seats, gift)
        return Setup(self._asked_for, self.changes, *table)

    def holder(self, number: int) -> int:
        """The seat that would have a gift in a game. It moves on with every game."""
        return (number - 1) % len(self.players)

    def start(self, number: int, seed: int) -> Match:
        """One of its games, at the first choice."""
        seating = self.seating(number)
        if self.gift:
            return start_with(
                self.gifts[self.gift], self.played, seating, seed, self.holder(number)
            )
        if self.scenario_start:
            return self.scenario_start.match(seed, players=seated(seating))
        return start(self.played, players=seating, seed=seed)

    @cached_property
    def installed(self) -> Game | None:
        """The installed game that plays exactly as this one does, given its options."""
        return _installed(self.game)

    @cached_property
    def measurer(self) -> Measures:
        return Measures.of(self.game, self.options)

    @cached_property
    def measures(self) -> Sequence[Measure]:
        return self.measurer.declare()

    @cached_property
    def lineup(self) -> Lineup:
        """The sides, as far as they are known before set-up."""
        with suppress(Exception):  # there may be no score yet, and a real fault shows in play
            state = set_out(self.game, self.options, len(self.players), Origin()).state
            return Lineup.of(state.table.functions["score"](state))
        return Lineup()

    def digest(self, seed: int) -> str:
        """A few characters that differ from one setup, or one run's seed, to another."""
        facts: list[Any] = [self.game.id, as_data(self.options), self.players, str(seed)]
        if self.game.written:
            facts.append(self.game.written)
        if self.scenario:
            facts.append(attrs.asdict(self.scenario.contents))
        return sha256(json.dumps(facts, default=str).encode()).hexdigest()[:6]

    def seating(self, number: int) -> tuple[str, ...]:
        """Who sits where in a game. The bots usually move on from one game to the next."""
        if self.keeps_seats:
            return self.players
        return self.lineup.seated(self.players, number - 1)

    def bot(self, name: str) -> Bot:
        """A fresh bot, so that none can carry anything from one game into another."""
        return deepcopy(self._own[name]) if name in self._own else find_bot(name)

    def __reduce__(self) -> tuple[Callable[..., "Setup"], tuple[Any, ...]]:
        assert self.installed is not None
        game = self.game
        options = as_data(self.options)
        scenario = (self.scenario.path, self.scenario.contents) if self.scenario else None
        table = (self.players, self._own, scenario, self.keeps_seats, self.gift)
        return _unpickle, (self.installed.id, game.id, game.title, game.written, options, *table)


def _installed(game: Game) -> Game | None:
    if coded_games().get(game.id) is game:
        return game
    if isinstance(game, Combination):
        members = [found for member in game.members if (found := _installed(member))]
        return combination(members) if len(members) == len(game.members) else None
    beneath = game.beneath
    code = ("base", "heuristic", "measures")
    if beneath is None or any(getattr(game, name) != getattr(beneath, name) for name in code):
        return None
    return _installed(beneath)


def _unpickle(
    base: str,
    id: str,
    title: str,
    written: Sequence[Mapping[str, Any]],
    options: dict[str, Any],
    players: Sequence[str],
    own: Mapping[str, Bot],
    scenario_file: tuple[Path, Contents] | None,
    keeps_seats: bool,
    gift: str | None,
) -> Setup:
    game = coded_game(base).extend(id=id, title=title, defaults=options).with_written(written)
    scenario = Scenario(scenario_file[0], game, scenario_file[1]) if scenario_file else None
    return Setup(game, {}, players, own, scenario, keeps_seats, gift)
