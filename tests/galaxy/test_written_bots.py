"""`@smart` under rules in files, and with home-made tiles that pay."""

import pytest

import tavoliere
from galaxy.files import at, change, pack, player, variant, when
from tavoliere_galaxy.heuristic import GalaxyHeuristic
from tavoliere_galaxy.heuristic.bag import best_draws

pytestmark = pytest.mark.usefixtures("in_a_folder_of_its_own")

SMART = GalaxyHeuristic()
CUP = {"cup": ["home"] * 5}
# Each pays 3 chips at every Explore.
AS_A_RULE = {"rules": [when("phase_end", {"chips": 3}, if_={"phase": "explore"})]}
AS_A_POWER = {"powers": [{"kind": "income", "phase": "explore", "chips": 3}]}
SHIPPER = CUP | {
    "tableau": ["spice-world"],
    "goods": {"spice-world": ["novelty"]},
    "workers": {"ship": ["home"]},
}
EXPLORER = CUP | {"credits": 3, "workers": {"explore": ["home"]}}


def advice(match):
    """The heuristic's own, with no search."""
    assert SMART.understands(match, 0)
    return SMART.rank(match, 0)[0]


def promise(**office):
    match = at("galaxy", "explore", EXPLORER, options={"tiles": pack(cost=1, **office)})
    return SMART.appraise(match, 0).quote(match.state.faces["tax-office"]).promise


@pytest.mark.parametrize("office", [AS_A_RULE, AS_A_POWER])
def test_it_builds_a_tile_that_pays_at_once(office):
    options = {"tiles": pack(cost=1, **office)}
    for seed in range(4):
        match = tavoliere.start("galaxy", seed=seed, options=options, draws=_with_the_office())
        while match.round < 3:
            match.play(match.to_move[0], match.suggest(match.to_move[0]))
        assert "tax-office" in player(match)["tableau"]


@pytest.mark.parametrize("office", [AS_A_RULE, AS_A_POWER])
def test_it_does_not_scout_for_a_tile_that_is_out_of_the_bag(office):
    def draw_worth(built):
        ugo = CUP | {"tableau": [built]}
        match = at(
            "galaxy", "explore", EXPLORER, ugo=ugo, options={"tiles": pack(cost=1, **office)}
        )
        return best_draws(SMART.appraise(match, 0), "development", 0, builds=False)[0]

    assert draw_worth("night-market") < draw_worth("spice-world")


def _with_the_office():
    tiles = tavoliere.games()["galaxy"].configure().tile_set
    return [next(iter(tiles.factions)), tiles.home_worlds[0], "tax-office"]


def test_a_rule_and_a_power_that_pay_alike_are_priced_alike():
    assert promise(**AS_A_RULE) == pytest.approx(promise(**AS_A_POWER))


@pytest.mark.parametrize(
    "power",
    [
        {"kind": "income", "phase": "produce", "credits": 4},
        {"kind": "income", "phase": "ship", "chips": 3},
        {"kind": "trade_bonus", "credits": 4},
        {"kind": "consume_bonus", "credits": 4},
        {"kind": "rebate", "stack": "development", "credits": 3},
    ],
)
def test_a_power_that_pays_well_is_worth_over_a_point(power):
    assert promise(powers=[power]) > 1


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (when("stocked", {"points": 2}), when("stocked", {"points": 1})),
        (when("stocked", {"chips": 1}), when("stocked", {"chips": 1}, once=True)),
        (when("stocked", {"chips": 1}), when("stocked", {"chips": 1}, each=True)),
        (when("stocked", {"chips": -1}, ask=True), when("stocked", {"chips": -1})),
        (change("cost", by=-1), change("cost", by=-1, if_={"colour": "rare"})),
        (change("stock_income", by=1), change("stock_income", to=1)),
    ],
)
def test_a_face_rule_is_worth_what_it_pays(better, worse):
    assert promise(rules=[better]) > promise(rules=[worse])


@pytest.mark.parametrize(
    ("rule", "phase", "anna", "verb"),
    [
        (when("stocked", {"points": 20}), "explore", EXPLORER, "stock"),
        (when("scouted", {"points": 20}), "explore", EXPLORER, "scout"),
        (when("traded", {"points": 9}), "ship", SHIPPER, "trade"),
        (when("consumed", {"points": 9}), "ship", SHIPPER, "consume"),
        (when("traded", {"end": "player"}), "ship", SHIPPER, "trade"),
        (when("traded", {"end": "nobody"}), "ship", SHIPPER, "consume"),
        (change("consume_chips", to=0), "ship", SHIPPER, "trade"),
        (change("trade_price", to=0), "ship", SHIPPER, "consume"),
    ],
)
def test_it_does_what_a_rule_rewards(rule, phase, anna, verb):
    assert advice(at(variant(rule), phase, anna)).kind.verb == verb


def test_it_selects_a_phase_that_pays_it_and_not_its_rival():
    anna = {"workers": {"explore": ["home"] * 5}}
    for seat in (0, 1):
        rule = when("phase_end", {"points": 20}, each=True, if_={"phase": "ship", "seat": seat})
        move = advice(at(variant(rule), "assign", anna))
        assert move.startswith("select ship") == (seat == 0)


@pytest.mark.parametrize(
    ("effects", "answer"),
    [
        ([{"credits": -1}, {"points": 5}], "yes"),
        ([{"credits": 1}, {"points": -5}], "no"),
        ([{"end": "player"}], "yes"),
        ([{"end": "nobody"}], "no"),
    ],
)
def test_it_answers_by_what_it_would_gain(effects, answer):
    match = at(variant(when("stocked", *effects, ask=True)), "explore", EXPLORER, "stock home")
    assert advice(match) == answer


def test_a_deadline_shortens_its_horizon():
    game = variant(when("round_end", {"end": "points"}, if_={"round": 3}))
    assert SMART.appraise(at(game, "explore", EXPLORER), 0).left == 2
