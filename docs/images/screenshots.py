"""Make the screenshots of the full screen: `python docs/images/screenshots.py [FOLDER]`."""

import asyncio
import os
import re
import sys
from pathlib import Path

import tavoliere
from tavoliere import Match
from tavoliere_cli.fullscreen.app import Tavoliere
from tavoliere_cli.session import Session

SIZE = (132, 38)
PLAYERS = ["Anna", "@smart", "@smart"]
FONTS = "ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace"
# For each game: a seed, the round and the question at which to stop, and the keys to press.
SHOTS = {
    "alligators": (11, 4, "walk", ["down"]),
    "galaxy": (7, 8, "select", ["3", "up", "up", "enter"]),
}


def played(game: str, seed: int, round: int, step: str) -> Match:
    """A game that bots have played until Anna is first asked for this step in this round."""
    match = tavoliere.start(game, players=PLAYERS, seed=seed)
    while True:
        prompt = match.prompt(0) if match.to_move == [0] else None
        if match.round >= round and prompt and prompt.name in (step, "place_wilds"):
            return match
        seat = match.to_move[-1]
        match.play(seat, match.suggest(seat))


async def screenshot(match: Match, keys: list[str]) -> str:
    app = Tavoliere(Session(match), pace=0)
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause()
        await pilot.press(*keys)
        await pilot.pause()
        return self_contained(app.export_screenshot(title=f"tavoliere play {match.game.id}"))


def self_contained(svg: str) -> str:
    """Rich's SVG fetches a web font. Use the reader's own instead."""
    svg = re.sub(r"@font-face\s*\{.*?\}\s*|<!--.*?-->", "", svg, flags=re.DOTALL)
    return svg.replace("Fira Code, monospace", FONTS)


def main(folder: Path) -> None:
    os.environ.pop("NO_COLOR", None)
    for game, (seed, round, step, keys) in SHOTS.items():
        svg = asyncio.run(screenshot(played(game, seed, round, step), keys))
        (folder / f"{game}.svg").write_text(svg, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
