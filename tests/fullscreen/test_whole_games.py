"""The pilot plays each game to its end, once by keys and once by clicks."""

import random

import pytest

import tavoliere
from fullscreen.driving import piloted, sitting
from tavoliere_cli.sessions import new_session

GAMES = {
    "alligators": ({"rays": 12, "rings": 3, "citizens": 8, "speeds": [1, 1, 1]}, 2),
    "galaxy": ({"tableau_size": 5}, 3),
}


async def by_keys(person, luck):
    if "Confirm" not in person.menu[0] and luck.random() < 0.7:
        await person.press(luck.choice(["down", "right"]))
    await person.press("enter")


async def by_clicks(person, luck):
    entries, entry = person.screen.cursor.entries, person.screen.cursor.entry
    spots = [it.spot for it in entries[:6] if it.spot in person.screen.picture.spots]
    if entry.is_final and entry.spot in spots:
        await person.click_spot(entry.spot)
    elif spots and not entries[0].is_final:
        await person.click_spot(luck.choice(spots))
    else:
        await person.click_line(0)


@pytest.mark.parametrize("act", [by_keys, by_clicks])
@pytest.mark.parametrize("game", GAMES)
@piloted
async def test_a_whole_game(game, act):
    options, seed = GAMES[game]
    session = new_session(game, ["Anna", "@random"], seed=seed, options=options)
    luck = random.Random(1)
    async with sitting(session) as person:
        while person.at_table:
            await act(person, luck)
        result = session.match.result
        assert result.reason != "unfinished"
        total = next(line for line in person.sees.splitlines() if "Total" in line)
        assert [int(it) for it in total.split() if it.isdecimal()] == result.scores
        assert "Rematch" in person.sees
    assert sum(it.given and it.seat == 0 for it in session.match.history) > 8
    assert tavoliere.load(session.storage.path).result == result
