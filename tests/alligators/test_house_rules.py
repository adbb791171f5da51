"""The house rules, each from its text. Their worked examples run with the other scenarios."""

import pytest

import tavoliere
from tavoliere import PUBLIC, TavoliereError
from tavoliere.display import Drawing, Scene, Screen, Words
from tavoliere.rules.rulebook import rulebook

HANDS = [{"column": [cell], "hand": [cell]} for cell in (58, 78, 38, 9)]
HUNT = {"phase": "alligators", "citizens": [63]}


def pictures(match, seat=0):
    scene = Scene.of(match, seat)
    screen, drawing = (kind.of(match.game, match.options) for kind in (Screen, Drawing))
    return screen.picture(scene, 110, 34).plain, drawing.svg(scene)


def hunted(game, position, **options):
    """The view after the alligators' move, with both characters in the centre."""
    position = HUNT | position
    return tavoliere.start(game, position=position, options=options, until="turns").view()


@pytest.mark.parametrize(
    ("game", "options", "counts"),
    [
        ("partners", {}, [4, 6]),
        ("partners", {"teams": 3}, [6]),
        ("village+partners", {}, [4]),
        ("partners+beast-master", {}, [5]),
        ("all-together", {}, [1, 2, 3, 4, 5, 6]),
        ("beast-master", {}, [2, 3, 4, 5, 6]),
        ("all-together+beast-master", {}, [2, 3, 4, 5, 6]),
    ],
)
def test_how_many_can_play(game, options, counts):
    game = tavoliere.combine(*game.split("+"))
    assert game.player_counts(game.configure(options)) == counts


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("partners", {"teams": 4}, "4 equal teams"),
        ("night-watch+beast-master", {}, "another player"),
        ("sanctuaries", {"safe": [12]}, "12 is a manhole"),
        ("sanctuaries", {"safe": [91]}, "no cell 91"),
        ("sanctuaries", {"safe": [6, 11, 16, 21, 26, 31]}, "Ring 1 needs more than 12"),
        ("sanctuaries+swarm", {"safe": [7], "extra_manholes": [7]}, "7 is a manhole"),
        ("swarm+sanctuaries", {"safe": [7], "extra_manholes": [7]}, "7 is a manhole"),
        ("crosscurrents", {"reversed_rings": [6]}, "no ring 6"),
        ("crosscurrents", {"reversed_rings": [2, 2]}, "named twice"),
        ("swarm", {"extra_manholes": [12]}, "a manhole already"),
        ("swarm", {"extra_manholes": [7, 7]}, "named twice"),
    ],
)
def test_options_that_break_a_rule_are_refused(game, options, cause):
    with pytest.raises(TavoliereError, match=cause):
        tavoliere.start(game, options=options)


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("alligators", {"alligators": [[1], [16]]}, "only one alligator"),
        ("sanctuaries", {"alligators": [[71]]}, "never enter cell 71"),
        ("crosscurrents", {"alligators": [[12, 7]]}, "head first"),
        ("tombola", {"players": [{"hand": [5]}, {}]}, "Nobody holds cards"),
        ("beast-master", {"players": [{}, {"column": [58]}]}, "no character"),
    ],
)
def test_positions_that_break_a_rule_are_refused(game, position, cause):
    with pytest.raises(TavoliereError, match=cause):
        tavoliere.start(game, position=position)


def test_partners_alone_see_a_hand_and_never_guess_at_it():
    match = tavoliere.start("partners", position={"players": HANDS})
    assert [player.get("hand") for player in match.view(0)["players"]] == [[58], None, [38], None]
    assert not any("hand" in player for player in match.view(PUBLIC)["players"])
    guesses = [match.imagine(0, seed).view()["players"] for seed in range(5)]
    assert {guess[2]["hand"][0] for guess in guesses} == {38}
    assert len({guess[1]["hand"][0] for guess in guesses}) > 1
    assert "38 blue star" in pictures(match)[0].partition("Hand of C")[2]


def test_a_partner_sees_the_card_that_a_rescue_draws():
    position = {"players": [{"column": [10, 9]}, *HANDS[:3]]}
    match = tavoliere.start("partners", position=position, dice=[3], draws=[63, 7])
    match.play(0, "rescue 9")
    drawn = [
        event.data.get("card")
        for s in range(4)
        for event in match.events(s)
        if event.kind == "drew"
    ]
    assert drawn == [7, None, 7, None]


@pytest.mark.parametrize(
    ("game", "saved", "winners"),
    [
        ("partners", [4, 1, 0, 3], {"deck": [0, 1, 2, 3], "beasts": []}),
        ("all-together", [4, 1], {"target": [0, 1], "deck": [], "cleared": [], "beasts": []}),
        ("beast-master", [0, 0, 0], {"deck": [0, 1], "cleared": [0, 1], "beasts": [2]}),
        ("partners+beast-master", [1, 0, 0, 0, 0], {"deck": [0, 2], "beasts": [4]}),
        ("all-together+beast-master", [4, 1, 0], {"target": [0, 1], "deck": [], "beasts": [2]}),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_who_wins_at_each_ending(game, saved, winners, order):
    position = {"players": [{"saved": count} for count in saved]}
    town = tavoliere.start("+".join(game.split("+")[::order]), position=position).state
    assert {reason: town.table.winners(town, reason) for reason in winners} == winners


@pytest.mark.parametrize(("target", "reason"), [(1, "target"), (2, None)])
def test_together_clearing_the_streets_ends_nothing(target, reason):
    position, options = {"players": [{"column": [10, 9]}]}, {"citizens": 1, "target": target}
    match = tavoliere.start("all-together", position=position, options=options, dice=[3])
    match.play(0, "rescue 9")
    assert (match.result and match.result.reason) == reason


@pytest.mark.parametrize("game", ["sanctuaries+crosscurrents", "crosscurrents+sanctuaries"])
def test_a_reversed_alligator_passes_safe_cells(game):
    # Four steps clockwise from 32, passing 27: to 22, 17, 12 and 7.
    assert hunted(game, {"alligators": [[32]]}, safe=[27])["alligators"] == [[7]]


def test_a_reversed_ring_goes_against_the_clockwise_option_too():
    view = hunted("crosscurrents", {"alligators": [[26], [32]]}, clockwise=True)
    assert view["alligators"] == [[1], [52]]


def test_a_swarm_comes_out_ring_by_ring_in_the_order_of_its_manholes():
    match = tavoliere.start("swarm", options={"extra_manholes": [46, 2]}, until="turns")
    assert match.view()["alligators"] == [[1], [46], [2], [12], [23], [34], [45]]


def test_a_swarm_keeps_its_order_past_cell_1():
    # The first is ahead and moves away, so the second is not held up.
    assert hunted("swarm", {"alligators": [[86], [81]]})["alligators"] == [[21], [16]]


def test_a_swarm_that_bites_by_steps_eats_up_to_the_next_alligator():
    position = {"alligators": [[1], [16]], "citizens": [6, 11, 63]}
    assert hunted("swarm", position, bite="step")["alligators"] == [[11, 6, 1], [41]]


def test_an_alligator_is_not_held_up_by_its_own_tail():
    position = {"alligators": [[21, 16, 11, 6, 1]], "citizens": [26, 3]}
    view = hunted("swarm", position, rays=6, speeds=[1] * 5)
    assert view["alligators"] == [[1, 26, 21, 16, 11]]


@pytest.mark.parametrize(
    ("game", "players"), [("taking-turns", 3), ("taking-turns+beast-master", 4)]
)
def test_the_lead_goes_round_the_rescuers(game, players):
    match = tavoliere.start(game, players=players, seed=1, options={"manholes": []})
    while match.round < 5:
        match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    turns = [event for event in match.events() if event.kind == "turn" and event.phase == "turns"]
    assert [event.seat for event in turns][:12] == [0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]


def test_the_master_draws_no_card_and_has_no_character():
    match = tavoliere.start("beast-master", players=3, until="turns")
    view, words = match.view(), Words.of(match.game)
    assert (view["deck_size"], view["players"][2]["column"]) == (90 - 12 - 2, [])
    assert words.persona(Scene.of(match), 2) is None
    assert Screen.of(match.game).centre(Scene.of(match)) == []


def test_any_alligator_may_be_urged_and_only_for_one_round():
    position = {"phase": "urging", "citizens": [63], "alligators": [[1], [45]]}
    match = tavoliere.start("beast-master", position=position)
    assert (match.to_move, match.moves(1)) == ([1], ["urge 1", "urge 45"])
    assert match.view()["threatened"] == [6, 11, 16, 21, 26, 31, 36, 50, 55, 60]
    match.play(1, "urge 45")
    assert (match.view()["alligators"], match.view()["urged"]["cells"]) == ([[26], [60]], [])


def test_a_game_with_a_bag_never_speaks_of_cards():
    match = tavoliere.start("village+tombola", seed=1)
    words, said = Words.of(match.game), []
    while match.to_move:
        seat = match.to_move[0]
        said += [words.move(move, Scene.of(match, seat)) for move in match.moves(seat)]
        match.play(seat, match.suggest(seat, "smart", seed=0))
    said += [line.text for line in words.story(match.events(), match.names)]
    said = " ".join([*said, *pictures(match), *(meaning for _sign, meaning in words.key())])
    assert "The bag is empty." in said
    assert [word for word in ("card", "Deck", "deck", "Hand") if word in said] == []


@pytest.mark.parametrize(
    ("game", "position", "shown"),
    [
        ("partners", {"players": [{"saved": 2}, {}, {"saved": 3}, {}]}, "Team 1: 5"),
        ("partners", {"players": HANDS}, "team 2"),
        ("all-together", {"players": [{"saved": 2}, {"saved": 3}]}, "Target: 5 of 27"),
        ("sanctuaries", {}, "sanctuary"),
        ("crosscurrents", {}, "reversed ring"),
        ("swarm", {}, "extra manhole"),
        ("tombola", {}, "Bag"),
        ("taking-turns", {}, "first"),
        ("beast-master", {}, "beast master"),
        ("beast-master", {"urged": {"cells": [12]}}, "urged"),
    ],
)
def test_both_pictures_show_the_rule(game, position, shown):
    assert all(shown in picture for picture in pictures(tavoliere.start(game, position=position)))


@pytest.mark.parametrize(
    ("game", "options", "arrow"),
    [
        ("alligators", {}, "◄2"),
        ("crosscurrents", {}, "►2"),
        # Its next cell is 52, which is nearer the other way round.
        ("sanctuaries", {"safe": list(range(7, 52, 5)), "max_length": 3, "manholes": [2]}, "◄2"),
    ],
)
def test_an_alligator_at_the_top_faces_the_way_that_it_will_go(game, options, arrow):
    match = tavoliere.start(game, position={"alligators": [[2]]}, options=options)
    assert arrow in pictures(match)[0]


def test_an_alligator_faces_where_an_override_sends_it_in_both_pictures():
    rules = tavoliere.Rules(__name__)
    rules.override("next_cell")(lambda usual, town, cell: town.options.board.along(cell, -1))
    usual = tavoliere.games()["alligators"]
    backwards = tavoliere.start(usual.extend(id="back", title="Back", rules=rules), seed=1)
    clockwise = tavoliere.start(usual, seed=1, options={"clockwise": True})
    assert pictures(backwards) == pictures(clockwise)
    assert pictures(backwards)[1] != pictures(tavoliere.start(usual, seed=1))[1]


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (["partners"], "4 or 6"),
        (["partners", "beast-master"], "5"),
        (["all-together", "beast-master"], "2 to 6"),
    ],
)
def test_the_rule_page_says_how_many_can_really_play(rules, players):
    text = rulebook(tavoliere.combine(*rules)).find("A1").text
    assert f"The game is for {players} players." in " ".join(text.split())
