"""Where games are saved, and the list of them."""

import os
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..data.folders import data_folder, make_data_folder_private, make_subfolder
from ..data.writer import remove_temporary_files, write_text
from ..errors import BadFile, TavoliereError, warn
from ..language import _
from ..match.players import Player, shown_names
from ..text import plain
from .reading import read_json
from .saves import LARGEST, possible_games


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
    now = time.strftime("%Y%m%d-%H%M")
    return make_subfolder("saves") / f"{game}-{now}-{os.urandom(3).hex()}.json"


def remember(path: Path) -> None:
    """Have the list include a save that is kept outside the user data folder."""
    with suppress(OSError, ValueError, TavoliereError):  # the list is only a convenience
        target = path.resolve()
        link = saves_folder() / f"{zlib.crc32(bytes(target)):08x}.link"
        if target.parent != saves_folder().resolve() and not link.exists():
            make_subfolder("saves")
            write_text(link, str(target))


def saved_games() -> list[SavedGame]:
    """The saves, latest first. A damaged one gets a warning."""
    return list(_summaries())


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
    saves_by_minute = Counter(save.when for save in saves)
    seen = Counter[str]()
    today = time.strftime("%Y-%m-%d ")
    for save in saves:
        stamp = save.when
        if stamp.startswith(today):
            stamp = _("today {time}").format(time=stamp.removeprefix(today))
        if saves_by_minute[save.when] > 1:
            stamp += time.strftime(":%S", time.localtime(save.modified))
        seen[stamp] += 1
        yield stamp if seen[stamp] == 1 else f"{stamp} ({seen[stamp]})"


def latest_unfinished() -> SavedGame | None:
    """The game that `resume` goes on with."""
    return next((save for save in _summaries() if not save.finished), None)


def _summaries() -> Iterator[SavedGame]:
    """Each save, latest first. It is not replayed, which would make a long list slow."""
    times = modification_times()
    for path in sorted(times, key=lambda path: times[path], reverse=True):
        try:
            yield _summary(path, read_json(path, LARGEST), times[path])
        except TavoliereError as error:
            warn(str(error))
        except (LookupError, TypeError, ValueError, OverflowError):
            warn(str(BadFile(path, _("It is not a saved game that this Tavoliere can read."))))


def modification_times() -> dict[Path, float]:
    """Of the saves in the folder, and of those that its links lead to."""
    make_data_folder_private()
    remove_temporary_files(saves_folder())
    times = {}
    with suppress(OSError):
        for entry in saves_folder().iterdir():
            with suppress(OSError, ValueError):  # a linked save may have been moved or deleted
                if entry.suffix == ".json":
                    times[entry] = entry.stat().st_mtime
                elif entry.suffix == ".link":
                    target = Path(entry.read_text("utf-8"))
                    times[target] = target.stat().st_mtime
    return times


def _summary(path: Path, data: Any, modified: float) -> SavedGame:
    players = [Player(str(player["name"])) for player in data["players"]]
    variant = data.get("variant")
    game_id = plain(str(variant["id"] if variant else data["game"]))
    title = plain(str(variant["title"])) if variant else game_id
    with suppress(TavoliereError):  # a game that is not installed is listed all the same
        game = possible_games(data)[0]
        if variant:
            game = game.extend(id=game_id, title=title)
        title = game.name
    return SavedGame(
        path=path,
        game=game_id,
        title=title,
        names=shown_names(players),
        round=int(data["state"]["round"]),
        finished=bool(data["state"]["result"]),
        modified=modified,
    )
