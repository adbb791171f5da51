"""`Seat`: all that one person may do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ..bots import Advice, advise
from ..display import Controls, Gesture, Offer, Preview, Scene
from ..errors import IllegalMove, ImpossibleLuck, TavoliereError
from ..language import _
from ..match import Match
from ..rules.events import PUBLIC, Onlooker
from ..rules.moves import Move, Refusal
from ..text import quoted
from . import referee
from .consent import Proposal, Purpose
from .host import Host, StaleChoice, stale
from .outlook import Outlook
from .sequences import legal_start, play_sequence


class Seat(Outlook):
    """One person's door to a match, made by `Session.seat`. It gives no other seat's secrets.

    Whatever changes the game takes the `revision` at which the person was asked. If their choice
    has changed since, it raises `StaleChoice`.
    """

    def __init__(self, host: Host, reader: Onlooker) -> None:
        super().__init__(host, reader)
        # The rest of a gesture that a referee's draw has interrupted.
        self._interrupted: Sequence[Move] = ()

    # What the person is offered

    def gesture(self, *, joined: bool = True) -> Gesture:
        """What the person can do. Unless they are `joined`, moves are offered one by one."""
        match, controls = self._match, self._host.controls
        if not self.is_asked:
            return Gesture([])
        if luck := match.luck:
            return referee.gesture(luck, self._host.words)
        scene = self.scene
        if joined:
            gesture = controls.gesture(scene, match.imagine(self._mover, 0))
            if gesture.offers:
                return gesture
        return Gesture([self.offer(move, scene) for move in scene.moves])

    def refusal(self, spot: str, gesture: Gesture) -> Refusal | None:
        """Why no offer in one of this seat's gestures has a spot of the picture, with the rule."""
        is_offered = any(offer.spot == spot for offer in gesture.offers)
        if self._match.luck or not gesture.offers or is_offered:
            return None
        if gesture.refusal:
            return gesture.refusal(spot)
        return self._host.controls.refusal(spot, self.scene, self._match.imagine(self._mover, 0))

    def offer(self, move: Move, scene: Scene) -> Offer:
        """A single move, as a menu offers it."""
        return self._host.controls.offer(move, scene)._replace(key="")

    def adviser(self) -> Callable[[], Advice]:
        """A function that advises one move. It works on a copy, so it may run in another thread."""
        return partial(advise, self._match.copy(), self._advised)

    def hint(self) -> Callable[[], Offer]:
        """The same for a whole gesture: an offer for `choose`, whose `note` gives the reason."""
        imagined = self._match.imagine(self._advised, 0)
        return partial(_whole_hint, self._host.controls, self.scene, imagined)

    @property
    def _advised(self) -> int:
        if not self.aids:
            raise TavoliereError(_("There are no hints while the aids are off."))
        if self._mover not in self._match.to_move:
            raise IllegalMove(_("There is no move to give a hint about."))
        return self._mover

    @property
    def _mover(self) -> int:
        if self._match.luck:
            raise IllegalMove(_("The game is waiting for a roll or a draw."))
        return self._person

    # What the person may do

    def choose(self, offer: Offer, revision: int) -> Gesture | None:
        """Play an offer from `gesture`, or return the gesture that it leads on to."""
        if offer.then and not offer.moves:
            if revision != self.revision:
                raise stale(False)
            return offer.then()
        with self._acting(revision):
            if offer.moves:
                self._play_planned(offer.moves)
            else:
                self._supply(partial(self._match.supply, offer.answer))
        return None

    def play(
        self, *moves: str, revision: int | None = None, binding: bool = True
    ) -> IllegalMove | None:
        """Play one move or several, within one turn. Forced ones may be named or left out.

        If one is illegal, none is played. But that refusal could tell what an earlier move drew,
        or another secret. The moves before it then stand, and the refusal of the rest is returned.
        Turn `binding` off only for somebody who may see every secret.
        """
        with self._acting(revision):
            return play_sequence(self._match, self._mover, moves, binding)

    def enter(self, text: str, revision: int | None = None) -> IllegalMove | None:
        """`play` the moves that a person typed, or give a referee's game their roll or draw."""
        words = self._host.words
        with self._acting(revision):
            if not self._match.luck:
                moves = words.sequence(text, self.scene) or [text]
                return play_sequence(self._match, self._mover, moves)
            self._supply(partial(referee.enter, self._match, text, words, lambda: self.is_asked))
            return None

    def rename(self, persona: str) -> None:
        """Name the person's own piece."""
        if self.number is None or self._host.words.persona(self.scene, self.number) is None:
            raise TavoliereError(_("This game has no character to name."))
        with self._host.changing(self.reader, None):
            self._match.rename(self.number, persona)

    @property
    def muted(self) -> frozenset[str]:
        """The prompts, among `Controls.mutable`, that are answered for the person if they can be.

        Muting one that is being asked answers it.
        """
        if self.number is None:
            return frozenset()
        return self._host.muted.get(self.number, frozenset())

    @muted.setter
    def muted(self, prompts: Iterable[str]) -> None:
        host, prompts = self._host, frozenset(prompts)
        if unknown := prompts - host.controls.mutable().keys():
            message = _("{name} is not a question that can be turned off.")
            raise TavoliereError(message.format(name=quoted(min(unknown))))
        if prompts != self.muted:
            host.muted[self._person] = prompts
            if self._prompt and self._prompt.name in prompts:
                with host.changing(self.reader, None):
                    host.told[self.reader] = self._match.length
                    host.answer_muted()
                    if self._match.length > host.told[self.reader]:
                        host.consent.lapse()

    # Going back

    def undo_warning(self, *, gesture: bool = True) -> str | None:
        """Why `undo` would be unfair, if it would. With nothing to undo, it raises an error."""
        return self._host.plan_undo(self.number, gesture).warning

    def undo(self, *, gesture: bool = True) -> None:
        """Go back to before this person's last gesture, or else only their last move.

        In a referee's game, go back to before the last thing that anybody gave.
        """
        host = self._host
        with host.changing(self.reader, None) as overtaken:
            if overtaken:  # neither the warning nor anybody's consent covered those moves
                raise stale(True)
            host.take_back(host.plan_undo(self.number, gesture), self.reader)
            self._interrupted = ()

    def propose(self, wish: Purpose, *, gesture: bool = True) -> bool:
        """Ask the other people's leave, for people who do not share a screen.

        It is true if none is needed: an undo is free until something is revealed or answered.
        """
        host, seat = self._host, self._person
        undo = host.plan_undo(seat, gesture) if wish == "undo" else None
        awaited = host.concerned(seat, undo)
        if undo and (not awaited or undo.is_free):
            return True
        return host.consent.ask(Proposal(wish, seat, awaited, undo=undo, gesture=gesture))

    def answer(self, agrees: bool, number: int | None = None) -> bool:
        """Agree to the session's `proposal`, or refuse or withdraw it. True if that carries it.

        Give the `number` of the proposal that the person was shown, so that a late answer is not
        counted for another.
        """
        seat, consent = self._person, self._host.consent
        if consent.open is None or number not in (None, consent.open.number):
            raise StaleChoice(_("That request has ended, so your answer was not counted."))
        return consent.answer(seat, agrees)

    @property
    def _person(self) -> int:
        if self.number is None:
            raise IllegalMove(_("An onlooker has no move."))
        return self.number

    @contextmanager
    def _acting(self, revision: int | None) -> Iterator[None]:
        host = self._host
        with host.changing(self.reader, revision):
            if self.number in host.stand_ins:
                raise TavoliereError(_("A bot is playing your seat. Take it back first."))
            length = self._match.length
            yield
            host.consent.lapse()
            host.revise(self._match.since(length))
            host.gestures.append(range(length, self._match.length))
            host.told[self.reader] = length
            if self._match.events(PUBLIC, since=length):  # a secret move must leave no trace
                host.told[PUBLIC] = length
            host.answer_muted()

    def _supply(self, give: Callable[[], None]) -> None:
        if self._match.luck is None or not self.is_asked:
            raise ImpossibleLuck(_("The game is not waiting for a roll or a draw."))
        give()
        if self._interrupted and not self._match.luck:
            moves, self._interrupted = self._interrupted, ()
            if moves[0] in self._match.moves(self._mover):
                self._play_planned(moves)

    def _play_planned(self, moves: Sequence[Move]) -> None:
        """Play as many moves as are legal: a gesture was planned on luck that was imagined."""
        count = max(legal_start(self._match, self._mover, moves), 1)
        play_sequence(self._match, self._mover, moves[:count])
        self._interrupted = moves[count:] if self._match.luck else ()


def _whole_hint(controls: Controls, scene: Scene, imagined: Match) -> Offer:
    """A hint for a whole gesture, such as a walk, made of the moves that `@smart` would play."""
    assert scene.seat is not None
    offer = controls.hint(_advice(imagined.copy(), scene.seat), scene, imagined)
    if not isinstance(offer.picture, Preview):
        offer = offer._replace(picture=Preview(scene, (offer.spot,) if offer.spot else ()))
    return offer._replace(key="")


def _advice(trial: Match, seat: int) -> Iterator[Advice]:
    while seat in trial.to_move:
        advice = advise(trial, seat)
        yield advice
        trial.play(seat, advice.move)
