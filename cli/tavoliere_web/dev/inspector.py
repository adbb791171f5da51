"""`Inspector`: the panel beside the author's table. It sees every secret."""

from functools import partial

import attrs

from tavoliere import Match, TavoliereError
from tavoliere.files.scenarios import scenario_text
from tavoliere.flow import calls_on
from tavoliere.language import speaking
from tavoliere.match.probes import stacks
from tavoliere.match.snapshots import pieces
from tavoliere.rules.rulebook import rulebook

from ..language import _
from ..server.connection import Connection
from ..server.room import Room
from ..table.messages import Json, read
from ..table.prose import rule_html
from .faults import Faults


@attrs.frozen
class Scenario:
    """Asks for the present moment, as a scenario file."""


class Inspector:
    def __init__(self, connection: Connection, room: Room | None, faults: Faults) -> None:
        self._connection = connection
        self._room = room
        self._faults = faults
        self._last_frame: Json = {}

    async def attend(self) -> None:
        await self._connection.converse(self._receive, self._frame)

    async def _receive(self, data: Json) -> Json:
        read(data, [Scenario])
        if self._room is None:
            raise TavoliereError(_("There is no game until its files are mended."))
        return await self._room.run(partial(self._scenario, self._room))

    async def _frame(self) -> Json | None:
        frame: Json = {"kind": "inspection", "rules": [], "sections": []}
        if self._room:
            frame |= await self._room.run(partial(self._inspect, self._room))
        frame["faults"] = [fault._asdict() for fault in self._faults.found]
        if frame == self._last_frame:
            return None
        self._last_frame = frame
        return frame

    # In the room's thread

    def _scenario(self, room: Room) -> Json:
        match = room.table.session.match
        with speaking(self._connection.language):
            title = _("{game}, round {round}").format(game=match.game.name, round=match.round)
            text = scenario_text(match, title)
        return {"kind": "file", "name": f"{match.game.id}-round-{match.round}.toml", "text": text}

    def _inspect(self, room: Room) -> Json:
        """A fault in one part leaves the others to be shown."""
        frame = {}
        with speaking(self._connection.language):
            for key, part in (("rules", _rules), ("sections", _sections)):
                try:
                    frame[key] = part(room.table.session.match)
                except Exception as error:
                    self._faults.note(error)
        return frame


def _rules(match: Match) -> list[Json]:
    rules = rulebook(match.game, match.options).rules
    return [
        {"number": rule.number, "title": rule.title, "html": rule_html(rule.text, rule.rulings, ())}
        for rule in rules.values()
    ]


def _sections(match: Match) -> list[Json]:
    waiting = {
        _("The table") if seat is None else match.names[seat]: [
            f"{name}({', '.join(map(repr, arguments))})" for name, arguments in calls_on(stack)
        ]
        for seat, stack in stacks(match).items()
    }
    views = [
        {"title": _("{name}'s view").format(name=name), "data": match.view(seat)}
        for seat, name in enumerate(match.names)
    ]
    return [
        {"title": _("Waiting steps"), "data": waiting},
        {"title": _("The state"), "data": pieces(match.state)},
        *views,
    ]
