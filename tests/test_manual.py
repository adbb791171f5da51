"""The examples in the README and the manual work. They guard the promise to users' programs."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import tavoliere
from tavoliere.files.scenarios import run_scenario
from tavoliere_cli import main
from tavoliere_cli.app import command_line

ROOT = Path(__file__).parent.parent
PAGES = ["README.md", *sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("docs/**/*.md"))]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def text(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    """A page's own code, without the files that it includes."""
    found = re.findall(rf"^```(?:{language})\n(.*?)^```", text(page), re.MULTILINE | re.DOTALL)
    return [block for block in found if not block.startswith("--8<--")]


def commands(page):
    """The arguments of each `tavoliere` command on a page."""
    lines = "".join(blocks(page, "sh|console")).replace("\\\n", "").splitlines()
    typed = [line.removeprefix("$ ") for line in lines]
    return [shlex.split(line, comments=True)[1:] for line in typed if line.startswith("tavoliere ")]


def run_python(page):
    scope = {"__name__": "__main__"}
    for block in blocks(page, "python"):
        exec(block, scope)
    return scope


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/bots.md"])
def test_the_python_runs(page):
    assert run_python(page)["match"].length > 0


def test_the_agent_plays_to_the_end():
    assert run_python("docs/learning.md")["env"].match.result is not None


def test_the_lab_s_script_saves_a_finished_game():
    (script,) = blocks("docs/lab.md", "python")
    Path("script.py").write_text(script, "utf-8")
    subprocess.run([sys.executable, "script.py"], check=True)
    assert tavoliere.load("longest.json").result is not None


def test_the_example_files_work():
    kinds = []
    for number, block in enumerate(blocks("docs/formats.md", "toml")):
        table = tomllib.loads(block)
        path = Path(f"example{number}.toml")
        path.write_text(block, "utf-8")
        if "game" in table:
            kinds.append("scenario")
            assert run_scenario(path).failures == []
        elif "faces" in table:
            kinds.append("tiles")
            faces = tavoliere.start("galaxy", options={"tiles": path}).options.tile_set.faces
            assert table["faces"].keys() <= faces.keys()
        else:
            kinds.append("variant")
            assert tavoliere.start(path).game.id == table["id"]
    assert set(kinds) == {"scenario", "tiles", "variant"}


def test_the_balanced_variant_works():
    Path("back-alley.toml").write_text("".join(blocks("docs/guides/balancing.md", "toml")), "utf-8")
    options = tavoliere.start("back-alley.toml").options
    assert (options.rays, options.rings) == (12, 4)


def test_the_referee_s_position_is_scored(capsys):
    (position,) = blocks("docs/referee.md", "toml")
    Path("table.toml").write_text(position, "utf-8")
    assert main(["score", "table.toml"]) == 0
    assert "Ugo" in capsys.readouterr().out


def test_play_by_file_works_as_typed():
    statuses = [main(arguments) for arguments in commands("docs/saving.md")]
    assert set(statuses) == {0}


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_the_command_lines_are_understood(page):
    """Each has a command, flags and values that exist. Most would take too long to run."""
    for arguments in commands(page):
        command = command_line()
        if arguments[0] == "--lang":
            arguments = arguments[2:]
        while hasattr(command, "list_commands"):
            name, *arguments = arguments
            assert name in command.list_commands(None)
            command = command.get_command(None, name)
        command.make_context(name, arguments)  # raises for a bad command line


@pytest.mark.parametrize("page", [page for page in PAGES if "--8<--" in text(page)])
def test_each_included_file_is_linked(page):
    folder = (ROOT / page).parent
    included = re.findall(r'--8<-- "(.+)"', text(page))
    linked = re.findall(r"(?m)^Source: \[.+\]\((.+)\)$", text(page))
    assert [(folder / link).resolve() for link in linked] == [ROOT / path for path in included]
