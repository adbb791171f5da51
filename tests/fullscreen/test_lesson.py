import pytest

from fullscreen.driving import piloted, sitting
from tavoliere.plugins.registry import find_game
from tavoliere_cli.fullscreen.lesson import LessonScreen
from tavoliere_cli.sessions import guided_session


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
@piloted
async def test_enter_leads_through_a_lesson_whose_words_are_all_in_view(game):
    lesson = guided_session(find_game(game))
    async with sitting(lesson) as person:
        while isinstance(person.screen, LessonScreen):
            await person.pilot.pause()
            seen = " ".join(person.sees.split())
            assert lesson.guidance.text in seen and lesson.reader.request.question in seen
            await person.press("enter")
        assert lesson.is_finished and person.match.names == ["Player 1", "@easy"]
        assert person.app.session.storage.path


@piloted
async def test_the_start_screen_offers_it_and_a_reader_may_stray_and_skip():
    async with sitting() as person:
        await person.press("enter", "right", "right", "enter")
        await person.press("7", "4", "enter", "down", "enter")
        await person.pilot.pause()
        assert "another way" in person.sees and "Do it for me" in person.menu[0]
        await person.press("escape", "escape", "escape")
        await person.click_spot("66")
        await person.pilot.pause()
        assert "(A9)" in person.sees
        await person.press("g")
        assert not isinstance(person.screen, LessonScreen) and person.at_table
