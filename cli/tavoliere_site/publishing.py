"""Putting a built site in a folder without harm to other files."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from tavoliere import BadFile

from .language import _

# Lists what a build wrote, which is all that the next one may replace or remove.
MANIFEST = ".tavoliere-site.json"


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
    earlier = earlier_files(folder)
    files = _files(site)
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
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
