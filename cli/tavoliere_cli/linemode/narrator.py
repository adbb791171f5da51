"""`Narrator`: it tells a device at the prompt whatever is new at its table."""

from tavoliere.display import Scene, Words
from tavoliere.display.stages import PartialMove
from tavoliere.display.story import headlines
from tavoliere.session import notices
from tavoliere.session.visit import Visit

from ..language import _
from . import stages
from .frame import asking, show_choice, show_position, show_stage, story, waiting
from .paper import Paper


class Narrator:
    """A question that stands is not put again, and neither is a notice.

    Attributes:
        notice: What to say along with the next question.
        news: The paragraphs that led up to the question.
        hinted: The moves of the hint, once one has been given for the question.
    """

    def __init__(self, visit: Visit, paper: Paper) -> None:
        self.visit = visit
        self.paper = paper
        self.notice = ""
        self.news: list[str] = []
        self.hinted: tuple[str, ...] = ()
        self._headlines: list[str] = []
        self._session = visit.session
        self._history_version = visit.table.history_version
        self._situation: object = None
        self._must_repeat = False
        self._is_new_here = True
        self._standing: list[str] = []

    @property
    def words(self) -> Words:
        return self.visit.session.words

    @property
    def scene(self) -> Scene:
        """The position, with the moves in the order of their numbers."""
        scene = self.visit.seat.scene
        return scene if self.visit.is_asked else scene._replace(moves=[])

    @property
    def kinds(self) -> list[PartialMove]:
        """Each kind of move, if any is asked in stages."""
        return [stages.so_far(offer) for offer in self.visit.menu.first.offers]

    def repeat_question(self, notice: str = "") -> None:
        """Have the question put again at the next `catch_up`, though it may not have changed."""
        self.notice = notice
        self._must_repeat = True

    def catch_up(self) -> None:
        """Say whatever has changed since the last call."""
        visit = self.visit
        self._refresh()
        is_over = bool(visit.session.result)
        question = (visit.seat, visit.revision) if visit.is_asked else None
        situation = visit.session, is_over, visit.awaited, question
        has_changed = situation != self._situation
        if visit.awaited:
            if has_changed:
                self.paper.wipe()
        elif visit.is_asked and (has_changed or self._must_repeat):
            self._put_question(is_new=has_changed)
        elif has_changed:
            self._start_waiting()
        else:
            self.tell_news()
        self._situation = situation
        self._must_repeat = False
        if not visit.awaited:
            self._tell_standing()

    def _start_waiting(self) -> None:
        """Nothing is asked here now."""
        has_stopped = not self.visit.session.to_move
        if self._is_new_here or has_stopped:
            self._show_outcome()
            return
        self.tell_news()
        # Whoever has just moved wants to hear again whom the game waits for.
        self._standing = [line for line in self._standing if line != self._others]

    def _refresh(self) -> None:
        visit = self.visit
        keyboard = visit.keyboard
        exposed = keyboard.holder if keyboard.is_exposed else None
        visit.refresh()
        if exposed and keyboard.holder is not exposed:
            self.paper.wipe()
        if visit.session is not self._session:
            self._session = visit.session
            self._is_new_here = True
            self.paper.say(_("The rematch begins."), "bold")

    def _unread(self) -> tuple[list[str], list[str]]:
        """The paragraphs that have not been told yet, and their headlines."""
        visit, names = self.visit, self.visit.session.names
        undos, events = visit.news.unread(visit.seat)
        if visit.has_everybody:
            undos = []  # they all saw it asked for
            if self._history_version != visit.table.history_version:
                events = visit.seat.log()[1]  # what led up to the question that has come back
        self._history_version = visit.table.history_version
        leading = [headline.text for headline in headlines(self.words, events, names)]
        return undos + story(events, names, self.words), undos + leading

    def tell_news(self) -> None:
        for paragraph in self._unread()[0]:
            self.paper.say(paragraph)

    def _put_question(self, *, is_new: bool) -> None:
        if is_new:
            self.news = []
            self._headlines = []
            self.hinted = ()
        news, leading = self._unread()
        self.news += news
        self._headlines += leading
        self.look()
        self._is_new_here = False
        self._standing.append(self._others)  # it is among the tips

    def _show_outcome(self) -> None:
        """Show the position to somebody who has just come, or once the game has stopped."""
        visit = self.visit
        self.paper.say()
        self.tell_news()
        self.look()
        self._is_new_here = False
        self._standing.append(waiting(visit.seat, visit.seat.scene))  # the position ends with it
        if visit.session.result and self.paper.has_person and not visit.table.is_private:
            self.paper.say(_("Type rematch, replay or quit."), "dim")

    def look(self) -> None:
        """Show the position, with any question."""
        visit = self.visit
        request = visit.seat.request
        if not visit.is_asked or request is None:
            show_position(self.paper, visit.seat, self.words, [])
        elif move := stages.asked(visit.menu):
            show_stage(self.paper, self.scene, self.words, move)
        else:
            notice = self.notice or self._advice()
            self.notice = ""
            show_choice(
                self.paper,
                self.scene,
                self.words,
                asking(request, self.words),
                news=[*self.news, notice] if notice else self.news,
                kinds=self.kinds,
                headlines=self._headlines,
                tips=self._tips(),
            )

    def _advice(self) -> str:
        """How to answer, for a newcomer. Stages bring advice of their own."""
        if not self._is_new_here:
            return ""
        if self.visit.session.refereed:
            return _("Type each roll, draw and move as it happens, or else help.")
        return "" if self.kinds else _("Type a move's number or its notation, or else help.")

    def _tips(self) -> list[str]:
        """What is worth knowing just now."""
        visit, scene = self.visit, self.scene
        tips = [self._others] if self._others else []
        if not self.paper.has_person:
            return tips
        if invitation := self.words.invitation(scene):
            tips.append(f"{invitation} {_('To name them, type: name TEXT')}")
        if visit.routine:
            tips.append(_("Type mute to be asked this only when you have to act."))
        if visit.can_peek:
            tips.append(_("Type peek to see your cards."))
        return tips

    @property
    def _others(self) -> str:
        """Who is being waited for at other devices."""
        visit = self.visit
        if visit.has_everybody:
            return ""
        return notices.waiting(visit.table, but=visit.seat.number if visit.is_asked else None)

    def _tell_standing(self) -> None:
        """Say each thing that is the matter once, for as long as it holds."""
        visit = self.visit
        lines = [notices.trouble(visit.table), self._others]
        if visit.has_stand_in:
            lines.append(_("A bot is playing your seat. Type reclaim to take it back."))
        if proposal := notices.proposal_notice(visit.table, visit.seats):
            advice = _("Type agree or refuse.") if proposal.role == "asked" else ""
            lines.append(f"{proposal.text} {advice}".strip())
        if self.notice:
            self.paper.say(self.notice)
            self.notice = ""
        for line in lines:
            if line and line not in self._standing:
                self.paper.say(line, "bold")
        self._standing = lines
