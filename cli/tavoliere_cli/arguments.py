"""The arguments that several commands share, and how their values are read."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from tavoliere import Game, TavoliereError, combine
from tavoliere.bots import find_bot
from tavoliere.files.scenario_starts import find_playable
from tavoliere.files.scenarios import Scenario
from tavoliere.plugins.combining.combination import combination
from tavoliere.plugins.registry import find_game
from tavoliere.rules.options import read_value
from tavoliere.text import quoted

from . import completion
from .language import N_, _
from .streams import decode_argument

GAME_HELP = N_("A game's id, or the path of a variant file.")
_PLAYABLE_HELP = N_("A game's id, or the path of a variant or of a scenario.")
PLAYERS_HELP = N_("A number of people, or names and bots: Anna,Ugo,@smart.")

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=completion.games)
]
_PLAYABLE = typer.Argument(metavar="GAME", help=_PLAYABLE_HELP, autocompletion=completion.games)
PlayableArgument = Annotated[str, _PLAYABLE]
OptionalPlayable = Annotated[str | None, _PLAYABLE]
SaveArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help=N_("A saved game."), autocompletion=completion.saves)
]
OptionalPlayers = Annotated[
    str | None,
    typer.Option("--players", metavar="LIST", help=PLAYERS_HELP, autocompletion=completion.players),
]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help=N_("The number that decides all the luck.")),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help=N_("Set one of the game's options. It may be repeated."),
        autocompletion=completion.settings,
    ),
]
WithOption = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="LIST",
        help=N_("House rules or variants to lay over the game: partners,sanctuaries."),
        autocompletion=completion.extensions,
    ),
]
BotsOption = Annotated[
    str | None,
    typer.Option(
        "--players",
        metavar="LIST",
        help=N_("Bots, as in @smart,@random, or a number of @smart. They take the seats in turn."),
        autocompletion=completion.players,
    ),
]
_JOBS_HELP = N_("How many processes play. By default, one for each core.")
JobsOption = Annotated[int | None, typer.Option("--jobs", metavar="N", min=1, help=_JOBS_HELP)]
_CLUSTER_HELP = N_("Play on the workers of this Dask scheduler.")
ClusterOption = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help=_CLUSTER_HELP)
]
JsonOption = Annotated[bool, typer.Option("--json", help=N_("Print JSON, and nothing else."))]
ReportOption = Annotated[
    bool, typer.Option("--json", help=N_("Print only the final report on standard output."))
]
RefereeOption = Annotated[
    bool,
    typer.Option("--referee", help=N_("Use real dice and cards, and type each roll and draw.")),
]
SaveOption = Annotated[
    Path | None,
    typer.Option("--save", metavar="FILE", help=N_("Save here, not in the user data folder.")),
]
WebOption = Annotated[bool, typer.Option("--web", help=N_("Play on this computer, in a browser."))]
PortOption = Annotated[
    int | None,
    typer.Option("--port", metavar="N", min=0, max=65535, help=N_("The port. 0 takes a free one.")),
]
NoOpenOption = Annotated[bool, typer.Option("--no-open", help=N_("Do not open a browser."))]
LinksOption = Annotated[
    bool, typer.Option("--json", help=N_("Print the links as one line of JSON."))
]
ForceOption = Annotated[
    bool, typer.Option("--force", help=N_("Overwrite the file if it already exists."))
]
PlainOption = Annotated[
    bool, typer.Option("--plain", help=N_("Play line by line, not on the full screen."))
]
NoAidsOption = Annotated[
    bool, typer.Option("--no-aids", help=N_("Play with no forecast, no lit walks and no hints."))
]
AsOption = Annotated[
    str | None,
    typer.Option(
        "--as", metavar="NAME", help=N_("Act as this player, and see what they may know.")
    ),
]
AllOption = Annotated[bool, typer.Option("--all", help=N_("Show every secret."))]


def read_playable(
    game: str | None, extras: Iterable[str] | None, settings: object
) -> Game | Scenario:
    """The same as `read_game`, unless `game` is the path of a scenario."""
    found = None if game is None else find_playable(game)
    if not isinstance(found, Scenario):
        return read_game(found, extras, settings)
    mixed = read_game(found.game, extras, settings or found.contents.options)
    return Scenario(found.path, mixed, found.contents)


def read_game(
    game: str | Path | Game | None, extras: Iterable[str] | None, settings: object
) -> Game:
    """A game, with all that `--with` adds. `settings` may mend defaults that do not go together."""
    games = [find_game(name) for name in (game, *split_list(extras)) if name is not None]
    return combination(games) if settings else combine(*games)


def split_list(texts: Iterable[str] | None) -> list[str]:
    """The names given to a flag that may be repeated, and takes several with commas."""
    return [name.strip() for text in texts or () for name in text.split(",") if name.strip()]


def read_players(text: str) -> int | list[str]:
    """What `--players` gives, as `tavoliere.start` takes it. Every bot in it is installed."""
    if re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", text):
        return int(text)
    names = [name.strip() for name in decode_argument(text).split(",")]
    for name in names:
        if name.startswith("@"):
            find_bot(name)
    return names


def read_settings(pairs: Iterable[str] | None) -> dict[str, Any]:
    """What `--set` gives, as `tavoliere.start` takes it. The last value of a key wins."""
    return {key: read_value(value) for key, value in map(split_setting, pairs or ())}


def split_setting(pair: str) -> tuple[str, str]:
    """The key of `KEY=VALUE`, and its value as it was typed."""
    key, equals, value = pair.partition("=")
    if not equals or not key.strip():
        message = _("Write an option as KEY=VALUE, not as {text}.")
        raise TavoliereError(message.format(text=quoted(pair)))
    return key.strip(), value.strip()
