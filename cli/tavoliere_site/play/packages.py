"""The installed packages that a page needs, as files."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tavoliere.language import LANGUAGES, compiled_catalogue
from tavoliere.plugins.manager import GROUP

from .pyodide import PYTHON

_OWN = ("tavoliere", "tavoliere_web", "tavoliere_damabianca")
# What the engine and the table import. Released plugins import Rich, for their screens.
_LIBRARIES = (
    *("attrs", "babel", "cattrs", "drawsvg", "jinja2", "markdown-it-py"),
    *("platformdirs", "pluggy", "rich", "tomli-w"),
)
# Rich needs Pygments only to colour source code.
_NEEDLESS = {("rich", "pygments")}
_UNUSED = re.compile(
    r"(^|/)(__pycache__/|\.)|\.(pyc|pyi|c|h)$|(^|/)py\.typed$"
    r"|^tavoliere_web/(page|server)/|^babel/messages/"
    rf"|^babel/locale-data/(?!(root|{'|'.join(LANGUAGES)})\.dat|LICENSE)"
)
_COMPILED = (".so", ".pyd", ".dylib", ".dll")
_PAGE = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
}


class Package:
    """An installed distribution, whether or not it is editable."""

    def __init__(self, name: str) -> None:
        self.distribution = metadata.distribution(name)
        self.name = self.distribution.name
        self.points = self.distribution.entry_points.select(group=GROUP)
        self.is_own = self.name == "tavoliere"

    @cached_property
    def sources(self) -> dict[str, Path]:
        """Its files, by their paths in a page."""
        found = {
            it.as_posix(): Path(str(it.locate()))
            for it in self.distribution.files or ()
            if not re.search(r"^\.\.|^_+editable|\.pth$|\.(dist|egg)-info/", it.as_posix())
        }
        # An editable install lists none of its code.
        tops = [it.module.partition(".")[0] for it in self.points]
        tops += _OWN if self.is_own else () if found else self._likely_names()
        for top in tops:
            found |= _module_files(top)
        if self.is_own:
            found = {name: it for name, it in found.items() if name.partition("/")[0] in tops}
        return {name: it for name, it in found.items() if not _UNUSED.search(name) and it.is_file()}

    def _likely_names(self) -> list[str]:
        listed = (self.distribution.read_text("top_level.txt") or "").split()
        return listed or [canonicalize_name(self.name).replace("-", "_")]

    @property
    def compiled(self) -> list[str]:
        """Its files that hold machine code, which no page can run."""
        return [name for name in self.sources if name.endswith(_COMPILED)]

    def files(self) -> Iterator[tuple[str, bytes]]:
        """What a page gets of it. Its catalogues are compiled, which would be slow there."""
        for name, path in self.sources.items():
            if name.endswith(".po") and path.parent.name == "locale":
                with suppress(Exception):  # the pages have warned of it
                    yield name.removesuffix(".po") + ".mo", compiled_catalogue(path)
            elif not name.endswith(_COMPILED):
                yield name, path.read_bytes()
        folder, version = self.records, self.distribution.version
        about = f"Metadata-Version: 2.1\nName: {self.name}\nVersion: {version}\n"
        yield f"{folder}/METADATA", about.encode()
        if self.points:
            lines = [f"[{GROUP}]", *(f"{it.name} = {it.value}" for it in self.points)]
            yield f"{folder}/entry_points.txt", "\n".join(lines).encode()

    @property
    def records(self) -> str:
        return f"{canonicalize_name(self.name).replace('-', '_')}-0.dist-info"

    def licences(self) -> list[str]:
        listed = (it for it in self.distribution.files or () if ".dist-info" in it.parts[0])
        paths = [Path(str(it.locate())) for it in listed]
        paths += [path for name, path in self.sources.items() if "/LICENSE" in name]
        named = (it for it in paths if re.match(r"(?i)licen[cs]e|copying|notice", it.name))
        return [it.read_text("utf-8", "replace") for it in named if it.is_file()]

    def needs(self) -> Iterator["Package"]:
        """The installed packages that it requires, or as a plugin imports without saying so."""
        names = [*_LIBRARIES] if self.is_own else [*self._required()]
        if self.points and not self.is_own:
            names += [it for top in self._imported() for it in _providers().get(top, ())]
        for name in names:
            if (self.name, canonicalize_name(name)) not in _NEEDLESS:
                with suppress(metadata.PackageNotFoundError):
                    yield package(name)

    def _required(self) -> Iterator[str]:
        for text in self.distribution.requires or ():
            with suppress(InvalidRequirement):
                wanted = Requirement(text)
                if not wanted.marker or wanted.marker.evaluate({**_PAGE, "extra": ""}):
                    yield wanted.name

    def _imported(self) -> set[str]:
        """The packages that its modules import at their top level."""
        found: set[str] = set()
        for path in (it for it in self.sources.values() if it.suffix == ".py"):
            with suppress(SyntaxError, ValueError):
                for node in ast.parse(path.read_bytes()).body:
                    if isinstance(node, ast.Import):
                        found |= {it.name for it in node.names}
                    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                        found.add(node.module)
        return {name.partition(".")[0] for name in found}


def package(name: str) -> Package:
    return _package(canonicalize_name(name))


_package = cache(Package)


def with_needs(packages: Iterable[Package]) -> list[Package]:
    found = [*dict.fromkeys(packages)]
    for known in found:  # it grows meanwhile
        found += [it for it in dict.fromkeys(known.needs()) if it not in found]
    return found


@cache
def _providers() -> dict[str, list[str]]:
    """The distributions that have each top-level module, with any editable plugin."""
    found = dict(metadata.packages_distributions())
    for point in metadata.entry_points(group=GROUP):
        if point.dist:
            found.setdefault(point.module.partition(".")[0], [point.dist.name])
    return found


def _module_files(name: str) -> dict[str, Path]:
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        return {}
    if spec and spec.submodule_search_locations:
        folders = map(Path, spec.submodule_search_locations)
        return {
            str(PurePosixPath(name, *it.relative_to(folder).parts)): it
            for folder in folders
            for it in sorted(folder.rglob("*"))
        }
    return {Path(spec.origin).name: Path(spec.origin)} if spec and spec.origin else {}
