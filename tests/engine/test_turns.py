"""Turn orders, repeats, asks, teams and shared secrets."""

import json
import random

import attrs
import pytest
from pettingzoo.test import api_test

import tavoliere
from engine import small_games
from engine.small_games import BIDDING, DRAFT, GAMES, SPELLS, TRICKS, WAGERS
from playing import pauses, standing
from tavoliere import (
    PUBLIC,
    BadData,
    Deck,
    Game,
    Rules,
    ScoreSheet,
    State,
    ask,
    in_turn,
    phase,
    rounds,
    together,
)
from tavoliere.files.loader import from_data
from tavoliere.files.saves import to_data
from tavoliere.lab import Simulation
from tavoliere.lab.check import check
from tavoliere.rl import Encoding


class Blind(Encoding):
    def actions(self):
        kinds = self.game.table.moves
        return [kind[n if kind.gaps else ()] for kind in kinds for n in range(14)]

    def observe(self, view, seat):
        return {"turn": [float(view["seat"] == seat)]}


every_game = pytest.mark.parametrize("game", GAMES, ids=repr)


def play(match, *moves):
    """Play each move for the one seat that is to move, and list those seats."""
    seats = []
    for move in moves:
        (seat,) = match.to_move
        match.play(seat, move)
        seats.append(seat)
    return seats


def dealt(**more):
    draws = [1, 5, 9, 2, 6, 12, 3, 8, 10, 4, 7, 11]
    return tavoliere.start(TRICKS, draws=draws, **more)


def test_the_winner_of_a_trick_leads_the_next_and_a_team_wins_together():
    match = dealt()
    assert play(match, "play 1", "play 2", "play 8", "play 4") == [0, 1, 2, 3]
    assert play(match, "play 3", "play 11", "play 5", "play 6") == [2, 3, 0, 1]
    assert match.round == 1
    # The last trick is forced: seat 1's 12 takes it.
    assert match.result == ([0, 1, 1, 1], [1, 3], "played_out")


def test_partners_share_their_secrets_and_nobody_else_does():
    match = dealt()
    assert match.view(0)["hands"] == [[1, 5, 9], 3, [3, 8, 10], 3]
    assert match.view(PUBLIC)["hands"] == [3, 3, 3, 3]
    told = [(event.seat, event.data["card"]) for event in match.events(3) if "card" in event.data]
    assert told == [(1, 2), (1, 6), (1, 12), (3, 4), (3, 7), (3, 11)]


def test_a_position_starts_where_the_order_does_unless_it_names_a_seat():
    position = {"hands": [[1, 5], [2, 6], [3, 7], [4, 8]], "leader": 2, "deck": []}
    assert tavoliere.start(TRICKS, position=position).to_move == [2]
    late = tavoliere.start(TRICKS, position=position | {"seat": 0, "trick": [9, 10]})
    assert play(late, "play 1", "play 2") == [0, 1]
    assert late.state.taken[3] >= 1
    halted = dealt(until="trick")
    halted.state.leader = 3
    assert halted.view()["seat"] == 3


def test_an_auction_goes_round_until_all_but_one_have_passed():
    match = tavoliere.start(BIDDING, players=3)
    assert play(match, "raise", "pass", "raise", "raise", "pass") == [0, 1, 2, 0, 2]
    assert (match.round, match.state.coins, match.state.lots) == (2, [1, 4, 4], [1, 0, 0])


def test_a_snake_draft_goes_there_and_back():
    match = tavoliere.start(DRAFT, players=3)
    assert play(match, *(f"pick {n}" for n in range(10, 1, -1))) == [0, 1, 2, 2, 1, 0, 2, 1, 0]
    assert match.result.scores == [10 + 5 + 2, 9 + 6 + 3, 8 + 7 + 4]


@pytest.mark.parametrize(
    ("answers", "seats", "points"),
    [
        (["rest"], [1], 5),
        (["counter", "rest"], [1, 0], 0),
        (["counter", "counter", "rest"], [1, 0, 1], 5),
    ],
)
def test_a_spell_can_be_countered_and_the_counter_countered(answers, seats, points):
    match = tavoliere.start(SPELLS, dice=[5])
    match.play(0, "cast")
    assert match.view()["seat"] == 0
    assert play(match, *answers) == seats
    assert (match.state.players[0].points, match.round, match.to_move) == (points, 1, [1])


def test_an_ending_names_its_winners_whatever_the_scores():
    rules = Rules(__name__)
    rules.override("score")(lambda usual, duel: small_games.sheet_of([0, 9]))
    game = SPELLS.extend(id="odd", title="Odd", rules=rules)
    match = tavoliere.start(game, position={"players": [{"points": 7}, {}]})
    play(match, "cast", "rest")
    assert match.result == ([0, 9], [0], "mastery")


@pytest.mark.parametrize("game", [SPELLS, WAGERS], ids=repr)
def test_a_secret_wager_is_hidden_until_all_who_take_part_have_made_one(game):
    position = {"phase": "wagers", "players": [{}, {"mana": 0}, {}]}
    match = tavoliere.start(game, position=position)
    assert match.to_move == [0, 2]
    match.play(0, "wager 1")
    assert [match.view(seat)["players"][0]["wager"] for seat in (0, 2, PUBLIC)] == [1, 0, 0]
    assert not [event for event in match.events(2) if event.kind == "move"]
    assert match.imagine(2, 0).to_move == [0, 2]
    match.play(2, "wager 0")
    assert match.view(2)["players"][0] == {"mana": 3, "points": 1, "wager": 0}


@every_game
def test_it_passes_check(game):
    verdict = check(game, games=1)
    assert (verdict.failures, verdict.untested) == ([], {})


@every_game
def test_it_goes_on_from_a_save_of_any_pause_with_or_without_its_history(game, install):
    install(game)
    for match in pauses(tavoliere.start(game, players=game.player_range()[1], seed=3), seed=3):
        data = json.loads(json.dumps(to_data(match)))
        rootless = data | {"history": [], "start": data["start"] | {"state": data["state"]}}
        twins = [match.copy(), from_data(data), from_data(rootless)]
        for twin in twins:
            for _pause in pauses(twin):
                pass
        assert standing(twins[0]) == standing(twins[1]) == standing(twins[2])


@every_game
def test_a_referee_can_play_it_and_undo_it_all(game):
    match, picker, seen = tavoliere.start(game, referee=True), random.Random(1), []
    while not match.result:
        seen.append(standing(match))
        if luck := match.luck:
            match.supply(picker.choice([*luck.source]) if isinstance(luck.source, Deck) else 2)
        else:
            match.play(seat := match.to_move[-1], picker.choice(match.moves(seat)))
    while seen:
        match.undo()
        assert standing(match) == seen.pop()


@every_game
def test_bots_and_the_lab_can_play_it(game):
    players = ["@search:8", "@random", "@smart:8", "@random"][: game.player_range()[0]]
    (row,) = Simulation(game, players=players, games=4).run(jobs=1).rows
    assert (row.games, row.failures) == (4, [])


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_is_a_learning_environment(game):
    api_test(tavoliere.rl.env(game.extend(id="rl", title="RL", encoding=Blind)), num_cycles=40)


def test_the_search_counters_a_spell_that_would_win():
    position = {"players": [{"points": 7, "mana": 1}, {"points": 7, "mana": 2}]}
    match = tavoliere.start(SPELLS, position=position)
    match.play(0, "cast")
    assert match.suggest(1, "search") == "counter"


# A game in which each step only leaves its mark.

rules = Rules(__name__)
SAY = rules.move("say {word}")
OVER = rules.ending("over")


@attrs.define
class Marks(State):
    marks: list[str] = attrs.Factory(list)

    def score(self):
        return small_games.sheet_of(range(self.seats))


@rules.step
def mark(state, seat, word: str):
    state.marks.append(f"{word}{'' if seat is None else seat}")


@rules.choice()
def speak(state, seat, word: str):
    return [SAY["yes"], SAY["no"]]


@rules.on(speak, SAY)
def say(state, seat, word, answer):
    return [mark(word)]


@rules.choice()
def accuse(state, seat, secret: bool):
    return [SAY["yes"], SAY["no"]]


@rules.on(accuse, SAY)
def accused(state, seat, secret, answer):
    return [ask(1, speak("asked"), secret=secret), mark("after")] if answer == "yes" else None


def marking(*parts, changes=None, **how):
    flow = rounds(phase("only", *parts, **how), until=lambda state: OVER)
    game = Game(id="marks", title="Marks", rules=rules, state=Marks, players=(3, 3), flow=flow)
    return tavoliere.start(game.extend(id="more", title="More", rules=changes or rules))


def marks(match):
    return " ".join(match.state.marks)


def test_the_order_is_asked_before_each_lap_and_until_before_each_turn():
    def order(state):
        return [2, 2] if state.marks else [1, 0]

    assert marks(marking(in_turn(mark("t"), order=order))) == "t1 t0"
    block = in_turn(mark("t"), order=order, until=lambda state: len(state.marks) == 5)
    assert marks(marking(block)) == "t1 t0 t2 t2 t2"
    assert marks(marking(in_turn(mark("t"), until=lambda state: True), mark("end"))) == "end"
    assert marks(marking(in_turn(mark("t"), order=lambda state: [], until=bool), mark("x"))) == "x"


def test_a_phase_repeats_without_asking_when_again():
    match = marking(
        mark("a"), when=lambda state: not state.marks, repeat=lambda state: len(state.marks) < 3
    )
    assert (marks(match), match.round) == ("a a a", 1)


@pytest.mark.parametrize(
    "how",
    [
        lambda: marking(in_turn(skip=lambda state, seat: True, until=lambda state: False)),
        lambda: marking(together(), repeat=lambda state: True),
    ],
)
def test_a_loop_that_never_ends_stops_unfinished(how):
    assert how().result[1:] == ([], "unfinished")


def test_an_ask_may_come_from_the_table_and_may_name_the_asker():
    match = marking(
        ask([2, 0], speak("a")), in_turn(ask([0, 1], mark("b")), mark("c"), order=lambda _: [1])
    )
    assert match.to_move == [0, 2]
    match.play(2, "say yes")
    match.play(0, "say yes")
    assert marks(match) == "a2 a0 b0 b1 c1"


@pytest.mark.parametrize(("secret", "waiting"), [(False, [1, 2]), (True, [1])])
def test_the_steps_of_an_asked_seat_wait_beneath(secret, waiting):
    match = marking(together(accuse(secret)))
    match.play(0, "say yes")
    assert (match.to_move, match.prompt(1).name) == (waiting, "speak")
    match.play(1, "say no")
    assert (marks(match), match.to_move) == ("asked1 after0", [1, 2])
    assert match.prompt(1).name == "accuse"


def test_an_ask_inside_a_secret_block_is_an_error_that_loses_nothing():
    match = marking(together(accuse(False), secret=True))
    with pytest.raises(RuntimeError, match="inside a secret block"):
        match.play(0, "say yes")
    assert match.to_move == [0, 1, 2]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: marking(ask(3, mark("a"))), "ask names 3"),
        (lambda: marking(in_turn(order=lambda state: [-1])), "order names -1"),
        (lambda: rounds(phase("a"), phase("b"), phase("a")), "'a' is named twice"),
        (lambda: rounds(phase("a"), setup=phase("a")), "'a' is named twice"),
        (lambda: rounds(phase("a")).insert(phase("a")), "'a' is named twice"),
        (lambda: rounds(phase("a")).insert(phase("b"), before="a", after="a"), "not both"),
        (lambda: rounds(phase("a")).reorder("a", list), "has no turns"),
        (lambda: rounds(phase("a")).without("a"), "needs a phase"),
        (lambda: Rules(__name__).ending("x", everybody_loses=True, winners=list), "winners"),
        (lambda: ScoreSheet(2, teams=[[0, 1], [1]]).leaders, "not separate teams"),
    ],
)
def test_a_mistake_is_not_accepted(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_a_position_cannot_start_with_a_seat_that_has_no_turn():
    game = DRAFT.extend(
        id="two", title="Two", flow=DRAFT.flow.reorder("draft", lambda state: [0, 1])
    )
    with pytest.raises(BadData, match="Seat 2 has no turn"):
        tavoliere.start(game, players=3, position={"seat": 2})


def test_an_overridden_ending_may_ask_first_or_let_play_go_on():
    changes = Rules(__name__)

    @changes.override("over")
    def over(usual, state, seat):
        return [ask(0, speak("last")), *usual(state, seat)] if state.round == 2 else None

    match = marking(mark("r"), changes=changes)
    assert (marks(match), match.result) == ("r r", None)
    match.play(0, "say yes")
    assert (marks(match), match.result) == ("r r last0", ([0, 1, 2], [2], "over"))


def test_a_secret_ask_in_an_ending_is_saved(install):
    changes = Rules(__name__)

    @changes.override("over")
    def over(usual, state, seat):
        return [ask([0, 1], speak("last"), secret=True), *usual(state, seat)]

    match = marking(changes=changes)
    match.play(0, "say yes")
    install(match.game)
    loaded = from_data(json.loads(json.dumps(to_data(match))))
    assert (loaded.to_move, loaded.imagine(1, 0).to_move) == ([1], [0, 1])


def test_the_winners_can_be_overridden():
    changes = Rules(__name__)
    changes.override("winners")(lambda usual, state, reason: [0, *usual(state, reason)])
    assert marking(changes=changes).result.winners == [0, 2]


def test_a_rule_of_a_games_own_may_be_called_winners():
    changes = Rules(__name__)

    @changes.query
    def winners(state):
        return "something else"

    assert marking(changes=changes).result.winners == [2]


def test_a_dropped_step_is_not_played_and_draws_nothing():
    changes = Rules(__name__)
    changes.drop("strike", "wager")
    match = tavoliere.start(SPELLS.extend(id="damp", title="Damp", rules=changes))
    play(match, "cast", "rest", "rest")
    assert (match.round, [entry.kind for entry in match.history]) == (2, ["move"] * 3)
    changes.drop("typo")
    with pytest.raises(ValueError, match="no step 'typo' to drop"):
        tavoliere.start(SPELLS.extend(id="damp", title="Damp", rules=changes))


def test_one_team_wins_together_and_tie_breaks_add_up():
    assert small_games.sheet_of([0, 3, 1], teams=[[0, 1, 2]]).leaders == [0, 1, 2]
    sheet = small_games.sheet_of([2, 1, 0, 1], teams=[[0, 2], [1, 3]])
    sheet.break_ties("Coins", [4, 3, 1, 3])
    assert sheet.leaders == [1, 3]


def test_running_scores_do_not_show_teams_that_are_a_secret():
    changes = Rules(__name__)

    @changes.override("score")
    def score(usual, table):
        holders = [seat for seat, hand in enumerate(table.hands) if {11, 12} & set(hand)]
        return small_games.sheet_of(table.taken, teams=[holders])

    draws = [1, 5, 9, 2, 6, 12, 3, 8, 10, 4, 7, 11]
    match = tavoliere.start(TRICKS.extend(id="call", title="Call", rules=changes), draws=draws)
    assert [match.score_sheet(seat).teams for seat in (None, 1, PUBLIC)] == [[[1, 3]], [[1, 3]], []]


def test_a_game_may_end_in_its_set_up_and_have_no_round():
    flow = rounds(setup=phase("only", in_turn(mark("t")), OVER))
    match = tavoliere.start(Game(id="once", title="Once", rules=rules, state=Marks, flow=flow))
    assert (marks(match), match.result.reason) == ("t0 t1", "over")


def test_a_step_that_returns_an_ask_without_a_list_is_named():
    changes = Rules(__name__)
    changes.override("mark")(lambda usual, state, seat, word: ask(0, speak(word)))
    with pytest.raises(TypeError, match="mark must return a list"):
        marking(mark("a"), changes=changes)
