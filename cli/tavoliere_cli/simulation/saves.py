"""Writing games of a run out as saves."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tavoliere import BadData, TavoliereError
from tavoliere.data.folders import data_folder
from tavoliere.errors import warn
from tavoliere.files.saves import write_save
from tavoliere.lab import Simulation, Summary

from ..language import _
from ..output import complain


def save_games(simulation: Simulation, numbers: Sequence[int], folder: Path | None) -> None:
    """Save the games with these numbers, for every row."""
    for number in numbers:
        if number > simulation.games:
            raise BadData.out_of_range("--save-game", number, 1, simulation.games)
    for number in dict.fromkeys(numbers):
        for row in range(len(simulation.setups)):
            path = _path(simulation, row, number, folder)
            simulation.match(number, row).save(path)
            complain(_("Game {number} is saved in {path}").format(number=number, path=path))


def save_failures(simulation: Simulation, summary: Summary, folder: Path | None) -> None:
    """Save the first few games that crashed or did not end. A full disk costs only a warning."""
    messages = {
        "crashed": _("Game {number} crashed, and is kept in {path}"),
        "unfinished": _("Game {number} did not end, and is kept in {path}"),
    }
    for index, row in enumerate(summary.every_row):
        for number, _seed, reason, error, save in row.failures:
            if save is None:
                message = _("Game {number} broke, and cannot be saved. {error}")
                complain(message.format(number=number, error=error))
                continue
            path = _path(simulation, index, number, folder)
            try:
                write_save(path, save + "\n")
            except TavoliereError as fault:
                return warn(str(fault))
            complain(messages[reason].format(number=number, path=path))


def _path(simulation: Simulation, row: int, number: int, folder: Path | None) -> Path:
    """A name unique to this game, so that no other save is overwritten."""
    folder = folder or data_folder() / "simulations"
    with suppress(OSError, ValueError):  # the save itself will say what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    setup = simulation.setups[row]
    return folder / f"{setup.game.id}-{setup.digest(simulation.seed)}-{number}.json"
