"""The Dama Bianca kit. Cell 13 is on the middle ring, and touches 8, 12, 14 and 18."""

from itertools import pairwise

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tavoliere as tv
from tavoliere.display import Scene
from tavoliere_damabianca import (
    CENTRE,
    Board,
    BoardOptions,
    Cards,
    Overlay,
    advance,
    border,
    distances,
    groups,
    is_column,
    next_steps,
    part_with,
    placing,
    ring_score,
    shortest_path,
    walks,
)
from tavoliere_damabianca.screen import BoardScreen

BOARD = Board.of()
CLOSED = Board.of(opposites=False)
DIAGONAL = Board.of(diagonals=True)
cells = st.sampled_from(BOARD.cells)


@pytest.mark.parametrize(
    ("board", "cell", "neighbours"),
    [
        (BOARD, 1, (2, 6, 46, 86)),
        (BOARD, 13, (8, 12, 14, 18)),
        (BOARD, 90, (5, 45, 85, 89)),
        (CLOSED, 1, (2, 6, 86)),
        (DIAGONAL, 13, (7, 8, 9, 12, 14, 17, 18, 19)),
        (DIAGONAL, 1, (2, 6, 7, 46, 86, 87)),
        (Board.of(7, 2), 2, (1, 4, 14)),
    ],
)
def test_neighbours(board, cell, neighbours):
    assert board.neighbours[cell] == neighbours


def test_a_walk_turns_but_never_comes_back():
    assert next_steps(BOARD, [13, 14, 9, 8]) == [3, 7]
    assert next_steps(BOARD, [13], obstacles={8, 12}) == [14, 18]
    # Four ways, then three and three; of the 108 fourth steps, 8 would close a square.
    assert [len(list(walks(BOARD, 13, steps))) for steps in range(5)] == [1, 4, 12, 36, 100]


def test_a_walk_is_exact_or_does_not_exist():
    walls = {8, 12, 18, 9, 19}
    assert list(walks(BOARD, 13, 2, walls)) == [(13, 14, 15)]
    assert list(walks(BOARD, 13, 3, walls | {10, 20, 60})) == []


def test_a_walk_leaves_the_centre_and_never_enters_it():
    assert [path[1] for path in walks(BOARD, CENTRE, 1)] == list(range(5, 91, 5))
    assert not any(CENTRE in path for path in walks(BOARD, 5, 3))


@pytest.mark.parametrize(
    ("board", "start", "targets", "obstacles", "path"),
    [
        (BOARD, 13, [23], (), (13, 18, 23)),
        (BOARD, 13, [23], {18}, (13, 12, 17, 22, 23)),
        (BOARD, 13, [23, 12], (), (13, 12)),
        (BOARD, 13, [13], (), (13,)),
        (BOARD, 13, [23], {13, 23}, (13, 18, 23)),
        (BOARD, 13, [23], {8, 12, 14, 18}, None),
        (BOARD, 13, [], (), None),
        (BOARD, 1, [46], (), (1, 46)),
        (CLOSED, 1, [46], (), tuple(range(1, 47, 5))),
        (DIAGONAL, 1, [13], (), (1, 7, 13)),
        (BOARD, 13, [CENTRE], (), (13, 14, 15, CENTRE)),
        (BOARD, CENTRE, [13], (), (CENTRE, 15, 14, 13)),
    ],
)
def test_shortest_path(board, start, targets, obstacles, path):
    assert shortest_path(board, start, targets, obstacles) == path


@given(cells, cells)
def test_distance_on_a_plain_board_is_rays_plus_rings(start, target):
    rays = abs((start - 1) // 5 - (target - 1) // 5)
    rings = abs((start - 1) % 5 - (target - 1) % 5)
    assert distances(CLOSED, [target])[start] == min(rays, 18 - rays) + rings


@given(cells, cells, st.sets(cells, max_size=45))
def test_a_path_exists_just_when_the_free_cells_are_connected(start, target, obstacles):
    obstacles -= {start, target}
    path = shortest_path(BOARD, start, [target], obstacles)
    free = groups(BOARD, set(BOARD.cells) - obstacles)
    assert (path is not None) == any(start in group and target in group for group in free)
    assert obstacles.isdisjoint(path or ())
    assert all(after in BOARD.neighbours[before] for before, after in pairwise(path or ()))


def test_groups_follow_the_boards_own_neighbours():
    pieces = [46, 1, 7, 30, 86]
    assert groups(BOARD, pieces) == [[1, 46, 86], [7], [30]]
    assert groups(CLOSED, pieces) == [[1, 86], [7], [30], [46]]
    assert groups(DIAGONAL, pieces) == [[1, 7, 46, 86], [30]]
    assert groups(BOARD, []) == []


def test_border():
    assert border(BOARD, {13, 14}) == [8, 9, 12, 15, 18, 19]


def test_ring_score():
    assert ring_score(BOARD, [1, 13, 90, CENTRE]) == 1 + 3 + 5
    assert ring_score(BOARD, [1, 6, 90], weights=[10, 0, 0, 0, -1]) == 19
    with pytest.raises(ValueError, match="5 rings"):
        ring_score(BOARD, [1], weights=[1, 2])


def test_a_column_moves_like_a_snake_and_grows_by_jumping():
    column = [13, 8]
    assert (advance(column, 14), column) == (8, [14, 13])
    assert (advance(column, 24, over=[19]), column) == (13, [24, 19, 14])
    assert is_column(BOARD, column)
    assert not is_column(BOARD, [24, 14])
    assert part_with([29, 24, 19, 14], 14, gaps=[24]) == [19, 14]


def test_the_stand_in_deck_makes_sets_by_remainders():
    hand = [1, 2, 6, 7, 11, 13]  # colour: 1, 6, 11; first corner: 1, 7, 13
    assert Cards.stand_in().sets(hand, 3) == [(1, 6, 11), (1, 7, 13)]


rules = tv.Rules(__name__)
RUIN = rules.ending("ruin", everybody_loses=True)


@attrs.define
class Field(tv.State):
    deck: tv.Deck[int]
    stones: list[int] = attrs.Factory(list)

    @classmethod
    def new(cls, options, seats):
        return cls(tv.Deck(options.board.cells))

    def score(self):
        sheet = tv.ScoreSheet(self.seats)
        sheet.add("Stones", self.stones[: self.seats])
        return sheet


class Moss(Overlay):
    symbol, label, colour = "*", "moss", "green"


@placing(rules, free=lambda field, cell: cell not in field.part(Moss).cells)
def drop(field, seat, cell):
    field.stones.append(cell)


FIELD = tv.Game(
    id="field",
    title="Field",
    rules=rules,
    state=Field,
    options=BoardOptions,
    parts={"moss": Moss},
    flow=tv.rounds(tv.phase("drop", tv.in_turn(drop), RUIN)),
)


def test_a_card_for_a_cell_that_is_not_free_is_drawn_again():
    match = tv.start(FIELD, position={"moss": {"cells": [7, 8]}}, draws=[7, 8, 30, 4])
    assert match.view()["stones"] == [30, 4]
    assert len(match.view()["deck"]) == 86


def test_an_empty_deck_places_nothing():
    match = tv.start(FIELD, position={"moss": {"cells": [7]}, "deck": [7], "stones": [1, 2]})
    assert (match.view()["stones"], match.view()["deck"]) == ([1, 2], [])


def test_the_default_panel_counts_the_deck():
    match = tv.start(FIELD, draws=[30, 4])
    panel = BoardScreen(FIELD, match.options).panel(Scene.of(match), 60, 20)
    assert set(panel[0].plain.split(" · ")) == {"Stones: 30 4", "Deck: 88 cards"}


def test_everybody_loses_together():
    assert tv.start(FIELD, draws=[30, 4]).result == ([30, 4], [], "ruin")


def test_an_overlay_is_marked_and_stays_on_the_board():
    moss = tv.start(FIELD, position={"moss": {"cells": [7]}}).view()["moss"]
    assert moss["marks"] == [{"cell": 7, "symbol": "*", "label": "moss", "colour": "green"}]
    assert tv.start(FIELD, position={"moss": moss}).view()["moss"] == moss
    with pytest.raises(tv.BadData, match=r"position\.moss\.cells: There is no cell 91"):
        tv.start(FIELD, position={"moss": {"cells": [91]}})
