"""The examples in the docstrings run, and give what they show."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import tavoliere

ROOT = Path(__file__).parent.parent
MODULES = [
    re.sub(r"\.__init__$", "", ".".join(path.relative_to(ROOT / top).with_suffix("").parts))
    for top in ("core", "plugins")
    for path in sorted((ROOT / top).rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]


@pytest.mark.parametrize("module", MODULES)
def test_the_examples_hold(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testmod(import_module(module), extraglobs={"tavoliere": tavoliere})
    assert results.attempted and not results.failed
