"""Both lessons in Chromium, from a sub-path."""

import pytest


def settled(page):
    page.wait_for_selector("[data-state=choosing]")


def press_first(page):
    page.locator("[data-offer]").first.click()
    settled(page)


@pytest.mark.parametrize(
    ("start", "link", "steps"),
    [
        ("rules/alligators/index.html", "Guided first game", 15),
        ("it/rules/galaxy/learn.html", "Lezione", 19),
    ],
)
def test_first_offers_lead_through_a_lesson_on_a_phone_and_into_a_real_game(
    page, start, link, steps
):
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(reduced_motion="reduce")
    page.goto(start)
    page.get_by_role("link", name=link).first.click()
    settled(page)
    seen = []
    while page.locator(".lesson").count():
        seen.append(page.locator(".lesson small").inner_text())
        words, first = (
            page.locator(part).first.bounding_box() for part in (".lesson", "[data-offer]")
        )
        assert words["y"] > 640 / 3 and first["y"] + first["height"] <= 640
        press_first(page)
    assert [*dict.fromkeys(seen)] == [f"{step}/{steps}" for step in range(1, steps + 1)]
    assert "lesson" not in page.url and "#" in page.url, "the real game is kept"
    assert "@easy" in page.locator(".table").inner_text()
    press_first(page)


def test_a_reader_may_stray_reload_and_skip(page):
    page.goto("rules/alligators/play.html")
    page.get_by_role("button", name="Guided first game").click()
    settled(page)
    for cell in (74, 74, 74):  # the way there, and then its confirmation
        page.locator(f'.picture [data-spot="{cell}"]').click(force=True)
        settled(page)
    assert "this lesson goes another way" in page.locator(".refusal").inner_text()
    for cell in (71, 66):
        page.locator(f'.picture [data-spot="{cell}"]').click(force=True)
        settled(page)
    assert "A9" in page.locator(".objection").inner_text()
    for _choice in range(4):
        press_first(page)
    page.reload()
    settled(page)
    assert page.locator(".lesson small").inner_text() == "2/15"
    page.get_by_role("button", name="Skip the lesson").click()
    page.get_by_text("Now for a real game").wait_for()
    assert not page.locator(".lesson").count()


def test_only_a_game_with_a_lesson_of_its_own_links_to_one(playable):
    def links(game):
        return "play.html?lesson=1" in (playable.folder / f"rules/{game}/index.html").read_text()

    assert links("galaxy") and not links("canals")


def test_a_strangers_lesson_may_play_its_game_to_the_end(page):
    page.goto("rules/magpie/play.html?lesson=1")
    for label in ("Take the trinket worth 2", "Take the trinket worth 30", "Play a real game"):
        page.get_by_role("button", name=label).click()
    page.get_by_text("Now for a real game").wait_for()
    settled(page)
    assert page.locator("[data-offer]").count() == 3
