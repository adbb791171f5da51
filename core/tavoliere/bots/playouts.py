"""Play-outs: imagined matches played on, to see what comes of a move."""

from collections.abc import Iterator, Sequence

from ..components.chance import Chance
from ..match import Match
from ..rules.moves import Move
from .base import Decision
from .common_luck import CommonLuck
from .heuristic import Heuristic
from .tree import Descent, Node

# After this many moves a play-out is evaluated as it stands.
MOST_MOVES = 200
# In a game that outlasts those, random moves only bury what the first one did.
_MOST_MOVES_IN_A_LONG_GAME = 12
# How much of a reward is for the score. It decides only between moves that win equally often.
_SCORE_WEIGHT = 0.02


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
        self.most_moves = _MOST_MOVES_IN_A_LONG_GAME if long else MOST_MOVES
        self.last_round = decision.round + (heuristic.horizon if heuristic else MOST_MOVES) - 1
        self.secret = bool(decision.prompt and decision.prompt.secret)
        self.trees: dict[Move, Node] = {}
        self.luck = CommonLuck(decision.new_seed())
        self.moves_played = 0

    def compare(self, moves: Sequence[Move]) -> list[float]:
        """Each move's reward in one imagined match, with the same luck for them all."""
        seat = self.decision.seat
        (world, chance) = self._imagine()
        rewards = []
        for move in moves:
            match = self._copy(world)
            match.play(seat, move)
            # A tree below a secret move would teach the others to answer it.
            if self.heuristic or self.secret:
                rewards.append(self._by_policy(match, chance.copy())[seat])
            else:
                descent = Descent(self.trees.setdefault(move, Node()))
                rewards.append(self._down_the_tree(match, chance.copy(), descent)[seat])
        return rewards

    def grow(self, root: Node, world: Match) -> None:
        """Play out a match that has no secret, with the seat's own move chosen in the tree too."""
        self.luck.renew()
        match = self._copy(world)
        descent = Descent(root)
        rewards = self._down_the_tree(match, Chance(self.decision.new_seed()), descent)
        has_ended = match.result or descent.proved
        if has_ended and descent.has_stayed_in_the_tree and not has_met_luck(match, world.length):
            descent.prove(rewards)

    def gain_from_heuristic(self) -> float:
        """How much better the seat does by the heuristic than at random, in one imagined match."""
        seat = self.decision.seat
        (world, chance) = self._imagine()
        self.unguided = {seat}
        at_random = self._by_policy(self._copy(world), chance.copy())[seat]
        self.unguided = set()
        return self._by_policy(self._copy(world), chance.copy())[seat] - at_random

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
        for _move in range(MOST_MOVES):
            others = [other for other in ahead.to_move if other != seat]
            if not others:
                break
            self._follow_policy(ahead, others[0], chance)
            if ahead.moves(seat) != self.decision.moves:
                return world
        return ahead

    def _seats_to_move(self, match: Match) -> Iterator[int]:
        """Whose move it is, for as long as a play-out lasts."""
        limit = self.moves_played + self.most_moves
        while match.to_move and match.round <= self.last_round and self.moves_played < limit:
            yield match.to_move[0]

    def _by_policy(self, match: Match, chance: Chance) -> Sequence[float]:
        for seat in self._seats_to_move(match):
            self._follow_policy(match, seat, chance)
        return self._rewards(match)

    def _down_the_tree(self, match: Match, chance: Chance, descent: Descent) -> Sequence[float]:
        for seat in self._seats_to_move(match):
            if descent.node and (prompt := match.prompt(seat)) and prompt.secret:
                descent.node = None
            self._play(match, seat, descent.choose(seat, match.moves(seat), chance))
            if descent.proved:
                break
        rewards = descent.proved or self._rewards(match)
        descent.back_up(rewards)
        return rewards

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

    def _rewards(self, match: Match) -> Sequence[float]:
        """Each seat's share of the win: winning sides split it, and if all lose there is none."""
        if match.result is None:
            return self.judge.evaluate(match)
        shares = match.score_sheet().shares(match.result.winners)
        if self.heuristic:
            return shares
        standings = self.judge.evaluate(match)
        return [
            (1 - _SCORE_WEIGHT) * share + _SCORE_WEIGHT * standing
            for share, standing in zip(shares, standings, strict=True)
        ]


def has_met_luck(match: Match, since: int) -> bool:
    """Has there been a roll or a draw since its history had this length?"""
    return any(entry.kind != "move" for entry in match.since(since))
