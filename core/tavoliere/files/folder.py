"""Where games are saved, and the list of them."""

import os
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..data.folders import data_folder
from ..data.writer import remove_drafts, write_text
from ..errors import BadFile, TavoliereError, warn
from ..language import _
from ..match.players import Player, shown_names
from ..plugins.registry import coded_game
from ..text import plain
from .reading import read_json
from .saves import LARGEST


class SavedGame(NamedTuple):
    """A save, as a list shows it. Its texts are safe to print."""

    path: Path
    game: str
    title: str
    names: list[str]
    round: int
    finished: bool
    modified: float

    @property
    def when(self) -> str:
        """The local time at which it was last saved."""
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.modified))


class Unfinished(NamedTuple):
    """A game to go on with. No two in a list have the same `stamp`, so never cut that off.

    Attributes:
        save: The game.
        label: Its title and its round.
        table: Who plays, and the file's name if somebody chose it.
        stamp: When it was last saved, as exactly as tells it from the others.
    """

    save: SavedGame
    label: str
    table: str
    stamp: str


def saves_folder() -> Path:
    """The folder of the games that were given no file of their own."""
    return data_folder() / "saves"


def fresh_path(game: str) -> Path:
    """A name for a new save, which no other program will pick."""
    with suppress(OSError):  # the save itself will say what is wrong
        saves_folder().mkdir(parents=True, exist_ok=True)
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M')}-{os.urandom(3).hex()}.json"


def remember(path: Path) -> None:
    """Have the list include a save that is kept outside the user data folder."""
    with suppress(OSError, ValueError, TavoliereError):  # the list is only a convenience
        target = path.resolve()
        link = saves_folder() / f"{zlib.crc32(bytes(target)):08x}.link"
        if target.parent != saves_folder().resolve() and not link.exists():
            link.parent.mkdir(parents=True, exist_ok=True)
            write_text(link, str(target))


def saved_games() -> list[SavedGame]:
    """The saves, latest first. A damaged one gets a warning."""
    return [game for path, modified in _paths() if (game := _summary(path, modified))]


def unfinished_games() -> list[Unfinished]:
    """Every game that can go on, latest first."""
    saves = [save for save in saved_games() if not save.finished]
    return [
        Unfinished(save, _label(save), _table(save), stamp)
        for save, stamp in zip(saves, _stamps(saves), strict=True)
    ]


def _label(save: SavedGame) -> str:
    return _("{game}, round {round}").format(game=save.title, round=save.round)


def _table(save: SavedGame) -> str:
    names = ", ".join(save.names)
    return names if save.path.parent == saves_folder() else f"{names} ({plain(save.path.name)})"


def _stamps(saves: list[SavedGame]) -> Iterator[str]:
    minutes, seen = Counter(save.when for save in saves), Counter[str]()
    today = time.strftime("%Y-%m-%d ")
    for save in saves:
        stamp = save.when
        if stamp.startswith(today):
            stamp = _("today {time}").format(time=stamp.removeprefix(today))
        if minutes[save.when] > 1:
            stamp += time.strftime(":%S", time.localtime(save.modified))
        seen[stamp] += 1
        yield stamp if seen[stamp] == 1 else f"{stamp} ({seen[stamp]})"


def latest_unfinished() -> SavedGame | None:
    """The game that `resume` goes on with."""
    games = (_summary(path, modified) for path, modified in _paths())
    return next((game for game in games if game and not game.finished), None)


def _paths() -> list[tuple[Path, float]]:
    found = {}
    remove_drafts(saves_folder())
    with suppress(OSError):
        for entry in saves_folder().iterdir():
            with suppress(OSError, ValueError):  # a linked save may have been moved or deleted
                path = Path(entry.read_text("utf-8")) if entry.suffix == ".link" else entry
                if entry.suffix in (".json", ".link"):
                    found[path] = path.stat().st_mtime
    return sorted(found.items(), key=lambda item: item[1], reverse=True)


def _summary(path: Path, modified: float) -> SavedGame | None:
    """Read without replaying, which would make a long list slow."""
    try:
        data = read_json(path, LARGEST)
        names = shown_names([Player(str(player["name"])) for player in data["players"]])
        state, variant = data["state"], data.get("variant")
        game = plain(str(variant["id"] if variant else data["game"]))
        title, finished = plain(str(variant["title"])) if variant else game, bool(state["result"])
        with suppress(TavoliereError):  # a game that is not installed is listed all the same
            base = coded_game(str(data["game"]))
            title = (base.extend(id=game, title=title) if variant else base).name
        return SavedGame(path, game, title, names, int(state["round"]), finished, modified)
    except TavoliereError as error:
        warn(str(error))
    except (LookupError, TypeError, ValueError, OverflowError):
        warn(str(BadFile(path, _("It is not a saved game that this Tavoliere can read."))))
    return None
