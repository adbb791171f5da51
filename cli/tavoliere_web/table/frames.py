"""All that one device shows, as JSON data. `page/protocol.js` lists the keys.

Until the game is over everything comes through the looker's `Seat`, so it holds no other's secret.
"""

from collections.abc import Sequence

from tavoliere import IllegalMove, ScoreSheet, TavoliereError
from tavoliere.display import Gesture, Offer, Preview, Scene
from tavoliere.display.colours import paint, seat_colour
from tavoliere.display.scores import score_rows, verdict
from tavoliere.display.story import full_title, heading
from tavoliere.language import current_language
from tavoliere.session import news, notices
from tavoliere.session.menu import Menu
from tavoliere.session.referee import how_to_answer
from tavoliere.session.visit import Visit

from ..language import _
from .messages import Json
from .renderer import Renderer, Sight

_REPLAYED_MOMENTS_IN_THE_LOG = 40


def live(visit: Visit, renderer: Renderer) -> Json:
    """The game as it stands."""
    session, seat, scene = visit.session, visit.seat, visit.seat.scene
    visit.news.catch_up(seat)
    return {
        **_choice(visit, scene, renderer),
        **_setting(visit, scene, visit.score_sheet()),
        **_status(visit, scene),
        **renderer.picture(Sight(session, scene, visit.news.latest, visit.menu)),
        "concealed": visit.can_peek,
        "can_delegate": visit.can_leave_to_bot,
        "trouble": notices.trouble(visit.table),
        "invitation": session.words.invitation(scene),
        "persona": None if seat.number is None else session.words.persona(scene, seat.number),
        "batch": visit.news.batch,
        "log": _chapters(visit.news.log),
        "headlines": [_line(line) for line in visit.news.headlines],
    }


def replayed(visit: Visit, renderer: Renderer, moment: int) -> Json:
    """An earlier moment, as the looker saw it. A finished game has every secret in view."""
    timeline = visit.timeline
    scene = timeline.scene(moment)._replace(seat=visit.seat.number, aids=visit.seat.aids)
    sight = Sight(visit.session, scene, timeline.leading_to(moment), Menu(Gesture([])))
    rounds = [timeline.start_of(number + 1) for number in range(timeline.last_round)]
    return {
        **_setting(visit, scene, timeline.at(moment).score_sheet(timeline.witness)),
        **renderer.picture(sight),
        "announcement": None,
        "acts": [],
        **_status_in_replay(visit),
        "batch": -moment,
        "log": _replayed_log(visit, moment, max(moment - _REPLAYED_MOMENTS_IN_THE_LOG, 0)),
        "replay": {"moment": moment, "last": len(timeline) - 1, "rounds": rounds},
    }


def _status_in_replay(visit: Visit) -> Json:
    if visit.session.result:
        return {"state": "over"}
    if visit.is_asked:
        question = _("You are looking back, and the game is waiting for you.")
        return {"state": "waiting", "question": question, "is_awaited": True}
    return {"state": "waiting", "question": _("You are looking back. The game goes on.")}


def _setting(visit: Visit, scene: Scene, sheet: ScoreSheet) -> Json:
    """What a replay has too, such as a request that the others are waiting on."""
    session = visit.session
    proposal = notices.proposal_notice(visit.table, visit.seats)
    progress = heading(session.words, scene.round, scene.phase)
    return {
        "kind": "table",
        "language": current_language(),
        "game": full_title(session.game),
        "heading": _("Game over") if scene.result else progress,
        "own": list(visit.seats),
        "seat": visit.seat.number,
        "revision": visit.revision,
        "players": [_player(visit, number, scene, sheet) for number in range(sheet.seats)],
        "aids": visit.seat.aids,
        "allows_aids": visit.allows_aids,
        "mutable": dict(visit.table.controls.mutable()),
        "muted": sorted(visit.seat.muted),
        "proposal": proposal._asdict() if proposal else None,
    }


def _player(visit: Visit, number: int, scene: Scene, sheet: ScoreSheet) -> Json:
    return {
        "name": scene.names[number],
        "colour": paint(seat_colour(number)),
        "score": sheet.scores[number] if sheet.lines and number not in sheet.unranked else None,
        "to_move": number in scene.to_move,
        "away": number in visit.session.people and not visit.table.is_present(number),
        "stand_in": visit.session.stand_ins.get(number),
    }


def _choice(visit: Visit, scene: Scene, renderer: Renderer) -> Json:
    menu = visit.menu
    explanation, objection = None, menu.reminder
    if menu.tapped and menu.tapped in renderer.spots:
        explanation = visit.table.controls.explain(menu.tapped, _as_drafted(menu, scene))
        objection = visit.seat.refusal(menu.tapped, menu.gesture)
    return {
        "question_id": visit.question_id,
        "path": list(menu.path),
        "offers": [_offer(offer) for offer in menu.offers],
        "held": menu.held,
        "trail": menu.gesture.trail,
        "shortlist": menu.shortlist,
        "highlighted": menu.highlighted,
        "hint": _offer(menu.hint) if menu.hint else None,
        "explanation": explanation or "",
        "objection": {"text": objection.reason, "rule": objection.rule} if objection else None,
    }


def _as_drafted(menu: Menu, scene: Scene) -> Scene:
    """The scene in which a piece has gone along its trail."""
    picture = menu.gesture.picture
    return picture.scene if menu.gesture.trail and isinstance(picture, Preview) else scene


def _offer(offer: Offer) -> Json:
    return {"label": offer.label, "note": offer.note, "final": offer.is_final, "spot": offer.spot}


def _status(visit: Visit, scene: Scene) -> Json:
    """The state, and the sentence that says what the game is waiting for."""
    table, session = visit.table, visit.session
    if scene.result:
        question = verdict(scene.result, visit.seat.score_sheet(), scene.names, session.words)
        return {"state": "over", "question": question, "scores": scores(visit)}
    if visit.is_asked:
        return _question(visit)
    if table.is_private and (turn := table.bot_turn):
        question = _("{name} is playing…").format(name=scene.names[turn.seat])
        return {"state": "waiting", "question": question}
    if visit.awaited and visit.awaited.number is not None:
        question = _("Pass the device to {name}.").format(name=scene.names[visit.awaited.number])
        return {"state": "choosing", "question": question, "curtain": visit.awaited.number}
    if not scene.to_move:
        return {"state": "over", "question": _("The game is halted."), "scores": scores(visit)}
    return {"state": "waiting", "question": notices.waiting(table)}


def _question(visit: Visit) -> Json:
    request = visit.seat.request
    assert request is not None
    question = visit.menu.gesture.question or request.question
    others = notices.waiting(visit.table, but=request.seat)
    return {
        "state": "choosing",
        "question": question,
        "rule": request.prompt.rule,
        "asked": request.seat,
        "others": "" if visit.has_everybody else others,
        "routine": visit.routine,
        "luck": request.luck and how_to_answer(request.luck, visit.session.words, question),
    }


# Replies


def refusal(error: TavoliereError) -> Json:
    """Why a message did nothing, with the rule if there is one."""
    rule = error.rule if isinstance(error, IllegalMove) else None
    return {"kind": "refusal", "text": str(error).removesuffix(f" ({rule})"), "rule": rule}


def scores(visit: Visit) -> Json:
    rows = score_rows(visit.seat.score_sheet(), visit.session.game)
    return {"kind": "scores", "names": visit.session.names, "rows": [row._asdict() for row in rows]}


def whole_log(visit: Visit) -> Json:
    if visit.moment is not None:
        return {"kind": "log", "log": _replayed_log(visit, visit.moment, 0)}
    return {"kind": "log", "log": _chapters(news.log(visit.table, visit.seat))}


def _replayed_log(visit: Visit, moment: int, first: int) -> list[Json]:
    timeline = visit.timeline
    earlier = timeline.leading_to(moment - 1, first=first) if moment else []
    return _chapters(news.story(visit.table, earlier, timeline.leading_to(moment)))


def _chapters(log: Sequence[news.Chapter]) -> list[Json]:
    return [{"heading": title, "lines": [_line(line) for line in lines]} for title, lines in log]


def _line(line: news.Line) -> Json:
    return {"text": line.text, "rule": line.rule, "new": line.is_new}
