"""The tree in which the seats of a search without a heuristic learn their replies.

It is UCT, with two additions. A move also gets credit from the play-outs in which its seat made it
later (RAVE). Where there is no luck and no secret, wins and losses are proved (MCTS-Solver).
"""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from ..components.chance import Chance
from ..rules.moves import Move

_EXPLORATION = 0.5
# After this many visits, a move's own rewards count as much as those of playing it later.
_RAVE_VISITS = 10
# A reward above this is a whole win, whatever the scores add to it or take from it.
_WHOLE_WIN = 0.9

SeatAndMove = tuple[int, Move]
Rewards = Sequence[float]  # one for each seat


class Mean:
    """The mean of some rewards. Before there are any, it is an even chance."""

    __slots__ = ("count", "total")

    def __init__(self) -> None:
        self.count = 0
        self.total = 0.0

    def add(self, reward: float) -> None:
        self.count += 1
        self.total += reward

    @property
    def value(self) -> float:
        return (self.total + 0.5) / (self.count + 1)


class Node:
    """A move, with its seat's rewards when it was played `now`, and at any time from now on."""

    __slots__ = ("available", "children", "later", "now", "proved")

    def __init__(self) -> None:
        self.children: dict[SeatAndMove, Node] = {}
        self.now = Mean()
        self.later = Mean()
        # A move is legal in only some imagined matches, so this replaces the parent's visits.
        self.available = 0
        self.proved: Rewards | None = None

    def worth(self, seat: int) -> float:
        if self.proved:
            return self.proved[seat]
        later_weight = sqrt(_RAVE_VISITS / (3 * self.now.count + _RAVE_VISITS))
        return (1 - later_weight) * self.now.value + later_weight * self.later.value

    def upper_bound(self, seat: int) -> float:
        if self.proved:
            return self.proved[seat]
        return self.worth(seat) + _EXPLORATION * sqrt(log(self.available) / self.now.count)

    def select(self, seat: int, moves: Sequence[Move], chance: Chance) -> tuple[Move, "Node"]:
        """The most promising move that has not been tried here, or else the best by UCB."""
        children = {}
        for move in moves:
            child = self.children.get((seat, move))
            if child is None:
                child = self.children[seat, move] = Node()
            child.available += 1
            children[move] = child
        untried = {
            move: child.later.value for move, child in children.items() if not child.now.count
        }
        if untried:
            best = max(untried.values())
            move = chance.pick(seat, [move for move, value in untried.items() if value == best])
        else:
            move = max(children, key=lambda move: children[move].upper_bound(seat))
        return move, children[move]

    def best_move(self) -> Move:
        """A proved win, or else the best of the moves that are proved or well tried."""
        visits = [child.now.count for child in self.children.values() if not child.proved]
        most_visits = max(visits, default=0)

        def merit(key: SeatAndMove) -> tuple[bool, float]:
            child = self.children[key]
            is_known = bool(child.proved) or 2 * child.now.count >= most_visits
            return is_known, child.worth(key[0])

        return max(self.children, key=merit)[1]

    def prove(self) -> None:
        """Its outcome is known once a reply wins outright, or every reply's is known."""
        outcomes = [(seat, child.proved) for (seat, _move), child in self.children.items()]
        known = [(rewards[seat], rewards) for seat, rewards in outcomes if rewards]
        best, rewards = max(known, key=lambda outcome: outcome[0], default=(0, None))
        if best > _WHOLE_WIN or len(known) == len(outcomes):
            self.proved = rewards


class _Visit(NamedTuple):
    parent: Node
    seat: int
    move: Move
    child: Node


class Descent:
    """One play-out's way down a tree, which it leaves at the first move that is new there."""

    def __init__(self, root: Node) -> None:
        self.node: Node | None = root
        self.proved: Rewards | None = None
        """The outcome that it has come upon, after which there is no need to play on."""
        self._visits: list[_Visit] = []
        self._beyond: list[SeatAndMove] = []

    @property
    def has_stayed_in_the_tree(self) -> bool:
        return not self._beyond

    def choose(self, seat: int, moves: Sequence[Move], chance: Chance) -> Move:
        if self.node is None:
            move = chance.pick(seat, moves)
            self._beyond.append((seat, move))
            return move
        move, child = self.node.select(seat, moves, chance)
        self._visits.append(_Visit(self.node, seat, move, child))
        self.node = child if child.now.count else None
        self.proved = child.proved
        return move

    def back_up(self, rewards: Rewards) -> None:
        still_to_come = set(self._beyond)
        for visit in reversed(self._visits):
            visit.child.now.add(rewards[visit.seat])
            still_to_come.add((visit.seat, visit.move))
            for seat, move in still_to_come & visit.parent.children.keys():
                visit.parent.children[seat, move].later.add(rewards[seat])

    def prove(self, rewards: Rewards) -> None:
        """The same moves would always end so. That may settle the moves that led to the last."""
        self._visits[-1].child.proved = rewards
        for visit in reversed(self._visits):
            visit.parent.prove()
