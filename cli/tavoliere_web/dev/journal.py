"""`Journal`: the moves of the game so far, which outlast each reload of its rules."""

import json
from pathlib import Path

from tavoliere import IllegalMove, Match
from tavoliere.data.writer import write_text
from tavoliere.errors import warn
from tavoliere.session.storage import Storage

from ..language import _


class Journal(Storage):
    """A save would not do: it holds the old rules, and a state that the new ones may not fit."""

    path: Path

    def __init__(self, path: Path) -> None:
        self.path = path
        self._contents = json.loads(path.read_text("utf-8")) if path.exists() else {}

    @property
    def seed(self) -> int | None:
        seed: int | None = self._contents.get("seed")
        return seed

    def write(self, match: Match) -> None:
        given = [entry for entry in match.history if entry.given]
        moves = [(entry.seat, entry.value) for entry in given]
        write_text(self.path, json.dumps({"seed": match.seed, "moves": moves}))

    def play_again(self, match: Match) -> None:
        """Play the moves for as long as they are legal. The rest are kept until the next move."""
        moves = self._contents.get("moves", [])
        already = sum(entry.given for entry in match.history)  # a scenario's own
        for number, (seat, move) in enumerate(moves[already:], already + 1):
            try:
                match.play(seat, move)
            except IllegalMove as refusal:
                text = _("The game stops before move {number} of {count}, {move}. {cause}")
                warn(text.format(number=number, count=len(moves), move=move, cause=refusal))
                return
