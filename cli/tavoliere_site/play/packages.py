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

from .pyodide import PYTHON, VERSION

_OWN_MODULES = ("tavoliere", "tavoliere_web", "tavoliere_damabianca")
# What the engine and the table import. Released plugins import Rich, for their screens.
_LIBRARIES = (
    "attrs",
    "babel",
    "cattrs",
    "chardet",
    "drawsvg",
    "jinja2",
    "markdown-it-py",
    "platformdirs",
    "pluggy",
    "rich",
    "tomli-w",
)
# Rich needs Pygments only to colour source code.
_NEEDLESS_DEPENDENCIES = {("rich", "pygments")}
_UNUSED_FILE = re.compile(
    r"(^|/)(__pycache__/|\.)|\.(pyc|pyi|c|h)$|(^|/)py\.typed$"
    r"|^tavoliere_web/(dev|page|server)/|^babel/messages/"
    r"|^chardet/(cli\.py|evaluation\.py|models/training_metadata\.yaml)"
    rf"|^babel/locale-data/(?!(root|{'|'.join(LANGUAGES)})\.dat|LICENSE)"
)
# What an installer adds to a distribution's list of files: scripts, path hooks and metadata.
_INSTALLER_FILE = re.compile(r"^\.\.|^_+editable|\.pth$|\.(dist|egg)-info/")
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMPILED_SUFFIXES = (".so", ".pyd", ".dylib", ".dll")
_PAGE_ENVIRONMENT = {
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
        self.entry_points = self.distribution.entry_points.select(group=GROUP)
        self.is_own = self.name == "tavoliere"

    @cached_property
    def sources(self) -> dict[str, Path]:
        """Its files, by their paths in a page."""
        paths = {
            file.as_posix(): Path(str(file.locate()))
            for file in self.distribution.files or ()
            if not _INSTALLER_FILE.search(file.as_posix())
        }
        # An editable install lists none of its code.
        modules = [_top_level(point.module) for point in self.entry_points]
        if self.is_own:
            modules += _OWN_MODULES
        elif not paths:
            modules += self._likely_names()
        for module in modules:
            paths |= _module_files(module)
        if self.is_own:
            paths = {name: path for name, path in paths.items() if name.split("/")[0] in modules}
        return {
            name: path
            for name, path in paths.items()
            if not _UNUSED_FILE.search(name) and path.is_file()
        }

    def _likely_names(self) -> list[str]:
        listed = (self.distribution.read_text("top_level.txt") or "").split()
        return listed or [canonicalize_name(self.name).replace("-", "_")]

    @property
    def compiled(self) -> list[str]:
        """Its files that hold machine code, which no page can run."""
        return [name for name in self.sources if name.endswith(_COMPILED_SUFFIXES)]

    def files(self) -> Iterator[tuple[str, bytes]]:
        """What a page gets of it. Its catalogues are compiled, which would be slow there."""
        for name, path in self.sources.items():
            if name.endswith(".po") and path.parent.name == "locale":
                with suppress(Exception):  # the pages have warned of it
                    yield name.removesuffix(".po") + ".mo", compiled_catalogue(path)
            elif not name.endswith(_COMPILED_SUFFIXES):
                yield name, path.read_bytes()
        folder = f"{canonicalize_name(self.name).replace('-', '_')}-0.dist-info"
        about = f"Metadata-Version: 2.1\nName: {self.name}\nVersion: {self.distribution.version}\n"
        yield f"{folder}/METADATA", about.encode()
        if self.entry_points:
            lines = [f"{point.name} = {point.value}" for point in self.entry_points]
            yield f"{folder}/entry_points.txt", "\n".join([f"[{GROUP}]", *lines]).encode()

    def licences(self) -> list[str]:
        """The texts of its licence files, or else what its metadata calls its licence."""
        listed = self.distribution.files or []
        paths = [Path(str(file.locate())) for file in listed if ".dist-info" in file.parts[0]]
        paths += [path for name, path in self.sources.items() if "/LICENSE" in name]
        texts = [
            path.read_text("utf-8", errors="replace")
            for path in paths
            if _LICENCE_NAME.match(path.name) and path.is_file()
        ]
        about = self.distribution.metadata
        return texts or about.get_all("License-Expression") or about.get_all("License") or []

    def needs(self) -> Iterator["Package"]:
        """The installed packages that it requires, or as a plugin imports without saying so."""
        names = list(_LIBRARIES if self.is_own else self._required())
        if self.entry_points and not self.is_own:
            for module in self._imported():
                names += _providers().get(module, ())
        for name in names:
            if (self.name, canonicalize_name(name)) not in _NEEDLESS_DEPENDENCIES:
                with suppress(metadata.PackageNotFoundError):
                    yield package(name)

    def _required(self) -> Iterator[str]:
        for text in self.distribution.requires or ():
            with suppress(InvalidRequirement):
                wanted = Requirement(text)
                if not wanted.marker or wanted.marker.evaluate({**_PAGE_ENVIRONMENT, "extra": ""}):
                    yield wanted.name

    def _imported(self) -> set[str]:
        """The packages that its modules import at their top level."""
        found: set[str] = set()
        for path in self.sources.values():
            if path.suffix != ".py":
                continue
            with suppress(SyntaxError, ValueError):
                for node in ast.parse(path.read_bytes()).body:
                    if isinstance(node, ast.Import):
                        found |= {alias.name for alias in node.names}
                    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                        found.add(node.module)
        return {_top_level(module) for module in found}


def package(name: str) -> Package:
    return _package(canonicalize_name(name))


_package = cache(Package)


def with_needs(packages: Iterable[Package]) -> list[Package]:
    """Some packages, and all that they need, however indirectly."""
    found = list(dict.fromkeys(packages))
    for known in found:  # it grows meanwhile
        for needed in known.needs():
            if needed not in found:
                found.append(needed)
    return found


def licence_notices(packages: Iterable[Package]) -> str:
    """The notices for all that a playable site redistributes."""
    opening = Path(__file__).with_name("notices.txt").read_text("utf-8")
    parts = [opening.format(version=VERSION, python=PYTHON)]
    for shipped in sorted(packages, key=lambda shipped: shipped.name.lower()):
        texts = shipped.licences()
        if texts:
            heading = f"{shipped.name} {shipped.distribution.version}"
            parts.append(f"{heading}\n{'=' * len(heading)}")
            parts += [text.strip() for text in texts]
    # Without the mark, a host that names no encoding would spoil the authors' names.
    return "\ufeff" + "\n\n".join(parts) + "\n"


def _top_level(module: str) -> str:
    return module.partition(".")[0]


@cache
def _providers() -> dict[str, list[str]]:
    """The distributions that have each top-level module, with any editable plugin."""
    found = dict(metadata.packages_distributions())
    for point in metadata.entry_points(group=GROUP):
        if point.dist:
            found.setdefault(_top_level(point.module), [point.dist.name])
    return found


def _module_files(name: str) -> dict[str, Path]:
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        return {}
    if spec and spec.submodule_search_locations:
        folders = map(Path, spec.submodule_search_locations)
        return {
            str(PurePosixPath(name, *path.relative_to(folder).parts)): path
            for folder in folders
            for path in sorted(folder.rglob("*"))
        }
    return {Path(spec.origin).name: Path(spec.origin)} if spec and spec.origin else {}
