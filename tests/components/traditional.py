"""The four traditional games in `examples`, which tests need not install."""

from importlib import import_module
from pathlib import Path

NAMES = ("briscola", "yacht", "hex", "draughts")


def traditional(name, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples" / name)
    return getattr(import_module(f"tavoliere_{name}"), name.upper())
