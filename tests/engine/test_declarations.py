"""Queries and states of every shape that Python allows."""

import functools

import attrs
import pytest

import tavoliere
from tavoliere import Game, Rules, ScoreSheet, State, in_turn, phase, rounds

rules = Rules(__name__)
GROW = rules.move("grow {side}", side=("left", "right"))


def doubled(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return 2 * function(*args, **kwargs)

    return wrapper


@attrs.define
class Branch:
    leaves: list[int] = attrs.Factory(list)
    forks: list["Branch"] = attrs.Factory(list)
    graft: "Branch | None" = None


@attrs.define
class Tree(State):
    trunk: Branch = attrs.Factory(lambda: Branch([1], [Branch([2], graft=Branch([3]))]))

    def score(self):
        return ScoreSheet(self.seats)


@rules.query
def height(tree, *, unit=1):
    return 3 * unit


@rules.query
@doubled
def girth(tree, ring, *more):
    return ring + sum(more)


@rules.choice()
def grow(tree, seat):
    return [GROW["left"], GROW["right"]]


@rules.on(grow, GROW)
def add_leaf(tree, seat, side):
    tree.trunk.forks[0].graft.leaves.append(len(side))


TREE = Game(
    id="tree", title="Tree", rules=rules, state=Tree, flow=rounds(phase("a", in_turn(grow)))
)


def test_queries_may_have_keyword_only_parameters_and_decorators():
    tree = tavoliere.start(TREE).state
    assert (height(tree), height(tree, unit=10), girth(tree, 4), girth(tree, 1, 2)) == (3, 30, 8, 6)
    taller = Rules(__name__)
    taller.override("height")(lambda usual, tree, *, unit: usual(tree, unit=unit) + 1)
    assert height(tavoliere.start(TREE.extend(id="tall", title="", rules=taller)).state) == 4


def test_a_state_that_contains_its_own_type_is_copied_and_read_back():
    match = tavoliere.start(TREE)
    twin = match.copy()
    twin.play(0, "grow left")
    assert [version.state.trunk.forks[0].graft.leaves for version in (match, twin)] == [[3], [3, 4]]
    assert tavoliere.start(TREE, position=twin.view()).state.trunk == twin.state.trunk


def test_rules_supply_only_the_methods_that_the_engine_calls():
    def valdiate(state): ...

    with pytest.raises(ValueError, match="valdiate"):
        Rules(__name__).method(valdiate)


def test_asking_whether_a_player_sits_out_changes_nothing():
    match = tavoliere.start("alligators", position={"players": [{"column": [8]}, {"wounded": 1}]})
    before, told = match.view(), match.events()
    assert [match.game.table.functions["sits_out"](match.state, seat) for seat in (0, 1)] == [
        False,
        True,
    ]
    assert (match.view(), match.events()) == (before, told)
