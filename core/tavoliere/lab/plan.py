"""Checking what a simulation is asked to do, and laying out its rows and comparisons."""

import json
from collections.abc import Mapping, Sequence
from itertools import cycle, islice, product
from math import prod
from typing import Any

from ..bots import Bot, find_bot
from ..errors import BadData, TavoliereError
from ..files.scenario_starts import played_game, seats_of
from ..files.scenarios import Scenario
from ..language import _
from ..rules.game import Game
from ..text import plain, quoted
from .records import as_given
from .rule_numbers import with_numbers
from .setups import Setup
from .totals import Contrast

Players = int | Sequence[str | Bot] | None

MOST_ROWS = 1000
_MOST_SEATS = 1000


def plan(
    playable: Game | Scenario,
    players: Players,
    options: Mapping[str, Any],
    sweep: Mapping[str, Sequence[Any]],
    against: Game | Scenario | None,
) -> tuple[list[Setup], list[Contrast]]:
    """A setup for each row, with that of `against` last, and the comparisons between them."""
    check_sweep(sweep)
    game = played_game(playable)
    scenario = _scenario(playable)
    keeps_seats = scenario is not None
    if scenario and players is None:
        players = seats_of(scenario)
    names, own = _read_players(players)
    places = list(product(*(range(len(values)) for values in sweep.values())))
    setups = []
    for place in places:
        swept = {name: sweep[name][at] for name, at in zip(sweep, place, strict=True)}
        changes = {**options, **swept}
        size = players if isinstance(players, int) else len(names)
        is_size_swept = "players" in swept and "players" not in game.declared_options
        if is_size_swept:
            size = changes.pop("players")
        changed, row_options = with_numbers(game, changes)
        settings = changed.configure(row_options)
        if players is None and not is_size_swept:
            size = changed.player_range(settings)[0]
        if type(size) is not int:
            raise BadData.wrong("players", size, _("a whole number"))
        changed.check_players(size, settings)
        setup = Setup(game, changes, list(islice(cycle(names), size)), own, scenario, keeps_seats)
        _check_start(setup)
        if against:
            setup.label = f"{setup.label} {label({**options, **swept})}".strip()
        elif swept:
            setup.label = label(swept)
        setups.append(setup)

    if against:
        baseline = Setup(
            played_game(against), {}, setups[0].players, own, _scenario(against), keeps_seats
        )
        _check_start(baseline)
        if any(setup.label == baseline.label for setup in setups):
            baseline.label += " (2)"
        contrasts = [
            Contrast((row,), (len(setups),), setup.label, baseline.label)
            for row, setup in enumerate(setups)
        ]
        return [*setups, baseline], contrasts
    contrasts = []
    for axis, (name, values) in enumerate(sweep.items()):
        # Each value is set against the first, over every combination of the other options.
        groups = [
            tuple(row for row, place in enumerate(places) if place[axis] == at)
            for at in range(len(values))
        ]
        for rows, value in zip(groups[1:], values[1:], strict=True):
            baseline_label = label({name: values[0]})
            contrasts.append(Contrast(rows, groups[0], label({name: value}), baseline_label))
    return setups, contrasts


def _scenario(playable: Game | Scenario) -> Scenario | None:
    return playable if isinstance(playable, Scenario) else None


def _check_start(setup: Setup) -> None:
    """A scenario's faults are reported before the run, and not as a crash in every game."""
    if setup.scenario_start:
        setup.scenario_start.check()


def check_sweep(sweep: Mapping[str, Sequence[Any]]) -> None:
    for name, values in sweep.items():
        if isinstance(values, str) or not isinstance(values, Sequence) or not values:
            raise BadData.wrong(f"sweep.{name}", values, _("a list of values"))
    if (rows := prod(map(len, sweep.values()))) > MOST_ROWS:
        message = _("The sweep has {count} combinations, and the most is {most}.")
        raise TavoliereError(message.format(count=quoted(rows), most=MOST_ROWS))


def _read_players(players: Players) -> tuple[list[str], dict[str, Bot]]:
    """The bots' names, and those of them that were given as objects."""
    if players is None or isinstance(players, int):
        return ["@smart"], {}
    if isinstance(players, str) or not isinstance(players, Sequence) or not players:
        raise BadData.wrong("players", players, _("a number or a list of bots"))
    names = []
    own: dict[str, Bot] = {}
    for player in players:
        if isinstance(player, Bot):
            names.append(_unique_name(player, own, players))
            own[names[-1]] = player
        elif isinstance(player, str) and player.strip().startswith("@"):
            find_bot(player.strip())
            names.append(player.strip())
        else:
            message = _("Only bots play in a simulation, such as @smart or @random, not {name}.")
            raise TavoliereError(message.format(name=quoted(player)))
    return names, own


def _unique_name(bot: Bot, own: Mapping[str, Bot], players: Sequence[str | Bot]) -> str:
    """The bot's own name, with a number after it if another player already has it."""
    stem = f"@{getattr(bot, 'name', type(bot).__name__.lower())}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, _MOST_SEATS))
    return next(name for name in names if name not in players and own.get(name, bot) is bot)


def label(changes: Mapping[str, Any]) -> str:
    """Options as they are typed on a command line."""

    def typed(value: Any) -> str:
        compact = json.dumps(value, separators=(",", ":"), default=str)
        return value if isinstance(value, str) else compact

    return plain(" ".join(f"{name}={typed(value)}" for name, value in as_given(changes).items()))
