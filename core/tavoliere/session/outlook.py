"""`Outlook`: all that one person may know."""

from typing import Any, NamedTuple

from ..components import ScoreSheet
from ..display import Scene
from ..match import Luck, Match
from ..match.report import report
from ..rules.events import PUBLIC, Event, Onlooker
from ..rules.state import Prompt
from .host import Host
from .timeline import Timeline

# A length of history before even the first event.
_THE_START = -1


class Request(NamedTuple):
    """What a seat is asked for: a move, or a referee's `luck`, which may be another `seat`'s."""

    seat: int | None
    prompt: Prompt
    question: str
    luck: Luck | None


class Outlook:
    """The half of a `Seat` that only reads. It gives no other seat's secrets."""

    def __init__(self, host: Host, reader: Onlooker) -> None:
        self._host = host
        host.match.view(reader)  # refuses a seat that the table does not have
        self.reader = reader
        self.number = reader if isinstance(reader, int) else None
        """The seat's number, unless it is an onlooker's."""
        self.veiled = False
        """Others can see the screen: show only what is public, unless the choice needs more."""

    @property
    def _match(self) -> Match:
        return self._host.match

    @property
    def aids(self) -> bool:
        """Without them there are no hints, and nothing shown solves the game's puzzle."""
        return self._host.own_aids.get(self.reader, self._host.aids)

    @aids.setter
    def aids(self, aids: bool) -> None:
        self._host.own_aids[self.reader] = aids

    @property
    def scene(self) -> Scene:
        """The position. A finished game shows everything, still from this side of the table."""
        match = self._match
        if match.result:
            return Scene.of(match)._replace(seat=self.number, aids=self.aids)
        scene = Scene.of(match, self.reader)._replace(aids=self.aids)
        if self._shown == self.reader:
            return scene
        public = Scene.of(match, PUBLIC)
        return public._replace(
            seat=scene.seat, moves=scene.moves, prompt=scene.prompt, aids=self.aids
        )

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
        events = self.since(self._told)
        self._host.told[self.reader] = self._match.length
        return events

    def log(self, entries: int | None = None) -> tuple[list[Event], list[Event]]:
        """What they have been told, and the news: all of it, or so many entries of history."""
        start = _THE_START if entries is None else max(self.bookmark - entries, _THE_START)
        events = self.since(start)
        if start != _THE_START:
            # A story folds a turn's events together, so it starts with a whole one.
            openings = (at for at, event in enumerate(events) if event.kind in ("turn", "phase"))
            events = events[next(openings, 0) :]
        told = max(len(events) - len(self.since(max(self._told, start))), 0)
        return events[:told], events[told:]

    @property
    def bookmark(self) -> int:
        """A place in the game for `since`. It counts secret moves too, so it is not for showing."""
        return self._match.length

    def since(self, bookmark: int) -> list[Event]:
        """What has happened after a `bookmark`. It marks nothing as told."""
        return self._match.events(self._shown, since=bookmark)

    def timeline(self) -> Timeline:
        """Every moment so far, as this seat saw it."""
        return Timeline(self._match, self._shown)

    @property
    def _told(self) -> int:
        if self.reader not in self._host.told:
            self._host.told[self.reader] = _before_last_choice(self._match, self.reader)
        return self._host.told[self.reader]

    @property
    def has_secret(self) -> bool:
        """Would this seat's question, news or view tell an onlooker something hidden?"""
        match, seat = self._match, self.number
        if seat is None:
            return False
        if self._prompt and self._prompt.secret:
            return True
        for event in match.events(seat, since=self._told):
            if event.seat == seat and (event.private or event.secret):
                return True
        return _says_more(match.view(seat), match.view(PUBLIC))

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


def _before_last_choice(match: Match, reader: Onlooker) -> int:
    """The length of history before the reader's last chosen move; for an onlooker, anybody's."""
    history = match.history
    for length in reversed(range(len(history))):
        entry = history[length]
        is_own = entry.seat == reader or not isinstance(reader, int)
        if not (is_own and entry.given and entry.kind == "move"):
            continue
        # A move that the reader cannot see does not count.
        seen = match.events(reader, since=length)
        if any(event.kind == "move" and not event.data["forced"] for event in seen):
            return length
    return _THE_START


def _says_more(own: Any, public: Any) -> bool:
    """Does a seat's view hold anything that the public's does not? An empty hand is nothing."""
    if isinstance(own, dict) and isinstance(public, dict):
        return any(
            _says_more(value, public[key]) if key in public else value != []
            for key, value in own.items()
        )
    if isinstance(own, list) and isinstance(public, list) and len(own) == len(public):
        return any(map(_says_more, own, public))
    return bool(own != public)
