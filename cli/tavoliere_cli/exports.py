"""Writing a game out in other forms."""

import os
from pathlib import Path

from tavoliere import BadFile, Match, TavoliereError
from tavoliere.data.writer import write_text
from tavoliere.files.scenarios import TooLarge, scenario_text

from .language import _
from .output import caution, complain


def refuse_to_overwrite(path: Path, force: bool) -> None:
    """Raise an error if writing there would destroy a file, unless that is forced."""
    if not force and os.path.lexists(path):
        raise BadFile(path, _("It already exists. Choose another name, or add --force."))


def export(text: str, path: Path, *, force: bool) -> None:
    """Write a new file, and say so."""
    refuse_to_overwrite(path, force)
    write_text(path, text)
    complain(_("Wrote {file}.").format(file=path))


def export_scenario(match: Match, path: Path, *, force: bool, finished: bool, player: bool) -> None:
    """Write a scenario that plays a match from its start to where it stands.

    Unless the whole game is `finished` it gives secrets away, so it is refused to a `player`.
    """
    if player and not finished:
        raise TavoliereError(
            _(
                "A scenario holds the seed and every player's secrets, so it cannot be exported "
                "with --as until the game is over."
            )
        )
    title = _("{game}, round {round}").format(game=match.game.name, round=match.round)
    try:
        text = scenario_text(match, title)
    except TooLarge as error:
        advice = _("Nothing is written. Export an earlier moment, or send the save itself.")
        raise TavoliereError(f"{error} {advice}") from None
    export(text, path, force=force)
    if not finished:
        caution(_("The game is not over, and this file holds every secret."))
