"""`Seat`: all that one person may know and do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from ..bots import Advice, advise
from ..components import ScoreSheet
from ..display import Gesture, Offer, Scene
from ..errors import IllegalMove, ImpossibleLuck, TavoliereError
from ..language import _
from ..match import Luck, Match
from ..match.report import report
from ..rules.events import PUBLIC, Event, Onlooker
from ..rules.moves import Move, Refusal
from ..rules.state import Prompt
from ..text import quoted
from . import hints, news, referee, undo
from .consent import Proposal, Wish
from .host import Host, stale
from .sequences import legal_start, play_whole


class Request(NamedTuple):
    """What a seat is asked for: a move, or a referee's `luck`, which may be another `seat`'s."""

    seat: int | None
    prompt: Prompt
    question: str
    luck: Luck | None


class Seat:
    """One person's door to a match, made by `Session.seat`. It gives no other seat's secrets.

    Whatever changes the game is done whole or not at all, and takes the `revision` at which the
    person was asked. If their choice has changed since, it raises `StaleChoice`.
    """

    def __init__(self, host: Host, reader: Onlooker) -> None:
        self._host = host
        host.match.view(reader)  # refuses a seat that the table does not have
        self.reader = reader
        self.number = reader if isinstance(reader, int) else None
        """The seat's number, unless it is an onlooker's."""
        self.veiled = False
        """Others can see the screen: show only what is public, unless the choice needs more."""
        # The rest of a gesture that a referee's draw has interrupted.
        self._interrupted: Sequence[Move] = ()

    @property
    def _match(self) -> Match:
        return self._host.match

    # How the person likes to play

    @property
    def aids(self) -> bool:
        """Without them there are no hints, and nothing shown solves the game's puzzle."""
        return self._host.own_aids.get(self.reader, self._host.aids)

    @aids.setter
    def aids(self, aids: bool) -> None:
        self._host.own_aids[self.reader] = aids

    @property
    def muted(self) -> frozenset[str]:
        """The prompts, among `Controls.mutable`, that are answered for the person if they can be.

        Muting one that is being asked answers it.
        """
        return (
            frozenset() if self.number is None else self._host.muted.get(self.number, frozenset())
        )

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

    # What the person may know

    @property
    def scene(self) -> Scene:
        """The position. A finished game shows everything, still from this side of the table."""
        match = self._match
        if match.result:
            return Scene.of(match)._replace(seat=self.number, aids=self.aids)
        scene = Scene.of(match, self.reader)._replace(aids=self.aids)
        return scene if self._shown == self.reader else scene._replace(view=match.view(PUBLIC))

    @property
    def _shown(self) -> Onlooker:
        """Whose knowledge is shown."""
        return PUBLIC if self.veiled and self._can_be_veiled else self.reader

    @property
    def _can_be_veiled(self) -> bool:
        prompt = self._prompt
        return not ((prompt and prompt.secret) or self._host.controls.needs_secrets(prompt))

    @property
    def _prompt(self) -> Prompt | None:
        if luck := self._match.luck:
            return luck.prompt
        return None if self.number is None else self._match.prompt(self.number)

    @property
    def revision(self) -> int:
        """A number that changes when this seat's choice does, and not when another seat moves."""
        return self._host.revision(self.reader)

    @property
    def is_asked(self) -> bool:
        """Is there a move to make? Anybody may give the luck of a bot, or of the table."""
        if luck := self._match.luck:
            return luck.seat == self.number or luck.seat not in self._host.people
        return self.number in self._match.to_move and self.number not in self._host.stand_ins

    @property
    def request(self) -> Request | None:
        """What this seat is asked for; or else the roll or draw that everybody waits for."""
        match, luck = self._match, self._match.luck
        seat = luck.seat if luck else self.number
        if (prompt := self._prompt) is None:
            return None
        # Dice are named from their owner's scene, of which nothing else is shown.
        scene = Scene.of(match, seat)._replace(aids=self.aids)
        return Request(seat, prompt, self._host.words.question(prompt, scene), luck)

    def news(self) -> list[Event]:
        """What the person has not been told yet. At first, that is all since they last moved."""
        events = self._match.events(self._shown, since=self._told)
        self._host.told[self.reader] = self._match.length
        return events

    def log(self, entries: int | None = None) -> tuple[list[Event], list[Event]]:
        """What they have been told, and the news: all of it, or so many entries of history."""
        return news.log(self._match, self._shown, self._told, entries)

    @property
    def bookmark(self) -> int:
        """A place in the game for `since`. It counts secret moves too, so it is not for showing."""
        return self._match.length

    def since(self, bookmark: int) -> list[Event]:
        """What has happened after a `bookmark`. It marks nothing as told."""
        return self._match.events(self._shown, since=bookmark)

    @property
    def _told(self) -> int:
        if self.reader not in self._host.told:
            self._host.told[self.reader] = news.before_last_choice(self._match, self.reader)
        return self._host.told[self.reader]

    @property
    def has_secret(self) -> bool:
        """Would this seat's question, news or view tell an onlooker something hidden?"""
        return self.number is not None and news.has_secret(self._match, self.number, self._told)

    @property
    def needs_secret(self) -> bool:
        """Would it do so even if it were `veiled`?"""
        return not self._can_be_veiled and self.has_secret

    def score_sheet(self) -> ScoreSheet:
        """The scores as they stand, without any that would give a secret away."""
        return self._match.score_sheet(self._shown)

    def report(self, moves_of: int | None = None) -> dict[str, Any]:
        """Where the game stands, as JSON data."""
        return report(self._match, self.reader, moves_of=moves_of)

    def gesture(self, *, joined: bool = True) -> Gesture:
        """What the person can do. Unless they are `joined`, moves are offered one by one."""
        match, controls = self._match, self._host.controls
        if not self.is_asked:
            return Gesture([])
        if luck := match.luck:
            return referee.gesture(luck, self._host.words)
        scene = self.scene
        if joined and (gesture := controls.gesture(scene, match.imagine(self._mover, 0))).offers:
            return gesture
        return Gesture([self.offer(move, scene) for move in scene.moves])

    def refusal(self, spot: str, gesture: Gesture) -> Refusal | None:
        """Why no offer in one of this seat's gestures has a spot of the picture, with the rule."""
        if self._match.luck or not gesture.offers or spot in (it.spot for it in gesture.offers):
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
        return partial(hints.whole, self._host.controls, self.scene, imagined)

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

    def play(self, *moves: str, revision: int | None = None, binding: bool = False) -> None:
        """Play one move or several, within one turn. Forced ones may be named or left out.

        A refusal after a draw tells what was drawn. So if they are `binding`, the moves up to a
        draw stand, and of the rest as many are played as are legal.
        """
        with self._acting(revision):
            play_whole(self._match, self._mover, moves, binding)

    def enter(self, text: str, revision: int | None = None) -> None:
        """Play the moves that a person typed, or give a referee's game their roll or draw."""
        words = self._host.words
        with self._acting(revision):
            if self._match.luck:
                self._supply(
                    partial(referee.enter, self._match, text, words, lambda: self.is_asked)
                )
            else:
                play_whole(self._match, self._mover, words.sequence(text, self.scene) or [text])

    def rename(self, persona: str) -> None:
        """Name the person's own piece."""
        if self.number is None or self._host.words.persona(self.scene, self.number) is None:
            raise TavoliereError(_("This game has no character to name."))
        with self._host.changing(self.reader, None):
            self._match.rename(self.number, persona)

    def undo_warning(self, *, gesture: bool = True) -> str | None:
        """Why `undo` would be unfair, if it would. With nothing to undo, it raises an error."""
        return undo.warning(self._match, self._undo_point(gesture), self._host.people)

    def undo(self, *, gesture: bool = True) -> None:
        """Go back to before this person's last gesture, or else only their last move.

        In a referee's game, go back to before the last thing that anybody gave.
        """
        host = self._host
        with host.changing(self.reader, None) as overtaken:
            if overtaken:  # the warning did not cover those moves
                raise stale(True)
            length = self._undo_point(gesture)
            kept = undo.unaffected(self._match, length, host.people)
            taken_back = self._match.since(length)[: -len(kept) or None]
            undo.rewind(self._match, length)
            for entry in kept:
                self._match.apply(entry)
            host.revise(taken_back)
            host.gestures = undo.gestures_left(host.gestures, length, len(taken_back))
            host.unasked = undo.gestures_left(host.unasked, length, len(taken_back))
            # Those who had been told further start again from their own last choice.
            host.told, host.proposal, self._interrupted = {self.reader: length}, None, ()

    def propose(self, wish: Wish) -> bool:
        """Ask the other people's leave, for people who do not share a screen.

        It is true if none is needed: an undo is free until something is revealed or answered.
        """
        host, seat = self._host, self._person
        if wish == "undo" and undo.is_free(self._match, self._undo_point(True), host.people):
            return True
        if host.proposal and host.proposal.is_open:
            return self.answer(True) if host.proposal.wish == wish == "rematch" else False
        host.proposal = Proposal(wish, seat, {*host.people} - host.stand_ins.keys())
        return self.answer(True)

    def answer(self, agrees: bool) -> bool:
        """Agree to the session's `proposal`, or refuse or withdraw it. True if that carries it."""
        host, seat = self._host, self._person
        if not (host.proposal and host.proposal.is_open):
            raise stale(False)
        host.proposal.awaited.discard(seat)
        if not agrees:
            host.proposal.refused_by = seat
        carried = agrees and not host.proposal.awaited
        if carried or host.proposal.refused_by == host.proposal.seat:
            host.proposal = None
        return carried

    @property
    def _person(self) -> int:
        if self.number is None:
            raise IllegalMove(_("An onlooker has no move."))
        return self.number

    def _undo_point(self, gesture: bool) -> int:
        host = self._host
        seats = host.people if self._match.state.referee else [self.number]
        return undo.point(host.chosen(), seats, host.gestures if gesture else ())

    @contextmanager
    def _acting(self, revision: int | None) -> Iterator[None]:
        host = self._host
        with host.changing(self.reader, revision):
            if self.number in host.stand_ins:
                raise TavoliereError(_("A bot is playing your seat. Take it back first."))
            length = self._match.length
            yield
            host.proposal = None
            host.revise(self._match.since(length))
            host.gestures.append(range(length, self._match.length))
            host.told |= {self.reader: length, PUBLIC: length}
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
        play_whole(self._match, self._mover, moves[:count])
        self._interrupted = moves[count:] if self._match.luck else ()
