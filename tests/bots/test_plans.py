"""A simulation follows a heuristic's plan for as long as nothing unforeseen happens."""

import attrs
import pytest

import tavoliere as tv
from tavoliere.bots import Heuristic, Smart, moves_in_a_row

rules = tv.Rules(__name__)
SAY = rules.move("say {word}")
PLAN = [SAY["a"], SAY["b"], SAY["c"]]


@attrs.define
class Silence(tv.State):
    def score(self):
        return tv.ScoreSheet(self.seats)


@rules.choice()
def speak(state, seat, words):
    return [SAY[word] for word in words]


@rules.on(speak, SAY)
def say(state, seat, words, word):
    pass


@rules.luck(tv.Dice.numbered(1, 6))
def roll(state, seat, faces):
    pass


@rules.step
def ask_the_other(state, seat):
    return [tv.ask([1 - seat], speak("b"))]


class Planning(Heuristic):
    def rank(self, match, seat):
        return PLAN[:1]

    def plan_ahead(self, match, seat):
        return PLAN


class Contrary(Planning):
    def rank(self, match, seat):
        return [SAY["z"]]


def played_at_once(bot, steps):
    flow = tv.rounds(tv.phase("talk", tv.in_turn(*steps)))
    game = tv.Game(id="talk", title="Talk", rules=rules, state=Silence, flow=flow)
    match, words = tv.start(game, players=2, seed=0), ""
    for move in moves_in_a_row(match, 0, bot, seed=0):
        match.play(0, move)
        words += move.args[0]
    return words


ANY = speak("abcz")


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        pytest.param([ANY, ANY, ANY, ANY], "abc", id="as foreseen"),
        pytest.param([ANY, speak("b"), ANY], "ac", id="a forced move in the plan"),
        pytest.param([ANY, speak("z"), ANY], "a", id="another forced move"),
        pytest.param([ANY, ANY, speak("az")], "ab", id="an illegal move"),
        pytest.param([ANY, roll(), ANY], "a", id="luck"),
        pytest.param([ANY, ask_the_other(), ANY], "a", id="another seat's move"),
        pytest.param([ANY], "a", id="the turn ends"),
    ],
)
def test_a_plan_lasts_until_a_surprise(steps, words):
    assert played_at_once(Smart(heuristic=Planning()), steps) == words


def test_a_subclass_that_ranks_otherwise_does_not_inherit_the_plan():
    assert played_at_once(Smart(heuristic=Contrary()), [ANY, ANY]) == "z"


def test_a_subclass_of_smart_is_asked_at_every_move():
    class Stubborn(Smart):
        def choose(self, decision):
            return SAY["z"]

    assert played_at_once(Stubborn(heuristic=Planning()), [ANY, ANY]) == "z"
