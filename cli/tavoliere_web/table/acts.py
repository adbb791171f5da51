"""What a person can do at a table besides moving, from a page or a terminal."""

from collections.abc import Sequence

from tavoliere import IllegalMove
from tavoliere.session import Seat
from tavoliere.session.host import stale

from ..language import _
from . import messages as said
from .messages import Json
from .table import Table


def act(table: Table, own: Sequence[int], seat: Seat, message: object) -> Json | None:
    """`seat` is the one in view, on a device that plays its `own`."""
    if not own:
        raise IllegalMove(_("You are watching, so you cannot do that."))
    shared = len(own) > 1
    match message:
        case said.Wish(revision, wish, sure):
            if revision != seat.revision:
                raise stale(False)
            asker = table.session.last_mover if shared else seat
            if wish == "undo" and not sure and (warning := asker.undo_warning()):
                return {"kind": "warning", "text": warning}
            table.wish(asker, wish, shared=shared)
        case said.Answer(wish, agrees):
            table.answer(seat, wish, agrees)
        case said.Return():
            for number in own:
                table.session.hand_over(number, None)
        case said.Rename(persona):
            seat.rename(persona)
    table.changes += 1
    return None
