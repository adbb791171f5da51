"""`Script`: a game written down, so that each test can play it afresh."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ... import replaying, secrecy
from ...components.chance import mix
from ...components.dice import Face
from ...errors import BadFile, blaming
from ...files.scenarios import Scenario
from ...game import Game
from ...machine import UNFINISHED
from ...match import Match
from ...moves import Move
from ...options import Options, as_data
from ...starting import start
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
        it, game = scenario._contents, scenario.game
        with blaming(scenario.path):
            game = with_options(game, game.configure(it.options, scenario.path.parent))
        players = len(it.players) if isinstance(it.players, list) else it.players
        seated = (re.fullmatch(r"(?s)\s*(?:([0-9]{1,3})\s*:)?\s*(.*)", text) for text in it.moves)
        moves = tuple((int(move[1]) if move[1] else None, move[2]) for move in seated if move)
        script = cls(game, players, it.seed, moves, it.position, it.dice, it.draws)
        try:
            scenario.run()
            left = script.end()._machine.chance
        except BadFile:
            raise
        except Exception:  # the test for crashes meets it again, and reports it
            return script
        dice, draws = len(it.dice) - len(left.dice), len(it.draws) - len(left.draws)
        return script._replace(dice=it.dice[:dice], draws=it.draws[:draws])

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
        moves, ended = list(self.moves), False
        with suppress(Exception):  # the test for crashes meets it again, and reports it
            match = self.end()
            current, limit = 0, 0
            while match.to_move:
                if match.round != current:
                    current, limit = match.round, len(moves) + ENDLESS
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
        opening = replaying.phase_opening(match._machine)
        if opening is None:
            return self
        since = match.history[opening.log[1] :]
        moves = [(it.seat, str(it.value)) for it in since if it.kind == "move" and it.given]
        state = opening.state
        derived = state.derived.union(*(part.derived for part in state.parts.values()))
        return self._replace(
            moves=(*moves, *self.moves[played:]),
            position=_without(derived, secrecy.view(opening, None)),
            dice=tuple(face for it in since if it.kind == "dice" for face in it.value),
            draws=tuple(it.value for it in since if it.kind == "draw"),
        )

    def text(self, title: str, comment: str) -> str:
        """As a scenario file, which needs no other file."""
        base, options = self.game.base, as_data(self.game.configure())
        top = {"game": base.id, "title": title, "players": self.players, "seed": self.seed}
        moves = [move if seat is None else f"{seat}: {move}" for seat, move in self.moves]
        lists = {"dice": self.dice, "draws": self.draws, "moves": moves}
        lines = [f"# {plain(line)}" for line in comment.split("\n")]
        lines += _pairs(top | {key: items for key, items in lists.items() if items})
        # Some defaults follow from other options, so it is all of them or none.
        if options != as_data(base.configure()):
            lines += ["", "[options]", *_pairs(options)]
        if self.position is not None:
            lines += ["", "[position]", *_pairs(self.position)]
        return "\n".join(lines) + "\n"


def with_options(game: Game, options: Options) -> Game:
    """The game, with these options as its defaults."""
    return game.extend(id=game.id, title=game.title, defaults=as_data(options))


def random_move(match: Match, key: int) -> tuple[int, Move]:
    """A waiting seat and one of its moves, which depend on nothing but the key."""
    seats, bits = match.to_move, mix(key + 1)
    bits, place = divmod(bits, len(seats))
    moves = match.moves(seats[place])
    return seats[place], moves[bits % len(moves)]


def _without(keys: frozenset[str], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without(keys, item) for key, item in value.items() if key not in keys}
    return [_without(keys, item) for item in value] if isinstance(value, list) else value


def _pairs(table: Mapping[str, Any]) -> list[str]:
    return [
        f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else _inline(key)} = {_inline(value)}"
        for key, value in table.items()
        if value is not None
    ]


def _inline(value: Any) -> str:
    """A value as TOML on one line, where a library would give every item a line of its own."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_pairs(value)) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(plain(value) if isinstance(value, str) else value, ensure_ascii=False)
