"""What an extension shows to the players, in both pictures, with no presenter of its own."""

from typing import Any

from ..notation import rules
from ..state.town import Town


def notice(text: str, seat: int | None = None, **values: int) -> dict[str, Any]:
    """A few words beside the board, or beside a `seat`'s name: a template marked with `N_`."""
    return {"text": text, "seat": seat, "values": values}


@rules.query
def town_marks(town: Town) -> list[dict[str, Any]]:
    """The marks that everybody sees on the board, each made by the kit's `mark`."""
    return []


@rules.query
def town_notices(town: Town) -> list[dict[str, Any]]:
    """The words that everybody sees beside the board, each made by `notice`."""
    return []
