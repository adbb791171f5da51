from pathlib import Path

import pytest
from hypothesis import settings

from programs import missing, program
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


@pytest.fixture(scope="session")
def node_modules():
    """The JavaScript tools, which `make test` installs where there is npm."""
    folder = Path(__file__).parents[1] / "tools/js/node_modules"
    return folder if folder.is_dir() else missing("the tools in tools/js need npm to install them")


# Playwright keeps an event loop running, so it must not outlive the module that uses it.
@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
