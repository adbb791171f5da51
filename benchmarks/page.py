"""Measure what a first game on the playable site costs: its download, and Chromium's CPU time.

It builds a site, unless it is given the folder of one. Each visit has a new browser, with no cache.
"""

import gzip
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, sync_playwright

from tavoliere_site.play.packages import package, with_needs
from tavoliere_site.play.pyodide import pyodide
from tavoliere_site.server import Server

GAMES = ("alligators", "galaxy")
ROUNDS = 7

_PAGE = """<body><script>
new Worker("{name}.js", {{ type: "module" }}).onmessage = () => {{
  document.body.dataset.state = "choosing";
}};
</script>"""
_STARTS = {
    "stock": """
import { loadPyodide } from "./stock/pyodide.mjs";
const python = await loadPyodide();
python.unpackArchive(await (await fetch("stock/libraries.zip")).arrayBuffer(), "zip");
""",
    "compiled": """
import { startPython } from "./play/page/site/python.js";
const python = await startPython(() => {});
""",
}


def add_yardsticks(site: Path) -> None:
    """Pages that only import three libraries: in Pyodide as it comes, and with our bytecode."""
    stock = site / "stock"
    stock.mkdir()
    for name, contents in pyodide().items():
        (stock / name).write_bytes(contents)
    with zipfile.ZipFile(stock / "libraries.zip", "w") as archive:
        for library in with_needs(map(package, ("attrs", "cattrs", "pluggy"))):
            for name, contents in library.files():
                archive.writestr(name, contents)
    for name, start in _STARTS.items():
        imports = 'python.runPython("import attrs, cattrs, pluggy");\npostMessage(0);'
        (site / f"{name}.js").write_text(start + imports)
        (site / f"{name}.html").write_text(_PAGE.format(name=name))


def visit(chromium: BrowserType, address: str) -> tuple[float, list[str]]:
    """The CPU seconds of all the browser's processes until the page is ready, and its requests."""
    browser = chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page()
    system = browser.new_browser_cdp_session()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    def seconds() -> float:
        processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes)

    page.wait_for_timeout(2000)  # for the browser's own start
    start = seconds()
    page.goto(address, timeout=0)
    page.evaluate(
        """new Promise((resolve) => setInterval(
          () => document.querySelector("[data-state=choosing]") && resolve(), 50))"""
    )
    spent = seconds() - start
    browser.close()
    return spent, asked


def download_megabytes(paths: set[Path]) -> tuple[float, float]:
    """The size of these files: gzipped, and plain."""
    files = [path.read_bytes() for path in paths if path.is_file()]
    gzipped = sum(len(gzip.compress(contents, compresslevel=6)) for contents in files)
    return gzipped / 1e6, sum(map(len, files)) / 1e6


def measure(site: Path, rounds: int) -> None:
    pages = {"Pyodide as it comes": "stock.html", "Pyodide with our bytecode": "compiled.html"}
    pages |= {game: f"rules/{game}/play.html?players=Anna,@smart&seed=3" for game in GAMES}
    times: dict[str, list[float]] = {name: [] for name in pages}
    megabytes = {}
    with Server(0) as server, server.serving(site), sync_playwright() as playwright:
        for _round in range(rounds):
            for name, path in pages.items():
                seconds, asked = visit(playwright.chromium, server.address + path)
                times[name].append(seconds)
                if name not in megabytes:
                    paths = {site / url.removeprefix(server.address).split("?")[0] for url in asked}
                    megabytes[name] = download_megabytes(paths)
    stock = median(times["Pyodide as it comes"])
    compiled = median(times["Pyodide with our bytecode"])
    for name, spent in times.items():
        print(
            f"  {name:<26} {median(spent):5.2f} s ({min(spent):.2f} to {max(spent):.2f})"
            f" {median(spent) / stock:5.2f}× {median(spent) / compiled:5.2f}×"
            " {:5.1f} MB gzipped, {:.1f} MB plain".format(*megabytes[name])
        )


def main(built: str | None = None, rounds: int | str = ROUNDS) -> None:
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        if built:
            shutil.copytree(built, site)
        else:
            build = [sys.executable, "-m", "tavoliere_cli", "docs", "build", *GAMES, "--play"]
            subprocess.run([*build, "--out", site], check=True)
        add_yardsticks(site)
        measure(site, int(rounds))


if __name__ == "__main__":
    main(*sys.argv[1:])
