"""The command that installs something beside Tavoliere."""

import os
import shlex
import sys
from importlib.util import find_spec
from subprocess import list2cmdline


def pip_install(*arguments: str) -> str:
    """It names the running Python: under pipx, the `pip` on the PATH belongs to another."""
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", *arguments]
    else:  # uv makes environments that have no pip
        words = ["uv", "pip", "install", "--python", sys.executable, *arguments]
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)
