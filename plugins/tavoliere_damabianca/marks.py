"""Marks: what a variant puts on cells, for pictures to show."""

from typing import Any

__all__ = ["mark"]


def mark(cell: int, symbol: str, label: str, colour: str = "blue") -> dict[str, Any]:
    """A mark as a view holds it: one character, a name marked with `N_`, and a colour's name."""
    return {"cell": cell, "symbol": symbol, "label": label, "colour": colour}
