"""`Host`: the real match, and the one way to change it. Only a session and its seats hold it."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from ..display import Controls, Scene, Words
from ..display.written_controls import controls_of
from ..errors import TavoliereError, warn
from ..language import _
from ..match import Match
from ..match.history import Entry
from ..rules.events import PUBLIC, Onlooker
from ..rules.moves import Move
from .consent import Consent
from .storage import Storage
from .undo import Undo, rewind, spans_left


class StaleChoice(TavoliereError):
    """An answer to a question that is no longer being asked. Nothing was played."""


class UndoMark(NamedTuple):
    """The length of history to which an undo went back. Only those who saw the moves are told.

    Its `seat` is `None` if it is not known who asked, as when another program did.
    """

    length: int
    seat: int | None
    witnesses: Collection[Onlooker]


class Host:
    """`match` is replaced when another program moves in the same storage, so do not keep it."""

    def __init__(self, match: Match, storage: Storage, saved: bool, aids: bool) -> None:
        self.match = match
        self.storage = storage
        self.saved = saved
        self.people = [seat for seat, player in enumerate(match.players) if player.bot is None]
        # For each reader, the length that history had when they were last told the news.
        self.told: dict[Onlooker, int] = {}
        # The entries of history that each gesture made.
        self.gestures: list[range] = []
        # The entries that were made for people who had muted the question.
        self.unasked: list[range] = []
        self.muted: dict[int, frozenset[str]] = {}
        self.aids = aids
        # The readers who have chosen for themselves whether to have aids.
        self.own_aids: dict[Onlooker, bool] = {}
        # The bot that plays for each absent person.
        self.stand_ins: dict[int, str] = {}
        # The entries that those bots made.
        self.deputed: list[range] = []
        self.consent = Consent()
        self.undo_marks: list[UndoMark] = []
        # The entries that were taken out, each time that history was rewritten.
        self.rewinds: list[range] = []
        self._choices: dict[Onlooker, tuple[object, int]] = {}
        self.failure: TavoliereError | None = None

    @cached_property
    def words(self) -> Words:
        return Words.of(self.match.game, self.match.options)

    @cached_property
    def controls(self) -> Controls:
        return controls_of(self.match.game, self.match.options)

    def revision(self, reader: Onlooker) -> int:
        if reader not in self._choices:
            # At random, so that an answer meant for an earlier run of the program is stale too.
            self._choices[reader] = self._choice(reader), int.from_bytes(os.urandom(4))
        return self._choices[reader][1]

    def revise(self, entries: Iterable[Entry]) -> None:
        """Note that these entries of history were made, or taken back."""
        self.saved = False
        self._revise({entry.seat for entry in entries})

    def renew(self) -> None:
        """Make every question a new one, though nobody may have moved."""
        self._revise(self._choices.keys())

    def answer_muted(self) -> None:
        """Answer the questions that people have muted, for as long as one is being asked."""
        match = self.match
        while due := self._muted_answer():
            length = match.length
            match.play(*due)
            self.unasked.append(range(length, match.length))
            self.revise(match.since(length))

    def _muted_answer(self) -> tuple[int, Move] | None:
        match = self.match
        for seat, muted in self.muted.items():
            prompt = match.prompt(seat)
            if prompt is None or prompt.name not in muted or seat in self.stand_ins:
                continue
            move = self.controls.unasked(Scene.of(match, seat))
            if move is not None:
                return seat, move
        return None

    def chosen(self) -> Iterator[tuple[int, Entry]]:
        """What was given, latest first, with its place in history. Muted answers are left out."""
        for place, entry in reversed(list(enumerate(self.match.history))):
            if entry.given and not any(place in span for span in self.unasked):
                yield place, entry

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Have a bot play a person's seat, or with `None` give it back."""
        if self.stand_ins.get(seat) == bot:
            return
        self.stand_ins.pop(seat, None)
        if bot is not None:
            self.stand_ins[seat] = bot
        self.consent.lapse()
        self._revise([seat])

    def plan_undo(self, seat: int | None, gesture: bool) -> Undo:
        """The undo of a seat's last gesture or move. A referee's is of whatever was last given."""
        seats = self.people if self.match.state.referee else [seat]
        for place, entry in self.chosen():
            if entry.kind != "move" or entry.seat in seats:
                spans = self.gestures if gesture else []
                length = next((span.start for span in spans if place in span), place)
                return Undo(self.match, length, self.people)
        raise TavoliereError(_("There is nothing to undo."))

    def concerned(self, asker: int, undo: Undo | None) -> set[int]:
        """The people who must agree to an undo, or with `None` to a rematch."""
        others = set(self.people) - {asker}
        present = others - self.stand_ins.keys()
        if undo is None:
            return present
        if not present:  # a stand-in cannot give leave, so the absent are waited for
            return others
        for place, entry in enumerate(undo.taken_back, undo.length):
            is_own = entry.given and not any(place in span for span in self.deputed)
            if is_own and entry.seat is not None and entry.seat in others:
                present.add(entry.seat)
        return present

    def take_back(self, undo: Undo, reader: Onlooker) -> None:
        """Carry out an undo that this reader asked for."""
        length, count = undo.length, len(undo.taken_back)
        witnesses = [onlooker for onlooker in self._readers if undo.events(onlooker)]
        rewind(self.match, length)
        for entry in undo.kept:
            self.match.apply(entry)
        self.revise(undo.taken_back)
        self._forget(length, count)
        # Those who had been told further start again from their own last choice.
        self.told = {other: told for other, told in self.told.items() if told <= length}
        self.told[reader] = length
        self.consent.lapse()
        self._mark(UndoMark(length, reader if isinstance(reader, int) else None, witnesses))

    @property
    def _readers(self) -> list[Onlooker]:
        return [None, PUBLIC, *range(len(self.match.players))]

    def _forget(self, length: int, count: int) -> None:
        """Note that so many entries of history, from this length on, have been taken out."""
        self.rewinds.append(range(length, length + count))
        self.gestures = spans_left(self.gestures, length, count)
        self.unasked = spans_left(self.unasked, length, count)
        self.deputed = spans_left(self.deputed, length, count)

    def _mark(self, mark: UndoMark) -> None:
        earlier = [old._replace(length=min(old.length, mark.length)) for old in self.undo_marks]
        self.undo_marks = [*earlier, mark]

    def _revise(self, readers: Collection[Onlooker]) -> None:
        """Raise the revisions of these readers, and of any whose choice is no longer the same."""
        for reader, (before, revision) in self._choices.items():
            if (choice := self._choice(reader)) != before or reader in readers:
                self._choices[reader] = choice, revision + 1

    def _choice(self, reader: Onlooker) -> object:
        match = self.match
        if match.luck:
            return match.length
        if isinstance(reader, int) and reader in match.to_move:
            return match.round, match.phase, match.prompt(reader), match.moves(reader)
        return None

    @contextmanager
    def changing(self, reader: Onlooker, revision: int | None) -> Iterator[bool]:
        """Change the latest stored match, and store it. It gives whether that match was news."""
        with self.storage.held() as newer:
            if newer:
                self._adopt(newer)
            if revision is not None and revision != self.revision(reader):
                raise stale(bool(newer))
            yield bool(newer)
            self._write()

    def save(self) -> None:
        if not self.saved or self.storage.changed:
            with self.storage.held() as newer:
                if newer:
                    self._adopt(newer)
                else:
                    self._write()

    def _adopt(self, newer: Match) -> None:
        old_history, new_history = self.match.history, newer.history
        self.match = newer
        self.saved = True
        self.failure = None
        self.told = {}
        self.consent.lapse()
        if new_history[: len(old_history)] == old_history:
            self._revise({entry.seat for entry in new_history[len(old_history) :]})
            return
        pairs = enumerate(zip(old_history, new_history, strict=False))
        common = next((place for place, (old, new) in pairs if old != new), len(new_history))
        lost = len(old_history) - common
        self._forget(common, lost)
        self._revise(self._choices.keys())
        # Bots' moves are stored late, so losing those alone is no undo.
        if any(entry.given and entry.seat in self.people for entry in old_history[common:]):
            self._mark(UndoMark(common, None, self._readers))

    def _write(self) -> None:
        try:
            self.storage.write(self.match)
        except TavoliereError as error:
            if not self.failure and not self.storage.is_vital:
                warn(_("The game goes on, but it is not being saved. {cause}").format(cause=error))
            self.saved = False
            self.failure = error
        else:
            self.saved = True
            self.failure = None


def stale(by_another_program: bool) -> StaleChoice:
    if by_another_program:
        return StaleChoice(_("Another program has just moved in this game. Look again."))
    return StaleChoice(_("The game has moved on since you were asked. Look again."))
