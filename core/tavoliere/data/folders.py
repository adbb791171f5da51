"""The user data folder. Saves hold every secret and links open seats, so it is private."""

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

from platformdirs import user_data_path

# The folders that Tavoliere fills. The user's variants may lie beside them.
Subfolder = Literal["saves", "simulations", "tables"]

_PRIVATE_FOLDER_MODE = 0o700
_GROUP_AND_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def data_folder() -> Path:
    """Where a user's saves and variants are kept. `TAVOLIERE_HOME` overrides it."""
    if home := os.environ.get("TAVOLIERE_HOME"):
        return Path(home).expanduser()
    return user_data_path("tavoliere", appauthor=False)


def make_subfolder(name: Subfolder) -> Path:
    """A private folder in the data folder. If it cannot be made, writing there will say why."""
    folder = data_folder() / name
    with suppress(OSError):
        data_folder().mkdir(_PRIVATE_FOLDER_MODE, parents=True, exist_ok=True)
        folder.mkdir(_PRIVATE_FOLDER_MODE, exist_ok=True)
    make_data_folder_private()
    return folder


def is_in_data_folder(path: Path) -> bool:
    """Does a file lie in the data folder itself, or in one of the folders that Tavoliere fills?"""
    folders = [data_folder(), *_subfolders()]
    return os.path.realpath(path.parent) in map(os.path.realpath, folders)


def make_data_folder_private() -> None:
    """Shut other accounts out of what is already there, which an earlier release left open."""
    if os.name != "posix":  # on Windows the folder is in the user's own profile, and has no mode
        return
    for folder in _subfolders():
        with suppress(OSError):
            if _is_open_to_others(folder):
                for file in folder.iterdir():
                    close_to_others(file)
                close_to_others(folder)
    with suppress(OSError):
        # `TAVOLIERE_HOME` may name a folder that has other uses, such as /tmp.
        root = data_folder()
        if _is_open_to_others(root) and all(map(_belongs_in_data_folder, root.iterdir())):
            close_to_others(root)


def _subfolders() -> list[Path]:
    return [data_folder() / name for name in get_args(Subfolder)]


def _belongs_in_data_folder(path: Path) -> bool:
    return path.name in (*get_args(Subfolder), "variants") or path.suffix == ".toml"


def _is_open_to_others(path: Path) -> bool:
    """What a symbolic link leads to is not ours to change."""
    return not path.is_symlink() and bool(path.stat().st_mode & _GROUP_AND_OTHERS)


def close_to_others(path: Path) -> None:
    """Take away every other account's access to a file or a folder, if we may."""
    with suppress(OSError):
        if _is_open_to_others(path):
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_GROUP_AND_OTHERS)
