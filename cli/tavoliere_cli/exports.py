"""Writing a game out in other forms."""

from pathlib import Path

from tavoliere import Match
from tavoliere.data.writer import write_text

from .language import _
from .output import complain
from .saves.folder import refuse_to_overwrite


def export(text: str, path: Path, *, force: bool) -> None:
    """Write a new file, and say so."""
    refuse_to_overwrite(path, force)
    write_text(path, text)
    complain(_("Wrote {file}.").format(file=path))


def export_scenario(match: Match, path: Path, *, force: bool) -> None:
    """Write a scenario that plays a match from its start to where it stands."""
    from tavoliere.files.scenarios import scenario_text

    title = _("{game}, round {round}").format(game=match.game.name, round=match.round)
    export(scenario_text(match, title), path, force=force)
