"""The reference defines what is public. The bundled games use nothing else."""

import ast
import re
from importlib import import_module
from pathlib import Path

import tavoliere

ROOT = Path(__file__).parent.parent
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")
MODULES = sorted(set(re.findall(r"^::: (\S+)", REFERENCE, re.MULTILINE)))


def test_the_reference_lists_every_name_of_the_package():
    missing = [name for name in tavoliere.__all__ if not re.search(rf"\b{name}\b", REFERENCE)]
    assert set(missing) <= {"hookimpl", *tavoliere.bots.__all__}  # listed with their modules


def test_games_import_only_what_is_public():
    private = [
        f"{path.relative_to(ROOT)}: {node.module}.{alias.name}"
        for path in [*ROOT.glob("plugins/**/*.py"), *ROOT.glob("examples/**/*.py")]
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and re.match(r"tavoliere\b", node.module or "")
        for alias in node.names
        if node.module not in MODULES or alias.name not in import_module(node.module).__all__
    ]
    assert private == []
