"""`Runtime`: the site's folder `play`, with all that runs in a page."""

import gzip
import io
import json
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from tavoliere import Game
from tavoliere.errors import warn
from tavoliere.language import LANGUAGES
from tavoliere.plugins.combining.lineage import lineage
from tavoliere.plugins.registry import registry
from tavoliere_web.language import PAGE, page_texts
from tavoliere_web.worker import shelf

from ..evidence import Evidence
from ..language import _
from .licences import licences
from .packages import Package, package, with_needs
from .pyodide import LIBRARY, VERSION, Files
from .rehearsal import Rehearsal, rehearse

FOLDER = "play"


class Runtime:
    """It marks the games that can run in it as playable, and warns of the others.

    Unless the games are `named`, it has every installed plugin, and so everybody's bots.
    """

    def __init__(self, pyodide: Files, games: Mapping[str, Evidence], *, named: bool) -> None:
        self._games = dict(games)
        self._plugins = {package("tavoliere"), *self._needed(it.game for it in games.values())}
        if not named:
            self._plugins |= {package(it) for it in registry().packages()}
        for plugin in [it for it in self._plugins if it.compiled]:
            cause = _("{file} is compiled code.").format(file=plugin.compiled[0])
            self._leave_out(plugin, cause)
        self._pyodide = pyodide
        self._rehearsal = rehearse(pyodide, self._contents(self._packages()))
        self._shipped = self._sifted(self._rehearsal)
        for evidence in self._games.values():
            evidence.is_playable = True

    def files(self) -> Files:
        """By their paths in the site. Ask once the pages are written, with all their examples."""
        contents, rehearsal = self._contents(self._shipped), self._rehearsal
        libraries = {name for it in self._shipped if not it.points for name in it.sources}
        for name, bytecode in rehearsal.packages.items() if rehearsal else ():
            if (source := _source(name)) in libraries:  # nothing reads their source
                del contents[source]
                contents[f"{source}c"] = bytecode
            elif source in contents:
                contents[name] = bytecode
        library = _library(self._pyodide[LIBRARY], rehearsal.library if rehearsal else {})
        files = _downloads(self._pyodide, library, _archive(contents)) | _page()
        files["licences.txt"] = licences(self._shipped).encode()
        return {f"{FOLDER}/{name}": it for name, it in files.items()}

    def _needed(self, games: Iterable[Game]) -> set[Package]:
        """The plugins that these games and their ancestors come from."""
        return {package(it) for game in lineage([*games]) if (it := registry().package(game))}

    def _leave_out(self, plugin: Package, cause: str) -> None:
        message = _(
            "The plugin {plugin} cannot run in a page, so it cannot be played there: {cause}"
        )
        warn(message.format(plugin=plugin.name, cause=cause))
        self._plugins.discard(plugin)
        games = self._games.items()
        self._games = {name: it for name, it in games if plugin not in self._needed([it.game])}

    def _packages(self) -> list[Package]:
        found = with_needs(sorted(self._plugins, key=lambda it: it.name))
        return [it for it in found if it in self._plugins or not (it.points and it.compiled)]

    def _sifted(self, rehearsal: Rehearsal | None) -> list[Package]:
        """The packages that remain, without what has failed or, untried, is likely to."""
        if rehearsal is None:
            for plugin in sorted(self._plugins, key=lambda it: it.name):
                if cause := _compiled_need(plugin):
                    self._leave_out(plugin, cause)
            return self._packages()
        for name, cause in rehearsal.plugins.items():
            self._leave_out(package(name), f"{_compiled_need(package(name))} {cause}".strip())
        for folder, cause in rehearsal.games.items():
            if evidence := self._games.pop(folder, None):
                message = _("{game} cannot be played in a page: {cause}")
                warn(message.format(game=evidence.game.name, cause=cause))
        # A library with compiled code stays only if it has shown that it can do without.
        used = {_source(it) for it in rehearsal.packages}
        return [it for it in self._packages() if not it.compiled or used & it.sources.keys()]

    def _contents(self, packages: list[Package]) -> Files:
        names = {path.resolve(): name for it in packages for name, path in it.sources.items()}
        entries = {}
        for folder, evidence in self._games.items():
            examples = {
                name: {"path": names[path], "adopted": name in evidence.adopted}
                for name, it in (evidence.adopted | evidence.examples).items()
                if (path := it.scenario.path.resolve()) in names
            }
            entries[folder] = {"game": shelf.recipe(evidence.game), "examples": examples}
        files = {name: contents for it in packages for name, contents in it.files()}
        return files | {shelf.FILE: json.dumps(entries).encode()}


def _compiled_need(plugin: Package) -> str:
    """A sentence about a library that is likely to stop a plugin, if it needs one."""
    usual = with_needs([package("tavoliere")])
    unfit = [it.name for it in with_needs([plugin]) if it.compiled and it not in usual]
    message = _("It needs {package}, which has compiled code.")
    return message.format(package=unfit[0]) if unfit else ""


def _source(bytecode: str) -> str:
    path = Path(bytecode)
    return (path.parents[1] / f"{path.name.partition('.')[0]}.py").as_posix()


def _downloads(pyodide: Files, library: bytes, packages: bytes) -> Files:
    """A file whose contents change gets a new name, so that no cache mixes two builds.

    Ours are gzipped, but a host might undo that if their names said so.
    """
    folder = f"pyodide-{VERSION}/"
    names = {
        "library": f"library-{sha256(library).hexdigest()[:12]}.bin",
        "packages": f"packages-{sha256(packages).hexdigest()[:12]}.bin",
    }
    files = {folder + name: it for name, it in pyodide.items() if name != LIBRARY}
    files |= {names["library"]: library, names["packages"]: packages}
    counted = sum(len(it) for name, it in files.items() if not name.endswith(".mjs"))
    runtime = {"pyodide": folder, **names, "bytes": counted}
    return files | {"runtime.json": json.dumps(runtime).encode()}


def _page() -> Files:
    """The browser table's scripts, styles and texts."""
    paths = (it for it in sorted(PAGE.rglob("*")) if it.is_file() and it.suffix != ".html")
    files = {f"page/{it.relative_to(PAGE).as_posix()}": it.read_bytes() for it in paths}
    return files | {
        f"page/texts/{it}.json": json.dumps(page_texts(it)).encode() for it in LANGUAGES
    }


def _archive(files: Files) -> bytes:
    """A gzipped tar file of the plain kind that `python.js` unpacks."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name in sorted(files, key=lambda it: (Path(it).suffix, it)):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            tar.addfile(member, io.BytesIO(files[name]))
    return gzip.compress(buffer.getvalue(), 6, mtime=0)


def _library(archive: bytes, bytecode: Files) -> bytes:
    """Python's own modules, with bytecode in place of those that pages import."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            compiled = bytecode.get(f"{name}c")
            member = zipfile.ZipInfo(f"{name}c" if compiled else name)
            new.writestr(member, compiled or old.read(name))
    return gzip.compress(buffer.getvalue(), 6, mtime=0)
