"""`tavoliere docs build` and `tavoliere docs serve`."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

import tavoliere
from tavoliere import TavoliereError
from tavoliere.data.pip import pip_install
from tavoliere.language import current_language
from tavoliere.plugins.registry import find_game

from .. import completion
from ..language import N_, _
from ..output import complain, say

GamesArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="GAME",
        help=N_("Games' ids, or variant files. By default, all that are installed."),
        autocompletion=completion.games,
    ),
]
PlayOption = Annotated[
    bool, typer.Option("--play", help=N_("Let readers play the games and try the examples."))
]
PyodideOption = Annotated[
    Path | None,
    typer.Option(
        "--pyodide",
        metavar="DIR",
        help=N_("For --play: a folder that holds Pyodide. By default, npm fetches it once."),
    ),
]


def build(
    games: GamesArgument = None,
    out: Annotated[
        Path,
        typer.Option(
            "--out", metavar="DIR", help=N_("A new or empty folder, or that of an earlier build.")
        ),
    ] = Path("site"),
    play: PlayOption = False,
    pyodide: PyodideOption = None,
) -> None:
    _require_extra()
    from tavoliere_site.publishing import earlier_files, publish

    earlier_files(out)  # a wrong folder is refused before the wait, not after it
    with _site(games, pyodide, play=play) as site:
        publish(site, out)
    say(_("The site is ready: {path}").format(path=out / "index.html"))
    if play or pyodide:
        complain(_("Its games run only from a web server, and not from a disk."))


def serve(
    games: GamesArgument = None,
    port: Annotated[
        int,
        typer.Option(
            "--port", metavar="N", min=0, max=65535, help=N_("The port, or 0 for any free one.")
        ),
    ] = 8000,
    play: PlayOption = False,
    pyodide: PyodideOption = None,
) -> None:
    _require_extra()
    from tavoliere_site.server import Server

    from ..watching import Watcher, source_folders

    sys.dont_write_bytecode = True  # it would hide an edit within the same second
    watcher = Watcher(source_folders(games or ()))
    flags = ["--play"] if play else []
    if pyodide:
        flags += ["--pyodide", str(pyodide)]
    with Server(port) as server, _site(games, pyodide, play=play) as site, server.serving(site):
        say(_("The site is at {address} until you press Ctrl-C.").format(address=server.address))
        sys.stdout.flush()
        with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
            while True:
                watcher.wait()
                with server.holding_requests():
                    if _build_afresh(Path(folder), [*flags, "--", *(games or ())]):
                        server.folder = Path(folder)


def _build_afresh(out: Path, arguments: list[str]) -> bool:
    """Another process builds it, since this one has the plugins' old code."""
    command = [sys.executable, "-B", "-m", "tavoliere_cli", "--lang", current_language()]
    command += ["docs", "build", "--out", str(out), *arguments]
    is_built = subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0
    complain(_("The site is up to date.") if is_built else _("The site stays as it was."))
    return is_built


def _require_extra() -> None:
    if not (find_spec("mkdocs") and find_spec("material")):
        message = _("The rules site needs the extra docs. Install it with: {command}")
        raise TavoliereError(message.format(command=pip_install("tavoliere[docs]")))


@contextmanager
def _site(names: list[str] | None, pyodide_folder: Path | None, *, play: bool) -> Iterator[Path]:
    from tavoliere_site.builder import built
    from tavoliere_site.evidence import PageError
    from tavoliere_site.play.pyodide import pyodide

    games = [find_game(name) for name in names] if names else list(tavoliere.games().values())
    runtime = pyodide(pyodide_folder, report=complain) if play or pyodide_folder else None
    complain(_("Playing the examples and writing the pages…"))
    try:
        with built(games, named=bool(names), pyodide=runtime) as site:
            yield site
    except PageError as error:
        complain(str(error))
        raise typer.Exit(1) from None
