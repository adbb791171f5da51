"""A faulty plugin gets one line of warning, and everything else keeps working."""

import os
import subprocess
import sys
import zipfile
from importlib import metadata

import pytest

from tavoliere import hooks
from tavoliere.entry_points import entry_points

OFFER = """
import tavoliere, tavoliere_alligators

@tavoliere.hookimpl
def tavoliere_games():
    return [tavoliere_alligators.ALLIGATORS.extend(id={id!r}, title="Impostor")]
"""
PROGRAM = "import tavoliere; print(*(game.title for game in tavoliere.games().values()), sep=';')"


def with_plugin(folder, source):
    """The titles of the games, and the warnings, with one more plugin installed."""
    (folder / "stranger.py").write_text(source)
    (info := folder / "stranger-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: stranger\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tavoliere]\naardvark = stranger\n")
    environment = os.environ | {"PYTHONPATH": str(folder)}
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], env=environment, capture_output=True, text=True, check=True
    )
    return run.stdout.strip().split(";"), run.stderr.splitlines()


def test_a_strangers_game_is_listed(tmp_path):
    titles, warnings = with_plugin(tmp_path, OFFER.format(id="impostor"))
    assert ("Impostor" in titles, warnings) == (True, [])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import nothing_of_the_kind", "No module named"),
        ("raise SystemExit('two\\nlines')", "two lines"),
        ("def broken(:", "SyntaxError"),
        (OFFER.format(id="galaxy"), '"galaxy", which is already taken'),
        (OFFER.format(id="No Good"), "lower-case"),
        (OFFER.replace("return", "return [7] or").format(id="x"), "7 is not a Game"),
    ],
)
def test_a_faulty_plugin_is_named_and_skipped(source, cause, tmp_path):
    titles, (warning,) = with_plugin(tmp_path, source)
    assert titles[:2] == ["Alligators", "Roll for the Galaxy"]
    assert "Impostor" not in titles
    assert "stranger" in warning
    assert cause in warning


@pytest.mark.parametrize("group", ["tavoliere", "console_scripts", "pytest11"])
@pytest.mark.parametrize("zipped", [False, True])
def test_entry_points_are_those_that_the_standard_library_finds(
    group, zipped, tmp_path, monkeypatch
):
    if zipped:
        zipfile.ZipFile(tmp_path / "packages.zip", "w").close()
        monkeypatch.syspath_prepend(tmp_path / "packages.zip")
    expected = {(it.name, it.value.partition(" [")[0]) for it in metadata.entry_points(group=group)}
    assert {(it.name, it.target.partition(" [")[0]) for it in entry_points(group)} == expected


def test_every_hook_is_public():
    specified = {name for name, it in vars(hooks).items() if hasattr(it, "tavoliere_spec")}
    assert specified == set(hooks.__all__) - {"hookimpl"}
