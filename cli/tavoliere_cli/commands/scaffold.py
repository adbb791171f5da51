"""`tavoliere scaffold`: a variant, a plugin or a deck to fill in."""

import os
import re
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

import tavoliere
from tavoliere import BadFile, TavoliereError
from tavoliere.data.folders import data_folder
from tavoliere.plugins.registry import find_game
from tavoliere.text import quoted

from .. import completion
from ..language import N_, _
from ..output import say
from ..scaffolds.plugin import extension_files, game_files, install_command, package_name
from ..scaffolds.variant import variant_text

_DEFAULT_GAME = "alligators"
_NAME = re.compile(r"[a-z0-9](?:[a-z0-9_-]{0,48}[a-z0-9])?")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")

_NAME_HELP = N_("The new game's id, or the deck's name: lower-case letters, digits and hyphens.")
_KIND_HELP = N_(
    "variant writes NAME.toml, and deck NAME.csv. plugin, card-game, dice-game and grid-game each "
    "write a Python package in the folder NAME."
)
_EXTENDS_HELP = N_(
    "The game to start from. By default, Alligators; for a plugin, a new game on the round board."
)


def scaffold(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_NAME_HELP)],
    kind: Annotated[
        Literal["variant", "plugin", "card-game", "dice-game", "grid-game", "deck"],
        typer.Option("--kind", metavar="KIND", help=_KIND_HELP),
    ] = "variant",
    extends: Annotated[
        str | None,
        typer.Option(
            "--extends", metavar="GAME", help=_EXTENDS_HELP, autocompletion=completion.games
        ),
    ] = None,
) -> None:
    suffix = {"variant": ".toml", "deck": ".csv"}.get(kind, "")
    name = name.removesuffix(suffix)
    _check_name(name)
    target = Path(name + suffix)
    if os.path.lexists(target):
        raise BadFile(target, _("It already exists. Choose another name."))
    if kind != "deck" and name in tavoliere.games():
        message = _("There is already a game called {name}. Choose another name.")
        raise TavoliereError(message.format(name=quoted(name)))
    if kind == "variant":
        _variant(target, extends)
    elif kind == "deck":
        _deck(target, extends)
    else:
        _plugin(target, kind, extends)


def _check_name(name: str) -> None:
    if _WINDOWS_DEVICE.fullmatch(name):
        message = _("Windows cannot have a file called {name}. Choose another name.")
        raise TavoliereError(message.format(name=quoted(name)))
    if _NAME.fullmatch(name):
        return
    message = _("A name is up to 50 lower-case letters, digits and hyphens, not {name}.")
    message = message.format(name=quoted(name))
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    better = "-".join(re.findall("[a-z0-9]+", letters))
    if _NAME.fullmatch(better):
        message += " " + _("Try {name}.").format(name=quoted(better))
    raise TavoliereError(message)


def _variant(path: Path, extends: str | None) -> None:
    extends = extends or _DEFAULT_GAME
    _write(path, variant_text(path.stem, _title(path), extends, find_game(extends)))
    say(_("Wrote {path}. Edit its options and its rules, and then:").format(path=path))
    _say_commands(f"tavoliere check {path}", f"tavoliere play {path}")
    message = _("To play it by its id from anywhere, move it to {folder}")
    say(message.format(folder=data_folder() / "variants"))


def _plugin(folder: Path, kind: str, extends: str | None) -> None:
    name = folder.name
    if find_spec(package_name(name)):
        message = _("A Python package called {package} is already installed. Choose another name.")
        raise TavoliereError(message.format(package=package_name(name)))
    if not extends:
        files = game_files(name, _title(folder), "kit" if kind == "plugin" else kind)
    elif kind == "plugin":
        files = extension_files(name, _title(folder), find_game(extends))
    else:
        message = _("--kind {kind} starts a new game. To extend one, use --kind plugin.")
        raise TavoliereError(message.format(kind=kind))
    folder.mkdir()
    for path, text in files.items():
        _write(folder / path, text)
    code = folder / package_name(name) / "__init__.py"
    say(_("Wrote the package {folder}; its game is in {code}.").format(folder=folder, code=code))
    say(_("Install it once. After that, your edits take effect as you save them:"))
    _say_commands(install_command(folder), f"tavoliere check {name}", f"tavoliere play {name}")


def _deck(path: Path, extends: str | None) -> None:
    extends = extends or _DEFAULT_GAME
    game = find_game(extends)
    deck_text = getattr(game.configure(), "deck_text", None)
    if deck_text is None:
        raise TavoliereError(_("{game} has no deck to describe.").format(game=game.name))
    _write(path, deck_text())
    say(_("Wrote {path}. Type your own cards over those in it, and then:").format(path=path))
    _say_commands(f"tavoliere play {extends} --set cards={path}")


def _title(path: Path) -> str:
    return " ".join(word.capitalize() for word in re.split("[-_]+", path.stem))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(text)


def _say_commands(*commands: str) -> None:
    say("\n" + "".join(f"    {command}\n" for command in commands))
