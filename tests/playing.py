"""Random play, for tests."""

import random

import tavoliere


def pauses(match, seed=0):
    """Play at random, with the waiting seats in any order, and yield the match at each pause."""
    rng = random.Random(seed)
    while match.to_move:
        yield match
        seat = rng.choice(match.to_move)
        match.play(seat, rng.choice(match.moves(seat)))


def played(game, plays=None, seed=0, **arguments):
    """A match after so many random moves, or at its end."""
    match = tavoliere.start(game, seed=seed, **arguments)
    for count, _match in enumerate(pauses(match, seed)):
        if count == plays:
            break
    return match


def standing(match):
    """All that can be asked about where a match stands."""
    moves = {seat: match.moves(seat) for seat in match.to_move}
    views = [match.view(seat) for seat in (None, *range(len(match.players)))]
    return match.round, match.phase, moves, views, match.result
