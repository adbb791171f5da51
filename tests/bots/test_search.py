"""`@search` in games so small that the right move is known."""

from collections import Counter

import attrs
import pytest

import tavoliere as tv
from components.traditional import traditional
from tavoliere.bots import Heuristic, Search, Smart, advise
from tavoliere.bots.common_luck import CommonLuck

rules = tv.Rules(__name__)
SAY = rules.move("say {word}")
EARN = rules.move("earn")
OVER = rules.ending("over")
RUIN = rules.ending("ruin", everybody_loses=True)
D6 = tv.Dice.numbered(1, 6)


@attrs.define
class Table(tv.State):
    """`players` holds what each seat has said."""

    players: list[list[str]]
    points: list[int]

    @classmethod
    def new(cls, options, seats):
        return cls([[] for _seat in range(seats)], [0] * seats)

    def score(self):
        sheet = tv.ScoreSheet(self.seats)
        sheet.add("Points", self.points)
        return sheet


@rules.choice()
def speak(table, seat, words):
    return [SAY[word] for word in words[seat].split()]


@rules.on(speak, SAY)
def say(table, seat, words, word):
    table.players[seat].append(word)


def start(block, judge, heuristic=None):
    """One round, after which `judge(words, pips)` gives the points and the ending."""
    own = tv.Rules(__name__)

    @own.luck(D6)
    def settle(table, seat, faces):
        table.points, ending = judge([word for said in table.players for word in said], faces[0])
        return [ending()]

    base = tv.Game(id="base", title="Base", rules=rules, state=Table, flow=tv.rounds())
    flow = tv.rounds(tv.phase("talk", block, settle))
    game = base.extend(id="talk", title="Talk", rules=own, flow=flow, heuristic=heuristic)
    return tv.start(game, players=2, seed=0)


OUTCOMES = {
    "win": lambda pips: ([1, 0], OVER),
    "share": lambda pips: ([5, 5], OVER),
    "ruin": lambda pips: ([9, 0], RUIN),
    "long-shot": lambda pips: ([pips == 6, pips < 6], OVER),
    "good-bet": lambda pips: ([pips > 1, pips == 1], OVER),
}


def offered(words, heuristic=None):
    block = tv.in_turn(speak((words, "")))
    return start(block, lambda said, pips: OUTCOMES[said[0]](pips), heuristic)


def choices(match, bot="search:160"):
    return {match.suggest(0, bot, seed) for seed in range(5)}


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("share win", "win"),
        ("share good-bet", "good-bet"),
        ("long-shot share", "share"),
        ("ruin share", "share"),
        ("ruin long-shot", "long-shot"),
    ],
)
def test_a_shared_win_is_half_a_win_and_the_top_score_is_nothing_if_all_lose(words, best):
    assert choices(offered(words)) == {f"say {best}"}


def hide_and_seek(said, pips):
    hidden, sought = said
    return [1, 1] if hidden == "share" else [hidden != sought, hidden == sought], OVER


HIDING = speak(("share a b c d e f", "a b c d e f"))


def test_it_expects_an_open_move_to_be_answered():
    assert choices(start(tv.in_turn(HIDING), hide_and_seek), "search:1500") == {"say share"}


def test_it_knows_that_a_secret_move_cannot_be_answered():
    match = start(tv.together(HIDING, secret=True), hide_and_seek)
    assert "say share" not in choices(match, "search:1500")


def test_a_secret_choice_that_is_already_made_does_not_sway_it():
    guesses = set()
    for place in "abcdef":
        match = start(tv.together(HIDING, secret=True), hide_and_seek)
        match.play(0, f"say {place}")
        guesses.add(match.suggest(1, "search", seed=3))
    assert len(guesses) == 1


@rules.step
def confer(table, seat, secret):
    return [tv.ask([0, 1], HIDING, secret=True)] if secret else [HIDING, tv.ask(1, HIDING)]


@pytest.mark.parametrize("secret", [False, True])
def test_it_expects_an_answer_to_an_ask_unless_that_is_secret(secret):
    match = start(tv.in_turn(confer(secret), order=lambda table: [0]), hide_and_seek)
    assert ("say share" in choices(match, "search:1500")) != secret


def test_it_sees_through_turns_that_go_round():
    def total(table):
        return sum(int(word) for said in table.players for word in said)

    def judge(said, pips):
        return [len(said) % 2, 1 - len(said) % 2], OVER

    # Whoever reaches 7 wins, so leave a multiple of three.
    block = tv.in_turn(speak(("1 2", "1 2")), until=lambda table: total(table) >= 7)
    assert choices(start(block, judge), "search:600") == {"say 1"}


@rules.choice()
def toil(table, seat):
    return [*(SAY[f"no{number}"] for number in range(300)), EARN[()]]


@rules.on(toil, SAY, EARN)
def work(table, seat, *word):
    table.points[seat] += not word


def test_in_a_long_game_it_finds_the_one_move_of_its_kind_that_scores():
    flow = tv.rounds(tv.phase("work", tv.in_turn(toil), repeat=lambda table: True))
    game = tv.Game(id="long", title="Long", rules=rules, state=Table, flow=flow)
    assert choices(tv.start(game), "smart") == {"earn"}


class InOrder(Heuristic):
    breadth = 2

    def rank(self, match, seat):
        return match.moves(seat)


def test_it_overrules_the_heuristic_among_the_best_ranked_moves():
    match = offered("long-shot share win", InOrder)
    assert choices(match, "smart") == {"say long-shot"}
    assert choices(match, "search") == {"say share"}


def test_a_bot_may_bring_its_own_heuristic():
    match = offered("long-shot share win")
    assert choices(match, Smart(heuristic=InOrder())) == {"say long-shot"}
    assert choices(match, Search(heuristic=InOrder())) == {"say share"}


@pytest.mark.parametrize("heuristic", [None, Heuristic])
def test_smart_falls_back_on_a_search(heuristic):
    match = offered("ruin share win", heuristic)
    assert choices(match, "smart") == {"say win"}
    assert advise(match, 0) == ("say win", "It did best in a few imagined games.")


@pytest.mark.parametrize("budget", [1, 2, 3, 7, 50])
def test_the_budget_bounds_the_play_outs(budget):
    ends = []
    block = tv.in_turn(speak(("a b c d e f g h", "")))
    match = start(block, lambda said, pips: (ends.append(said) or [pips, 3], OVER))
    assert match.suggest(0, f"search:{budget}") in match.moves(0)
    assert budget // 2 <= len(ends) <= budget


def test_a_die_shows_every_face_in_turn_and_the_same_one_within_a_match():
    luck, faces = CommonLuck(1), []
    for _world in range(12):
        luck.renew()
        faces.append(luck.face("first", D6[0]))
        assert luck.face("first", D6[0]) == faces[-1]
    assert sorted(faces[:6]) == sorted(faces[6:]) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("items", [[1, 2, 3, 4], [1, 1, 1, 2]])
def test_draws_are_fair(items):
    luck, drawn = CommonLuck(1), Counter()
    for _world in range(4000):
        luck.renew()
        drawn[luck.item("first", tv.Deck(items))] += 1
    assert drawn == pytest.approx({item: 1000 * items.count(item) for item in items}, abs=100)


def test_copies_meet_the_same_dice_although_one_draws_more_cards():
    position = {"citizens": [1, 2], "alligators": [], "players": [{"column": [65, 64]}, {}]}
    match = tv.start("alligators", players=2, position=position, dice=[1], options={"citizens": 3})
    luck, next_rolls = CommonLuck(1), {"rescue 64": [], "to 70": []}
    for seed in range(6):
        world = match.imagine(0, seed)
        luck.renew()
        for move, rolls in next_rolls.items():
            trial = world.copy()
            luck.attach(trial)
            trial.play(0, move)
            while trial.round == 1:
                trial.play(1, trial.moves(1)[0])
            rolls.append(next(entry.value for entry in trial.history if entry[:2] == ("dice", 0)))
    assert next_rolls["rescue 64"] == next_rolls["to 70"]
    assert len(set(next_rolls["to 70"])) == 6


def nim(goal):
    """Whoever brings the total to the goal wins. There is no luck at all."""
    own = tv.Rules(__name__)

    @own.step
    def count(table, seat):
        if sum(int(word) for said in table.players for word in said) >= goal:
            table.points[seat] = 1
            return [OVER()]

    base = tv.Game(id="base", title="Base", rules=rules, state=Table, flow=tv.rounds())
    flow = tv.rounds(tv.phase("count", tv.in_turn(speak(("1 2 3", "1 2 3")), count)))
    return tv.start(base.extend(id="nim", title="Nim", rules=own, flow=flow), players=2, seed=0)


@pytest.mark.parametrize("goal", [9, 10, 11])
def test_it_proves_a_win_where_there_is_no_luck(goal):
    assert choices(nim(goal), "search") == {f"say {goal % 4}"}


def test_the_score_decides_between_moves_that_win_as_often():
    block = tv.in_turn(speak(("1 3 2", "")))
    match = start(block, lambda said, pips: ([10 + int(said[0]), pips], OVER))
    assert choices(match) == {"say 3"}


@pytest.mark.parametrize("players", [1, 2])
def test_where_points_pile_up_it_plays_for_them(players, monkeypatch):
    yacht = traditional("yacht", monkeypatch)
    match = tv.start(yacht, players=players, dice=[2, 3, 4, 5, 6])
    assert choices(match, "smart") == {"fill big-straight"}


def test_alone_it_rolls_again_for_a_better_score(monkeypatch):
    yacht = traditional("yacht", monkeypatch)
    numbers = ["ones", "twos", "threes", "fours", "fives", "sixes"]
    filled = [*numbers, "four-alike", "full-house", "little-straight", "big-straight"]
    position = {"players": [{"pad": dict.fromkeys(filled, 0)}]}
    match = tv.start(yacht, players=1, position=position, dice=[6, 6, 6, 6, 1])
    assert match.suggest(0, "search", seed=0) == "reroll 1"  # it cannot lower the choice's 25
