import pytest
from hypothesis import settings

from tavoliere.language import set_language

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
