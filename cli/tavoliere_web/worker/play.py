"""`Play`: the worker of `play.html`, for a new game, a save, an example or a lesson."""

import re
from collections.abc import Collection
from typing import Any

import attrs

from tavoliere import BadData, Match
from tavoliere.display import Scene, Words
from tavoliere.files.lessons import read_lesson
from tavoliere.files.scenarios import Scenario
from tavoliere.session import Session
from tavoliere.session.guide.session import GuidedSession
from tavoliere.session.session import BotTurn
from tavoliere.session.start import new_match
from tavoliere.session.table import Table

from ..language import _
from ..table import setup
from ..table.messages import Json
from .storage import PageStorage, saved_match
from .worker import Worker

_EXAMPLE_OPPONENT = "smart"


@attrs.frozen(kw_only=True)
class Start(setup.Start):
    """The `seed` is text, since JavaScript would round a long one."""

    seed: str = ""


@attrs.frozen(kw_only=True)
class Example:
    game: str
    name: str


@attrs.frozen(kw_only=True)
class Attempt:
    """Go to the end of an example, and make one of the moves that it does not allow there."""

    example: Example
    move: str


@attrs.frozen(kw_only=True)
class Load:
    """A save's name, and its bytes in base 64. One that the page had kept has a `key`.

    While the page is `watching` another tab's game, the bots are that tab's to play.
    """

    name: str
    contents: str
    key: str = ""
    aids: bool = True
    example: Example | None = None
    watching: bool = False


@attrs.frozen
class Wake:
    """Stop watching, and play the bots here."""


@attrs.frozen(kw_only=True)
class Learn:
    game: str
    step: int


@attrs.frozen
class Skip:
    """Go from a lesson to the real game."""


@attrs.frozen
class Leave:
    pass


class Play(Worker):
    MESSAGES = (
        setup.Games,
        setup.Describe,
        Start,
        Example,
        Attempt,
        Load,
        Wake,
        Learn,
        Skip,
        Leave,
    )

    # Bots wait for the reader until history is this long, or they would take the example's luck.
    _scripted_until = 0
    _watched: Table | None = None

    def answer(self, message: Any) -> Json | None:
        match message:
            case Start():
                match = setup.match_for(message, _seed(message.seed), self.shelf.games())
                self.play(match, aids=message.aids)
            case Example():
                self.play(taken_over(self.shelf.example(message.game, message.name)))
                return self._try(message)
            case Attempt(example=example, move=move):
                self._attempt(example, move)
            case Load(name=name, contents=contents, key=key, aids=aids, example=example):
                self.play(saved_match(name, contents), key=key, aids=aids)
                self._watched = self.table if message.watching else None
                return self._try(example) if example else None
            case Wake():
                self._watched = None
            case Learn(game=game, step=step):
                self.sit(GuidedSession(read_lesson(self.shelf.game(game)), step))
            case Skip():
                self._start_real_game()
            case Leave():
                self.stop("bots")
                self.table = None
                self.visitor = None
            case _:
                return setup.answer(message, self.shelf.games())
        return None

    def play(self, match: Match, *, key: str = "", aids: bool = True) -> None:
        """Host a game that the page keeps."""
        self._scripted_until = 0
        self.sit(Session(match, PageStorage(self.send, key, aids), aids=aids))

    def show(self) -> None:
        if self._lesson and self._lesson.is_finished:
            self._start_real_game()
        if self._lesson:
            self.send({"kind": "guidance", **self._lesson.guidance._asdict()})
        super().show()

    @property
    def _lesson(self) -> GuidedSession | None:
        session = self.table and self.table.session
        return session if isinstance(session, GuidedSession) else None

    def _start_real_game(self) -> None:
        if lesson := self._lesson:
            self.play(new_match(lesson.game, lesson.real_players))
            self.send({"kind": "caution", "text": _("Now for a real game. Have fun!")})

    def session(self, match: Match) -> Session:
        self._scripted_until = 0
        self.send({"kind": "rematch"})
        aids = not self.table or self.table.session.aids
        return Session(match, PageStorage(self.send, aids=aids))

    def bot_turn(self, table: Table) -> BotTurn | None:
        if table is self._watched:
            return None
        session = table.session
        is_asked = any(seat in session.people for seat in session.to_move)
        is_scripted = session.match.length < self._scripted_until
        return None if is_asked and is_scripted else table.bot_turn

    def _attempt(self, example: Example, move: str) -> None:
        match = played_out(self.shelf.example(example.game, example.name))
        self.play(match)
        self.send(self._try(example))
        self.show()  # first, since a new table clears any refusal
        assert self.table is not None
        self.table.session.seat(_refused_seat(match)).play(move)

    def _try(self, example: Example) -> Json:
        scenario = self.shelf.example(example.game, example.name)
        self._scripted_until = scenario.run().match.length + 1
        return described(scenario, example.name) | attrs.asdict(example)


def _seed(text: str) -> int | None:
    if text and not re.fullmatch(r"-?[0-9]{1,100}", text):
        raise BadData.wrong("seed", text, _("a whole number"))
    return int(text) if text else None


def taken_over(scenario: Scenario) -> Match:
    """The example's position, with no stop ahead. Bots have the seats that it does not move."""
    movers = {seat for seat, _move in scenario.play(scenario.start())}
    match = scenario.start(endless=True)
    _seat_bots(match, movers or match.to_move[:1] or [0])
    return match


def played_out(scenario: Scenario) -> Match:
    """The example's last position, for the seat whose moves it refuses."""
    match = scenario.start(endless=True)
    for _move in scenario.play(match):
        pass
    _seat_bots(match, [_refused_seat(match)])
    return match


def _refused_seat(match: Match) -> int:
    return match.to_move[0] if match.to_move else 0


def _seat_bots(match: Match, own: Collection[int]) -> None:
    match.players = tuple(
        player if seat in own or player.bot else player._replace(bot=_EXAMPLE_OPPONENT)
        for seat, player in enumerate(match.players)
    )


def described(scenario: Scenario, name: str) -> Json:
    """What the example is about, its moves in words, and those that it then refuses."""
    game = scenario.game
    match = scenario.start()
    words = Words.of(game, match.options)
    before = match.copy()
    moves = []
    for seat, _text in scenario.play(match):
        move = match.since(before.length)[0].value
        moves.append({"name": match.names[seat], "text": words.move(move, Scene.of(before, seat))})
        before = match.copy()
    return {
        "kind": "example",
        "title": game.gettext(scenario.title) or name,
        "description": game.gettext(scenario.description),
        "rules": scenario.rules,
        "moves": moves,
        "refused": list(scenario.expect.get("refused", ())),
    }
