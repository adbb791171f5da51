"""How the bots play Mudflats. A move's worth is counted in armies."""

from math import sqrt
from statistics import NormalDist

from tavoliere import Match, Move
from tavoliere.bots import Heuristic

from .flats import Flats
from .play import ATTACK, MARCH, MUSTER, SLUICE, STAND

DIE = NormalDist(3.5, 1.71)


class General(Heuristic):
    playouts = 32

    def rank(self, match: Match, seat: int) -> list[Move]:
        return sorted(match.moves(seat), key=lambda move: -worth(match.state, seat, move))

    def evaluate(self, match: Match) -> list[float]:
        flats = match.state
        totals = [
            sum(prize(flats, seat, cell) + flats.armies[cell] for cell in flats.held(seat))
            for seat in range(flats.seats)
        ]
        return self.chances(totals, spread=12)


def prize(flats: Flats, seat: int, cell: int) -> int:
    return 6 if cell in flats.players[seat].mission else 2


def prospect(flats: Flats, seat: int, cell: int) -> float:
    """What armies on this bank could take next."""
    rivals = [bank for bank in flats.touching(cell) if flats.owners[bank] != seat]
    return sum(prize(flats, seat, bank) / (1 + flats.armies[bank]) for bank in rivals)


def odds(dice: int, total: float, spread: float = 0) -> float:
    """Roughly, the chance that some dice beat a total, whose own variance is `spread`."""
    return 1 - NormalDist(dice * DIE.mean, sqrt(dice * DIE.variance + spread)).cdf(total)


def worth(flats: Flats, seat: int, move: Move) -> float:
    """Resting is worth 0, and a march so little that any good attack comes first."""
    if move.kind is MUSTER:
        cell, armies = move.args
        return armies * prospect(flats, seat, cell)
    if move.kind is MARCH:
        source, target, armies = move.args
        return armies * (prospect(flats, seat, target) - prospect(flats, seat, source)) / 100
    if move.kind is ATTACK:
        _source, target, armies = move.args
        guards = flats.armies[target]
        wins = odds(armies, guards * DIE.mean + 0.5, guards * DIE.variance)
        return wins * prize(flats, seat, target) - (1 - wins) * (armies + 2)
    if flats.battle is None:
        return 0
    battle, guards = flats.battle, flats.armies[flats.battle.target]
    if move.kind is STAND:
        holds = odds(guards, battle.total - 0.5)
        saved = prize(flats, seat, battle.target) + guards + battle.armies / 2
        return holds * saved + (1 - holds) * (guards // 2)
    return min(guards, battle.armies - 1) if move.kind is SLUICE else guards
