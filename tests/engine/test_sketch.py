"""A sketch is the imagined match of the same seed, however late it is played on."""

from itertools import islice

import pytest

import tavoliere
from playing import pauses, standing
from tavoliere.match.sketch import Sketch


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_a_sketch_reads_and_plays_as_the_imagined_match(game):
    for real in islice(pauses(tavoliere.start(game, players=3, seed=4)), 0, 300, 7):
        seat = real.to_move[-1]
        imagined, sketch = real.imagine(seat, 9), Sketch(real, seat, 9)
        assert (sketch.round, sketch.phase) == (real.round, real.phase)
        assert (sketch.moves(seat), sketch.prompt(seat)) == (real.moves(seat), real.prompt(seat))
        assert sketch.state.players[seat] == imagined.state.players[seat]

        move = real.moves(seat)[0]
        real.play(seat, move)  # the sketch does not hang on the real match
        real.undo()
        for match in (imagined, sketch):
            match.play(seat, move)
        assert standing(sketch) == standing(imagined)
        for match in (imagined, sketch):
            match.undo()
        assert sketch.view(seat) == real.view(seat)
        assert standing(sketch) == standing(imagined)


def test_a_sketch_holds_the_same_state_when_only_secrets_differ():
    for real in islice(pauses(tavoliere.start("galaxy", players=3, seed=4)), 0, 300, 7):
        seat = real.to_move[-1]
        twin = real.imagine(seat, 1)
        assert Sketch(twin, seat, 9).state.players == Sketch(real, seat, 9).state.players
