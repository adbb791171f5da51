"""The typer application, and the one place where failures become exit statuses."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from tavoliere import IllegalMove, TavoliereError
from tavoliere.language import LANGUAGES, set_language
from tavoliere.text import cause_of, did_you_mean, quoted

from .commands import COMMANDS
from .language import N_, _, locale_language
from .output import caution, complain, say
from .streams import forgive_streams
from .usage import Translated, usage_error

__all__ = ["command_line", "run"]

REFUSED, BAD_INPUT, CLOSED_PIPE = 1, 2, 141


class Command(Translated, TyperCommand):
    """A command that speaks the user's language."""


class Group(Translated, TyperGroup):
    """The commands of `COMMANDS` whose names start with `prefix`, each built on demand."""

    prefix = ""

    def summaries(self) -> dict[str, str]:
        mine = (name for name in COMMANDS if name.rpartition(" ")[0] == self.prefix)
        return {name.rpartition(" ")[2]: COMMANDS[name] for name in mine}

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.summaries())

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        known = self.summaries()
        if cmd_name not in known:
            problem = _("There is no command {name}.").format(name=quoted(cmd_name))
            ctx.fail(problem + did_you_mean(cmd_name, known))
        if any(name.startswith(f"{cmd_name} ") for name in COMMANDS):
            group = Group(name=cmd_name, help=known[cmd_name], no_args_is_help=True)
            group.prefix = cmd_name
            return group
        module = import_module(f".commands.{self.prefix or cmd_name}", __package__)
        app = typer.Typer(add_completion=False)
        app.command(cmd_name, cls=Command, help=known[cmd_name])(getattr(module, cmd_name))
        return typer.main.get_command(app)


def _speak(language: str | None) -> None:
    if language is not None:
        if language.lower() not in LANGUAGES:
            message = _("The languages are {known}, not {language}.")
            known = ", ".join(LANGUAGES)
            raise TavoliereError(message.format(known=known, language=quoted(language)))
        set_language(language.lower())


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"tavoliere {version('tavoliere')}")
        raise typer.Exit


def _tavoliere(
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(LANGUAGES),
            help=N_("The language. By default, that of the locale."),
            callback=_speak,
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
    app = typer.Typer(add_completion=False)
    summary = N_("Play board games in a terminal, measure them, and make your own.")
    app.callback(cls=Group, help=summary, no_args_is_help=True)(_tavoliere)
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
        complain(": ".join(str(it) for it in (error.filename, cause_of(error)) if it))
        return BAD_INPUT
    return status


def _invoke(arguments: list[str]) -> int:
    group = command_line()
    try:
        with group.make_context("tavoliere", arguments) as context:
            group.invoke(context)
    except typer.Exit as leaving:
        return leaving.exit_code
    except (EOFError, typer.Abort):
        print(file=sys.stderr)
    except typer.TyperException as error:
        complain(usage_error(error))
        return BAD_INPUT
    except TavoliereError as error:
        complain(str(error))
        return REFUSED if isinstance(error, IllegalMove) else BAD_INPUT
    return 0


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
    logger, handler = logging.getLogger("tavoliere"), _Warnings()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
