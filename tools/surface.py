"""The public surface: all that a program written against a release may rely on.

`python tools/surface.py > tests/released/surface-COMMIT.txt` records it at a release, and
`tests/released/test_surface.py` holds every later version to each record. A line is a kind, a
name and, for what can be called, its parameters.
"""

import ast
import inspect
import io
import json
import os
import pkgutil
import re
import tempfile
import textwrap
from collections.abc import Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib import import_module
from typing import Any
from unittest import mock

import tavoliere
from tavoliere_cli import main
from tavoliere_cli.app import command_line

PACKAGES = (
    "tavoliere",
    "tavoliere_alligators",
    "tavoliere_damabianca",
    "tavoliere_galaxy",
    "tavoliere_houserules",
)
GAMES = ("alligators", "galaxy")

# Between them, these print every kind of JSON that there is.
_JSON_COMMANDS = (
    "games",
    "games {game}",
    "new {game} --players Anna,@random --seed 1 --save {game}.json",
    "show {game}.json",
    "show {game}.json --all",
    "saves",
    "score {game}.json",
    "play {game} --players @random,@random --seed 1 --save {game}-over.json",
    "replay {game}-over.json --move 30 --export {game}.toml",
    "score {game}-over.json",
    "scenario {game}.toml",
    "scenario missing.toml",
    "check {game} --games 1 --players 2 --set max_rounds=1",
    "simulate {game} --players @random,@random --games 4 --jobs 1 --sweep max_rounds=2,99",
)


def parameters(function: Any) -> str:
    """A signature without its annotations, and with `…` for a default that is not plain."""
    try:
        declared = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ""
    bare = [it.replace(annotation=it.empty, default=_plain(it.default)) for it in declared]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def _plain(default: Any) -> Any:
    known = default is inspect.Parameter.empty or type(default) in (bool, int, float, str)
    return default if known or default is None else ...


def members(cls: type) -> dict[str, Any]:
    """What a class and its instances offer, apart from what Python's own classes give them."""
    found: dict[str, Any] = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("tavoliere"):
            found |= dict.fromkeys([*_set_by_init(base), *vars(base).get("__annotations__", ())])
            found |= {name: getattr(cls, name, None) for name in vars(base)}
    return {name: it for name, it in found.items() if not name.startswith("_")}


def _set_by_init(cls: type) -> list[str]:
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(vars(cls)["__init__"])))
    except (KeyError, OSError, TypeError):
        return []
    stored = (it for it in ast.walk(tree) if isinstance(it, ast.Attribute))
    return [it.attr for it in stored if isinstance(it.ctx, ast.Store)]


def described(path: str, thing: Any) -> Iterator[str]:
    """The lines for one exported name."""
    ours = str(getattr(thing, "__module__", "")).startswith("tavoliere")
    if ours and inspect.isclass(thing):
        yield f"python {path}{parameters(thing)}"
        for name, member in members(thing).items():
            yield f"python {path}.{name}{parameters(member) if inspect.isroutine(member) else ''}"
    else:
        yield f"python {path}{parameters(thing) if ours and inspect.isfunction(thing) else ''}"


def modules() -> list[str]:
    """The modules that have an `__all__`."""
    found = list(PACKAGES)
    for package in map(import_module, PACKAGES):
        found += [it.name for it in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return [name for name in found if hasattr(import_module(name), "__all__")]


def python_names(paths: list[str]) -> Iterator[str]:
    for path in paths:
        module = import_module(path)
        for name in module.__all__:
            yield from described(f"{path}:{name}", getattr(module, name))


def rules() -> Iterator[str]:
    """What an extension can override, and the options that a file can set."""
    for game in tavoliere.games().values():
        yield f"game {game.id}"
    for game in (tavoliere.games()[name] for name in GAMES):
        for name, function in game.table.functions.items():
            yield f"rule {game.id}:{name}{parameters(function)}"
        yield from (f"option {game.id}:{name}" for name in game.declared_options)
        yield from (f"move {game.id}:{kind.notation}" for kind in game.table.moves)
        yield from (f"event {game.id}:{name}" for name in game.table.events)
        yield from (f"phase {game.id}:{name}" for name in game.flow.by_name)


def flags(command: Any, path: str = "tavoliere") -> Iterator[str]:
    yield f"command {path}"
    arguments = [it for it in command.params if it.param_type_name == "argument"]
    yield from (f"command {path} ARGUMENT{place}" for place, _it in enumerate(arguments, 1))
    options = (it for it in command.params if it not in arguments)
    yield from (f"command {path} {flag}" for it in options for flag in it.opts)
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        yield from flags(command.get_command(None, name), f"{path} {name}")


def json_keys() -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        mock.patch.dict(os.environ, TAVOLIERE_HOME=f"{folder}/home"),
    ):
        for game in GAMES:
            for line in _JSON_COMMANDS:
                with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
                    main([*line.format(game=game).split(), "--json"])
                for key in _keys(json.loads(out.getvalue()), ""):
                    yield f"json {line.split()[0]}:{key}"


def _keys(data: Any, path: str) -> Iterator[str]:
    """The paths of the keys, without those that are data themselves, such as cells and tiles."""
    if isinstance(data, list):
        for item in data:
            yield from _keys(item, f"{path}[]")
    elif isinstance(data, dict) and all(re.fullmatch("[a-z_]+", key) for key in data):
        for key, item in data.items():
            yield f"{path}.{key}"
            yield from _keys(item, f"{path}.{key}")


def surface(paths: list[str]) -> list[str]:
    """Every line, for these modules."""
    return sorted({*python_names(paths), *rules(), *flags(command_line()), *json_keys()})


if __name__ == "__main__":
    print(*surface(modules()), sep="\n")
