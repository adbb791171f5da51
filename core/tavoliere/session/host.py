"""`Host`: the real match, and the one way to change it. Only a session and its seats hold it."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

from ..display import Controls, Scene, Words
from ..errors import TavoliereError, warn
from ..language import _
from ..match import Match
from ..match.history import Entry
from ..rules.events import Onlooker
from ..rules.moves import Move
from .consent import Proposal
from .storage import Storage


class StaleChoice(TavoliereError):
    """An answer to a question that is no longer being asked. Nothing was played."""


class Host:
    """`match` is replaced when another program moves in the same storage, so do not keep it."""

    def __init__(self, match: Match, storage: Storage, saved: bool, aids: bool) -> None:
        self.match = match
        self.storage = storage
        self.saved = saved
        self.people = [seat for seat, it in enumerate(match.players) if it.bot is None]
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
        self.proposal: Proposal | None = None
        self._choices: dict[Onlooker, tuple[object, int]] = {}
        self.failing = False

    @cached_property
    def words(self) -> Words:
        return Words.of(self.match.game, self.match.options)

    @cached_property
    def controls(self) -> Controls:
        return Controls.of(self.match.game, self.match.options)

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
        while due := next(filter(None, map(self._unasked, self.muted)), None):
            length = match.length
            match.play(*due)
            self.unasked.append(range(length, match.length))
            self.revise(match.since(length))

    def _unasked(self, seat: int) -> tuple[int, Move] | None:
        match = self.match
        prompt = match.prompt(seat) if seat in match.to_move else None
        if prompt is None or prompt.name not in self.muted[seat] or seat in self.stand_ins:
            return None
        move = self.controls.unasked(Scene.of(match, seat))
        return None if move is None else (seat, move)

    def chosen(self) -> Iterator[tuple[int, Entry]]:
        """What was given, latest first, with its place in history. Muted answers are left out."""
        for length, entry in reversed([*enumerate(self.match.history)]):
            if entry.given and not any(length in it for it in self.unasked):
                yield length, entry

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Have a bot play a person's seat, or with `None` give it back."""
        self.stand_ins.pop(seat, None)
        if bot is not None:
            self.stand_ins[seat] = bot
        self.proposal = None
        self._revise([seat])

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
        older, self.match, self.saved, self.told = self.match, newer, True, {}
        self.proposal = None
        if newer.history[: older.length] == older.history:
            self._revise({entry.seat for entry in newer.since(older.length)})
        else:
            self.gestures, self.unasked = [], []
            self._revise(self._choices.keys())

    def _write(self) -> None:
        try:
            self.storage.write(self.match)
        except TavoliereError as error:
            if not self.failing:
                warn(_("The game goes on, but it is not being saved. {cause}").format(cause=error))
            self.saved, self.failing = False, True
        else:
            self.saved, self.failing = True, False


def stale(by_another_program: bool) -> StaleChoice:
    if by_another_program:
        return StaleChoice(_("Another program has just moved in this game. Look again."))
    return StaleChoice(_("The game has moved on since you were asked. Look again."))
