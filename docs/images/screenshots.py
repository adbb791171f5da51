"""Make the screenshots of the full screen: `python docs/images/screenshots.py [FOLDER]`."""

import asyncio
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

import tavoliere
from tavoliere import Match
from tavoliere.session import Session
from tavoliere_cli.fullscreen.app import Tavoliere

PLAYERS = ["Anna", "@smart", "@smart"]
FONTS = "ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace"


def about_to_rescue(match: Match) -> bool:
    view = match.view(0)
    column = view["players"][0]["column"]
    has_not_stepped = view["steps"] == 3 and len(view["touched"]) == len(column)
    return has_not_stepped and len(column) > 1 and len(view["citizens"]) > 4


def about_to_assign(match: Match) -> bool:
    empire = match.view(0)["players"][0]
    colours = {die for dice in empire["workers"].values() for die in dice}
    busy = empire["goods"] and empire["worlds"] and empire["developments"]
    return match.phase == "assign" and len(colours) > 3 and bool(busy)


# For each game: the kind of position to show, the keys to press in it, and the window.
# The windows have one shape, so that the README can put them side by side.
SHOTS = {
    "alligators": (about_to_rescue, ["h"], (140, 38)),
    "galaxy": (about_to_assign, ["3", "up", "up", "up", "enter"], (155, 42)),
}


def played(game: str, is_telling: Callable[[Match], bool]) -> Match:
    """The first telling position in mid-game that bots reach, with only Anna to move."""
    for seed in range(100):
        match = tavoliere.start(game, players=PLAYERS, seed=seed)
        while match.result is None:
            if match.round > 2 and match.to_move == [0] and is_telling(match):
                return match
            seat = match.to_move[-1]
            match.play(seat, match.suggest(seat))
    raise LookupError(f"no game of {game} came to such a position")


async def screenshot(match: Match, keys: list[str], size: tuple[int, int]) -> str:
    app = Tavoliere(Session(match), pace=0)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        await pilot.press(*keys)
        await app.workers.wait_for_complete()
        await pilot.pause()
        return self_contained(app.export_screenshot(title=f"tavoliere play {match.game.id}"))


def self_contained(svg: str) -> str:
    """Rich's SVG fetches a web font. Use the reader's own instead."""
    svg = re.sub(r"@font-face\s*\{.*?\}\s*|<!--.*?-->", "", svg, flags=re.DOTALL)
    return svg.replace("Fira Code, monospace", FONTS)


def main(folder: Path) -> None:
    os.environ.pop("NO_COLOR", None)
    for game, (is_telling, keys, size) in SHOTS.items():
        svg = asyncio.run(screenshot(played(game, is_telling), keys, size))
        (folder / f"{game}.svg").write_text(svg, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
