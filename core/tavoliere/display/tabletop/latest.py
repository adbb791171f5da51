"""What the last player to move has moved, so that a picture can mark it."""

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
    path: list[Any] = []
    for move in last_moves(scene)[1]:
        cells = named_in(move, Cells)
        path = path + cells[1:] if path[-1:] == cells[:1] else cells or path
    return path


def last_draws(scene: Scene) -> list[Any]:
    """The cards that the scene's seat has drawn since it last moved."""
    cards: list[Any] = []
    for event in scene.recent:
        if event.seat == scene.seat and event.kind == events.MOVE.name:
            cards = []
        elif event.seat == scene.seat and event.kind == events.DRAW.name and scene.round > 1:
            cards.append(event.data["card"])
    return cards
