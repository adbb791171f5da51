"""Writing games of a run out as saves."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tavoliere import BadData, BadFile, TavoliereError
from tavoliere.data.folders import data_folder, make_subfolder
from tavoliere.errors import warn
from tavoliere.files.reading import read_json
from tavoliere.files.saves import LARGEST, write_save
from tavoliere.lab import Simulation, Summary

from ..exports import refuse_to_overwrite
from ..language import _
from ..output import complain


class SavesFolder:
    """Where a run keeps its games. Without `force`, they replace only saves of games of bots."""

    def __init__(self, simulation: Simulation, folder: Path | None, *, force: bool) -> None:
        self._simulation = simulation
        self._folder = folder or data_folder() / "simulations"
        self._is_in_data_folder = folder is None
        self._force = force

    def check(self) -> None:
        """Raise an error if another file is in the way of any game, since any of them may break."""
        if os.path.lexists(self._folder) and not os.path.isdir(self._folder):  # noqa: PTH112
            raise BadFile(self._folder, _("It is a file, not a folder."))
        prefixes = {self._prefix(row) for row in range(len(self._simulation.setups))}
        with suppress(OSError, ValueError):  # a folder that cannot be listed is usually a new one
            for path in sorted(self._folder.iterdir()):
                name = re.fullmatch(r"(.+)-([1-9][0-9]*)\.json", path.name)
                if name and name[1] in prefixes and int(name[2]) <= self._simulation.games:
                    self._refuse_other_file(path)

    def save_games(self, numbers: Sequence[int]) -> None:
        """Save the games with these numbers, for every row."""
        simulation = self._simulation
        for number in numbers:
            if number > simulation.games:
                raise BadData.out_of_range("--save-game", number, 1, simulation.games)
        for number in dict.fromkeys(numbers):
            for row in range(len(simulation.setups)):
                path = self._prepare_path(row, number)
                simulation.match(number, row).save(path)
                complain(_("Game {number} is saved in {path}").format(number=number, path=path))

    def save_failures(self, summary: Summary) -> None:
        """Save the first games that crashed or did not end. A full disk costs only a warning."""
        messages = {
            "crashed": _("Game {number} crashed, and is kept in {path}"),
            "unfinished": _("Game {number} did not end, and is kept in {path}"),
        }
        for index, row in enumerate(summary.every_row):
            for failure in row.failures:
                if failure.save is None:
                    message = _("Game {number} broke, and cannot be saved. {error}")
                    complain(message.format(number=failure.number, error=failure.error))
                    continue
                try:
                    path = self._prepare_path(index, failure.number)
                    write_save(path, failure.save + "\n")
                except TavoliereError as error:
                    warn(str(error))
                    return
                complain(messages[failure.reason].format(number=failure.number, path=path))

    def _prefix(self, row: int) -> str:
        """The start of a row's file names, which differs for other options, bots or seeds."""
        setup = self._simulation.setups[row]
        return f"{setup.game.id}-{setup.digest(self._simulation.seed)}"

    def _prepare_path(self, row: int, number: int) -> Path:
        if self._is_in_data_folder:
            make_subfolder("simulations")
        else:
            with suppress(OSError, ValueError):  # writing the save will say what is wrong
                self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / f"{self._prefix(row)}-{number}.json"
        self._refuse_other_file(path)
        return path

    def _refuse_other_file(self, path: Path) -> None:
        if not _is_save_of_bots(path):
            refuse_to_overwrite(path, self._force)


def _is_save_of_bots(path: Path) -> bool:
    """This goes by the data alone, since the save of a game that crashed may not load."""
    try:
        if not path.is_file():
            return False
        data = read_json(path, LARGEST)
        is_save = {"format", "game", "history"} <= data.keys()
        return is_save and all(player["bot"] for player in data["players"])
    except (OSError, TavoliereError, AttributeError, KeyError, TypeError):
        return False
