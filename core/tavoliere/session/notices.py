"""What a table has to say that is no part of its game."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..display.story import heading
from ..language import _, ngettext
from ..lists import all_of
from ..rules.events import PUBLIC, Onlooker
from .consent import Proposal, Purpose
from .session import Session
from .table import Table
from .undo import Undo


class Notice(NamedTuple):
    """A proposal, as it is put to one device. They are `told` once there is nothing to answer."""

    number: int
    purpose: Purpose
    text: str
    role: Literal["asked", "agreed", "told"]


def trouble(table: Table) -> str:
    """What has gone wrong on the host's computer, if anything has."""
    if table.stuck is None:
        return ""
    text = _("The bot that plays for {name} has failed. The host's terminal says why.")
    return text.format(name=table.session.names[table.stuck])


def waiting(table: Table, but: int | None = None) -> str:
    """Who is being waited for, besides one seat, if anybody is."""
    if table.is_deserted and not table.session.result:
        return _("Bots have every seat, so the table waits until somebody takes theirs back.")
    names = all_of(_described(table, seat) for seat in table.session.to_move if seat != but)
    return names and _("Waiting for {names}.").format(names=names)


def _described(table: Table, seat: int) -> str:
    session = table.session
    name = session.names[seat]
    if seat in session.stand_ins:
        return _("{name} (played by a bot)").format(name=name)
    if seat in session.people and not table.is_present(seat):
        return _("{name} (not connected)").format(name=name)
    return name


def proposal_notice(table: Table, own: Sequence[int]) -> Notice | None:
    """The latest proposal, for the device that plays these seats."""
    consent, names = table.host.consent, table.session.names
    proposal = consent.proposal or consent.lapsed
    if proposal is None or proposal.refused_by in own:
        return None
    role: Literal["asked", "agreed", "told"] = "told"
    if proposal is consent.lapsed:
        text = _("{name}'s request has ended with no decision.").format(name=names[proposal.seat])
    elif proposal.refused_by is not None:
        text = _("{name} would rather not.").format(name=names[proposal.refused_by])
    elif proposal.awaited.isdisjoint(own):
        awaited = all_of(names[seat] for seat in sorted(proposal.awaited))
        text = _("Waiting for {names} to agree.").format(names=awaited)
        text = f"{_asking(table.session, proposal, own)} {text}"
        role = "agreed" if own else "told"
    else:
        text = _asking(table.session, proposal, own)
        role = "asked"
    return Notice(proposal.number, proposal.wish, text, role)


def _asking(session: Session, proposal: Proposal, own: Sequence[int]) -> str:
    name, undo = session.names[proposal.seat], proposal.undo
    if undo is None:
        return _("{name} asks for a rematch.").format(name=name)
    place = heading(session.words, undo.earlier.round, undo.earlier.phase)
    losses = all_of(_losses(session, undo, own[0] if len(own) == 1 else PUBLIC))
    text = _("{name} asks to go back to {place}, which takes back {moves}.")
    text = text.format(name=name, place=place, moves=losses)
    if undo.has_met_luck:
        return text + " " + _("Luck has been seen since.")
    if undo.has_disclosed:
        return text + " " + _("Something that was secret has been seen since.")
    return text


def _losses(session: Session, undo: Undo, reader: Onlooker) -> list[str]:
    """Each seat's moves that would go. Secret ones are not counted, or the count would tell."""
    chosen = Counter(
        entry.seat for entry in undo.taken_back if entry.given and entry.kind == "move"
    )
    seen = Counter(
        event.seat
        for event in undo.events(reader)
        if event.kind == "move" and not event.data["forced"]
    )
    losses = []
    for seat, name in enumerate(session.names):
        count = seen[seat]
        if count and seat == reader:
            phrase = ngettext("{count} move of yours", "{count} moves of yours", count)
            losses.append(phrase.format(count=count))
        elif count:
            phrase = ngettext("{count} move by {name}", "{count} moves by {name}", count)
            losses.append(phrase.format(count=count, name=name))
        if chosen[seat] > count:
            losses.append(_("what {name} chose in secret").format(name=name))
    return losses
