"""`RemoteSeat`: what stands for a `Seat` whose match is on a server."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from tavoliere import Event, ScoreSheet, TavoliereError
from tavoliere.display import Controls, Gesture, Offer, Scene, Words
from tavoliere.session import Request
from tavoliere.session.consent import Wish

from ..language import _
from ..wire.gestures import read_gesture
from .replica import Replica, understanding

_EVENTS_TO_AN_ENTRY = 2  # roughly: entries of history are not sent, since they count secret moves


class RemoteSeat:
    """Its properties need no connection. A method that does may raise `Offline`."""

    def __init__(self, replica: Replica, words: Words, *, aids: bool) -> None:
        self._replica = replica
        self._words = words
        self._controls = Controls.of(replica.game, replica.options)
        self.number = replica.standing.scene.seat
        self.wants_aids = aids

    @property
    def aids(self) -> bool:
        """The host may have turned them off for everybody."""
        return self.wants_aids and self._replica.standing.scene.aids

    @property
    def muted(self) -> frozenset[str]:
        return self._replica.standing.muted

    @muted.setter
    def muted(self, prompts: Iterable[str]) -> None:
        if (prompts := frozenset(prompts)) != self.muted:
            self._replica.change("mute", prompts=sorted(prompts))
            self._replica.muted = prompts

    @property
    def scene(self) -> Scene:
        return self._replica.standing.scene._replace(aids=self.aids)

    @property
    def revision(self) -> int:
        return self._replica.standing.revision

    @property
    def is_asked(self) -> bool:
        return self._replica.standing.is_asked

    @property
    def request(self) -> Request | None:
        if (prompt := (scene := self.scene).prompt) is None:
            return None
        return Request(self.number, prompt, self._words.question(prompt, scene), None)

    def news(self) -> list[Event]:
        replica = self._replica
        start, replica.read = replica.read, len(replica.events)
        return replica.events[start:]

    def log(self, entries: int | None = None) -> tuple[list[Event], list[Event]]:
        events, told = self._replica.events, self._replica.told
        start = 0 if entries is None else max(len(events) - entries * _EVENTS_TO_AN_ENTRY, 0)
        if start:  # a story folds a turn's events together, so it starts with a whole one
            later = range(start, len(events))
            start = next((at for at in later if events[at].kind in ("turn", "phase")), start)
        return events[start:told], events[max(start, told) :]

    @property
    def choice(self) -> object:
        """What is being asked. Unlike the `revision`, it outlasts a restart of the server."""
        scene, events = self.scene, self._replica.events
        made = sum(it.kind == "move" and it.seat == self.number for it in events)
        return self.is_asked and (made, scene.round, scene.prompt, scene.moves)

    def score_sheet(self) -> ScoreSheet:
        return self._replica.standing.scores or self._replica.fetch("scores")

    def report(self) -> dict[str, Any]:
        """Where the game last stood, as `Seat.report` has it. A watcher is told of no moves."""
        scene = self.scene
        return {
            "game": self._replica.game.id,
            "round": scene.round,
            "phase": scene.phase,
            "to_move": scene.to_move,
            "moves": [*map(str, scene.moves)],
            "position": scene.view,
            "result": scene.result and scene.result._asdict(),
        }

    def gesture(self, *, joined: bool = True) -> Gesture:
        if joined:
            return self._open(self.revision, ())
        scene = self.scene
        return Gesture([self._controls.offer(it, scene)._replace(key="") for it in scene.moves])

    def _open(self, revision: int, path: tuple[int, ...]) -> Gesture:
        """A menu cannot fail to open, so one that the server did not give says why."""
        try:
            reply = self._replica.line.ask("open", revision=revision, path=path, aids=self.aids)
            return self._gesture(reply, lambda place: self._open(revision, (*path, place)))
        except TavoliereError as error:
            again = Offer(_("Try again"), then=partial(self._open, revision, path))
            return Gesture([again], str(error))

    def _gesture(self, reply: dict[str, Any], then: Callable[[int], Gesture]) -> Gesture:
        with understanding():
            return read_gesture(reply, self._replica.codec, then)

    def hint(self) -> Callable[[], Offer]:
        if not self.aids:
            raise TavoliereError(_("There are no hints while the aids are off."))
        ask = partial(self._replica.line.ask, "hint", revision=self.revision)
        return lambda: self._gesture(ask(), lambda place: Gesture([])).offers[0]

    def choose(self, offer: Offer, revision: int) -> Gesture | None:
        if offer.then and not offer.moves:
            return offer.then()
        self._replica.change("play", revision=revision, moves=offer.moves, planned=True)
        return None

    def play(self, *moves: str, revision: int | None = None) -> None:
        revision = self.revision if revision is None else revision
        self._replica.change("play", revision=revision, moves=moves, planned=False)

    def enter(self, text: str, revision: int | None = None) -> None:
        self.play(*self._words.sequence(text, self.scene) or [text], revision=revision)

    def rename(self, persona: str) -> None:
        self._replica.change("rename", persona=persona)

    def wish(self, wish: Wish, *, sure: bool = False) -> str | None:
        """Undo or play again, once the others agree. Unless `sure`, it may only give a warning."""
        return self._replica.change("wish", revision=self.revision, wish=wish, sure=sure).get(
            "text"
        )

    def answer(self, agrees: bool) -> None:
        """Agree to what somebody has asked for, or refuse or withdraw it."""
        if (consent := self._replica.standing.consent) is None or consent.role == "told":
            raise TavoliereError(_("Nobody is asking for that any more."))
        self._replica.change("answer", wish=consent.wish, agrees=agrees)

    def take_back(self) -> None:
        """Take the seat back from a bot."""
        self._replica.change("return")
