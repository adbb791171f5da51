"""An event or a move that serves several rules cites the one at work."""

from tavoliere import start
from tavoliere.files.scenarios import run_scenario
from tavoliere_galaxy import GALAXY


def cited(scenario, kind):
    match = run_scenario(GALAXY.rules.folder / f"scenarios/{scenario}.toml").match
    return [event.rule for event in match.events() if event.kind == kind]


def test_the_first_tiles_cite_set_up_and_a_scouted_one_cites_scouting():
    match = start("galaxy", players=2, seed=1)
    for seat in (0, 1):
        match.play(seat, match.moves(seat)[0])
    rules = {event.rule for event in match.events() if event.kind in ("drew", "placed", "move")}
    assert rules - {"G6"} == {"G3"}
    assert cited("g14-scout", "drew") + cited("g14-scout", "placed") == ["G14", "G14"]


def test_both_halves_of_a_dictate_cite_it_and_a_power_cites_reassigning():
    assert cited("g8-dictate", "move")[1:3] == ["G8", "G8"]
    assert cited("g9-reassign", "move")[1] == "G9"


def test_a_gain_that_happens_once_cites_effects_and_an_income_cites_powers():
    assert cited("effect-gain-credits", "earned") == ["G30"]
    assert cited("power-income", "earned") == ["G31"]
