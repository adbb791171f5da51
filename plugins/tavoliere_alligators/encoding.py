"""Alligators for learning agents. A block over the board has a number for each cell, from 1."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from tavoliere import Move
from tavoliere.rl import Encoding

from .notation import DONE, JUMP, PLAY, RESCUE, REVERSE, TO

__all__ = ["AlligatorsEncoding"]


class AlligatorsEncoding(Encoding):
    @cached_property
    def _cells(self) -> dict[int, int]:
        return self.places(self.options.board.cells)

    def actions(self) -> list[str]:
        cells, neighbours = self._cells, self.options.board.neighbours
        return [
            *(TO[cell] for cell in cells),
            *(JUMP[citizen, cell] for citizen in cells for cell in neighbours[citizen]),
            *(RESCUE[cell] for cell in cells),
            REVERSE[()],
            *(f"play card {card}" for card in cells),
            DONE[()],
        ]

    def spell(self, move: Move) -> Sequence[str]:
        if move.kind is PLAY:  # there are too many sets to list, so one is chosen card by card
            return [f"play card {card}" for card in move.args[0]]
        return (move,)

    def observe(self, view: Mapping[str, Any], seat: int) -> dict[str, Sequence[float]]:
        cells = self._cells
        players = self.round_the_table(view, seat)
        blocks: dict[str, Sequence[float]] = {
            name: self.counts(view[name], cells)
            for name in ("citizens", "threatened", "touched", "discards")
        }
        for name in ("alligators", "alligators_next"):
            blocks[name] = self.counts((cell for body in view[name] for cell in body), cells)
        blocks["heads"] = self.counts((body[0] for body in view["alligators"]), cells)
        blocks["hand"] = self.counts(players[0]["hand"], cells)
        blocks["steps"] = [view["steps"]]
        blocks["deck_size"] = [view["deck_size"]]
        in_turn = (view["seat"] - seat) % len(players)
        blocks["in_turn"] = [float(place == in_turn) for place in range(len(players))]
        for place, player in enumerate(players):
            blocks[f"column_{place}"] = self.ranks(player["column"], cells)
            blocks[f"character_{place}"] = self.counts([player["character"]], cells)
            for name in ("saved", "hand_size", "wounded"):
                blocks[f"{name}_{place}"] = [player[name]]
        return blocks
