"""A seed gives the game that it gave in the release."""

import json
import random
import tomllib
import zlib
from pathlib import Path

import pytest

import tavoliere

RECORDED = tomllib.loads(Path(__file__).with_name("seeded-games.toml").read_text("utf-8"))


def checksum(game, players, seed):
    match, picker = tavoliere.start(game, players=players, seed=seed), random.Random(seed)
    while seats := match.to_move:
        seat = seats[int(picker.random() * len(seats))]
        moves = match.moves(seat)
        match.play(seat, moves[int(picker.random() * len(moves))])
    return f"{zlib.crc32(json.dumps([match.history, match.result]).encode()):08x}"


@pytest.mark.parametrize("game", RECORDED)
def test_the_same_choices_meet_the_same_luck(game):
    for players, expected in RECORDED[game].items():
        assert [checksum(game, int(players), seed) for seed in (1, 2, 3)] == expected
