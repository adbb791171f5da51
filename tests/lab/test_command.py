import csv
import io
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

import tavoliere
from tavoliere.lab import Simulation
from tavoliere_cli import main
from tavoliere_cli.simulation.spreadsheet import cell
from tavoliere_cli.simulation.sweeps import read_sweep

TOY = "toy --players @random,@random --jobs 1"
HOSTILE = "<script>x</script> [bold red]$\\frac{$ & \x1b[2J"


@pytest.fixture
def hostile_variant(tmp_path):
    path = tmp_path / "odd.toml"
    title = HOSTILE.replace("\\", "\\\\").replace("\x1b", "\\u001b")
    path.write_text(f'extends = "toy"\ntitle = "{title}"\ndescription = "{title}"\n')
    return path


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, text):
        self.text += text


def test_json_has_a_row_for_each_combination(as_json):
    rows = as_json(
        "alligators --players @random,@random --games 6 --seed 3 --jobs 1 --set max_rounds=2",
        *("--sweep", "speeds=[1,1,1,1,1],[0, 0, 0, 0, 0]", "--sweep", "bite=leap,step"),
    )["rows"]
    assert [row["options"] for row in rows] == [
        {"max_rounds": 2, "speeds": [speed] * 5, "bite": bite}
        for speed in (1, 0)
        for bite in ("leap", "step")
    ]
    for row in rows:
        assert (row["games"], row["unfinished"], row["median_rounds"]) == (6, 6, 2)
        assert row["reasons"] == {"unfinished": 6}
        assert row["nobody_wins"]["mean"] == 0


def test_json_is_strict_even_where_nothing_is_known(simulate):
    out = simulate(TOY, "--games", 1, "--json")[1]
    assert '"low": null' in out
    assert not re.search("NaN|Infinity", out)


def test_a_number_of_players_means_smart_bots(as_json):
    assert as_json("toy --players 3 --games 2 --jobs 1")["rows"][0]["players"] == ["@smart"] * 3


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1, 2", [1, 2]),
        ("[1,2],[],[3]", [[1, 2], [], [3]]),
        ('true,leap,"a,b"', [True, "leap", "a,b"]),
        ("anna's.csv,ugo's.csv", ["anna's.csv", "ugo's.csv"]),
    ],
)
def test_commas_outside_brackets_separate_a_sweep(text, values):
    assert read_sweep([f"key={text}"]) == {"key": values}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("toi", '"toy"'),
        ("toy --players Anna,@smart", "Only bots"),
        ("toy --players @clever", "@clever"),
        ("toy --players 9", "1 to 4"),
        ("toy --games 0", "--games"),
        ("toy --jobs 0", "--jobs"),
        ("toy --set bonsu=1", '"bonus"'),
        ("toy --sweep bonus", "KEY=VALUE"),
        ("toy --sweep bonus=1,,2", "empty"),
        ("toy --sweep bonus=1,many", '"many"'),
        ("toy --players 1 --against galaxy", "2 to 5"),
        ("toy --json --csv", "--csv"),
        ("toy --games 5 --save-game 6", "1 to 5"),
        ("toy --report no/such/folder.html", "folder"),
    ],
)
def test_a_bad_command_line_is_explained(simulate, line, cause):
    status, out, err = simulate(line)
    assert (status, out) == (2, "")
    assert cause in err


def test_the_table_shows_figures_and_findings(simulate, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    line = "toy --players @greedy,@modest --games 20 --set pips=false --jobs 1"
    status, out, err = simulate(line)
    assert (status, err) == (0, "")
    assert re.search(r"@greedy +━+ +100\.0% +83\.9–100\.0 +score 2\.00", out)
    assert "@greedy does best" in out
    assert max(map(len, out.splitlines())) <= 80


def test_the_table_says_which_differences_are_beyond_noise(simulate):
    out = simulate(TOY, "--games", 30, "--set", "rounds=3", "--against", "toy")[1]
    assert re.search(r"Rounds +1\.00 +3\.00 +\+2\.00 ±0\.00 +yes", out)
    assert re.search(r"Seat 1 wins .* no\b", out)


@pytest.mark.parametrize("more", [[], ["--sweep", "bonus=0,1"], ["--against", "toy"]])
def test_a_run_in_which_every_game_breaks_is_still_reported(simulate, tmp_path, more):
    page = tmp_path / "page.html"
    status, out, _err = simulate(
        TOY, *more, "--games=3", "--set=on_six=crash", "--set=rounds=200", "--report", page
    )
    assert status == 0
    assert "3 games crashed" in out
    assert "3 games crashed" in Page(page).text


def test_csv_has_a_row_for_each_game_and_no_formula(simulate):
    out = simulate(TOY, "--games", 4, "--csv", "--sweep", "note==1+1,@SUM(A1)")[1]
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [(row["number"], row["row"]) for row in rows[:3]] == [("1", "0"), ("1", "1"), ("2", "0")]
    assert len(rows) == 8
    assert {row["option_note"] for row in rows} == {"'=1+1", "'@SUM(A1)"}
    assert not any(text.startswith(tuple("=+-@")) for row in rows for text in row.values())


@pytest.mark.parametrize(
    ("value", "written"),
    [(-3, -3), ("-3", "'-3"), (" =A1", "' =A1"), ("\t=A1", "\\t=A1"), ("a;+1", "a;'+1")],
)
def test_only_text_is_disarmed(value, written):
    assert cell(value) == written


def test_games_are_saved_on_request_and_when_they_break(simulate, tmp_path, home):
    err = simulate(TOY, "--games", 9, "--save-game", 7, "--saves", tmp_path / "new")[2]
    (path,) = (tmp_path / "new").iterdir()
    assert str(path) in err
    assert tavoliere.load(path).result.reason == "over"

    status, _out, err = simulate(TOY, "--games", 90, "--set", "on_six=crash", "--json")
    kept = sorted((home / "simulations").iterdir())
    assert (status, len(kept)) == (0, 5)
    assert all(str(path) in err for path in kept)
    assert main(["show", str(kept[0])]) == 0
    with pytest.raises(KeyError):
        tavoliere.load(kept[0]).play(0, "take 2")


def test_names_and_titles_stay_text(simulate, hostile_variant, tmp_path):
    path = tmp_path / "page.html"
    line = f"{hostile_variant} --players @random,@random --games 12 --jobs 1"
    status, out, _err = simulate(line, "--sweep", "note=<b>$a$</b>", "--report", path)
    page, shown = Page(path), HOSTILE.replace("\x1b", "\\x1b")
    assert status == 0
    assert shown in out
    assert shown in page.text
    assert "<i>6</i> $x$" in page.text
    assert not {"script", "b", "i"} & set(page.tags)


def test_the_report_stands_alone_and_has_heat_maps(simulate, tmp_path):
    path = tmp_path / "page.html"
    assert simulate("village --players @random,@random --games 5 --jobs 1 --report", path)[0] == 0
    page = Page(path)
    assert all(address.startswith("#") for address in page.addresses)
    assert "://" not in path.read_text("utf-8")
    assert page.tags.count("svg") == 10  # two of outcomes, four histograms, two rings, two maps
    assert "Wounds, by cell" in page.text


def test_the_report_charts_no_constant(simulate, tmp_path):
    path = tmp_path / "page.html"
    line = "toy --players @greedy,@greedy --set pips=false --games 8 --jobs 1 --report"
    status, out, _err = simulate(line, path)
    assert status == 0
    assert re.search(r"Margin +0\.00 +always 0", out)
    page = Page(path)
    assert "always 0" in page.text
    assert page.tags.count("svg") == 2  # the seats' halves of a win, and the faces rolled


def test_a_rare_rate_has_an_interval_above_zero(simulate):
    _status, out, _err = simulate(TOY, "--games", "30", "--sweep", "on_six=nothing,ruin")
    assert "(0.0–11.4)" in out  # Wilson's, for none in 30
    assert not re.search(r"% ±", out)


def test_the_report_says_when_there_is_little_behind_a_chart(simulate, tmp_path):
    path = tmp_path / "page.html"
    assert simulate(TOY, "--games", "3", "--report", path)[0] == 0
    assert "6 in 3 games: too few to show a pattern" in Page(path).text


@pytest.mark.usefixtures("simulate")
def test_a_mean_of_counts_has_no_negative_interval():
    def row(**options):
        return (
            Simulation("toy", players=["@random"] * 2, games=6, options=options).run(jobs=1).rows[0]
        )

    faces = row().measures["faces"].values()
    assert min(estimate.low for estimate in faces if estimate.mean) == 0
    assert row(bonus=-6).seats[0].score.low < 0


def test_the_report_is_written_though_the_output_is_closed(tmp_path):
    command = "-m tavoliere_cli simulate village --games 2 --jobs 1 --report page.html"
    with subprocess.Popen(
        [sys.executable, *command.split()], cwd=tmp_path, stdout=subprocess.PIPE
    ) as process:
        process.stdout.close()
    assert "Wounds, by cell" in Page(tmp_path / "page.html").text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.toml", 'extends = "toy"'),
        ("index.html", "<!doctype html><title>My own page</title>"),
        ("notes.html", 'A report has <meta name="generator" content="tavoliere simulate">.'),
    ],
)
def test_a_report_replaces_another_file_only_by_force(simulate, tmp_path, name, text):
    path = tmp_path / name
    path.write_text(text)
    status, out, err = simulate(TOY, "--games=2", "--csv", "--report", path)
    assert (status, out) == (2, "")  # no row, so no game was played
    assert "--force" in err
    assert path.read_text() == text
    assert simulate(TOY, "--games=2", "--report", path, "--force")[0] == 0
    assert "2 games" in Page(path).text


def test_a_report_replaces_an_earlier_one(simulate, tmp_path):
    path = tmp_path / "report"
    assert simulate(TOY, "--games=2", "--report", path)[0] == 0
    assert simulate(TOY, "--games=3", "--report", path)[0] == 0
    assert "3 games" in Page(path).text


@pytest.mark.parametrize("more", ["--save-game=1", "--set=on_six=crash --set=rounds=200"])
def test_a_save_replaces_only_a_game_of_bots_unless_forced(simulate, tmp_path, more):
    folder = tmp_path / "kept"
    line = f"{TOY} --games=1 --csv --saves {folder} {more}"
    assert simulate(line)[0] == 0
    (path,) = folder.iterdir()
    saved = path.read_text()
    assert simulate(line)[0] == 0

    tavoliere.start("toy", players=["Anna", "@random"]).save(path)
    for text in (path.read_text(), "My notes", "[1, 2]", '{"players": []}'):
        path.write_text(text)
        status, out, err = simulate(line)
        assert (status, out) == (2, "")
        assert "--force" in err
        assert path.read_text() == text
    assert simulate(line, "--force")[0] == 0
    assert path.read_text() == saved


def test_a_file_is_no_folder_for_saves(simulate, hostile_variant):
    status, out, err = simulate(TOY, "--csv", "--saves", hostile_variant)
    assert (status, out) == (2, "")
    assert "not a folder" in err


@pytest.mark.parametrize(
    ("module", "flag", "extra"),
    [("matplotlib", "--report=x.html", "report"), ("distributed", "--cluster=nowhere", "cluster")],
)
def test_a_missing_extra_says_how_to_install_it(simulate, monkeypatch, module, flag, extra):
    monkeypatch.setitem(sys.modules, module, None)
    status, _out, err = simulate("toy", flag)
    assert status == 2
    assert f"tavoliere[{extra}]" in err
