"""`Match`: a game in progress."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from ..components import Deck, Dice, Result, ScoreSheet
from ..components.chance import checked_draw, checked_roll
from ..components.dice import Face
from ..data import arguments
from ..errors import IllegalMove, ImpossibleLuck, TavoliereError
from ..language import _
from ..lists import all_of
from ..rules.events import PUBLIC, Event, Onlooker, Viewer
from ..rules.game import Game
from ..rules.moves import Move, Refusal, parse_move, respelt
from ..rules.state import Prompt
from ..text import quoted
from . import replay, secrecy
from .history import Entry, newest_first
from .machine import Machine
from .players import LONGEST_NAME, Player, find_seat, no_such_seat, shown_names

if TYPE_CHECKING:
    from ..bots import Bot


class Origin(NamedTuple):
    """How a match was started. If it was restored from a snapshot, history starts there."""

    seed: int = 0
    position: Mapping[str, Any] | None = None
    dice: tuple[Face, ...] = ()
    draws: tuple[Face, ...] = ()
    until: str | None = None
    referee: bool = False
    from_state: bool = False
    # What a save held from before that state, which the next save keeps.
    earlier_history: tuple[Any, ...] = ()
    earlier_opening: Mapping[str, Any] | None = None


class Luck(NamedTuple):
    """The roll or draw that a referee's match waits for.

    `names` maps every name of a deck's items to the item, where they have more than one.
    """

    seat: int | None
    prompt: Prompt
    source: Dice | Deck[Any]
    names: Mapping[str, Any]


class Match:
    """A game in progress, made by `start` or `load`. Seats count from 0."""

    __slots__ = ("_machine", "_origin", "game", "players")

    def __init__(
        self, game: Game, players: tuple[Player, ...], origin: Origin, machine: Machine
    ) -> None:
        self.game = game
        self.players = players
        self._origin = origin
        self._machine = machine

    def __repr__(self) -> str:
        return f"<Match of {self.game.id}, round {self.round}, phase {self.phase}>"

    @property
    def to_move(self) -> list[int]:
        """The seats that may move now, in rising order."""
        machine = self._machine
        return [] if machine.waits_for_luck else [*machine.menus]

    @property
    def round(self) -> int:
        """The round, from 1."""
        return self._machine.state.round

    @property
    def phase(self) -> str:
        """The name of the phase."""
        return self._machine.state.phase

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        result = self._machine.result
        return result and Result(result.scores.copy(), result.winners.copy(), result.reason)

    @property
    def state(self) -> Any:
        """The game's own `State`, with every secret. It is for reading only."""
        return self._machine.state

    @property
    def options(self) -> Any:
        """The game's `Options`, complete."""
        return self._machine.state.options

    @property
    def seed(self) -> int:
        """The seed that it was started with. Whoever knows it can foresee the luck."""
        return self._origin.seed

    @property
    def names(self) -> list[str]:
        """The players' names, safe to print."""
        return shown_names(self.players)

    def seat_of(self, name: str) -> int:
        """The seat of the player with this name."""
        return find_seat(self.players, arguments.text("name", name))

    def rename(self, seat: int, persona: str) -> None:
        """Name a player's own piece, in a game that has one. An empty name restores the default."""
        players = list(self.players)
        persona = arguments.text("persona", persona).strip()[:LONGEST_NAME]
        players[self._seat(seat)] = players[seat]._replace(persona=persona or None)
        self.players = tuple(players)

    def moves(self, seat: int) -> list[Move]:
        """A seat's legal moves, in a repeatable order; none if it is not to move."""
        machine = self._machine
        menu = machine.menus.get(seat if type(seat) is int else self._seat(seat))
        if menu is None or machine.waits_for_luck:
            self._seat(seat)
            return []
        return menu.copy()

    def prompt(self, seat: int) -> Prompt | None:
        """The choice that a seat is asked to make, if it is to move."""
        return prompt_at(self._machine, seat) if seat in self.to_move else None

    def play(self, seat: int, move: str) -> None:
        """Play a move, or its notation. An illegal one raises `IllegalMove` and changes nothing.

        Examples:
            >>> position = {"players": [{"column": [8]}, {}]}
            >>> match = tavoliere.start("alligators", position=position, dice=[2])
            >>> match.play(0, "to 13")
            >>> match.play(0, "to 8")
            Traceback (most recent call last):
            tavoliere.errors.IllegalMove: You have already touched 8 in this turn. (A10)
        """
        if type(seat) is not int:
            seat = self._seat(seat, IllegalMove)
        machine = self._machine
        menu = machine.menus.get(seat)
        if menu is None or machine.waits_for_luck:
            raise IllegalMove(self._why_not_now(seat))
        try:
            listed = menu[menu.index(move)]  # type: ignore[arg-type]
        except ValueError:
            listed = self._interpret(seat, move)
        length = machine.length
        try:
            machine.play(seat, listed)
        except BaseException:  # such as scripted luck that cannot happen, or Ctrl-C
            self._machine = replay.rewound(self._machine, length)
            raise

    @property
    def luck(self) -> Luck | None:
        """What a referee's match waits for. Until it is supplied, nobody is to move."""
        machine = self._machine
        if not machine.waits_for_luck:
            return None
        seat = machine.queue[0]
        rule, args = machine.top(seat)
        source = rule.step.source(machine.state, seat, *args)
        source = source.copy() if isinstance(source, Deck) else source
        return Luck(seat, prompt_at(self._machine, seat), source, rule.step.names(machine.state))

    def supply(self, outcome: Face | Sequence[Face]) -> None:
        """Give a referee's match the faces that were rolled, or the item that was drawn."""
        luck = self.luck
        if luck is None:
            raise ImpossibleLuck(_("The game is not waiting for a roll or a draw."))
        if isinstance(luck.source, Deck):
            outcome = checked_draw(luck.source, outcome, luck.names)
        else:
            faces = outcome if isinstance(outcome, list | tuple) else [outcome]
            outcome = checked_roll(luck.source, faces)
        length = self.length
        try:
            self._machine.supply(outcome)
        except BaseException:
            self._machine = replay.rewound(self._machine, length)
            raise

    def view(self, seat: Onlooker = None) -> dict[str, Any]:
        """The position as JSON data: what a seat may know, what is `PUBLIC`, or all of it.

        Examples:
            >>> match = tavoliere.start("galaxy")
            >>> ["hand" in player for player in match.view(0)["players"]]
            [True, False]
        """
        return secrecy.view(self._machine, self._onlooker(seat))

    def events(self, seat: Onlooker = None, *, since: int | None = None) -> list[Event]:
        """All that has happened, as far as a seat may know of it, or `PUBLIC`, or in full.

        With `since`, only what has happened since the match had that `length`.
        A match keeps no events until this is first called, so a search pays nothing for them.
        """
        viewer = Viewer(self._onlooker(seat))
        record = replay.events_since(self._machine, since)
        return [seen for _at, event in record if (seen := event.seen_by(viewer))]

    @property
    def history(self) -> list[Entry]:
        """Every move, roll and draw so far, secrets included."""
        return self.since(0)

    @property
    def length(self) -> int:
        """How many entries its history has."""
        return self._machine.length

    def since(self, length: int) -> list[Entry]:
        """The entries of its history after the first `length`."""
        return replay.since(self._machine, length)

    def apply(self, entry: Entry) -> None:
        """Play an entry of history again. One that was not given comes about by itself."""
        replay.apply(entry, self.play, self.supply)

    def score_sheet(self, seat: Onlooker = None) -> ScoreSheet:
        """The scores as they stand, line by line: all, or those that a seat or the `PUBLIC` knows.

        Until the game ends, points that depend on another's secret are `None`.
        """
        if (onlooker := self._onlooker(seat)) is not None and self._machine.result is None:
            return secrecy.known_scores(self._machine, onlooker)
        sheet: ScoreSheet = self.game.table.functions["score"](self.state)
        return sheet

    def copy(self) -> "Match":
        """An independent match, with the same past and the same luck to come."""
        return Match(self.game, self.players, self._origin, self._machine.copy())

    def opening(self) -> "Match":
        """A copy to look at, from the start of its history, before any step has run."""
        return Match(self.game, self.players, self._origin, replay.root(self._machine).copy())

    def restarted(self) -> "Match":
        """A copy at the start of its history, on which the given entries can be played again."""
        start = replay.replayed(replay.root(self._machine), ())
        return Match(self.game, self.players, self._origin, start)

    def undo(self) -> None:
        """Take back the last `play`, or a referee's last `supply`, and all that followed."""
        for back, entry in enumerate(newest_first(self._machine.log), start=1):
            if entry.given:
                self._machine = replay.rewound(self._machine, self.length - back)
                return
        raise TavoliereError(_("There is nothing to undo."))

    def imagine(self, seat: int, seed: int) -> "Match":
        """A copy in which all that a seat cannot know, future luck included, is dealt afresh.

        Examples:
            >>> match = tavoliere.start("galaxy")
            >>> guess = match.imagine(0, seed=5)
            >>> guess.view(0) == match.view(0), guess.view(1) == match.view(1)
            (True, False)
        """
        seed = arguments.whole_number("seed", seed)
        machine = secrecy.imagined(self._machine, self._seat(seat), seed)
        origin = Origin(until=machine.until, referee=self._origin.referee, from_state=True)
        return Match(self.game, self.players, origin, machine)

    def suggest(self, seat: int, bot: "str | Bot" = "smart", seed: int = 0) -> Move:
        """The move that a bot would choose for a seat.

        Examples:
            >>> match = tavoliere.start("alligators")
            >>> match.suggest(0, "search:10") in match.moves(0)
            True
        """
        from ..bots import choose

        seat = self._seat(seat, IllegalMove)
        if seat not in self.to_move:
            raise IllegalMove(self._why_not_now(seat))
        return choose(self, seat, bot, arguments.whole_number("seed", seed))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the match to a file, atomically. A save holds every secret."""
        from ..files.saves import save

        save(self, arguments.file_path(path))

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[Any], "Match"], tuple[Any]]:
        from ..files.loader import from_data
        from ..files.saves import to_data

        return from_data, (to_data(self),)

    @property
    def _place(self) -> Machine:
        """The machine, for reading only its state and its place in the flow."""
        return self._machine

    def _seat(self, seat: Any, error: type[TavoliereError] = TavoliereError) -> int:
        is_integer = hasattr(seat, "__index__") and not isinstance(seat, bool)
        if not (is_integer and 0 <= seat < len(self.players)):
            raise error(no_such_seat(seat, len(self.players)))
        return int(seat)

    def _onlooker(self, seat: Onlooker) -> Onlooker:
        return seat if seat is None or seat == PUBLIC else self._seat(seat)

    def _why_not_now(self, seat: int) -> str:
        self._seat(seat, IllegalMove)
        if self._machine.stopped:
            return _("The game is over.") if self.result else _("The game has been halted.")
        if self._machine.waits_for_luck:
            return _("The game is waiting for a roll or a draw.")
        waiting = all_of(self.names[other] for other in self.to_move)
        message = _("{name} has no move now. The game is waiting for {waiting}.")
        return message.format(name=self.names[seat], waiting=waiting)

    def _interpret(self, seat: int, text: object) -> Move:
        """The legal move that this text spells in some other way. If none, say why."""
        table = self.game.table
        menu = self._machine.menus[seat]
        text = respelt(text, menu)
        move = menu[menu.index(text)] if text in menu else parse_move(text, table.moves)
        if move in menu:
            return menu[menu.index(move)]
        prompt = prompt_at(self._machine, seat)
        refusal = table.functions["refusal"](self.state, seat, move, prompt) or Refusal(
            move.kind.rule or prompt.rule,
            _("{move} is not possible now.").format(move=quoted(str(move))),
        )
        raise IllegalMove(refusal.reason, refusal.rule)


def prompt_at(machine: Machine, seat: int | None) -> Prompt:
    """The step at which a seat waits."""
    rule, args = machine.top(seat)
    step = rule.step
    named = dict(zip(step.parameters, args, strict=False))
    secret = rule.is_secret or machine.unrevealed is not None
    return Prompt(step.name, named, step.rule, step.text, secret)
