"""`Frames`: all that one page shows, as JSON data. `page/protocol.js` lists the keys.

Everything comes through the looker's `Seat`, so a frame holds no other seat's secret.
"""

from collections.abc import Sequence

from tavoliere import Event
from tavoliere.display import Offer, Preview, Scene
from tavoliere.display.scores import verdict
from tavoliere.display.story import heading
from tavoliere.language import current_language
from tavoliere.lists import all_of
from tavoliere.session import Seat

from ..language import _
from . import notices, sheets
from .art import Art, spots_in
from .menu import Menu, is_final
from .messages import Json
from .news import News
from .table import Table


class Frames:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._art = Art()
        self._last: Json = {}
        self._news = News()

    def live(
        self, menu: Menu, awaited: Seat | None, own: Sequence[int], concealed: bool
    ) -> Json | None:
        """The game as it stands. While somebody is `awaited`, the public's menu is shown."""
        seat, session = menu.seat, self._table.session
        scene, news = seat.scene, self._news
        news.catch_up(session, seat, self._table.era)
        lit = tuple(dict.fromkeys(offer.spot for offer in menu.gesture.offers if offer.spot))
        announcement = self._table.drawing.announcement(news.fresh, scene)
        frame = self._setting(seat, menu.preview or Preview(scene, lit), news.fresh) | {
            "own": [*own],
            "concealed": concealed,
            "lit": lit,
            "held": menu.held,
            "beat": news.beat,
            "announcement": announcement and self._art.panel(announcement),
            "proposal": self._proposal(own),
            "invitation": session.words.invitation(scene),
            "persona": None if seat.number is None else session.words.persona(scene, seat.number),
            **news.story,
            **self._choice(menu, scene),
            **self._status(menu, scene, awaited),
        }
        return self._unless_sent(frame)

    def replaying(self, seat: Seat, moment: int) -> Json | None:
        """A moment of a finished game, with every secret in view."""
        timeline, session = self._table.timeline, self._table.session
        scene = Scene.of(timeline.at(moment))._replace(seat=seat.number)
        events = timeline.leading_to(moment)
        earlier = timeline.leading_to(moment - 1, first=max(moment - 12, 0)) if moment else []
        rounds = [timeline.start_of(it + 1) for it in range(timeline.last_round)]
        return self._unless_sent(
            self._setting(seat, Preview(scene), events)
            | {
                "state": "over",
                "beat": -moment,
                "log": sheets.log(session, earlier, events),
                "replay": {"moment": moment, "last": len(timeline) - 1, "rounds": rounds},
            }
        )

    def _unless_sent(self, frame: Json) -> Json | None:
        """Even a frame that repeats the last would tell of a secret move."""
        last, self._last = self._last, frame
        if frame == last:
            return None
        if frame["language"] != last.get("language"):
            signs = self._table.drawing.signs().items()
            frame = frame | {"signs": {sign: self._art.piece(piece) for sign, piece in signs}}
        return frame | {"art": self._art.unsent()}

    def _setting(self, seat: Seat, preview: Preview, events: Sequence[Event]) -> Json:
        table, session, scene = self._table, self._table.session, preview.scene
        return {
            "kind": "table",
            "language": current_language(),
            "game": session.game.name,
            "heading": heading(session.words, scene.round, scene.phase),
            "seat": seat.number,
            "revision": seat.revision,
            "players": [self._player(number, scene) for number in range(len(scene.names))],
            "panels": [self._art.panel(it) for it in table.drawing.panels(preview, events)],
            "aids": seat.aids,
            "allows_aids": session.aids,
            "mutable": dict(table.controls.mutable()),
        }

    def _player(self, number: int, scene: Scene) -> Json:
        session = self._table.session
        is_bot = number not in session.people
        return {
            "name": scene.names[number],
            "to_move": number in scene.to_move,
            "away": not is_bot and not self._table.is_present(number),
            "stand_in": session.stand_ins.get(number),
        }

    def _choice(self, menu: Menu, scene: Scene) -> Json:
        # A game's controls expect only the spots that its pictures have.
        drawn = {*spots_in(self._last.get("panels", ()))} if menu.tapped else ()
        spot = menu.tapped if menu.tapped in drawn else None
        explained = spot and self._table.controls.explain(spot, scene)
        refusal = spot and menu.seat.refusal(spot, menu.gesture)
        return {
            "path": [*menu.path],
            "offers": [_offer(offer) for offer in menu.gesture.offers],
            "shortlist": menu.shortlist,
            "highlighted": menu.highlighted,
            "hint": menu.hint and _offer(menu.hint),
            "explanation": explained or "",
            "objection": {"text": refusal.reason, "rule": refusal.rule} if refusal else None,
        }

    def _status(self, menu: Menu, scene: Scene, awaited: Seat | None) -> Json:
        """The state, and the sentence that says what the game is waiting for."""
        session, seat = self._table.session, menu.seat
        status: Json = {"trouble": notices.trouble(self._table)}
        if scene.result:
            question = verdict(scene.result, seat.score_sheet(), scene.names, session.words)
            scores = sheets.scores(session, seat)
            return status | {"state": "over", "question": question, "scores": scores}
        if awaited and awaited.number is not None:
            question = _("Pass the device to {name}.").format(name=scene.names[awaited.number])
            return status | {"state": "choosing", "question": question, "curtain": awaited.number}
        if menu.gesture.offers and (request := seat.request):
            question = menu.gesture.question or request.question
            return status | {"state": "choosing", "question": question, "rule": request.prompt.rule}
        names = all_of(scene.names[it] for it in scene.to_move)
        return status | {
            "state": "waiting",
            "question": _("Waiting for {names}.").format(names=names),
        }

    def _proposal(self, own: Sequence[int]) -> Json | None:
        consent = notices.consent(self._table.session, own)
        return consent._asdict() if consent else None


def _offer(offer: Offer) -> Json:
    label = str(offer.label)
    return {"label": label, "note": offer.note, "final": is_final(offer), "spot": offer.spot}
