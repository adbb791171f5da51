"""`Undo`: how far an undo goes back, and what it takes back on the way."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import dropwhile

from ..language import _
from ..match import Match
from ..match.history import Entry
from ..rules.events import PUBLIC, Event, Onlooker
from .disclosure import discloses


class Undo:
    """Going back to a `length` of history. Making one changes nothing.

    Attributes:
        earlier: The match as it was then.
        seat: Who moved at that point, unless it was the table's luck.
        kept: Other people's later choices, which stand because they are still secret.
        taken_back: The entries of history that go.
    """

    def __init__(self, match: Match, length: int, people: Collection[int]) -> None:
        self._match = match
        self._people = people
        self.length = length
        self.earlier = match.copy()
        rewind(self.earlier, length)
        entries = match.since(length)
        self.seat = entries[0].seat
        self.kept = self._standing(entries)
        self.taken_back = entries[: len(entries) - len(self.kept)]

    def _standing(self, entries: list[Entry]) -> list[Entry]:
        later = list(dropwhile(lambda entry: entry.seat == self.seat, entries))
        movers = {entry.seat for entry in later}
        if self.seat in movers or movers.isdisjoint(self._people) or self._match.state.referee:
            return []
        return later if self._is_still_secret else []

    @cached_property
    def _is_still_secret(self) -> bool:
        """Has everything since happened in one secret phase, which is not over yet?"""
        earlier, now = self.earlier, self._match
        prompts = [match.prompt(seat) for match in (earlier, now) for seat in match.to_move]
        if not now.to_move or not all(prompt and prompt.secret for prompt in prompts):
            return False
        looks_the_same = (earlier.round, earlier.view(PUBLIC)) == (now.round, now.view(PUBLIC))
        return looks_the_same and not now.events(PUBLIC, since=self.length)

    @property
    def other_movers(self) -> set[int]:
        """The other seats whose own choices go."""
        movers = {entry.seat for entry in self.taken_back if entry.given}
        return {seat for seat in movers if seat is not None and seat != self.seat}

    @property
    def has_met_luck(self) -> bool:
        return any(entry.kind != "move" and not entry.given for entry in self.taken_back)

    @cached_property
    def has_disclosed(self) -> bool:
        """Has any seat been shown something that it could not have foreseen?"""
        if self._match.state.referee:  # the real table shows what it shows, whatever is typed
            return False
        seats = range(len(self.earlier.players))
        return any(discloses(self.earlier, self._without_kept, seat) for seat in seats)

    def events(self, reader: Onlooker) -> list[Event]:
        """What this reader saw of all that goes."""
        return self._without_kept.events(reader, since=self.length)

    @cached_property
    def _without_kept(self) -> Match:
        if not self.kept:  # a copy would have to play the whole game again to tell its events
            return self._match
        match = self.earlier.copy()
        for entry in self.taken_back:
            match.apply(entry)
        return match

    @property
    def is_free(self) -> bool:
        """Would everybody stand exactly where they stood, and know no more than they did?"""
        is_answered = bool(self.other_movers) and not self._is_still_secret
        return not is_answered and not self.warning

    @property
    def warning(self) -> str | None:
        """What people would go on knowing, or would lose."""
        sentences = []
        if self.has_met_luck:
            sentences.append(
                _("This takes back luck already seen: the same moves will meet it again.")
            )
        elif self.has_disclosed:
            sentences.append(_("Something that was secret has been seen since."))
        if not self.other_movers.isdisjoint(self._people):
            sentences.append(_("It also takes back other people's moves."))
        return " ".join(sentences) or None


def rewind(match: Match, length: int) -> None:
    while match.length > length:
        match.undo()


def spans_left(spans: Iterable[range], length: int, count: int) -> list[range]:
    """The spans of history that stand once so many entries, from this length on, are taken out."""
    left = []
    for span in spans:
        if span.stop <= length:
            left.append(span)
        elif span.start >= length + count:
            left.append(range(span.start - count, span.stop - count))
    return left
