"""The screenshots in the README."""

import re
import runpy
from pathlib import Path

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def test_the_script_makes_pictures_that_fetch_nothing(tmp_path, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    runpy.run_path(str(IMAGES / "screenshots.py"))["main"](tmp_path)
    for folder in (tmp_path, IMAGES):
        for game in ("alligators", "galaxy"):
            svg = (folder / f"{game}.svg").read_text("utf-8")
            assert "Anna" in svg
            assert re.findall(r"https?://[^\"')\s]+", svg) == ["http://www.w3.org/2000/svg"]
