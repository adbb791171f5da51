"""House rules and variants, mixed from the command line."""

from pathlib import Path

import pytest

import tavoliere

FETE = Path(__file__).parents[2] / "examples/fete.toml"
BOTS = "@random,@random,@random,@random"


def test_with_lays_a_list_over_the_game_and_may_be_repeated(cli):
    extras = ["--with", "partners, tombola", "--with", "swarm"]
    run = cli("new", "village", *extras, "--players", 4, "--save", "game.json", "--json")
    assert run.json["game"] == "village+partners+tombola+swarm"
    assert tavoliere.load("game.json").options.rays == 12
    assert "The Village + Partners + Tombola + Swarm" in cli("saves").text


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["play", "--players", BOTS, "--json"], '"village+partners"'),
        (["rules", "H1"], "team"),
        (["simulate", "--players", BOTS, "--games", 4, "--jobs", 2, "--json"], "village+partners"),
        (["check", "--games", 1, "--players", 4], "village+partners passes"),
    ],
)
def test_each_command_that_takes_set_takes_with(cli, command, words):
    run = cli(command[0], "village", *command[1:], "--with", "partners")
    assert (run.status, words in run.text) == (0, True)


@pytest.mark.parametrize(
    ("extras", "words"),
    [
        ("partners,all-together", "Partners (partners) and All Together (all-together) cannot"),
        ("galaxy", "different games"),
        ("partnres", 'Did you mean "partners"?'),
        ("night-watch,partners", "cannot be combined"),
    ],
)
def test_a_bad_mixture_is_refused(cli, extras, words):
    run = cli("play", "alligators", "--with", extras, "--players", 4)
    assert (run.status, words in " ".join(run.err.split())) == (2, True)


def test_check_lists_the_rules_that_several_override(cli):
    run = cli("check", "alligators", "--with", "partners,beast-master", "--games", 1, "--json")
    assert run.json["overridden"]["score"] == ["partners", "beast-master"]


def test_house_rules_are_listed_apart_and_can_be_ticked_at_the_first_prompt(cli):
    variants, _heading, rules = cli("games").out.partition("House rules")
    assert "village" in variants and "partners" not in variants and "[ ] partners" in rules
    run = cli("play", typed=["1 + swarm, tombola", "@random,@random"])
    assert "[ ] swarm" in run.out and "Who plays Swarm + Tombola" in run.text


def test_the_guides_variant_combines_three(cli):
    (game,) = cli("games", FETE, "--json").json
    assert (game["extends"], game["combines"]) == (
        "alligators",
        ["village", "partners", "sanctuaries"],
    )


def test_a_users_variant_keeps_its_id_from_a_house_rule(cli, home):
    (home / "swarm.toml").write_text('extends = "village"\ntitle = "Mine"')
    run = cli("new", "swarm", "--players", 2, "--save", "game.json")
    assert (run.err, tavoliere.load("game.json").game.name) == ("", "Mine")


@pytest.mark.parametrize("game", list(tavoliere.plugins.registry.coded_games()))
def test_every_rule_that_can_be_overridden_is_listed_with_a_sentence(cli, game):
    listed = cli("games", game, "--rules", "--json").json
    words = ("moment", "fact", "quantity", "effect")
    rules = {it["name"]: it for it in listed if it["kind"] not in words}
    table = tavoliere.games()[game].table
    assert rules.keys() == table.functions.keys() - table.dropped - {"again"}
    assert [name for name, it in rules.items() if not it["summary"]] == []


def test_the_list_of_rules_has_their_arguments(cli):
    text = cli("games", "alligators", "--rules").text
    assert "is_free(town, cell) May a citizen" in text
    assert "deck(state, seat) A23 The deck has run out." in text
