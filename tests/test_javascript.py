"""Our JavaScript is linted, formatted and typed."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "command",
    [
        ["biome", "check", "--error-on-warnings", "--config-path", "tools/js", "cli"],
        ["tsc", "--project", "tools/js"],
    ],
    ids=lambda command: command[0],
)
def test_the_scripts_pass(command, node_modules):
    program, *arguments = command
    run = subprocess.run(
        [node_modules / ".bin" / program, *arguments], cwd=ROOT, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
