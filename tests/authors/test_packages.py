"""The examples and the scaffolds, installed by pip and found through their entry points."""

import json
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

from tavoliere_cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
MAGPIE = Path(__file__).parent / "magpie"
SCAFFOLDS = {
    "new-land": ["--kind", "plugin"],
    "new-cards": ["--kind", "card-game"],
    "new-dice": ["--kind", "dice-game"],
    "new-grid": ["--kind", "grid-game"],
    "slow-beasts": ["--kind", "plugin", "--extends", "alligators"],
    "late-village": ["--kind", "plugin", "--extends", "village"],
}
REASONS = {
    **dict.fromkeys(["flood", "slow-beasts", "late-village"], ("beasts", "deck", "cleared")),
    "briscola": ("played_out",),
    "draughts": ("stuck", "drawn"),
    "hex": ("joined",),
    "lichen": ("winter",),
    "new-cards": ("over",),
    "new-dice": ("time",),
    "new-grid": ("line", "full"),
    "new-land": ("time",),
    "yacht": ("full",),
    # These two are as earlier releases taught, Mudflats with its own view, re-deal and marks.
    "magpie": ("bare",),
    "mudflats": ("mission", "tide"),
}


def package_folder(name, scaffolded):
    if name == "magpie":
        return MAGPIE
    return (scaffolded if name in SCAFFOLDS else EXAMPLES) / name


def python(folder, *arguments):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=os.environ
        | {"PYTHONPATH": str(folder / "site"), "TAVOLIERE_HOME": str(folder / "home")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def tavoliere(folder, *arguments):
    return python(folder, "-m", "tavoliere_cli", "--lang", "en", *arguments)


def test_packages_are_listed_and_played_and_pass_their_own_tests(tmp_path):
    with chdir(tmp_path):
        for name, flags in SCAFFOLDS.items():
            assert main(["scaffold", name, *flags]) == 0
    folders = [package_folder(name, tmp_path) for name in REASONS]
    offline = ["--no-index", "--no-build-isolation"]
    python(tmp_path, "-m", "pip", "install", *offline, "--target", "site", *folders)

    listed = {game["id"]: game for game in json.loads(tavoliere(tmp_path, "games", "--json"))}
    assert listed.keys() >= {*REASONS, "alligators", "galaxy"}
    assert listed["late-village"]["max_players"] == 4
    for name, reasons in REASONS.items():
        report = json.loads(
            tavoliere(tmp_path, "play", name, "--players", "@random,@random", "--json")
        )
        assert report["game"] == name
        assert report["result"]["reason"] in reasons

    rules = " ".join(tavoliere(tmp_path, "rules", "flood").split())
    assert all(words in rules for words in ("A12", "nor under water", "F2 Draining (new)"))
    assert "A9 Free cells (changed)" in rules

    # Each package's own test runs `check`, with its scenarios, at every player count.
    assert "passes the check" in tavoliere(tmp_path, "check", "magpie", "--games", "1")
    tests = [folder / "tests" for folder in folders if folder != MAGPIE]
    alone = ["-c", os.devnull, "--rootdir", ".", "-p", "no:cacheprovider"]
    assert f"{len(tests)} passed" in python(tmp_path, "-B", "-m", "pytest", *alone, *tests)
