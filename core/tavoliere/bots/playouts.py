"""Play-outs: imagined matches played on, to see what comes of a move."""

from collections.abc import Sequence
from math import log, sqrt

from ..components.chance import Chance
from ..match import Match
from ..rules.moves import Move
from .base import Decision
from .common_luck import CommonLuck
from .heuristic import Heuristic

# After this many moves a play-out is evaluated as it stands.
_MOST_MOVES = 200
# In a game that outlasts those, random moves only bury what the first one did.
_MOST_MOVES_IN_A_LONG_GAME = 12
_EXPLORATION = 0.5


class Node:
    """A move in the search tree: how often it was tried, and the total reward for its seat."""

    __slots__ = ("available", "children", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int, Move], Node] = {}
        self.reward = 0.0
        self.visits = 0
        # A move is legal in only some imagined matches, so this replaces the parent's visits.
        self.available = 1

    @property
    def upper_bound(self) -> float:
        return self.reward / self.visits + _EXPLORATION * sqrt(log(self.available) / self.visits)

    def select(self, seat: int, moves: Sequence[Move], chance: Chance) -> tuple[Move, "Node"]:
        """A move that has not been tried here, or else the one with the best UCB score."""
        known = {move: child for move in moves if (child := self.children.get((seat, move)))}
        for child in known.values():
            child.available += 1
        if untried := [move for move in moves if move not in known]:
            move = chance.pick(seat, untried)
            return move, self.children.setdefault((seat, move), Node())
        return max(known.items(), key=lambda item: item[1].upper_bound)


class LongGame(Exception):
    """The first play-out had no heuristic to follow, and came nowhere near the end."""


class Playouts:
    """The play-outs of one search.

    With a heuristic, every seat follows it up to its horizon. Without, the seats learn their
    replies in a tree that grows by a move each time, and beyond the tree they play at random.
    """

    def __init__(self, decision: Decision, heuristic: Heuristic | None, long: bool = False) -> None:
        self.decision = decision
        self.heuristic = heuristic
        self.judge = heuristic or Heuristic()
        self.unguided: set[int] = set()  # the seats that do better without the heuristic
        self.most_moves = _MOST_MOVES_IN_A_LONG_GAME if long else _MOST_MOVES
        self.last_round = decision.round + (heuristic.horizon if heuristic else _MOST_MOVES) - 1
        self.secret = bool(decision.prompt and decision.prompt.secret)
        self.trees: dict[Move, Node] = {}
        self.luck = CommonLuck(decision.new_seed())
        self.moves_played = 0
        self._first = not long

    def compare(self, moves: Sequence[Move]) -> list[float]:
        """Each move's reward in one imagined match, with the same luck for them all."""
        seat = self.decision.seat
        (world, chance) = self._imagine()
        rewards = []
        for move in moves:
            match = self._copy(world)
            match.play(seat, move)
            # A tree below a secret move would teach the others to answer it.
            tree = None if self.heuristic or self.secret else self.trees.setdefault(move, Node())
            rewards.append(self._finish(match, chance.copy(), tree)[seat])
            if self._first and match.result is None and not self.heuristic:
                raise LongGame
            self._first = False
        return rewards

    def gain_from_heuristic(self) -> float:
        """How much better the seat does by the heuristic than at random, in one imagined match."""
        seat = self.decision.seat
        (world, chance) = self._imagine()
        self.unguided = {seat}
        at_random = self._finish(self._copy(world), chance.copy(), node=None)[seat]
        self.unguided = set()
        return self._finish(self._copy(world), chance.copy(), node=None)[seat] - at_random

    def _imagine(self) -> tuple[Match, Chance]:
        world = self.decision.imagine()
        chance = Chance(self.decision.new_seed())
        if self.secret:
            world = self._others_first(world, chance)
        self.luck.renew()
        return world, chance

    def _copy(self, world: Match) -> Match:
        match = world.copy()
        self.luck.attach(match)
        return match

    def _others_first(self, world: Match, chance: Chance) -> Match:
        """Those who choose at the same time do so once, before there is a move to see."""
        seat = self.decision.seat
        ahead = world.copy()
        for _move in range(_MOST_MOVES):
            others = [other for other in ahead.to_move if other != seat]
            if not others:
                break
            self._follow_policy(ahead, others[0], chance)
            if ahead.moves(seat) != self.decision.moves:
                return world
        return ahead

    def _finish(self, match: Match, chance: Chance, node: Node | None) -> Sequence[float]:
        visited = []
        limit = self.moves_played + self.most_moves
        while (seats := match.to_move) and match.round <= self.last_round:
            seat = seats[0]
            if node and (prompt := match.prompt(seat)) and not prompt.secret:
                move, child = node.select(seat, match.moves(seat), chance)
                visited.append((seat, child))
                node = child if child.visits else None
                self._play(match, seat, move)
            else:
                node = None
                self._follow_policy(match, seat, chance)
            if self.moves_played >= limit:
                break
        shares = self._shares(match)
        for seat, child in visited:
            child.visits += 1
            child.reward += shares[seat]
        return shares

    def _follow_policy(self, match: Match, seat: int, chance: Chance) -> None:
        before = self.moves_played
        phase = match.phase
        guide = None if seat in self.unguided else self.heuristic
        for move in guide.play_out(match, seat) if guide else ():
            if match.phase != phase or move not in match.moves(seat):
                break
            self._play(match, seat, move)
        if self.moves_played == before:
            self._play(match, seat, chance.pick(seat, match.moves(seat)))

    def _play(self, match: Match, seat: int, move: Move) -> None:
        self.moves_played += 1
        match.play(seat, move)

    def _shares(self, match: Match) -> Sequence[float]:
        """Each seat's share of the win: winning sides split it, and if all lose there is none."""
        if match.result is None:
            return self.judge.evaluate(match)
        return match.score_sheet().shares(match.result.winners)
