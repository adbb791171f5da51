"""The command line itself: help, language, errors and exit statuses."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tavoliere_cli.app import command_line
from tavoliere_cli.arguments import read_players, read_settings
from tavoliere_cli.language import locale_language

COMMANDS = [*command_line().commands, "docs build", "docs serve"]
TAVOLIERE = [sys.executable, "-m", "tavoliere_cli"]
PLAYTHROUGH = Path(__file__).parents[1] / "playthroughs" / "alligators-2-cleared.toml"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cli, command):
    run = cli(*command.split(), "--help")
    assert run.status == 0
    assert run.out.startswith(f"Usage: tavoliere {command} ")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("", "Usage:"),
        ("plya", 'Did you mean "play"?'),
        ("play --sede 1", "--seed"),
        ("play --seed many", "--seed"),
        ("play --seed", "--seed"),
        ("play --lang it", "goes before the command"),
        ("--lang fr games", 'The languages are en, it, not "fr".'),
        ("play galaxy extra", "(extra)"),
        ("show", "FILE"),
        ("new galaxy --players 2", "--save"),
        ("play aligators --players 2", 'Did you mean "alligators"?'),
        ("play galaxy --players 6", "2 to 5 players"),
        ("play galaxy --players 0", "2 to 5 players"),
        ("play galaxy --players Anna,anna", "Two players"),
        ("play galaxy --players Anna,@smrat", 'Did you mean "@smart"?'),
        ("play alligators --players 2 --set citizns=3", 'Did you mean "citizens"?'),
        ("play alligators --players 2 --set citizens", "KEY=VALUE"),
        ("play alligators --players 2 --set bite=chomp", '"step"'),
        ("rules alligators A99", "from A1 to A24"),
        ("rules galaxy gem wrld", 'Did you mean "Gem World"?'),
        ("resume", "no unfinished game"),
        ("score galxy", 'Did you mean "galaxy"?'),
    ],
)
def test_a_bad_command_line_is_explained(cli, line, complaint):
    run = cli(*line.split())
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "it_IT.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "it_CH"}, "it"),
        ({"LANGUAGE": "fr:it:en", "LANG": "fr_FR"}, "it"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, environment, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert locale_language() == language


def test_lang_wins_over_the_locale(cli, monkeypatch):
    english = cli("rules", "alligators", "A12").out
    italian = cli("--lang", "it", "rules", "alligators", "A12").out
    assert "cittadino" in italian and "cittadino" not in english
    monkeypatch.setenv("LC_ALL", "it_IT.UTF-8")
    assert cli("rules", "alligators", "A12").out == italian
    assert cli("--lang", "en", "rules", "alligators", "A12").out == english


def test_players_and_options_are_read():
    assert read_players("3") == 3
    assert read_players("Anna, Ugo,@search:20") == ["Anna", "Ugo", "@search:20"]
    pairs = ["speeds=[3,2]", "bite=leap", "clockwise=true", "bite=step"]
    assert read_settings(pairs) == {"speeds": [3, 2], "bite": "step", "clockwise": True}


def test_games_lists_games_variants_and_the_data_folder(cli, home):
    games = {game["id"]: game for game in cli("games", "--json").json}
    assert (games["galaxy"]["min_players"], games["galaxy"]["max_players"]) == (2, 5)
    assert games["alligators"]["options"]["citizens"] == 12
    assert games["quiet-streets"]["title"] == "Quiet Streets"
    listing = cli("games").out
    assert "galaxy-published" in listing and str(home) in listing
    assert "citizens = 12" in cli("games", "alligators").out


def test_a_broken_variant_is_one_warning(cli, home):
    (home / "broken.toml").write_text("extends = ")
    run = cli("games", "--json")
    assert run.status == 0 and "alligators" in [game["id"] for game in run.json]
    assert run.err.count("\n") == 1 and "broken.toml" in run.err


def test_rules_have_a_variants_own_numbers(cli):
    Path("few.toml").write_text('extends = "alligators"\n[options]\ncitizens = 7\n')
    assert "7 cards" in cli("rules", "few.toml", "a2").text
    assert "9 cards" in cli("rules", "alligators", "A2", "--set", "citizens=9").text
    whole = cli("rules", "galaxy").out
    assert all(f"G{number} " in whole for number in range(1, 33))


def test_a_variants_rules_say_which_differ_from_its_parents(cli):
    Path("few.toml").write_text('extends = "alligators"\n[options]\ncitizens = 7\n')
    assert "A2 The citizens (changed)" in cli("rules", "few.toml").text
    assert "(changed)" in cli("rules", "few.toml", "A2").text
    assert "(changed)" not in cli("rules", "few.toml", "A12").text
    assert "(changed)" not in cli("rules", "alligators", "--set", "citizens=7").text


def test_rules_find_a_tile_by_part_of_its_name(cli):
    assert "Gem World" in cli("rules", "galaxy", "gem-world").out
    assert "Old Earth" in cli("rules", "galaxy", "old", "ear").out
    assert "could be any of these" in cli("rules", "galaxy", "galactic").err


def test_scenario_statuses_and_reports(cli):
    Path("wrong.toml").write_text(PLAYTHROUGH.read_text().replace("[1, 5]", "[1, 6]"))
    assert cli("scenario", PLAYTHROUGH).status == 0
    failed = cli("scenario", PLAYTHROUGH, "wrong.toml")
    assert failed.status == 1 and "FAILED  wrong.toml" in failed.out and "scores" in failed.out

    run = cli("scenario", "missing.toml", "wrong.toml", PLAYTHROUGH, "--json")
    missing, wrong, right = (run._replace(out=line).json for line in run.out.splitlines())
    assert run.status == 2 and "missing.toml" in run.err
    assert [missing["passed"], wrong["passed"], right["passed"]] == [False, False, True]
    assert (right["file"], right["result"]["reason"]) == (str(PLAYTHROUGH), "cleared")


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    for command in (["games"], ["rules", "alligators", "A1"]):
        run = subprocess.run([*TAVOLIERE, *command], stdout=writing, stderr=subprocess.PIPE)
        assert (run.returncode, run.stderr) == (141, b"")
    os.close(writing)


def test_any_encoding_and_any_bytes_will_do():
    run = subprocess.run(
        [*TAVOLIERE, "play", "alligators", "--players", "Niccolò,@random", "--seed", "1"],
        input=b"\xff\xfe\x00\nhelp\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"is not a move" in run.stdout


@pytest.mark.parametrize(
    "line", ["games", "play alligators --players 2", "play galaxy --players 2"]
)
def test_starting_imports_nothing_heavy(line):
    script = f"import sys, tavoliere_cli; tavoliere_cli.main({line.split()}); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script], input="", capture_output=True, text=True, check=True
    )
    heavy = {"textual", "tavoliere.lab", "jinja2", "babel", "drawsvg", "markdown_it"}
    assert heavy & set(run.stdout.split()) == set()


def test_help_names_its_values_in_italian(cli):
    page = cli("--lang", "it", "check", "--help").out
    assert "[OPZIONI] GIOCO" in page and "--set CHIAVE=VALORE" in page
    assert "predefinito" not in page  # the current folder is told in words, not as a dot


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("re", ["resume", "replay"]),
        ("play gal", ["galaxy", "galaxy-published"]),
        ("simulate mi", ["mine.toml"]),
        ("play galaxy --players Anna,@s", ["Anna,@smart", "Anna,@search"]),
        ("play alligators --set ri", ["rings="]),
        ("play galaxy --seed 1 --set consume=", ["consume=chained", "consume=independent"]),
        ("play nothing --set ri", []),
        ("resume to", ["town.json"]),
        ("--lang i", ["it"]),
    ],
)
def test_the_shell_completes(town, tmp_path, line, offered):
    town()
    (tmp_path / "mine.toml").write_text('extends = "galaxy"')
    asking = {
        "_TAVOLIERE_COMPLETE": "complete_bash",
        "COMP_WORDS": f"tavoliere {line}",
        "COMP_CWORD": str(len(line.split())),
    }
    run = subprocess.run(TAVOLIERE, env=os.environ | asking, cwd=tmp_path, capture_output=True)
    assert (run.stdout.decode().split(), run.stderr) == (offered, b"")
