"""`SaveList`: the unfinished games that the host's page offers to resume."""

import hashlib
from collections.abc import Collection
from datetime import date
from pathlib import Path

from tavoliere import TavoliereError
from tavoliere.files.folder import modification_times, unfinished_games
from tavoliere.language import current_language

from ..language import _
from ..table.messages import Json
from .records import all_records, present_save


class SaveList:
    """The page knows each save by a key, so it cannot name any other file."""

    def __init__(self) -> None:
        self.entries: list[Json] = []
        self._paths: dict[str, Path] = {}
        self._listed: object = None

    def refresh(self, hosted: Collection[Path]) -> None:
        """Leave out the `hosted` saves. The others are read again only if one has changed."""
        times = {
            path: time
            for path, time in modification_times().items()
            if path.resolve() not in hosted
        }
        listed = times, current_language(), date.today()  # a stamp may say "today"
        if listed == self._listed:
            return
        self._listed = listed
        records = all_records()
        games = {
            _key(game.save.path): game
            for game in unfinished_games()
            if game.save.path in times and present_save(game.save.path, records) == game.save.path
        }
        self._paths = {key: game.save.path for key, game in games.items()}
        self.entries = [
            {"key": key, "label": game.label, "table": game.table, "stamp": game.stamp}
            for key, game in games.items()
        ]

    def path(self, key: str) -> Path:
        if key not in self._paths:
            raise TavoliereError(_("That game is no longer among the saves."))
        return self._paths[key]


def _key(path: Path) -> str:
    return hashlib.sha256(bytes(path)).hexdigest()[:16]
