"""The examples, as they were released, still install, play and pass their own tests.

The copies in `examples` beside this file are never edited.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).with_name("examples")
GAMES = ("flood", "lichen", "magpie")


def test_the_released_examples_work(tmp_path):
    def python(*arguments):
        done = subprocess.run(
            [sys.executable, "-B", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
            input="",
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    packages = [EXAMPLES / name for name in (*GAMES, "greedy")]
    offline = ["--no-index", "--no-build-isolation"]
    python("-m", "pip", "install", *offline, "--target", "site", *packages)

    for game in (*GAMES, EXAMPLES / "canals.toml"):
        play = ["-m", "tavoliere_cli", "play", game, "--seed", 1, "--players"]
        bots = python(*play, "@greedy,@random", "--json")
        assert (bots.stderr, len(json.loads(bots.stdout)["result"]["scores"])) == ("", 2)
        assert "Anna> " in python(*play, "Anna,@greedy").stdout

    alone = ["-c", os.devnull, "--rootdir", ".", "-p", "no:cacheprovider"]
    tests = [EXAMPLES / name / "tests" for name in GAMES]
    assert f"{len(tests)} passed" in python("-m", "pytest", *alone, *tests).stdout
