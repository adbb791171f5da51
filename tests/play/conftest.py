"""One playable site for a test run, with both games, a variant file and two strangers' plugins."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from hosts import static_host
from programs import program

EXAMPLES = Path(__file__).parents[2] / "examples"
MAGPIE = Path(__file__).parents[1] / "authors/magpie"
# Pyodide has no threads.
THREADED = """\
import threading
import tavoliere
from tavoliere_magpie import MAGPIE

threading.Thread(target=print).start()

@tavoliere.hookimpl
def tavoliere_games():
    return [MAGPIE.extend(id="threaded", title="Threaded")]
"""


def install_strangers(folder):
    """Two plugins, for a `PYTHONPATH` that this returns."""
    for name in ("magpie", "threaded"):
        (record := folder / f"tavoliere_{name}-1.dist-info").mkdir(parents=True)
        (record / "METADATA").write_text(f"Name: tavoliere-{name}\nVersion: 1\n")
        (record / "entry_points.txt").write_text(f"[tavoliere]\n{name} = tavoliere_{name}\n")
    (folder / "tavoliere_threaded.py").write_text(THREADED)
    return os.pathsep.join([str(folder), str(MAGPIE)])


@pytest.fixture(scope="session")
def playable(tmp_path_factory):
    """Its `folder`, and the `messages` of its build."""
    program("npm")
    shared = tmp_path_factory.getbasetemp()
    shared = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "playable"
    shared.mkdir(exist_ok=True)
    folder, log = shared / "host/some/path", shared / "log.json"
    with FileLock(shared / "lock"):
        if not log.exists():
            games = ["alligators", "galaxy", EXAMPLES / "canals.toml", "magpie", "threaded"]
            settings = {
                "TAVOLIERE_HOME": str(shared / "home"),
                "PYTHONPATH": install_strangers(shared / "plugins"),
                "LANGUAGE": "en",
            }
            command = [sys.executable, "-m", "tavoliere_cli", "docs", "build", *games]
            build = subprocess.run(
                [*command, "--play", "--out", folder],
                env=os.environ | settings,
                capture_output=True,
                text=True,
            )
            log.write_text(json.dumps([build.returncode, build.stderr]))
    status, messages = json.loads(log.read_text())
    assert status == 0, messages
    return SimpleNamespace(folder=folder, messages=messages)


@pytest.fixture(scope="module")
def address(playable):
    """Where it is served: on loopback, under a path."""
    with static_host(playable.folder) as address:
        yield address


@pytest.fixture
def page(browser, address):
    """A tab that may neither ask for anything outside the site, nor meet an error.

    `page.asked()` gives the path of each file that it has asked for.
    """
    faults, asked = [], []
    context = browser.new_context(viewport={"width": 1280, "height": 900}, base_url=address)
    context.set_default_timeout(120_000)
    context.on(
        "request", lambda request: request.url.startswith("http") and asked.append(request.url)
    )
    context.on("response", lambda response: response.status >= 400 and faults.append(response.url))
    page = context.new_page()
    page.on("pageerror", faults.append)
    page.asked = lambda: [url.removeprefix(address).partition("?")[0] for url in asked]
    yield page
    context.close()
    assert faults + [url for url in asked if not url.startswith(address)] == []
