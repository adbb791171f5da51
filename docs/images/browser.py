"""Make the picture of the browser's table: `python docs/images/browser.py`. It needs Chromium."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright
from screenshots import about_to_assign, about_to_rescue, played

from tavoliere import Match

HEIGHT = 720
FRAME = f"height:{HEIGHT}px;border:7px solid #39424d;border-radius:18px;box-sizing:border-box"


def shot(
    browser: Browser, match: Match, width: int, colours: str, act: Callable[[Page], None]
) -> str:
    with tempfile.TemporaryDirectory() as home:
        match.save(save := Path(home, "game.json"))
        command = [sys.executable, "-m", "tavoliere_cli", "serve", str(save), "--port=0", "--json"]
        environment = os.environ | {"TAVOLIERE_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                size = {"width": width, "height": HEIGHT}
                page = browser.new_page(
                    viewport=size, color_scheme=colours, reduced_motion="reduce"
                )
                page.goto(json.loads(server.stdout.readline())["seats"][0]["link"])
                act(page)
                page.wait_for_selector("[data-state=choosing]")
                page.mouse.move(0, 0)
                png = b64encode(page.screenshot()).decode()
                return f'<img style="{FRAME}" src="data:image/png;base64,{png}">'
            finally:
                server.terminate()


def select_settle(page: Page) -> None:
    page.locator("[data-spot='column settle'] > button").click()


def take_a_step(page: Page) -> None:
    page.locator(".picture .lit").first.click()


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        desktop = shot(browser, played("galaxy", about_to_assign), 1180, "dark", select_settle)
        phone = shot(browser, played("alligators", about_to_rescue), 380, "light", take_a_step)
        page = browser.new_page(viewport={"width": 1570, "height": HEIGHT})
        page.set_content(
            f'<body style="margin:0;display:flex;justify-content:space-between">{desktop}{phone}'
        )
        picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
        picture.save(Path(__file__).with_name("table.png"), optimize=True)


if __name__ == "__main__":
    main()
