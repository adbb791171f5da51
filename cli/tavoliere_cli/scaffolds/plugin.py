"""An installable package that holds one game, made from the templates beside this module."""

from importlib.util import find_spec
from pathlib import Path
from pprint import pformat
from string import Template, ascii_uppercase
from textwrap import indent

from tavoliere import Game, TavoliereError
from tavoliere.data.pip import pip_install
from tavoliere.plugins.ids import address_of
from tavoliere.rules.rulebook import rulebook

from ..language import _

_TEMPLATES = Path(__file__).parent / "templates"


def package_name(name: str) -> str:
    """The import package of the game with this id."""
    return "tavoliere_" + name.replace("-", "_")


def extension_files(name: str, title: str, parent: Game) -> dict[str, str]:
    """The files of a package that changes a rule of another game, by their paths."""
    if parent.id == "alligators" and parent.base is parent:
        return game_files(name, title, "alligators")
    return game_files(name, title, "extension", **_extension_values(parent))


def game_files(name: str, title: str, template: str, **values: str) -> dict[str, str]:
    """The text of each file, by its path in the package's folder."""
    package = package_name(name)
    values |= {"id": name, "title": title, "package": package}
    sources = {
        "pyproject.toml": "common/pyproject.toml",
        "README.md": "common/README.md",
        f"tests/test_{package}.py": "common/test.py",
        f"{package}/__init__.py": f"{template}/game.py",
        f"{package}/pages/en/rules.md": f"{template}/rules.md",
        f"{package}/scenarios/example.toml": f"{template}/scenario.toml",
    }
    return {
        path: Template((_TEMPLATES / f"{source}.txt").read_text("utf-8")).substitute(values)
        for path, source in sources.items()
    }


def _extension_values(parent: Game) -> dict[str, str]:
    """What a template needs to know to extend any game."""
    if (address := address_of(parent.base)) is None:
        raise TavoliereError(_("No module that can be imported has the game at its top level."))
    module, _colon, constant = address.partition(":")
    taken = rulebook(parent).rules
    rule = next(f"{letter}1" for letter in reversed(ascii_uppercase) if f"{letter}1" not in taken)
    own = parent.defaults != parent.base.defaults  # a variant file's options
    defaults = f"    defaults={parent.default_values!r},\n" if own else ""
    if tables := list(parent.written[len(parent.base.written) :]):  # and its rules
        listed = indent(pformat(tables, width=90, sort_dicts=False), " " * 12).lstrip()
        defaults += f"    written={listed},\n"
    return {"module": module, "parent": constant, "rule": rule, "defaults": defaults}


def install_command(folder: Path) -> str:
    """The command that installs a package into the running Python, so that edits take effect."""
    has_builder = find_spec("hatchling") and find_spec("editables")
    offline = ["--no-build-isolation"] if has_builder else []  # there is nothing to download
    return pip_install(*offline, "--editable", str(folder.resolve()))
