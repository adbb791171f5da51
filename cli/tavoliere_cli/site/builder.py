"""Building the rules site with mkdocs, and putting it in a folder without harm to other files."""

import json
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tavoliere import BadFile, Game
from tavoliere.errors import warn

from ..language import _
from .contents import Contents
from .play.pyodide import Files

# Lists what a build wrote, which is all that the next one may replace or remove.
MANIFEST = ".tavoliere-site.json"


@contextmanager
def built(games: list[Game], *, named: bool, pyodide: Files | None = None) -> Iterator[Path]:
    """A temporary folder with the site of these games."""
    # The theme's notice about a later mkdocs is for those who choose versions, not for players.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "true")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    from .plugin import RulesSite

    plugin = RulesSite()
    plugin.contents = Contents(games, named=named, pyodide=pyodide)
    with TemporaryDirectory(prefix="tavoliere-") as scratch, _relayed_warnings():
        docs, site = Path(scratch, "docs"), Path(scratch, "site")
        docs.mkdir()
        settings = str(Path(__file__).with_name("mkdocs.yml"))
        config = load_config(settings, docs_dir=str(docs), site_dir=str(site))
        config.plugins["tavoliere"] = plugin
        build(config)
        yield site


def earlier_files(folder: Path) -> set[str]:
    """What an earlier build wrote in a folder. Refuse one that has only other files."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise BadFile(folder, _("It is a file, not a folder."))
    with suppress(OSError, ValueError):
        listed = json.loads((folder / MANIFEST).read_text("utf-8"))
        # The manifest may have been edited, so trust it only for files inside the folder.
        return {name for name in _files(folder) if isinstance(listed, list) and name in listed}
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise BadFile(folder, _("It holds other files. Choose a new or empty folder with --out."))
    return set()


def publish(site: Path, folder: Path) -> None:
    """Copy a site into a folder, in place of the last one."""
    earlier, files = earlier_files(folder), _files(site)
    for name in sorted(files - earlier):
        if os.path.lexists(folder / name):
            raise BadFile(folder / name, _("It is in the way, and is not part of an earlier site."))
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a copy that is cut short can be made again.
    (folder / MANIFEST).write_text(json.dumps(sorted(files | earlier)), "utf-8")
    for name in earlier:
        (folder / name).unlink()
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    for name in earlier - files:
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # only an empty folder goes
                (folder / parent).rmdir()
    (folder / MANIFEST).write_text(json.dumps(sorted(files)), "utf-8")


def _files(folder: Path) -> set[str]:
    return {it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file()}


class _Relay(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage())


@contextmanager
def _relayed_warnings() -> Iterator[None]:
    logger, relay = logging.getLogger("mkdocs"), _Relay(logging.WARNING)
    logger.addHandler(relay)
    try:
        yield
    finally:
        logger.removeHandler(relay)
