"""`GuidedSeat`: the reader's seat in a lesson. It plays only what the lesson goes on from."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from ...display import Gesture, Offer
from ...errors import IllegalMove, ImpossibleLuck, TavoliereError
from ...files.lessons import OPPONENT, READER
from ...language import _
from ...rules.state import Prompt
from ..consent import Purpose
from ..host import Host, stale
from ..outlook import Request
from ..seat import Seat
from ..undo import rewind
from .pointing import Pointer
from .progress import Progress

_GO_ON = "go on"


class GuidedSeat(Seat):
    """Its first offer always takes the lesson further, and `undo` goes back a step."""

    def __init__(self, host: Host, progress: Progress) -> None:
        super().__init__(host, READER)
        self._progress = progress

    # A lesson counts on the aids and on every question, whatever the person likes in a game.

    @property
    def aids(self) -> bool:
        return True

    @aids.setter
    def aids(self, aids: bool) -> None:
        pass

    @property
    def muted(self) -> frozenset[str]:
        return frozenset()

    @muted.setter
    def muted(self, prompts: Iterable[str]) -> None:
        pass

    @property
    def is_asked(self) -> bool:
        return self._progress.cue.seat == READER

    @property
    def request(self) -> Request | None:
        if not self.is_asked:
            return None
        if not self._progress.due:
            question = self._instruction or _("Go on when you are ready.")
            prompt = Prompt(_GO_ON, args={}, rule=None, text="", secret=False)
            return Request(READER, prompt, question, luck=None)
        request = super().request
        return request and request._replace(question=self._instruction or request.question)

    @property
    def _instruction(self) -> str:
        return self._match.game.gettext(self._progress.step.do)

    def gesture(self, *, joined: bool = True) -> Gesture:
        progress = self._progress
        if not progress.due:
            offers = [self._going_on()] if self.is_asked else []
            return Gesture(offers, refusal=lambda spot: None)
        spots = progress.step.spots if joined and progress.opens_step else ()
        return self._pointer().guided(super().gesture(joined=joined), spots)

    def _going_on(self) -> Offer:
        if self._progress.cue is not self._progress.lesson.cues[-1]:
            return Offer(_("Go on"), answer=_GO_ON)
        label = _("Play a real game against {bot}").format(bot=OPPONENT)
        return Offer(
            label if len(self._match.players) > 1 else _("Play a real game"), answer=_GO_ON
        )

    def _pointer(self) -> Pointer:
        return Pointer(self._progress, self._match, self._host.controls, self.scene)

    def hint(self) -> Callable[[], Offer]:
        if not self._progress.due:
            raise IllegalMove(_("There is no move to give a hint about."))
        offer = self._pointer().whole()._replace(note=self._instruction)
        return lambda: offer

    def choose(self, offer: Offer, revision: int) -> Gesture | None:
        if offer.answer != _GO_ON:
            return super().choose(offer, revision)
        if revision != self.revision or self._progress.is_finished:
            raise stale(by_another_program=False)
        self._progress.go_on()
        self._host.told[READER] = self._match.length
        self._host.renew()
        return None

    @contextmanager
    def _acting(self, revision: int | None) -> Iterator[None]:
        progress = self._progress
        with super()._acting(revision):
            if not progress.due:
                raise IllegalMove(_("There is no move to make just now. Go on with the lesson."))
            length = self._match.length
            with suppress(ImpossibleLuck):  # other moves may call for other dice
                yield
            if self._match.length == length or not progress.follow(self._match):
                rewind(self._match, length)
                refusal = _("You may do that in a real game, but this lesson goes another way.")
                wanted = self._instruction or _("Try this: {move}").format(
                    move=self._pointer().whole().label
                )
                raise IllegalMove(f"{refusal} {wanted}")

    def undo_warning(self, *, gesture: bool = True) -> str | None:
        if self._progress.at == 0 and self._progress.opens_step:
            raise TavoliereError(_("There is nothing to undo."))
        return None

    def propose(self, wish: Purpose, *, gesture: bool = True) -> bool:
        return True

    def undo(self, *, gesture: bool = True) -> None:
        self.undo_warning()
        progress = self._progress
        host = self._host
        progress.go_back()
        players = host.match.players
        length = host.match.length
        host.match = progress.lesson.before(progress.at)
        host.match.players = players  # with any name that the reader has given their piece
        host.told = {}
        host.rewinds.append(range(host.match.length, length))
        host.renew()
