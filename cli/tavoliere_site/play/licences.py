"""The notices for what a playable site redistributes."""

from collections.abc import Iterable
from pathlib import Path

from .packages import Package
from .pyodide import PYTHON, VERSION


def licences(packages: Iterable[Package]) -> str:
    opening = Path(__file__).with_name("notices.txt").read_text("utf-8")
    parts = [opening.format(version=VERSION, python=PYTHON)]
    for package in sorted(packages, key=lambda it: it.name.lower()):
        about = package.distribution.metadata
        named = about.get_all("License-Expression") or about.get_all("License") or []
        heading = f"{package.name} {package.distribution.version}"
        if texts := package.licences() or named:
            parts += [f"{heading}\n{'=' * len(heading)}", *(it.strip() for it in texts)]
    # Without the mark, a host that names no encoding would spoil the authors' names.
    return "\ufeff" + "\n\n".join(parts) + "\n"
