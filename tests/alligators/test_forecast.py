"""The forecast follows the game's own hunt, and `check` fails one that lies."""

import pytest

import tavoliere
from tavoliere import Dice, Rules, phase
from tavoliere.lab.check import check
from tavoliere_alligators import ALLIGATORS

START = {"citizens": [70], "alligators": [[1]], "players": [{"column": [48]}, {"column": [79]}]}
HUNT = ("hunt", ())


def extension(**changes):
    return ALLIGATORS.extend(id="changed", title="Changed", **changes)


def failures(game):
    return [
        failure.message for failure in check(game, games=1, players=2, only=["forecast"]).failures
    ]


def test_it_runs_an_overridden_hunt():
    rules = Rules(__name__)
    rules.override("hunt")(lambda usual, town, seat: usual(town, seat) or usual(town, seat))
    view = tavoliere.start(game := extension(rules=rules), position=START).view()
    assert view["alligators_next"] == [[51]]  # twice five steps, of five cells each
    assert view["threatened"] == list(range(6, 52, 5))
    assert failures(game) == []


def test_it_stops_where_luck_comes_in():
    rules = Rules(__name__)

    @rules.luck(Dice.numbered())
    def frenzy(town, seat, faces):
        return [HUNT] if faces == (6,) else None

    rules.override("hunt")(lambda usual, town, seat: usual(town, seat) or [frenzy()])
    view = tavoliere.start(game := extension(rules=rules), position=START).view()
    assert (view["alligators_next"], view["threatened"]) == ([], [6, 11, 16, 21, 26])
    assert failures(game) == []


@pytest.mark.parametrize(
    "flow",
    [
        ALLIGATORS.flow.replace(phase("alligators", HUNT, HUNT)),
        ALLIGATORS.flow.replace(phase("alligators", HUNT, when=lambda town: town.round % 2)),
        ALLIGATORS.flow.insert(phase("dawn", HUNT), before="alligators"),
    ],
)
def test_check_fails_a_flow_that_makes_it_lie(flow):
    (message,) = failures(extension(flow=flow))
    assert "The forecast alligators_next lies" in message
