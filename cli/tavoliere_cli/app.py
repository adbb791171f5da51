"""The typer application, and the one place where failures become exit statuses."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated, Any

import typer

from tavoliere import IllegalMove, TavoliereError
from tavoliere.language import LANGUAGES, set_language
from tavoliere.text import cause_of, quoted

from .commands import (
    balance,
    check,
    dev,
    docs,
    games,
    join,
    learn,
    move,
    new,
    play,
    replay,
    resume,
    rules,
    saves,
    scaffold,
    scenario,
    score,
    serve,
    show,
    simulate,
)
from .language import N_, _, locale_language
from .output import caution, complain, say
from .streams import forgive_streams
from .usage import Command, Group, usage_error

# Exit statuses.
REFUSED = 1
BAD_INPUT = 2
CLOSED_PIPE = 141

app = typer.Typer(cls=Group, no_args_is_help=True, rich_markup_mode=None)
site = typer.Typer(cls=Group, no_args_is_help=True, help=N_("Make the rules site."))
app.add_typer(site, name="docs")

for group, function, summary in (
    (app, play.play, N_("Play a game, against friends or bots.")),
    (app, learn.learn, N_("Learn a game by playing it, in a few minutes.")),
    (app, resume.resume, N_("Go on with a saved game, by default the latest.")),
    (app, serve.serve, N_("Host a table for friends on their own devices.")),
    (app, join.join, N_("Take a seat at a hosted table, by its link.")),
    (app, games.games, N_("List the games and their variants.")),
    (app, rules.rules, N_("Read the rules, one rule, or a tile.")),
    (app, saves.saves, N_("List the saved games.")),
    (app, new.new, N_("Start a game in a file, to play one command at a time.")),
    (app, show.show, N_("Show the position in a saved game.")),
    (app, move.move, N_("Make a move in a saved game. Bots answer by themselves.")),
    (app, replay.replay, N_("Step through a saved game, or export a moment of it.")),
    (app, score.score, N_("Score a position, line by line.")),
    (app, scenario.scenario, N_("Run scenario files.")),
    (app, check.check, N_("Test a game or a variant against the engine's contract.")),
    (app, scaffold.scaffold, N_("Write a variant, a plugin or a deck to fill in.")),
    (app, dev.dev, N_("Play a game that you are writing, at a table that follows your edits.")),
    (app, simulate.simulate, N_("Measure a game by playing it many times.")),
    (app, balance.balance, N_("Find the values that give a game the figures that you want.")),
    (site, docs.build, N_("Build the rules site in a folder.")),
    (site, docs.serve, N_("Serve the rules site on this computer.")),
):
    group.command(cls=Command, help=summary)(function)


def _choose_language(language: str | None) -> None:
    if language is not None:
        if language.lower() not in LANGUAGES:
            message = _("The languages are {known}, not {language}.")
            known = ", ".join(LANGUAGES)
            raise TavoliereError(message.format(known=known, language=quoted(language)))
        set_language(language.lower())


def _show_version(ctx: typer.Context, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        say(f"tavoliere {version('tavoliere')}")
        raise typer.Exit


@app.callback(help=N_("Play board games in a terminal, measure them, and make your own."))
def _tavoliere(
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(LANGUAGES),
            help=N_("The language. By default, that of the locale."),
            callback=_choose_language,
            autocompletion=lambda: LANGUAGES,
            is_eager=True,
        ),
    ] = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version", help=N_("Show the version."), callback=_show_version, is_eager=True
        ),
    ] = False,
) -> None:
    """The options that go before the command."""


def command_line() -> Any:
    """The group of all the commands. Its help texts are English, to be passed to `_`."""
    return typer.main.get_command(app)


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status."""
    set_language(locale_language())
    forgive_streams()
    try:
        with _warnings_shown():
            status = _invoke(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except OSError as error:  # such as a full disk under standard output
        complain(": ".join(str(part) for part in (error.filename, cause_of(error)) if part))
        return BAD_INPUT
    return status


def _invoke(arguments: list[str]) -> int:
    try:
        return command_line().main(arguments, "tavoliere", standalone_mode=False) or 0
    except SystemExit as leaving:
        if isinstance(leaving.__context__, BrokenPipeError):  # typer's 1 would mean a refusal
            raise leaving.__context__ from None
        raise
    except typer.Abort:  # the end of input
        return 0
    except typer.TyperException as error:
        complain(usage_error(error))
        return BAD_INPUT
    except TavoliereError as error:
        complain(str(error))
        return REFUSED if isinstance(error, IllegalMove) else BAD_INPUT


class _Warnings(logging.Handler):
    """Shows each of the engine's warnings once, on standard error."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.shown: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self.shown:
            self.shown.add(message)
            caution(message)


@contextmanager
def _warnings_shown() -> Iterator[None]:
    logger = logging.getLogger("tavoliere")
    handler = _Warnings()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
