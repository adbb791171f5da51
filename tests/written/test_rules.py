"""What each key of a rule in a file does, on Alligators."""

import json

import pytest

import tavoliere
from tavoliere import PUBLIC, IllegalMove
from tavoliere.files.scenarios import run_scenario, scenario_text
from tavoliere.lab.check import PROPERTIES, check
from tavoliere.rules.rulebook import rulebook
from written.files import NAMES, told, town, variant

STORM = """
    title = { en = "Storm Night", it = "Notte di tempesta" }

    [[rules]]
    title = "Frenzy"
    change = "speed"
    by = 1
    if = { round = { min = 5 } }

    [[rules]]
    title = "Doctor's bills"
    when = "wounded"
    do = [{ points = -1 }]

    [counters.breath]
    each = true
    start = 2

    [[rules]]
    title = "Sprint"
    when = "rolled"
    ask = true
    if = { breath = { min = 1 } }
    do = [{ add = "breath", by = -1 }, { steps = 2 }]

    [terrain.flood]
    cells = [7, 8, 9]
    symbol = "≈"

    [[rules]]
    change = "closed"
    to = true
    if = { on = "flood" }

    [decks.weather]
    use = "event"
    cards = [
        { title = "Fog", copies = 2, rules = [{ change = "speed", to = 0 }] },
        { title = "Downpour", copies = 3, do = [{ turn = "flood", rays = 1 }] },
    ]
"""
ACTIONS = """
    [[rules]]
    when = "round_start"
    each = true
    do = [{ draw = "tricks" }]

    [decks.tricks]
    use = "action"
    cards = [
        { title = "Second wind", copies = 2, do = [{ steps = 2 }] },
        { title = "Lullaby", copies = 2, rules = [{ change = "speed", to = 0 }] },
    ]
"""


def rule(**keys):
    return "[[rules]]\n" + "".join(f"{key.rstrip('_')} = {value}\n" for key, value in keys.items())


def scores(match):
    return match.score_sheet().scores


def counters(match):
    return match.view()["counters"]


# Changes


def test_changes_apply_in_order_and_stay_in_range():
    doubled = rule(change='"steps"', by='"roll"')
    assert town(doubled, dice=[3]).view()["steps"] == 6
    assert town(doubled + rule(change='"steps"', to=2), dice=[3]).view()["steps"] == 2
    assert town(rule(change='"steps"', to=2) + doubled, dice=[3]).view()["steps"] == 5
    no_steps = town(rule(change='"steps"', by=-9, if_="{ seat = 0 }"), dice=[3, 4])
    assert (no_steps.to_move, no_steps.view()["steps"]) == ([1], 4)


def test_a_child_rolls_a_larger_die():
    match = town(rule(change='"sides"', to=8, if_="{ seat = 0 }"), dice=[8])
    assert match.view()["steps"] == 8
    with pytest.raises(tavoliere.ImpossibleLuck):
        town(rule(change='"sides"', to=8, if_="{ seat = 1 }"), dice=[8])


def test_the_forecast_follows_a_change_of_speed():
    faster = rule(change='"speed"', by=2, if_="{ ring = 1, length = { max = 1 } }")
    view = town(faster).view()
    assert view["alligators_next"] == [[66]]  # 5 + 2 steps of 5 cells from 31
    assert view["threatened"] == list(range(36, 67, 5))


def test_a_closed_cell_is_refused_by_its_rule():
    match = town(STORM, "no", dice=[2], draws=["fog"])
    assert "to 7" not in match.moves(0)
    with pytest.raises(IllegalMove, match=r"7 is closed\. \(V4\)"):
        match.play(0, "to 7")


def test_a_set_can_be_smaller():
    players = [{"column": [8], "hand": [1, 6]}, {"column": [78]}]
    match = town(rule(change='"set_size"', by=-1), "to 7", dice=[1], players=players)
    assert match.moves(0) == ["play 1 6", "done"]
    with pytest.raises(IllegalMove, match="V1"):
        match.play(0, "play 1")


# Moments and effects


def test_a_rule_runs_before_what_its_step_leads_to_even_an_ending():
    bonus = rule(when='"rescued"', do="[{ points = 5 }]", title='"Hero"')
    players = [{"column": [10, 5], "character": 10}, {"column": [78]}]
    position = {"players": players, "citizens": [], "options": {"stop_when_cleared": True}}
    match = town(bonus, "rescue 5", dice=[1], **position)
    assert match.result == ([6, 0], [0], "cleared")
    assert match.score_sheet().lines[-1] == ("Hero", (5, 0), "V1")


def test_a_collected_citizens_cell_is_the_one_in_question():
    text = rule(when='"collected"', if_="{ cell = 13, ring = 3 }", do='[{ points = "ring" }]')
    assert scores(town(text, "jump 13 14", dice=[2])) == [3, 0]


def test_a_wound_costs_a_point_in_the_alligators_own_phase():
    text = rule(when='"wounded"', do="[{ points = -1 }]") + rule(change='"wound_turns"', to=0)
    players = [{"column": [8]}, {"column": [42]}]
    match = town(text, "to 7", "to 41", dice=[1, 1], players=players)
    assert (scores(match), match.view()["players"][1]["wounded"]) == ([0, -1], 0)
    assert "Rule V1: Ugo loses 1 point." in told(match)


def test_a_player_is_asked_and_may_refuse():
    match = town(STORM, dice=[3], draws=["fog"])
    assert (match.moves(0), match.prompt(0).rule) == (["yes", "no"], "V3")
    refused = match.copy()
    refused.play(0, "no")
    match.play(0, "yes")
    assert (refused.view()["steps"], match.view()["steps"]) == (3, 5)
    assert counters(match)["players"] == [{"breath": 1}, {"breath": 2}]


def test_a_player_is_asked_out_of_turn():
    text = rule(when='"wounded"', ask="true", do="[{ miss_turns = -9 }, { points = -2 }]")
    players = [{"column": [8]}, {"column": [42]}]
    match = town(text, "to 7", "to 41", dice=[1, 1], players=players)
    assert (match.to_move, match.phase) == ([1], "alligators")
    match.play(1, "yes")
    assert (scores(match), match.view()["players"][1]["wounded"]) == ([0, -2], 0)


def test_once_is_for_each_player_and_only_when_it_happens():
    text = rule(when='"rolled"', ask="true", once="true", do="[{ reroll = true }]")
    match = town(text, "yes", dice=[5, 1, 1, 1, 1])
    assert match.view()["steps"] == 1  # and the new roll is not asked about
    for move in ("to 7", "no", "to 77", "to 8"):
        match.play(match.to_move[0], move)
    assert (match.to_move, match.moves(1)) == ([1], ["yes", "no"])


def test_steps_can_be_given_after_the_last_one():
    text = rule(when='"stepped"', if_="{ cell = 7 }", do="[{ steps = 1 }]")
    match = town(text, "to 7", dice=[1])
    assert (match.to_move, match.view()["steps"]) == ([0], 1)


def test_an_extra_turn_earns_no_other_and_has_its_own_moments():
    text = rule(when='"turn_end"', do="[{ extra_turn = true }, { points = 1 }]")
    match = town(text, "to 7", "to 8", dice=[1, 1, 1])
    assert (match.to_move, scores(match)) == ([1], [2, 0])


def test_a_turn_that_a_set_buys_starts_and_ends_once():
    text = "[counters.log]\n" + rule(when='"turn_start"', do='[{ add = "log", by = 10 }]')
    text += rule(when='"turn_end"', do='[{ add = "log" }]')
    text += rule(when='"played_set"', do="[{ points = 3 }]")
    players = [{"column": [8], "hand": [1, 6, 11]}, {"column": [78]}]
    match = town(text, "to 7", "play 1 6 11", "to 8", dice=[1, 1, 1], players=players)
    assert (counters(match), scores(match)) == ({"log": 32}, [3, 0])


def test_a_roll_is_luck_like_any_other():
    text = "[counters.fury]\nmax = 6\n" + rule(
        when='"round_start"', do='[{ set = "fury", to = "2d4" }]'
    )
    match = town(text + rule(change='"speed"', to='"fury"'), dice=[1, 2, 6])
    assert (counters(match), match.view()["alligators_next"]) == ({"fury": 3}, [[46]])
    assert counters(town(text, dice=[4, 4, 1])) == {"fury": 6}
    refereed = tavoliere.start(variant(text), position={}, referee=True)
    assert [len(die.faces) for die in refereed.luck.source] == [4, 4]


def test_terrain_is_covered_and_cleared_and_turned():
    trail = "[terrain.mud]\ncells = [1]\n"
    text = trail + rule(when='"stepped"', do='[{ cover = "mud" }]')
    assert town(text, "to 7", dice=[2]).view()["terrain"] == {"mud": [1, 7]}
    text = trail + rule(when='"round_start"', do='[{ turn = "mud", rays = -1 }]')
    assert town(text).view()["terrain"] == {"mud": [86]}
    do = '[{ clear = "mud", at = "all" }, { cover = "mud", at = "random" }]'
    assert town(trail + rule(when='"round_start"', do=do), draws=[44]).view()["terrain"] == {
        "mud": [44]
    }


@pytest.mark.parametrize(
    ("verdict", "winners"),
    [("points", [2]), ("nobody", []), ("everybody", [0, 1, 2]), ("player", [0, 1])],
)
def test_a_rule_ends_the_game_by_its_number(verdict, winners):
    text = "teams = [[0, 1], [2, 5]]\n" + rule(change='"speed"', by=1)
    text += rule(when='"turn_start"', do=f'[{{ end = "{verdict}" }}]')
    players = [{"saved": 1}, {"saved": 1}, {"saved": 3}]
    match = tavoliere.start(variant(text), position={"players": players})
    assert match.result == ([1, 1, 3], winners, "v2")


def test_each_runs_for_every_player_in_order():
    text = rule(
        when='"setup"', each="true", if_="{ leading = false }", do='[{ points = "players" }]'
    )
    assert scores(tavoliere.start(variant(text), players=3)) == [3, 3, 3]
    text = rule(when='"round_end"', each="true", if_="{ trailing = true }", do="[{ points = 1 }]")
    players = [{"column": [8], "saved": 1}, {"column": [78]}]
    assert scores(town(text, "to 7", "to 77", dice=[1, 1], players=players)) == [1, 1]


@pytest.mark.parametrize(
    ("test", "rounds"),
    [("2", [2]), ("[1, 4]", [1, 4]), ("{ every = 2, not = 4 }", [2, 6]), ("{ min = 5 }", [5, 6])],
)
def test_a_fact_is_a_value_a_list_or_a_table(test, rounds):
    text = "[counters.sum]\n" + rule(
        when='"round_start"', if_=f"{{ round = {test} }}", do='[{ add = "sum", by = "round" }]'
    )
    match = tavoliere.start(variant(text), options={"max_rounds": 6, "speeds": [0] * 5})
    while not match.result:
        match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    assert counters(match) == {"sum": sum(rounds)}


# Decks


def test_an_event_holds_for_its_round_and_an_empty_deck_is_shuffled():
    text = """
        [decks.weather]
        use = "event"
        cards = [
            { title = "Thick fog", rules = [{ change = "speed", to = 0 }] },
            { title = "Dawn", each = true, do = [{ points = 1 }] },
        ]
    """
    match = town(text, "to 7", "to 77", dice=[1] * 5, draws=["thick-fog", "dawn", "dawn"])
    assert (match.view()["alligators"], match.view()["alligators_next"]) == ([[31]], [[56]])
    match.play(0, "to 8")
    match.play(1, "to 78")
    assert scores(match) == [2, 2]


def test_a_role_is_dealt_before_setup_and_holds_for_its_player():
    text = """
        [[rules]]
        when = "setup"
        each = true
        do = [{ points = "score" }]

        [decks.roles]
        use = "role"
        cards = [
            { title = "Runner", rules = [{ change = "steps", by = 1 }] },
            { title = "Mayor", do = [{ points = 3 }] },
        ]

        [options]
        start_citizens = [13]
        start_cells = [8, 78]
        citizens = 1
    """
    game = variant(text)
    match = tavoliere.start(game, draws=["mayor", "runner"], dice=[1, 1])
    match.play(0, "to 7")
    assert (scores(match), match.view()["steps"]) == ([6, 0], 2)
    assert game.player_counts() == [2]


def test_an_action_is_hidden_until_it_is_used_and_holds_for_the_round():
    match = town(ACTIONS, dice=[1, 1], draws=["lullaby", "second-wind"])
    assert match.moves(0) == ["use lullaby", "no"] and match.prompt(0).secret
    assert "lullaby" not in json.dumps(match.view(1)) + repr(match.events(1)).lower()
    assert told(match, PUBLIC)[-1] == "Ugo draws a card from “Tricks”."
    for move in ("use lullaby", "to 7", "use second-wind"):
        match.play(match.to_move[0], move)
    assert (match.view()["steps"], match.view()["alligators_next"]) == (3, [[31]])
    for move in ("to 77", "to 76", "to 81"):
        match.play(1, move)
    assert (match.round, match.view()["alligators_next"]) == (2, [[56]])


def test_each_copy_of_an_action_counts():
    text = '[decks.d]\nuse = "action"\n'
    text += 'cards = [{ title = "Boots", copies = 2, rules = [{ change = "steps", by = 1 }] }]'
    decks = {"players": [{"d_hand": ["boots", "boots"]}, {}]}
    assert town(text, "use boots", "use boots", dice=[1], decks=decks).view()["steps"] == 3


def test_a_view_with_decks_is_a_position():
    match = played(variant(ACTIONS + STORM[STORM.index("[counters") :]), 12)
    again = tavoliere.start(match.game, position=match.view() | {"phase": "turns"}, referee=True)
    assert again.view()["decks"] == match.view()["decks"]


def test_a_parents_card_comes_before_its_childs_rule():
    card = '{ title = "Fog", rules = [{ change = "speed", to = 0 }] }'
    variant(f'[decks.d]\nuse = "event"\ncards = [{card}]', name="foggy")
    child = variant(rule(change='"speed"', by=1), extends="foggy.toml")
    assert tavoliere.start(child, position={"alligators": [[1]]}).view()["alligators_next"] == [[6]]


def test_only_the_last_of_several_rolls_gives_steps():
    text = rule(when='"turn_start"', do="[{ steps = -2 }]")
    text += rule(when='"rolled"', do="[{ reroll = true }, { reroll = true }]")
    assert town(text, dice=[1, 6, 5]).view()["steps"] == 3


# With house rules


def test_a_rule_names_its_winners_whatever_a_house_rule_says():
    text = rule(when='"turn_start"', do='[{ end = "everybody" }]')
    assert tavoliere.start(variant(text, extends="all-together"), players=2).result.winners == [
        0,
        1,
    ]


def test_the_beast_master_is_given_no_steps_and_is_not_the_one_who_trails():
    text = rule(when='"turn_start"', if_="{ seat = 2 }", do="[{ steps = 3 }]")
    text += rule(change='"steps"', by=1, if_="{ trailing = true }")
    players = [{"saved": 1}, {"saved": 2}, {}]
    position = {"phase": "urging", "citizens": [13], "alligators": [[31]], "players": players}
    match = tavoliere.start(variant(text, extends="beast-master"), position=position, dice=[1])
    assert match.view()["steps"] == 2


# Files that overdo it


def test_rules_that_do_too_much_stop_the_game_unfinished():
    busy = rule(when='"turn_end"', each="true", do=f"[{'{ newcomers = 50 }, ' * 20}]")
    text = rule(change='"steps"', to=0) + busy.replace("turn_end", "turn_start") * 100
    match = tavoliere.start(variant(text))
    assert (match.round, match.result[1:]) == (1, ([], "unfinished"))
    [failure] = check(variant(text), games=1, players=2, only=["ends"]).failures
    assert "the file's rules had done more" in failure.message


def test_a_save_can_wait_before_very_many_rules():
    asking = rule(when='"eaten"', each="true", ask="true", do="[{ points = 1 }]")
    citizens = [*range(36, 90, 5), 60]
    match = town(asking * 300, "to 7", "to 77", dice=[1, 1], citizens=citizens)
    match.save("game.json")
    assert tavoliere.load("game.json").moves(0) == ["yes", "no"]


def test_check_blames_a_game_that_cannot_end_on_its_file():
    text = rule(change='"speed"', to=0) + rule(change='"steps"', to=0)
    verdict = check(variant(text), games=1, players=2, options={"max_rounds": 20}, only=["ends"])
    assert "give it a deadline" in verdict.failures[0].message


def test_check_reports_a_rule_that_never_fires_and_passes():
    text = rule(title='"Seven"', when='"rolled"', if_="{ roll = 7 }", do="[{ points = 1 }]")
    text += rule(when='"round_end"', if_="{ round = 1 }", do='[{ end = "points" }]')
    text += rule(when='"turn_end"', if_="{ seat = 1 }", do='[{ end = "points" }]')
    text += rule(change='"speed"', by=1)  # only forecasts ask for it
    verdict = check(variant(text), games=1, players=2, only=["view"])
    assert (verdict.failures, verdict.never_fired) == ([], ('V1 "Seven"', "V2", "V4"))


# What follows


def test_a_parents_rules_come_first_and_are_numbered_through():
    variant(rule(change='"steps"', to=2, title='"Slow"'), name="slow")
    variant(rule(change='"steps"', by=1, title='"Brisk"'), name="brisk")
    child = variant(rule(change='"steps"', by=4, title='"Wings"'), extends="slow.toml")
    mixed = tavoliere.combine("brisk.toml", "sanctuaries", child)
    titles = [(n, text.title) for n, text in rulebook(mixed).rules.items() if n.startswith("V")]
    assert titles == [("V1", "Brisk"), ("V2", "Slow"), ("V3", "Wings")]
    assert tavoliere.start(mixed).view()["steps"] == 6


def test_two_files_that_declare_one_counter_differently_do_not_combine():
    variant("[counters.fury]\nstart = 1", name="one")
    variant("[counters.fury]\nstart = 2", name="other")
    with pytest.raises(tavoliere.TavoliereError, match=r"both declare counters\.fury"):
        tavoliere.combine("one.toml", "other.toml")


def played(game, moves):
    match = tavoliere.start(game, players=NAMES, seed=4)
    for number in range(moves):
        match.play(match.to_move[0], match.suggest(match.to_move[0], "random", number))
    return match


def test_a_save_and_a_scenario_carry_the_rules(tmp_path):
    match = played(variant(STORM, name="storm"), 30)
    match.save("game.json")
    (tmp_path / "moment.toml").write_text(scenario_text(match), "utf-8")
    (tmp_path / "storm.toml").unlink()
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["format"] == 2
    loaded = tavoliere.load("game.json")
    assert (loaded.view(), loaded.history) == (match.view(), match.history)
    with tavoliere.language.speaking("it"):
        assert loaded.game.name == "Notte di tempesta"
    assert run_scenario("moment.toml").failures == []


def test_a_game_without_such_rules_is_saved_in_the_first_format(tmp_path):
    played(variant("[options]\ncitizens = 5"), 3).save("game.json")
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["format"] == 1


@pytest.mark.parametrize("text", [STORM, ACTIONS], ids=["storm", "actions"])
def test_check_passes(text):
    assert check(variant(text), games=1, players=3, only=list(PROPERTIES)).failures == []


def test_a_game_where_all_play_at_once_has_the_general_words():
    text = rule(when='"turn_end"', if_="{ seat = 1 }", do="[{ points = 2 }]")
    text += rule(when='"round_end"', if_="{ round = 2 }", do='[{ end = "points" }]')
    match = tavoliere.start(variant(text, extends="galaxy"))
    while not match.result:
        match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    assert (match.result.reason, match.score_sheet().lines[-1].values) == ("v2", (0, 4))
