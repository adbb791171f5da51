"""`Script`: a game written down, so that each test can play it afresh."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ...components.chance import mix
from ...components.dice import Face
from ...errors import BadFile, blaming
from ...files.scenarios import Scenario, scenario_toml, seated_move
from ...match import Match
from ...match.machine import UNFINISHED
from ...match.probes import phase_opening, scripted_luck
from ...match.start import start
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.options import Options, as_data
from ...rules.state import derived_keys
from ...text import plain

# More moves in one round than any game needs: its choices go round in a circle.
ENDLESS = 10_000


class Script(NamedTuple):
    """What a scenario holds. A move whose seat is `None` is the lowest waiting seat's."""

    game: Game
    players: int | None
    seed: int
    moves: tuple[tuple[int | None, str], ...] = ()
    position: Mapping[str, Any] | None = None
    dice: tuple[Face, ...] = ()
    draws: tuple[Face, ...] = ()

    @classmethod
    def of(cls, scenario: Scenario) -> "Script":
        """A scenario's game, without the luck that it leaves over."""
        contents = scenario.contents
        game = scenario.game
        with blaming(scenario.path):
            game = with_options(game, game.configure(contents.options, scenario.path.parent))
        players = len(contents.players) if isinstance(contents.players, list) else contents.players
        moves = tuple(map(seated_move, contents.moves))
        script = cls(
            game,
            players,
            contents.seed or 0,
            moves,
            contents.position,
            contents.dice,
            contents.draws,
        )
        try:
            scenario.run()
            dice, draws = scripted_luck(script.end())
        except BadFile:
            raise
        except Exception:  # the test for crashes meets it again, and reports it
            return script
        dice_used = len(contents.dice) - len(dice)
        draws_used = len(contents.draws) - len(draws)
        return script._replace(dice=contents.dice[:dice_used], draws=contents.draws[:draws_used])

    def start(self) -> Match:
        return start(
            self.game,
            players=self.players,
            seed=self.seed,
            position=self.position,
            dice=self.dice,
            draws=self.draws,
        )

    def pauses(self) -> Iterator[Match]:
        """One match, at its start and after each move."""
        match = self.start()
        yield match
        for seat, move in self.moves:
            match.play(match.to_move[0] if seat is None else seat, move)
            yield match

    def end(self) -> Match:
        """The match after the last move."""
        *_earlier, match = self.pauses()
        return match

    def cut(self, moves: int) -> "Script":
        return self._replace(moves=self.moves[:moves])

    def played_out(self) -> tuple["Script", bool]:
        """Add random moves until play stops or goes in a circle. Did the game's rules end it?"""
        moves = list(self.moves)
        ended = False
        with suppress(Exception):  # the test for crashes meets it again, and reports it
            match = self.end()
            current = 0
            limit = 0
            while match.to_move:
                if match.round != current:
                    current = match.round
                    limit = len(moves) + ENDLESS
                if len(moves) >= limit:
                    break
                seat, move = random_move(match, self.seed << 32 | len(moves))
                moves.append((seat, str(move)))
                match.play(seat, move)
            ended = match.result is not None and match.result.reason != UNFINISHED
        return self._replace(moves=tuple(moves)), ended

    def from_last_phase(self, earlier: int = 0) -> "Script":
        """The same ending, from the position as its phase opened.

        The last `earlier` moves are kept but not played, since they may crash.
        """
        played = len(self.moves) - earlier
        match = self.cut(played).end()
        opening = phase_opening(match)
        if opening is None:
            return self
        since = match.since(opening.length)
        moves = [
            (entry.seat, str(entry.value))
            for entry in since
            if entry.kind == "move" and entry.given
        ]
        state = opening.state
        derived = derived_keys(state).union(*map(derived_keys, state.parts.values()))
        return self._replace(
            moves=(*moves, *self.moves[played:]),
            position=_without(derived, opening.view()),
            dice=tuple(face for entry in since if entry.kind == "dice" for face in entry.value),
            draws=tuple(entry.value for entry in since if entry.kind == "draw"),
        )

    def text(self, title: str, comment: str) -> str:
        """As a scenario file, which needs no other file."""
        contents = {
            "title": title,
            "players": self.players,
            "seed": self.seed,
            "dice": self.dice,
            "draws": self.draws,
            "moves": self.moves,
            "position": self.position,
        }
        comments = "".join(f"# {plain(line)}\n" for line in comment.split("\n"))
        return scenario_toml(self.game, self.game.configure(), contents, comments)


def with_options(game: Game, options: Options) -> Game:
    """The game, with these options as its defaults."""
    return game.extend(id=game.id, title=game.title, defaults=as_data(options))


def random_move(match: Match, key: int) -> tuple[int, Move]:
    """A waiting seat and one of its moves, which depend on nothing but the key."""
    seats = match.to_move
    bits = mix(key + 1)
    bits, place = divmod(bits, len(seats))
    moves = match.moves(seats[place])
    return seats[place], moves[bits % len(moves)]


def _without(keys: frozenset[str], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without(keys, item) for key, item in value.items() if key not in keys}
    return [_without(keys, item) for item in value] if isinstance(value, list) else value
