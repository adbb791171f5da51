"""`Playing`: what the full screen adds to a session, where a gesture is several moves."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from tavoliere import PUBLIC, Deck, Dice, Event, Move
from tavoliere.display import Scene, Screen
from tavoliere.display.screen import Gesture, Offer

from ..language import _
from ..session import Reader, Session, Turn


class Playing:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.screen = Screen.of(session.match.game, session.match.options)
        self.joined = True  # False lists the moves one by one
        self._seen: dict[Reader, int] = {}
        # Where each gesture starts and ends in the match's history.
        self._gestures: list[range] = []
        # The rest of a gesture that a referee's draw has interrupted.
        self._interrupted: tuple[int, Sequence[Move]] | None = None

    def scene(self, reader: Reader) -> Scene:
        """At the end everything is shown, but still from the reader's side of the table."""
        scene = self.session.scene(reader)
        return scene._replace(seat=reader) if scene.result and reader != PUBLIC else scene

    def events(self, reader: Reader) -> tuple[list[Event], int]:
        """What a reader knows, and how much of it came before their last move."""
        events = self.session.match.events(reader)
        return events, min(self._seen.get(reader, 0), len(events))

    def gesture(self, turn: Turn, scene: Scene) -> Gesture:
        match = self.session.match
        if luck := match.luck:
            if isinstance(luck.source, Deck):
                return Gesture([self._item(item) for item in luck.source])
            return self._faces(luck.source, ())
        assert turn.seat is not None
        if self.joined:
            gesture = self.screen.gesture(scene, match.imagine(turn.seat, 0))
            if gesture.offers:
                return gesture
        return Gesture([self.screen.offer(move, scene)._replace(key="") for move in scene.moves])

    def play(self, turn: Turn, moves: Sequence[Move]) -> None:
        """Play an offer's moves, or give a referee's game the luck that it names."""
        if turn.kind == "luck":
            self.type(turn, " ".join(moves))
        else:
            self._note_seen(turn.reader)
            self._play(cast(int, turn.seat), moves)

    def type(self, turn: Turn, text: str) -> None:
        session, start = self.session, len(self.session.match.history)
        self._note_seen(turn.reader)
        if turn.kind != "luck":
            session.play_line(cast(int, turn.seat), text)
            self._gestures.append(range(start + 1, len(session.match.history)))
            return
        session.supply(text)
        if self._interrupted and not session.match.luck:
            self._play(*self._interrupted)

    def undo_warning(self) -> str:
        """Why undoing the whole of the last gesture would be unfair, if it would."""
        mover, session = self._last_mover(), self.session
        warning = self._undo(Session(session.match.copy()), mover)
        if mover == PUBLIC or mover == session.holder or len(session.people) < 2:
            return warning
        whose = _("The last move was made by {name}.").format(name=session.match.names[mover])
        return f"{whose} {warning}".strip()

    def undo(self) -> None:
        """Take back the last gesture of any person, since all of them are at this screen."""
        mover = self._last_mover()
        self._undo(self.session, mover)
        length = len(self.session.match.history)
        self._gestures = [span for span in self._gestures if span.stop <= length]
        self._interrupted = None
        self._seen.clear()
        self._note_seen(mover)

    def _last_mover(self) -> Reader:
        people = self.session.people
        given = (it.seat for it in reversed(self.session.match.history) if it.given)
        return next((seat for seat in given if seat is not None and seat in people), PUBLIC)

    def _undo(self, session: Session, reader: Reader) -> str:
        warnings = []
        while True:
            warnings.append(session.undo_warning(reader) or "")
            session.undo(reader)
            if not any(len(session.match.history) in span for span in self._gestures):
                return max(warnings, key=len)

    def _play(self, seat: int, moves: Sequence[Move]) -> None:
        """Play as many moves as are legal: a gesture was planned on luck that was imagined."""
        session, trial, count = self.session, self.session.match.copy(), 0
        start = len(trial.history)
        while count < len(moves) and moves[count] in trial.moves(seat):
            trial.play(seat, moves[count])
            count += 1
        resumed, self._interrupted = self._interrupted, None
        if count or not resumed:
            session.play(seat, *moves[: max(count, 1)])
        if trial.luck and 0 < count < len(moves):
            self._interrupted = seat, moves[count:]
        self._gestures.append(range(start + 1, len(session.match.history)))

    def _note_seen(self, reader: Reader) -> None:
        for onlooker in {reader, PUBLIC}:
            self._seen[onlooker] = len(self.session.match.events(onlooker))

    # A referee's offers hold, in place of moves, the words that could have been typed.

    def _item(self, item: int | str) -> Offer:
        number, label = _digits(item), self.session.words.term(item)
        return Offer(label, (Move(item),), spot=number or None, key=number)

    def _faces(self, dice: Dice, given: tuple[Move, ...]) -> Gesture:
        die, term, offers = dice[len(given)], self.session.words.term, []
        for face in dict.fromkeys(die.faces):
            faces = (*given, Move(face))
            offer = Offer(term(face), key=_digits(face))
            if len(faces) == len(dice):
                offers.append(offer._replace(moves=faces))
            else:
                offers.append(offer._replace(then=partial(self._faces, dice, faces)))
        question = _("What does die {number} of {count} show ({die})?")
        question = question.format(number=len(given) + 1, count=len(dice), die=term(die.name))
        return Gesture(offers, question if given else "")


def _digits(outcome: int | str) -> str:
    return str(outcome) if isinstance(outcome, int) else ""
