"""What the build runs in Pyodide: it tries every plugin and game, and keeps the bytecode."""

import json
import logging
import marshal
import pkgutil
import sys
import textwrap
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

import tavoliere
from tavoliere import TavoliereError
from tavoliere.files.loader import from_data
from tavoliere.files.reading import read_text
from tavoliere.files.saves import to_data
from tavoliere.language import speaking
from tavoliere.session import Session
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit

from ..table.panels import PanelRenderer
from ..table.visitor import Visitor
from .shelf import Shelf
from .worker import Relay

_MOVES = 12
_LONGEST_CAUSE = 200
# Bytecode that is used without a look at its source (PEP 552).
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def rehearse(stage: str) -> None:
    """Write `faults.json` and `library/` in a folder that holds `packages/`."""
    for module in pkgutil.walk_packages(sys.modules[__package__].__path__, f"{__package__}."):
        import_module(module.name)
    _try_decoding(Path(stage, "sample.txt"))
    shelf = Shelf()
    warnings: list[str] = []
    logging.getLogger("tavoliere").addHandler(Relay(warnings.append))
    faults: dict[str, dict[str, str]] = {"plugins": {}, "games": {}}
    for point in entry_points(group="tavoliere"):
        if point.dist and (cause := _fault(point.load)):
            faults["plugins"][point.dist.name] = cause
    for folder in shelf.entries:
        if cause := _fault(partial(_try, shelf, folder, warnings)):
            faults["games"][folder] = cause
    Path(stage, "faults.json").write_text(json.dumps(faults), "utf-8")
    for path in Path(stage, "packages").rglob("*.pyc"):
        path.write_bytes(_UNCHECKED + path.read_bytes()[len(_UNCHECKED) :])
    _compile_library(Path(stage, "library"))


def _try_decoding(sample: Path) -> None:
    """chardet is imported on first use, and a page gets only the libraries that were tried."""
    sample.write_text("città", "cp1252")
    read_text(sample)


def _fault(work: Callable[[], object]) -> str:
    try:
        work()
    except (Exception, SystemExit) as error:
        first = error.__cause__ or error
        return textwrap.shorten(f"{type(first).__name__}: {first}", _LONGEST_CAUSE)
    return ""


def _try(shelf: Shelf, folder: str, warnings: list[str]) -> None:
    """Draw a table and play a little. A game whose code has been tried is only started."""
    try:
        game = shelf.game(folder)
    except KeyError:  # its plugin was imported, but has not offered it
        raise TavoliereError(" ".join(warnings)) from None
    match = tavoliere.start(game, players=game.player_counts()[0], seed=1)
    if game.base is not game:
        return
    table = Table(Session(match))
    with speaking("it"):
        visitor = Visitor(Visit(table, [0]), PanelRenderer(), "it")
        visitor.frame()
        visitor.receive({"do": "rule", "number": None})
    for number in range(_MOVES):
        for seat in match.to_move[:1]:
            match.play(seat, match.suggest(seat, "smart" if game.heuristic else "random", number))
    from_data(to_data(match))


def _compile_library(folder: Path) -> None:
    """Compile the modules of Python's own archive that have been imported."""
    for name, module in [*sys.modules.items()]:
        loader = getattr(module, "__loader__", None)
        if isinstance(loader, zipimporter) and module.__file__ and module.__name__ == name:
            source = module.__file__.removeprefix(loader.archive + "/")
            code = compile(loader.get_data(source), module.__file__, "exec", dont_inherit=True)
            path = folder / f"{source}c"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_UNCHECKED + marshal.dumps(code))
