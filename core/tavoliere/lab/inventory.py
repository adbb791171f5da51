"""The code that a run depends on, to check that two machines have the same."""

import sys
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from ..bots import installed_bots
from ..language import _
from ..plugins.registry import coded_games
from .setups import Setup


class Inventory(NamedTuple):
    """Tavoliere's version, the games and bots that are `missing`, and each package's digest."""

    version: str
    missing: tuple[str, ...]
    packages: dict[str, str]


def needs(setups: Sequence[Setup]) -> tuple[str, ...]:
    """The ids of the installed games, and the installed `@bots`, that these setups use."""
    names = {setup.installed.id for setup in setups if setup.installed}
    bots = {name.partition(":")[0] for setup in setups for name in setup.players}
    return tuple(sorted(names | {name for name in bots if name[1:] in installed_bots()}))


@cache
def inventory(wanted: tuple[str, ...]) -> Inventory:
    """What this process has of the games and bots that are wanted."""
    missing = []
    modules = {__name__}
    for name in wanted:
        if name.startswith("@") and (bot := installed_bots().get(name[1:])):
            modules.add(bot.__module__)
        elif game := coded_games().get(name):
            code: list[Any] = [*game.options.__mro__, *game.state.__mro__]
            code += [
                function
                for layer in game.layers
                for function in (layer.functions | layer.methods).values()
            ]
            code += [game.load("heuristic"), game.load("measures")]
            modules |= {definition.__module__ for definition in code if definition}
        else:
            missing.append(name)
    packages = sorted({module.partition(".")[0] for module in modules} - sys.stdlib_module_names)
    return Inventory(
        version("tavoliere"), tuple(missing), {package: _digest(package) for package in packages}
    )


@cache
def _digest(package: str) -> str:
    """A version number would not do: a designer edits a plugin all day without raising it."""
    source = Path(getattr(sys.modules.get(package), "__file__", None) or "")
    files = sorted(source.parent.rglob("*.py")) if source.name == "__init__.py" else [source]
    texts = (file.read_bytes().replace(b"\r\n", b"\n") for file in files if file.is_file())
    return sha256(b"".join(sorted(sha256(text).digest() for text in texts))).hexdigest()


def difference(ours: Inventory, theirs: Inventory) -> str:
    """A sentence that says how a worker differs from this machine."""
    if theirs.version != ours.version:
        message = _("It has Tavoliere {theirs}, and this machine has {ours}.")
        return message.format(theirs=theirs.version, ours=ours.version)
    if theirs.missing:
        message = _("It lacks the plugin that provides {names}.")
        return message.format(names=", ".join(theirs.missing))
    changed = sorted({name for name, _digest in ours.packages.items() ^ theirs.packages.items()})
    message = _("It has another version of {names}. Install the same there, and restart it.")
    return message.format(names=", ".join(changed))
