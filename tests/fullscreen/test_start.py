"""The start screen and the set-up form."""

import pytest

from fullscreen.driving import piloted, sitting
from tavoliere_cli.sessions import new_session


@pytest.fixture(autouse=True)
def _no_saves_yet(monkeypatch, tmp_path):
    monkeypatch.setenv("TAVOLIERE_HOME", str(tmp_path))


@piloted
async def test_every_unfinished_game_is_in_view_and_told_apart():
    for _game in range(6):
        new_session("galaxy", ["Anna " * 9, "Ugo"]).save()
    async with sitting() as person:
        assert len({line[4:] for line in person.sees.split("\n") if "Go on with" in line}) == 6
        await person.press("r")
        assert "Rules" in person.sees and "Go on with" not in person.sees
        await person.press("escape", "tab")
        assert "► Alligators" in person.sees


@piloted
async def test_options_go_by_their_meaning_and_the_rare_ones_unfold():
    async with sitting(size=(80, 60)) as person:
        await person.press("enter")
        assert "A jump lands" in person.sees and "on any side" in person.sees
        assert "Blocked cells" not in person.sees and "set_size" not in person.sees
        await person.pilot.click("#more")
        await person.pilot.click("#option-jump")
        await person.pilot.pause()
        assert "Blocked cells" in person.sees and "straight beyond" in person.sees
        person.screen.query_one("#option-blocked").value = "20, 40"
        person.screen.query_one("#option-rays").value = "20"
        await person.pilot.click("#rules")
        await person.pilot.pause()
        assert "20 rays" in person.sees
        await person.press("escape", "left", "enter")
        assert (person.match.options.jump, person.match.options.blocked) == ("straight", (20, 40))


@piloted
async def test_an_unticked_house_rule_keeps_its_options_for_later():
    async with sitting(size=(80, 60)) as person:

        async def tick():
            person.screen.query_one("#rule-sanctuaries").focus()
            await person.press("space")

        await person.press("enter")
        await tick()
        person.screen.query_one("#option-safe").value = "3, 14"
        await tick()
        assert not person.screen.query("#option-safe")
        await tick()
        assert person.screen.query_one("#option-safe").value == "3, 14"
