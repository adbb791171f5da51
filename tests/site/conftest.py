"""The whole site is built once for a test run, and shared by its workers."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from hosts import static_host

ROOT = Path(__file__).parents[2]
TITLE = '</title><script>window.ran = 1</script> Zebra **b** [x](y) {{ 7 * 7 }} "a": #b &amp;'
DESCRIPTION = '--8<-- "README.md" <img src=x onerror="window.ran = 1"> {% raw %} _c_ A99'


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The manual and the rules, with one more variant whose texts look like markup."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    home, folder, log = shared / "site-home", shared / "host/some/path", shared / "site.json"
    with FileLock(shared / "site.lock"):
        if not log.exists():
            home.mkdir()
            texts = f"title = {json.dumps(TITLE)}\ndescription = {json.dumps(DESCRIPTION)}\n"
            (home / "odd.toml").write_text(f'{texts}extends = "alligators"\n[options]\ndice = 2\n')
            build = subprocess.run(
                [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder],
                cwd=ROOT,
                env=os.environ | {"TAVOLIERE_HOME": str(home)},
                capture_output=True,
                text=True,
            )
            log.write_text(json.dumps([build.returncode, build.stderr]))
    status, messages = json.loads(log.read_text())
    return SimpleNamespace(
        folder=folder,
        status=status,
        messages=messages,
        odd_title=TITLE,
        odd_description=DESCRIPTION,
        read=lambda path: (folder / path).read_text("utf-8"),
    )


@pytest.fixture(scope="module")
def address(site):
    """Where the site is served: on loopback, under a path."""
    with static_host(site.folder) as address:
        yield address


@pytest.fixture
def page(browser, address):
    """A tab that may neither ask for anything outside the site, nor meet an error."""
    faults = []
    context = browser.new_context(viewport={"width": 1280, "height": 900}, base_url=address)
    outside = lambda url: not url.startswith((address, "file:"))  # noqa: E731
    context.route(outside, lambda route: (faults.append(route.request.url), route.abort()))
    context.on("response", lambda response: response.status >= 400 and faults.append(response.url))
    page = context.new_page()
    page.on("pageerror", faults.append)
    yield page
    context.close()
    assert faults == []
