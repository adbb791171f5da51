"""What the last player to move has moved, so that a picture can mark it."""

from collections.abc import Iterable
from typing import Any

from ...components.kinds import Cells, Component
from ...rules import events
from ...rules.moves import Move
from ..scene import Scene


def last_moves(scene: Scene) -> tuple[int | None, list[Move]]:
    """The seat that moved last, and its moves in that turn."""
    seat = None
    moves: list[Move] = []
    for event in reversed(scene.recent):
        is_move = event.kind == events.MOVE.name
        if moves and (event.kind == events.TURN.name or (is_move and event.seat != seat)):
            break
        if is_move:
            seat = event.seat
            moves.insert(0, event.data["move"])
    return seat, moves


def named_in(move: Move, kind: type[Component]) -> list[Any]:
    """The cards, the cells or the boxes in a move's gaps."""
    values: list[Any] = []
    for gap, value in move.fields.items():
        if isinstance(move.kind.components.get(gap), kind):
            values += value if isinstance(value, tuple) else [value]
    return values


def last_path(scene: Scene) -> list[Any]:
    """The cells of the last turn, in order."""
    paths = paths_of(last_moves(scene)[1])
    return paths[-1] if paths else []


def paths_of(moves: Iterable[Move]) -> list[list[Any]]:
    """The cells that each move names. One that goes on from the last is joined to it."""
    paths: list[list[Any]] = []
    for move in moves:
        cells = named_in(move, Cells)
        if paths and paths[-1][-1:] == cells[:1]:
            paths[-1] += cells[1:]
        elif cells:
            paths.append(cells)
    return paths


def last_draws(scene: Scene) -> list[Any]:
    """The cards that the scene's seat has drawn since it last moved."""
    cards: list[Any] = []
    for event in scene.recent:
        if event.seat == scene.seat and event.kind == events.MOVE.name:
            cards = []
        elif event.seat == scene.seat and event.kind == events.DRAW.name and scene.round > 1:
            cards.append(event.data["card"])
    return cards
