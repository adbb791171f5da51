"""The bots play for what wins under an extension's rules, and their hints tell the truth."""

import pytest

import tavoliere as tv
from tavoliere.bots import Heuristic, advise
from tavoliere_alligators import ALLIGATORS
from tavoliere_alligators.heuristic import AlligatorsHeuristic
from tavoliere_galaxy import GALAXY
from tavoliere_galaxy.heuristic import GalaxyHeuristic

SEARCHED = "It did best in a few imagined games."
WINS = "This turn can win the game."
BOTS = ["smart", "search:48"]


def changed(game=ALLIGATORS, drop=(), flow=None, **overrides):
    rules = tv.Rules(__name__)
    rules.drop(*drop)
    for name, replacement in overrides.items():
        rules.override(name)(replacement)
    return game.extend(id="changed", title="Changed", rules=rules, flow=flow or game.flow)


def sides(teams=(), unranked=()):
    def score(usual, state):
        sheet = usual(state)
        sheet.teams, sheet.unranked = list(teams), set(unranked)
        return sheet

    return score


def negated(usual, state):
    sheet = tv.ScoreSheet(state.seats)
    sheet.add("Penalties", [-points for points in usual(state).scores])
    return sheet


def fewest(usual, town, reason):
    saved = [rescuer.saved for rescuer in town.players]
    return usual(town, reason) and [seat for seat, it in enumerate(saved) if it == min(saved)]


PAIRS = sides([[0, 2], [1, 3]])


def last_citizen(game, saved, **options):
    """Seat 0 has one step, and could spend it on rescuing the last citizen."""
    players = [{"saved": count} for count in saved]
    players[0]["column"] = [65, 64]
    position = {"citizens": [], "alligators": [], "players": players}
    return tv.start(game, position=position, dice=[1], options={"citizens": 1, **options})


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("game", "saved", "ends_it"),
    [
        (changed(score=PAIRS), [4, 3, 0, 3], False),  # the best player, in the worse team
        (changed(score=PAIRS), [0, 3, 6, 3], True),
        (changed(score=sides(unranked=[1])), [0, 9], True),
        (changed(score=negated), [2, 2], False),
        (changed(score=negated), [0, 2], True),
        (changed(winners=fewest), [2, 2], False),
        (changed(winners=fewest), [0, 2], True),
        (changed(winners=lambda usual, town, reason: [1] * (reason == "cleared")), [5, 0], False),
    ],
)
def test_the_game_is_ended_only_to_win_it(game, saved, ends_it, bot):
    match = last_citizen(game, saved)
    match.play(0, match.suggest(0, bot))
    assert (0 in match.result.winners) if ends_it else match.result is None


@pytest.mark.parametrize(
    ("game", "saved", "reason"),
    [
        (ALLIGATORS, [3, 0], "This turn can end the game with you in the lead."),
        (changed(score=PAIRS), [0, 3, 6, 3], WINS),
        (changed(score=negated), [0, 2], SEARCHED),
        (changed(drop=["cleared"]), [3, 0], "This way you can rescue 1 citizen this turn."),
        (changed(cleared=lambda *_: None), [0, 3], "This way you can rescue 1 citizen this turn."),
    ],
)
def test_a_hint_promises_a_win_only_if_there_is_one(game, saved, reason):
    assert advise(last_citizen(game, saved), 0) == ("rescue 64", reason)


def test_a_rescue_that_draws_no_card_does_not_empty_the_deck():
    players = [{"column": [65, 64]}, {"saved": 5}]
    position = {"citizens": [1], "alligators": [], "deck": [2], "players": players}
    for game, rescues in ((ALLIGATORS, False), (changed(drop=["draw_reward"]), True)):
        match = tv.start(game, position=position, dice=[1], options={"citizens": 2})
        assert (match.suggest(0) == "rescue 64") == rescues


def test_it_goes_for_points_that_the_heuristic_knows_nothing_of():
    def score(usual, town):
        sheet = usual(town)
        sheet.add("On cell 18", [9 * (player.character == 18) for player in town.players])
        return sheet

    players = [{"column": [13]}, {"saved": 1}]
    position = {"citizens": [23], "alligators": [], "deck": [], "players": players}
    match = tv.start(changed(score=score), position=position, dice=[1])
    assert advise(match, 0) == ("to 18", SEARCHED)


def test_it_dodges_alligators_that_go_the_other_way():
    def back(usual, town, cell):
        return next(other for other in town.options.board.cells if usual(town, other) == cell)

    position = {
        "seat": 1,
        "citizens": [58],
        "alligators": [[26]],
        "players": [{}, {"column": [16]}],
    }
    game = changed(next_cell=back)
    match = tv.start(game, position=position, dice=[1], options={"citizens": 1}, until="turns")
    move, reason = advise(match, 1)
    match.play(1, move)
    assert "out of the alligators' path" in reason
    assert match.view()["players"][1]["wounded"] == 0


def test_no_hint_promises_safety_if_luck_has_a_part_in_the_hunt():
    rules = tv.Rules(__name__)

    @rules.luck(tv.Dice.numbered(1, 6))
    def stir(town, seat, faces):
        return None

    rules.override("hunt")(lambda usual, town, seat: [*(usual(town, seat) or ()), stir()])
    game = ALLIGATORS.extend(id="stirred", title="Stirred", rules=rules)
    position = {"seat": 1, "citizens": [58], "alligators": [[1]], "players": [{}, {"column": [16]}]}
    match = tv.start(game, position=position, dice=[1], options={"citizens": 1}, until="turns")
    move, reason = advise(match, 1)
    match.play(1, move)
    assert "path" not in reason
    assert match.view()["players"][1]["wounded"] == 0


def test_a_turn_to_come_counts_in_any_order():
    position = {"seat": 1, "citizens": [58], "alligators": [], "players": [{}, {}, {}]}
    backwards = changed(flow=ALLIGATORS.flow.reorder("turns", lambda town: [2, 1, 0]))
    usual, reversed_ = (
        AlligatorsHeuristic().evaluate(tv.start(game, position=position, dice=[1]))
        for game in (ALLIGATORS, backwards)
    )
    assert usual[2] > usual[0]
    assert reversed_ == pytest.approx(usual[::-1])


@pytest.mark.parametrize("heuristic", [Heuristic(), AlligatorsHeuristic()])
def test_chances_go_by_sides(heuristic):
    def chances(score, saved):
        return heuristic.evaluate(last_citizen(changed(score=score), saved))

    a, b, c, d = chances(PAIRS, [8, 7, 0, 7])
    assert a == c < b == d
    assert chances(sides(unranked=[1]), [0, 9])[1] == 0
    few, many = (chances(sides([[0, 1]]), [1, saved]) for saved in (1, 9))
    assert 0 < few[0] == few[1] < many[0] == many[1] < 1


def test_the_default_chances_follow_overridden_winners():
    assert Heuristic().evaluate(last_citizen(changed(winners=fewest), [5, 1])) == [0, 1]


def test_a_seat_that_wins_with_the_beasts_hopes_for_them():
    def winners(usual, town, reason):
        return [1] if reason == "beasts" else usual(town, reason)

    match = last_citizen(changed(score=sides(unranked=[1]), winners=winners), [0, 0, 0])
    chances = AlligatorsHeuristic().evaluate(match)
    assert chances[1] > 0
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("bot", BOTS)
def test_the_beast_master_urges_the_alligator_that_will_eat(bot):
    # Only with two more steps does the one on 1 get past 26, to 31.
    position = {"phase": "urging", "citizens": [31, 58, 63], "alligators": [[1], [47]]}
    match = tv.start("beast-master", players=3, position=position)
    assert {match.suggest(2, bot, seed) for seed in range(6)} == {"urge 1"}


def test_a_heuristic_understands_the_rules_of_the_game_that_names_it():
    class Miser(Heuristic):
        pass

    golf = changed(score=negated).extend(id="golf", title="Golf", heuristic=Miser)
    assert Miser().understands(tv.start(golf), 0)
    assert Miser().understands(tv.start(changed(golf, speed=lambda *_: 1)), 0)
    assert not Miser().understands(tv.start(changed(golf, score=negated)), 0)
    assert not Miser().understands(tv.start(changed(golf, drop=["deck"])), 0)


def test_galaxy_plays_as_usual_for_a_team_and_searches_for_any_other_aim():
    usual, teams, golf = (
        tv.start(game, players=4, seed=3)
        for game in (GALAXY, changed(GALAXY, score=PAIRS), changed(GALAXY, score=negated))
    )
    assert advise(teams, 0) == advise(usual, 0)
    assert not GalaxyHeuristic().understands(golf, 0)
    alone, (a, b, c, d) = (GalaxyHeuristic().evaluate(match) for match in (usual, teams))
    assert sum(alone) == pytest.approx(1)
    assert (a, b, a + b) == (c, d, pytest.approx(1))


def test_galaxy_quotes_no_figures_from_rules_that_have_changed():
    match = tv.start(changed(GALAXY, drop=["build"]), seed=3)
    assert advise(match, 0).reason == "It looks the best of the moves."
