"""`Visitor`: one device's messages, and the frames that it is sent."""

from tavoliere.language import LANGUAGES, speaking
from tavoliere.session.host import stale
from tavoliere.session.visit import Visit

from . import frames
from . import messages as said
from .messages import Json
from .renderer import Renderer

_LONGEST_TRACE = 32  # spots, each of which may start a search


class Visitor:
    """Each message gets any reply. Whoever carries them then asks for a frame."""

    def __init__(self, visit: Visit, renderer: Renderer, language: str = "en") -> None:
        self.visit = visit
        self.language = spoken(language)
        self._renderer = renderer
        self._last_frame: Json = {}

    def frame(self) -> Json | None:
        """What the device should show, unless it does already. A repeat would tell of a secret."""
        visit = self.visit
        with speaking(self.language):
            visit.refresh()
            if visit.moment is None:
                frame = frames.live(visit, self._renderer)
            else:
                frame = frames.replayed(visit, self._renderer, visit.moment)
            if frame == self._last_frame:
                return None
            self._last_frame = frame
            return frame | self._renderer.attachments(visit.session)

    def receive(self, data: Json) -> Json | None:
        """Act on a message, and perhaps reply. A `TavoliereError` refuses it."""
        with speaking(self.language):
            message = said.read(data, said.AT_A_TABLE)
            if isinstance(message, said.Settings):
                self.language = apply_settings(message, self.visit)
            elif isinstance(message, said.Resize):
                self._renderer.resize(message.width, message.height)
            else:
                self.visit.refresh()
                return self._answer(message)
        return None

    def _answer(self, message: object) -> Json | None:
        visit = self.visit
        match message:
            case said.Open():
                self._use_menu(message)
            case said.Enter(revision, text):
                self._require(revision)
                rest = visit.enter(text)
                return frames.refusal(rest) if rest else None
            case said.Draft(question_id, path):
                visit.keep_draft(question_id, path)
            case said.Undo(revision, sure):
                self._require(revision)
                if not sure and (warning := visit.undo_warning()):
                    return {"kind": "warning", "text": warning}
                visit.undo()
            case said.Rematch(revision):
                self._require(revision)
                visit.rematch()
            case said.Answer(number, agrees):
                visit.answer(number, agrees)
            case said.Ready(seat):
                visit.lift_curtain(seat)
            case said.Reveal():
                visit.keyboard.peek()
            case said.Delegate():
                visit.leave_to_bot()
            case said.Reclaim():
                visit.reclaim()
            case said.Rename(persona):
                visit.rename(persona)
            case said.Mute(prompts) if visit.seat.number is not None:
                visit.mute(prompts, [visit.seat.number])
            case said.Replay(moment):
                visit.replay(moment)
            case said.Rule(number, others):
                return self._renderer.rules(visit.session, [number, *others] if number else [])
            case said.Scores():
                return frames.scores(visit)
            case said.Log():
                return frames.whole_log(visit)
        return None

    def _require(self, revision: int) -> None:
        if revision != self.visit.revision:
            raise stale(False)

    def _use_menu(self, message: said.Open) -> None:
        visit, menu = self.visit, self.visit.menu
        # Only a move is worth refusing. The next frame shows why anything else did nothing.
        if isinstance(message, said.Choose | said.Follow):
            self._require(message.revision)
        elif message.revision != visit.revision:
            return
        if message.path != menu.path:
            menu.open(message.path)
        match message:
            case said.Highlight(offer=place):
                menu.highlight(place)
            case said.Tap(spots=spots, dragged=None) if offer := menu.confirmed_by(spots):
                visit.choose(offer)
            case said.Tap(spots=spots, dragged=None):
                menu.tap(spots)
            case said.Tap(spots=spots, dragged=str(dragged)):
                menu.drag(dragged, spots)
            case said.Trace(spots=spots):
                menu.trace(spots[:_LONGEST_TRACE])
            case said.Hint():
                menu.open(menu.path)
                menu.hint = visit.seat.hint()()
            case said.Choose(offer=place) if menu.offer(place).is_final:
                visit.choose(menu.offer(place))
            case said.Choose(offer=place):
                menu.follow(place)
            case said.Follow() if menu.hint:
                visit.choose(menu.hint)
            case _:
                menu.open(menu.path)


def spoken(language: str) -> str:
    """The language in which to answer a device that asks for this one."""
    return language if language in LANGUAGES else "en"


def apply_settings(settings: said.Settings, visit: Visit) -> str:
    """Give a visit a device's settings, and return its language."""
    visit.set_aids(settings.aids)
    visit.joined = settings.joined
    if settings.muted is not None:
        visit.mute(settings.muted, visit.seats)
    return spoken(settings.language)
