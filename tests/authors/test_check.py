"""`check` catches each kind of broken game, and passes the sound ones."""

import json
import tomllib

import pytest

import tavoliere
from authors import auction
from tavoliere import Rules, TavoliereError
from tavoliere.files.scenarios import read_scenario
from tavoliere.lab.check import PROPERTIES, check, check_scenario
from tavoliere.plugins.registry import coded_games, registry
from tavoliere_cli import main

IN_THIS_PROCESS = [name for name in PROPERTIES if name != "processes"]
BROKEN = [
    ("crashes_late", "crash", "ZeroDivisionError"),
    ("never_ends", "ends", "max_rounds (1000)"),
    ("goes_in_a_circle", "ends", "Round 1 never ends"),
    ("rolls_its_own_dice", "seed", "two different games"),
    ("loses_a_card", "state", "Each card is in one place"),
    ("shows_a_set", "view", "not JSON"),
    ("shows_its_own_list", "view", "changed the match"),
    ("does_not_relist", "moves", "gone stale"),
    ("leaves_nothing_to_grab", "moves", "has no move"),
    ("lists_a_move_twice", "moves", "twice"),
    ("has_negative_prizes", "notation", '"grab -'),
    ("shares_its_discards", "copy", "changed its original"),
    ("counts_outside_the_state", "undo", "does not restore"),
    ("does_not_save_a_field", "save", "does not go on"),
    ("fines_a_refused_move", "refusal", "changed the match"),
    ("crashes_in_refusing", "refusal", "in crashes_in_refusing, auction.py"),
    ("rewards_the_first_bid", "order", "another order"),
    ("announces_each_draw", "secrets", "the events tell it"),
    ("deals_a_burnt_card", "secrets", "outcome of burn"),
    ("redeals_the_real_hand", "secrets", "a re-deal depends on it"),
    ("lists_a_hand_in_public", "secrets", "Make the choice secret"),
    ("scores_a_burnt_card", "scores", "running scores tell seat 0 the outcome of burn"),
    ("turns_a_burnt_card_up", "peeking", "can be undone without asking"),
    ("redeals_the_discards", "redeal", "At discards"),
    ("redeals_from_a_full_deck", "redeal", "is impossible"),
    ("has_a_broken_sentence", "display", "ValueError"),
    ("refuses_by_an_unknown_rule", "rules", "Z9"),
    ("depends_on_set_order", "processes", "another process"),
]


@pytest.mark.parametrize(("name", "broken", "words"), BROKEN, ids=[it[0] for it in BROKEN])
def test_a_broken_game_is_caught_and_its_scenario_reproduces_it(name, broken, words, tmp_path):
    game = getattr(auction, name)
    only = [broken] if broken in ("ends", "processes") else IN_THIS_PROCESS
    found = {it.property: it for it in check(game, only=only).failures}
    assert words in found[broken].message
    assert len(tomllib.loads(found[broken].scenario).get("moves", [])) <= 30
    path = tmp_path / "failure.toml"
    path.write_text(found[broken].scenario, "utf-8")
    assert [it.property for it in check_scenario(path, game, only=[broken]).failures] == [broken]


def test_every_property_has_a_broken_game():
    # These are below, in the tests of Alligators, and in those of the components.
    elsewhere = {"scenarios", "forecast", "pieces"}
    assert {broken for _name, broken, _words in BROKEN} | elsewhere == set(PROPERTIES)


def test_a_declared_rule_must_exist():
    (failure,) = check(auction.declares_an_unknown_rule, only=["rules"]).failures
    assert "unheard_of cites the rule Z9" in failure.message


def test_a_games_own_scenarios_must_pass(tmp_path):
    layer = Rules(__name__)
    layer.folder = tmp_path
    game = auction.AUCTION.extend(id="own", title="Own", rules=layer)
    (tmp_path / "scenarios").mkdir()
    endings = {
        "a": "expect.round = 1",
        "b": "expect.round = 2",
        "c": "rules = ['Z9']",
        "d": "x = 1",
    }
    for name, ending in endings.items():
        (tmp_path / f"scenarios/{name}.toml").write_text(f"game = 'own'\n{ending}")
    failures = check(game, only=["scenarios"]).failures
    assert [it.path.stem for it in failures] == ["b", "c", "d"]
    assert "expected 2, but found 1" in failures[0].message


def test_a_crash_happens_in_its_scenario(tmp_path):
    (failure,) = check(auction.crashes_late, only=["crash"]).failures
    (tmp_path / "crash.toml").write_text(failure.scenario)
    with pytest.raises(ZeroDivisionError):
        read_scenario(tmp_path / "crash.toml", auction.crashes_late).run()


def test_a_late_fault_is_written_as_a_position():
    layer = Rules(__name__)

    @layer.override("rescue")
    def rescue(usual, town, seat, *args):
        assert town.players[seat].saved < 2
        return usual(town, seat, *args)

    game = tavoliere.games()["alligators"].extend(id="late", title="Late", rules=layer)
    (failure,) = check(game, players=2, only=["crash"]).failures
    table = tomllib.loads(failure.scenario)
    assert table["moves"][-1].split()[1] == "rescue"
    assert len(table["moves"]) <= 14  # two turns of six steps, each with a reversal
    assert max(player["saved"] for player in table["position"]["players"]) >= 1


@pytest.mark.parametrize("game", [auction.AUCTION, auction.BURNING], ids=repr)
def test_a_sound_game_passes_without_being_installed(game):
    verdict = check(game)
    assert (verdict.failures, verdict.held) == ([], list(PROPERTIES))


def test_a_game_that_no_process_can_import_is_said_to_be_untested():
    local = auction.AUCTION.extend(id="local", title="Local", rules=Rules(__name__))
    verdict = check(local, games=1, only=["processes"])
    assert (verdict.failures, verdict.held, list(verdict.untested)) == ([], [], ["processes"])


@pytest.mark.parametrize(("game", "counts"), [("alligators", 5), ("galaxy", 4)])
def test_a_bundled_game_passes_at_every_player_count(game, counts):
    verdict = check(game, games=1)
    assert (verdict.failures, verdict.held, verdict.games) == ([], list(PROPERTIES), counts * 10)


@pytest.mark.parametrize("name", sorted(registry().shipped_games().keys() - coded_games()))
def test_a_bundled_variant_passes(name):
    fewest, _most = tavoliere.games()[name].player_range()
    assert check(name, games=1, players=fewest, only=IN_THIS_PROCESS).failures == []


def test_player_counts_that_a_board_has_no_room_for_are_passed_over():
    options = {"rays": 6, "rings": 2, "citizens": 8}  # 12 cards leave room for three players
    assert check("alligators", games=1, options=options, only=["crash"]).games == 2 * 10


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"only": ["sav"]}, '"save"'), ({"games": 0}, "from 1"), ({"players": 9}, "2 to 6")],
)
def test_bad_arguments_are_refused(arguments, words):
    with pytest.raises(TavoliereError, match=words):
        check("alligators", **arguments)


def test_the_command_fails_a_variant_that_reaches_max_rounds(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "brief.toml").write_text('extends = "alligators"\noptions.max_rounds = 2')
    (tmp_path / "brief-ends.toml").write_text("somebody else's")

    assert main(["check", "brief.toml"]) == 1
    said = capsys.readouterr().out
    assert "reached max_rounds (2)" in said
    assert "tavoliere check brief-ends-2.toml" in said
    assert (tmp_path / "brief-ends.toml").read_text() == "somebody else's"
    assert read_scenario("brief-ends-2.toml").run().match.result.reason == "unfinished"

    assert main(["check", "brief-ends-2.toml", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["passed"], report["failures"][0]["property"]) == (False, "ends")
    assert len(list(tmp_path.iterdir())) == 3
