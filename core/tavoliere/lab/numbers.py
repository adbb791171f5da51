"""Writing figures for people, in the current language."""

from math import isfinite

from ..language import current_language


def number(value: float, places: int = 1, *, signed: bool = False) -> str:
    """A number with its thousands marked, or a dash if it is not known."""
    from babel.numbers import format_decimal

    if not isfinite(value):
        return "–"
    value = round(value, places)
    digits = format_decimal(abs(value), f"#,##0.{'0' * places}".rstrip("."), current_language())
    if value < 0:
        return "−" + digits
    if signed and value > 0:
        return "+" + digits
    return digits


def whole(value: float) -> str:
    """A count, or a median that may lie half-way between two."""
    return number(value, places=1 if value % 1 else 0)


def percent(share: float, places: int = 1, *, signed: bool = False) -> str:
    """A share of 1, as a percentage."""
    return number(100 * share, places, signed=signed) + ("%" if isfinite(share) else "")


def figure(value: float, is_rate: bool, scale: float | None = None, signed: bool = False) -> str:
    """A rate or a mean, with the decimals that suit a figure as large as `scale`."""
    if is_rate:
        return percent(value, signed=signed)
    size = abs(value if scale is None else scale)
    return number(value, places=2 if size < 10 else 1, signed=signed)
