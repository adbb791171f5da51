"""What a table has to say that is no part of its game."""

from collections.abc import Sequence

from tavoliere.lists import all_of
from tavoliere.session import Session

from ..language import _
from ..wire.standing import Consent
from .table import Table


def trouble(table: Table) -> str:
    """What has gone wrong on the host's computer, if anything has."""
    troubles = []
    if table.stuck is not None:
        text = _("The bot that plays for {name} has failed. The host's terminal says why.")
        troubles.append(text.format(name=table.session.names[table.stuck]))
    if table.session.failing:
        troubles.append(_("This game is not being saved. The host's terminal says why."))
    return " ".join(troubles)


def consent(session: Session, own: Sequence[int]) -> Consent | None:
    """The session's proposal, as it is put to the device that plays these seats."""
    if (proposal := session.proposal) is None or not own:
        return None
    names, wish = session.names, proposal.wish
    if proposal.refused_by in own:
        return None
    if proposal.refused_by is not None:
        text = _("{name} would rather not.").format(name=names[proposal.refused_by])
        return Consent(wish, text, "told")
    if proposal.awaited.isdisjoint(own):
        awaited = all_of(names[it] for it in sorted(proposal.awaited))
        return Consent(wish, _("Waiting for {names} to agree.").format(names=awaited), "agreed")
    is_undo = wish == "undo"
    text = _("{name} asks to take a move back.") if is_undo else _("{name} asks for a rematch.")
    return Consent(wish, text.format(name=names[proposal.seat]), "asked")
