import pytest
from hypothesis import settings

from tavoliere.language import set_language
from tavoliere.plugins.registry import registry

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty user data folder, and English."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TAVOLIERE_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    yield folder
    set_language("en")


@pytest.fixture
def install(monkeypatch):
    """Adds games to the installed ones, for this test."""

    def add(*games):
        for known in (registry().coded_games(), registry().shipped_games()):
            for game in games:
                monkeypatch.setitem(known, game.id, game)

    return add
