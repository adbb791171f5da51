"""The reference defines what is public. The examples and house rules use nothing else."""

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


def imported(node):
    """The modules that a statement imports from outside its package, each with a name or none."""
    if isinstance(node, ast.ImportFrom) and not node.level:
        return [(node.module, alias.name) for alias in node.names]
    return [(alias.name, "") for alias in node.names] if isinstance(node, ast.Import) else []


def test_examples_and_house_rules_import_only_what_is_public():
    private = [
        f"{path.relative_to(ROOT)}: {module}.{name}"
        for path in [*ROOT.glob("plugins/*_houserules/**/*.py"), *ROOT.glob("examples/**/*.py")]
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        for module, name in imported(node)
        if module.startswith("tavoliere")
        if module not in MODULES or (name and name not in import_module(module).__all__)
    ]
    assert private == []


def test_only_the_match_package_reaches_inside_a_match():
    outside = [
        str(path.relative_to(ROOT))
        for top in ("core", "cli", "plugins", "examples")
        for path in (ROOT / top).rglob("*.py")
        if path.parent != ROOT / "core/tavoliere/match"
        and re.search(r"\._(machine|origin)\b", path.read_text("utf-8"))
    ]
    assert outside == []
