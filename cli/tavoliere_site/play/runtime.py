"""`Runtime`: the site's folder `play`, with all that runs in a page."""

import gzip
import io
import json
import tarfile
import zipfile
from collections.abc import Mapping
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
from .packages import Package, licence_notices, package, with_needs
from .pyodide import LIBRARY, VERSION, Files
from .rehearsal import Rehearsal, rehearse

FOLDER = "play"


class Runtime:
    """It marks the games that can run in it as playable, and warns of the others.

    Unless the games are `named`, it has every installed plugin, and so everybody's bots.
    """

    def __init__(self, pyodide: Files, games: Mapping[str, Evidence], *, named: bool) -> None:
        self._games = dict(games)
        self._plugins = {package("tavoliere")}
        for evidence in games.values():
            self._plugins |= _plugins_of(evidence.game)
        if not named:
            self._plugins |= {package(name) for name in registry().packages()}
        for plugin in self._sorted_plugins():
            if plugin.compiled:
                cause = _("{file} is compiled code.").format(file=plugin.compiled[0])
                self._leave_out(plugin, cause)
        self._pyodide = pyodide
        self._rehearsal = rehearse(pyodide, self._contents(self._packages()))
        if self._rehearsal:
            self._shipped = self._leave_out_failures(self._rehearsal)
        else:
            self._shipped = self._leave_out_likely_failures()
        for evidence in self._games.values():
            evidence.is_playable = True

    def files(self) -> Files:
        """By their paths in the site. Ask once the pages are written, with all their examples."""
        contents = self._contents(self._shipped)
        library_bytecode: Files = {}
        if self._rehearsal:
            self._add_bytecode(contents, self._rehearsal.packages)
            library_bytecode = self._rehearsal.library
        library = _library(self._pyodide[LIBRARY], library_bytecode)
        files = _downloads(self._pyodide, library, _archive(contents)) | _page()
        files["licences.txt"] = licence_notices(self._shipped).encode()
        return {f"{FOLDER}/{name}": content for name, content in files.items()}

    def _add_bytecode(self, contents: Files, bytecode: Files) -> None:
        """It goes beside a plugin's source, and in place of a library's, which nothing reads."""
        libraries = [shipped for shipped in self._shipped if not shipped.entry_points]
        library_sources = {name for library in libraries for name in library.sources}
        for name, compiled in bytecode.items():
            source = _source(name)
            if source in library_sources:
                del contents[source]
                contents[f"{source}c"] = compiled
            elif source in contents:
                contents[name] = compiled

    def _sorted_plugins(self) -> list[Package]:
        return sorted(self._plugins, key=lambda plugin: plugin.name)

    def _leave_out(self, plugin: Package, cause: str) -> None:
        message = _(
            "The plugin {plugin} cannot run in a page, so it cannot be played there: {cause}"
        )
        warn(message.format(plugin=plugin.name, cause=cause))
        self._plugins.discard(plugin)
        for folder, evidence in list(self._games.items()):
            if plugin in _plugins_of(evidence.game):
                del self._games[folder]

    def _packages(self) -> list[Package]:
        """The plugins and what they need, apart from other plugins with compiled code."""
        return [
            needed
            for needed in with_needs(self._sorted_plugins())
            if needed in self._plugins or not (needed.entry_points and needed.compiled)
        ]

    def _leave_out_likely_failures(self) -> list[Package]:
        """Go by compiled code, when there was no rehearsal. Return the packages that remain."""
        for plugin in self._sorted_plugins():
            cause = _compiled_need(plugin)
            if cause:
                self._leave_out(plugin, cause)
        return self._packages()

    def _leave_out_failures(self, rehearsal: Rehearsal) -> list[Package]:
        """Return the packages that remain."""
        for name, cause in rehearsal.plugins.items():
            plugin = package(name)
            self._leave_out(plugin, f"{_compiled_need(plugin)} {cause}".strip())
        for folder, cause in rehearsal.games.items():
            evidence = self._games.pop(folder, None)
            if evidence:
                message = _("{game} cannot be played in a page: {cause}")
                warn(message.format(game=evidence.game.name, cause=cause))
        # A library with compiled code stays only if it has shown that it can do without.
        imported = {_source(name) for name in rehearsal.packages}
        return [
            needed
            for needed in self._packages()
            if not needed.compiled or imported.intersection(needed.sources)
        ]

    def _contents(self, packages: list[Package]) -> Files:
        """The packages' files, and the list of the games with their examples."""
        files: Files = {}
        paths_in_page: dict[Path, str] = {}
        for shipped in packages:
            files.update(shipped.files())
            paths_in_page |= {path.resolve(): name for name, path in shipped.sources.items()}
        entries = {}
        for folder, evidence in self._games.items():
            examples = {}
            for name, example in (evidence.adopted | evidence.examples).items():
                path = paths_in_page.get(example.scenario.path.resolve())
                if path:
                    examples[name] = {"path": path, "adopted": name in evidence.adopted}
            entries[folder] = {"game": shelf.recipe(evidence.game), "examples": examples}
        files[shelf.FILE] = json.dumps(entries).encode()
        return files


def _plugins_of(game: Game) -> set[Package]:
    """The plugins that a game and its ancestors come from."""
    names = [registry().package(member) for member in lineage([game])]
    return {package(name) for name in names if name}


def _compiled_need(plugin: Package) -> str:
    """A sentence about a library that is likely to stop a plugin, if it needs one."""
    usual = with_needs([package("tavoliere")])
    for needed in with_needs([plugin]):
        if needed.compiled and needed not in usual:
            return _("It needs {package}, which has compiled code.").format(package=needed.name)
    return ""


def _source(bytecode: str) -> str:
    """The path of the module that a file in `__pycache__` was compiled from."""
    path = Path(bytecode)
    return (path.parents[1] / f"{path.name.partition('.')[0]}.py").as_posix()


def _downloads(pyodide: Files, library: bytes, packages: bytes) -> Files:
    """A file whose contents change gets a new name, so that no cache mixes two builds.

    Ours are gzipped, but a host might undo that if their names said so. Pyodide's modules become
    `.js`, since some hosts have no type for `.mjs`, and a browser then refuses them.
    """
    folder = f"pyodide-{VERSION}/"
    names = {
        "library": f"library-{sha256(library).hexdigest()[:12]}.bin",
        "packages": f"packages-{sha256(packages).hexdigest()[:12]}.bin",
    }
    files = {
        folder + name.replace(".mjs", ".js"): content
        for name, content in pyodide.items()
        if name != LIBRARY
    }
    files |= {names["library"]: library, names["packages"]: packages}
    counted = sum(len(content) for name, content in files.items() if not name.endswith(".js"))
    runtime = {"pyodide": folder, **names, "bytes": counted}
    return files | {"runtime.json": json.dumps(runtime).encode()}


def _page() -> Files:
    """The browser table's scripts, styles and texts."""
    files = {}
    for path in sorted(PAGE.rglob("*")):
        if path.is_file() and path.suffix != ".html":
            files[f"page/{path.relative_to(PAGE).as_posix()}"] = path.read_bytes()
    for language in LANGUAGES:
        files[f"page/texts/{language}.json"] = json.dumps(page_texts(language)).encode()
    return files


def _archive(files: Files) -> bytes:
    """A gzipped tar file of the plain kind that `python.js` unpacks."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name in sorted(files, key=lambda name: (Path(name).suffix, name)):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            tar.addfile(member, io.BytesIO(files[name]))
    return gzip.compress(buffer.getvalue(), mtime=0)


def _library(archive: bytes, bytecode: Files) -> bytes:
    """Python's own modules, with bytecode in place of those that pages import."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            compiled = bytecode.get(f"{name}c")
            member = zipfile.ZipInfo(f"{name}c" if compiled else name)
            new.writestr(member, compiled or old.read(name))
    return gzip.compress(buffer.getvalue(), mtime=0)
