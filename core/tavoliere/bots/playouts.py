"""Play-outs: imagined matches played on, to see what comes of a move."""

from collections.abc import Sequence
from math import log, sqrt

from ..components.chance import Chance
from ..match import Match
from ..rules.moves import Move
from .base import Decision
from .common_luck import CommonLuck
from .heuristic import Heuristic

# Past so many moves a play-out is evaluated as it stands.
LONGEST = 200
_EXPLORATION = 0.5
_SEEDS = range(1 << 62)


class Node:
    """A move that was tried after some others: how often, and what it earned its seat."""

    __slots__ = ("children", "earned", "offered", "tried")

    def __init__(self) -> None:
        self.children: dict[tuple[int, Move], Node] = {}
        self.earned = 0.0
        self.tried = 0
        # A move is legal in some imagined matches only, so it is compared with its own chances.
        self.offered = 1

    @property
    def promise(self) -> float:
        return self.earned / self.tried + _EXPLORATION * sqrt(log(self.offered) / self.tried)

    def select(self, seat: int, moves: Sequence[Move], chance: Chance) -> tuple[Move, "Node"]:
        """A move that has not been tried here, or else the most promising."""
        known = {move: child for move in moves if (child := self.children.get((seat, move)))}
        for child in known.values():
            child.offered += 1
        if untried := [move for move in moves if move not in known]:
            move = chance.pick(seat, untried)
            return move, self.children.setdefault((seat, move), Node())
        return max(known.items(), key=lambda item: item[1].promise)


class Playouts:
    """The play-outs of one search.

    With a heuristic, every seat follows it up to its horizon. Without, the seats learn their
    replies in a tree that grows by a move each time, and beyond the tree they play at random.
    """

    def __init__(self, decision: Decision, heuristic: Heuristic | None) -> None:
        self.decision = decision
        self.heuristic = heuristic
        self.last_round = decision.round + (heuristic.horizon if heuristic else LONGEST) - 1
        self.secret = bool(decision.prompt and decision.prompt.secret)
        self.trees: dict[Move, Node] = {}
        self.luck = CommonLuck(decision.pick(_SEEDS))
        self.moves_played = 0

    def compare(self, moves: Sequence[Move]) -> list[float]:
        """What each move earns in one imagined match, with the same luck for them all."""
        seat, world = self.decision.seat, self.decision.imagine()
        chance = Chance(self.decision.pick(_SEEDS))
        if self.secret:
            world = self._others_first(world, chance)
        self.luck.renew()
        earned = []
        for move in moves:
            match = world.copy()
            self.luck.attach(match)
            match.play(seat, move)
            # A tree below a secret move would teach the others to answer it.
            tree = None if self.heuristic or self.secret else self.trees.setdefault(move, Node())
            earned.append(self._finish(match, chance.copy(), tree)[seat])
        return earned

    def _others_first(self, world: Match, chance: Chance) -> Match:
        """Those who choose at the same time do so once, before there is a move to see."""
        seat, ahead = self.decision.seat, world.copy()
        for _move in range(LONGEST):
            others = [other for other in ahead.to_move if other != seat]
            if not others:
                break
            self._follow_policy(ahead, others[0], chance)
            if ahead.moves(seat) != self.decision.moves:
                return world
        return ahead

    def _finish(self, match: Match, chance: Chance, node: Node | None) -> Sequence[float]:
        visited, limit = [], self.moves_played + LONGEST
        while (seats := match.to_move) and match.round <= self.last_round:
            seat = seats[0]
            if node and (prompt := match.prompt(seat)) and not prompt.secret:
                move, child = node.select(seat, match.moves(seat), chance)
                visited.append((seat, child))
                node = child if child.tried else None
                self._play(match, seat, move)
            else:
                node = None
                self._follow_policy(match, seat, chance)
            if self.moves_played >= limit:
                break
        shares = self._shares(match)
        for seat, child in visited:
            child.tried += 1
            child.earned += shares[seat]
        return shares

    def _follow_policy(self, match: Match, seat: int, chance: Chance) -> None:
        before, phase = self.moves_played, match.phase
        for move in self.heuristic.play_out(match, seat) if self.heuristic else ():
            if match.phase != phase or move not in match.moves(seat):
                break
            self._play(match, seat, move)
        if self.moves_played == before:
            self._play(match, seat, chance.pick(seat, match.moves(seat)))

    def _play(self, match: Match, seat: int, move: Move) -> None:
        self.moves_played += 1
        match.play(seat, move)

    def _shares(self, match: Match) -> Sequence[float]:
        """Each seat's share of the win: winners split it, and if all lose there is none."""
        if match.result is None:
            return (self.heuristic or Heuristic()).evaluate(match)
        winners = match.result.winners
        return [1 / len(winners) if seat in winners else 0 for seat in range(len(match.players))]
