"""`Session`: a match with its people, its bots and its storage."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from ..bots import find_bot
from ..components import Result
from ..display import Words
from ..errors import TavoliereError
from ..language import _
from ..match import Match
from ..match.players import Player
from ..rules.events import PUBLIC, Onlooker
from ..rules.game import Game
from ..rules.moves import Move
from .consent import Proposal
from .host import Host
from .seat import Seat
from .storage import Storage
from .timeline import Timeline


class BotTurn(NamedTuple):
    """A bot's next choice. `think` works on a copy, so it may run in another thread."""

    seat: int
    revision: int
    think: Callable[[], Move]
    bot: str = ""


class Session:
    """What everybody at the table may know. All else goes through a `Seat`.

    A person's move is stored at once. If that fails there is a warning, and play goes on. Pass
    `saved` for a match that has just been read from the storage.

    Examples:
        >>> table = Session(tavoliere.start("galaxy", players=["Anna", "Ugo", "@smart"]))
        >>> table.run_bots()
        >>> anna, ugo = table.seat(0), table.seat(1)
        >>> offer, revision = anna.gesture().offers[0], anna.revision
        >>> ugo.choose(ugo.gesture().offers[0], ugo.revision)  # both are choosing at once
        >>> anna.choose(offer, revision)
        >>> anna.choose(offer, revision)
        Traceback (most recent call last):
        tavoliere.session.host.StaleChoice: The game has moved on since you were asked. Look again.
    """

    def __init__(
        self,
        match: Match,
        storage: Storage | None = None,
        *,
        saved: bool = False,
        aids: bool = True,
    ) -> None:
        self._host = Host(match, storage or Storage(), saved, aids)
        self._seats: dict[Onlooker, Seat] = {}
        self.game: Game = match.game
        self.options: Any = match.options
        self.people: list[int] = self._host.people
        """The seats that no bot plays."""
        self.refereed: bool = match.state.referee

    @property
    def match(self) -> Match:
        """The real match, for the program that hosts it to read. A front end has no need of it."""
        return self._host.match

    @property
    def words(self) -> Words:
        """The game's sentences."""
        return self._host.words

    @property
    def players(self) -> tuple[Player, ...]:
        """Who plays each seat."""
        return self.match.players

    @property
    def names(self) -> list[str]:
        """The players' names, safe to print."""
        return self.match.names

    @property
    def to_move(self) -> list[int]:
        """The seats that may move now."""
        return self.match.to_move

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return self.match.result

    @property
    def aids(self) -> bool:
        """Whether a seat starts with aids. Setting it sets every seat's `aids`."""
        return self._host.aids

    @aids.setter
    def aids(self, aids: bool) -> None:
        self._host.aids, self._host.own_aids = aids, {}

    def seat(self, reader: Onlooker) -> Seat:
        """A player's seat; or that of the `PUBLIC`; or with `None`, one that sees every secret."""
        if reader not in self._seats:
            self._seats[reader] = Seat(self._host, reader)
        return self._seats[reader]

    @property
    def last_mover(self) -> Seat:
        """The person who last gave a move, a roll or a draw, or else the public."""
        given = (entry.seat for _length, entry in self._host.chosen())
        return self.seat(next((seat for seat in given if seat in self.people), PUBLIC))

    def replay(self) -> Timeline:
        """Every moment so far. It holds every secret."""
        return Timeline(self.match)

    @property
    def proposal(self) -> Proposal | None:
        """What somebody has asked the others to agree to, until a person next moves."""
        return self._host.consent.proposal

    # Bots

    @property
    def stand_ins(self) -> Mapping[int, str]:
        """The bot that plays for each absent person."""
        return self._host.stand_ins

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Have a bot play a person's seat, or with `None` give it back. No save records it."""
        if seat not in self.people:
            raise TavoliereError(_("No person plays that seat."))
        if bot is not None:
            find_bot(bot)
        self._host.hand_over(seat, bot)

    @property
    def bot_turn(self) -> BotTurn | None:
        """The choice of the first bot that is to move. Bots wait while an undo is asked for."""
        if self._host.consent.holds_bots:
            return None
        match = self.match
        for seat in match.to_move:
            if bot := match.players[seat].bot or self.stand_ins.get(seat):
                # Taken from the game alone, so that a resumed or undone game goes the same way.
                seed = match.seed * 1_000_003 + match.length + 1
                think = partial(match.copy().suggest, seat, bot, seed)
                return BotTurn(seat, self._host.revision(seat), think, bot)
        return None

    def play_bot(self, turn: BotTurn, move: Move) -> None:
        """Play what a bot thought of, unless its choice has changed meanwhile.

        It is not stored yet, since the bot would make it again.
        """
        if turn.revision == self._host.revision(turn.seat) and not self._host.consent.holds_bots:
            length = self.match.length
            self.match.play(turn.seat, move)
            if turn.seat in self.stand_ins:
                self._host.deputed.append(range(length, self.match.length))
            self._host.revise(self.match.since(length))
            self._host.answer_muted()

    def run_bots(self) -> None:
        """Play for the bots until the game waits for a person."""
        while turn := self.bot_turn:
            self.play_bot(turn, turn.think())

    # Storage

    @property
    def storage(self) -> Storage:
        """Where the match is kept."""
        return self._host.storage

    @property
    def saved(self) -> bool:
        """Does the storage hold the game as it stands?"""
        return self._host.saved

    @property
    def failing(self) -> bool:
        """Did the last attempt to store it fail?"""
        return self.failure is not None

    @property
    def failure(self) -> TavoliereError | None:
        """Why it failed, if it did."""
        return self._host.failure

    def save(self) -> None:
        """Store the game if it has changed. If another program has moved, go on from its game."""
        self._host.save()
