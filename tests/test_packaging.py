"""The wheel, and an install from git, each hold all that the games need."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def wheel(folder):
    # With no flag the wheel is built from the source archive, which proves that one too.
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays_both_games_from_another_folder(source, tmp_path):
    target = tmp_path / "installed"
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    python("-m", "pip", "install", *offline, "--target", target, source(tmp_path))

    # Without `site`, Python finds the libraries but not the editable install of this checkout.
    path = os.pathsep.join([str(target), sysconfig.get_path("purelib")])
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": path}}

    def tavoliere(*arguments):
        return python("-S", target / "bin" / "tavoliere", *arguments, **elsewhere)

    for game in ("quiet-streets", "galaxy"):
        report = json.loads(tavoliere("play", game, "--players", "@smart,@random", "--json"))
        assert len(report["result"]["scores"]) == 2
    assert "convoglio" in tavoliere("--lang", "it", "rules", "alligators", "A13")
    assert not [file for file in target.iterdir() if file.is_file()]
