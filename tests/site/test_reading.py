"""Following an example, changing language and filtering tiles, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}


def top(element):
    return element.evaluate("it => it.getBoundingClientRect().top")


def switch_to(page, language):
    with page.expect_navigation():
        page.get_by_role("link", name=language).click()


def test_the_leapfrog_steps_one_move_at_a_time(page):
    page.goto("rules/alligators/rules.html#example-a13-leapfrog")
    example = page.locator("#example-a13-leapfrog")
    told, picture = example.locator("[aria-current=step]"), example.locator("img:visible")
    sources = [picture.get_attribute("src")]
    for text in ("from 53 to 68", "from 58 to 69", "afterwards"):
        example.get_by_role("button", name="Next step").click()
        expect(told).to_contain_text(text)
        assert picture.evaluate("it => it.decode().then(() => it.naturalWidth)") > 0
        sources.append(picture.get_attribute("src"))
    assert len(set(sources)) == 4
    page.keyboard.press("ArrowRight")
    expect(example.locator("output")).to_have_text("4 / 4")
    page.keyboard.press("ArrowLeft")
    expect(told).to_contain_text("from 58 to 69")
    # The other examples stay where they were.
    assert [
        text for text in page.locator(".steps output").all_text_contents() if text[0] != "1"
    ] == ["3 / 4"]

    page.emulate_media(media="print")
    expect(example.locator(".steps")).to_be_hidden()
    expect(example.locator(".unstepped")).to_be_visible()
    expect(example.locator(".unstepped")).to_contain_text("from 63 to 69")


@pytest.mark.parametrize(
    ("path", "stepper"),
    [("game.html", ".stepper"), ("rules.html#example-a13-leapfrog", "#example-a13-leapfrog")],
)
def test_after_the_theme_button_the_arrow_keys_step(page, path, stepper):
    page.goto(f"rules/alligators/{path}")
    page.locator("[data-md-component=palette] label:visible").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.keyboard.press("ArrowRight")
    expect(page.locator(f"{stepper} output")).to_have_text(re.compile("^2 /"))
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_on_a_phone_the_story_is_on_the_first_screen(page):
    page.set_viewport_size(PHONE)
    page.goto("it/rules/galaxy/game.html#20")
    expect(page.locator(".stepper-text")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("path", "landmark"),
    [("galaxy/rules.html#g2", "#g22"), ("alligators/learn.html", "article h2 >> nth=3")],
)
def test_the_other_language_opens_where_the_reader_has_scrolled_to(page, path, landmark):
    page.set_viewport_size(PHONE)
    page.goto(f"rules/{path}")
    page.locator(landmark).evaluate("it => scrollBy(0, it.getBoundingClientRect().top - 60)")
    for language in ("Italiano", "English"):
        switch_to(page, language)
        assert top(page.locator(landmark)) == pytest.approx(60, abs=10)


@pytest.mark.parametrize(
    ("game", "english", "italian"),
    [
        ("galaxy", "Cup", "Coppa"),
        ("galaxy", "Worker", "Lavoratore"),
        ("alligators", "Manhole", "Tombino"),
    ],
)
@pytest.mark.parametrize("is_linked", [True, False])
def test_the_other_language_shows_the_same_glossary_entry(page, game, english, italian, is_linked):
    page.set_viewport_size(PHONE)
    page.goto(f"rules/{game}/glossary.html")
    entry = page.locator("h3.entry", has_text=english)
    if is_linked or english == "Worker":  # the last entry cannot be scrolled to the top
        page.goto(f"rules/{game}/glossary.html#{entry.get_attribute('id')}")
    else:
        entry.evaluate("it => scrollBy(0, it.getBoundingClientRect().top - 60)")
    for language, name in [("Italiano", italian), ("English", english)]:
        switch_to(page, language)
        expect(page.locator(":target")).to_contain_text(name)
        expect(page.locator(":target")).to_be_in_viewport()


def test_the_other_language_keeps_the_step_of_a_game_and_of_an_example(page):
    page.goto("rules/alligators/game.html#7")
    switch_to(page, "Italiano")
    expect(page.locator(".stepper output")).to_have_text(re.compile("^7 /"))

    page.goto("rules/alligators/rules.html#example-a13-leapfrog")
    page.keyboard.press("ArrowRight")
    switch_to(page, "Italiano")
    expect(page.locator("#example-a13-leapfrog output")).to_have_text("2 / 4")


def test_the_tile_filters_outlast_back_a_reload_and_the_other_language(page):
    page.goto("rules/galaxy/tiles.html")
    page.get_by_label("Cost").select_option(label="6")
    page.get_by_label("Name or text").fill("bankers")
    shown = page.locator(".exhibit:visible h3")
    page.reload()
    expect(shown).to_have_text(["Galactic Bankers"])
    page.goto("index.html")
    page.go_back()
    expect(shown).to_have_text(["Galactic Bankers"])
    expect(page.get_by_label("Cost").locator(":checked")).to_have_text("6")
    switch_to(page, "Italiano")
    expect(shown).to_have_text(["Galactic Bankers"])


def test_back_from_a_tiles_other_side_brings_back_the_filters(page):
    page.set_viewport_size(PHONE)
    page.goto("rules/galaxy/tiles.html")
    page.get_by_label("Cost").select_option(label="6")
    page.get_by_label("Name or text").fill("galactic")
    shown = page.locator(".exhibit:visible")
    before = shown.locator("h3").all_text_contents()
    link = page.locator(".exhibit:has(#galactic-renaissance) .related a")
    link.click()
    expect(shown).to_have_count(137)
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back()
    expect(shown.locator("h3")).to_have_text(before)
    expect(page.get_by_label("Name or text")).to_have_value("galactic")
    expect(link).to_be_in_viewport()


@pytest.mark.parametrize("text", ["green", "trade"])
def test_a_typed_filter_shows_the_same_tiles_in_the_other_language(page, text):
    page.set_viewport_size(PHONE)
    page.goto("rules/galaxy/tiles.html")
    page.get_by_label("Name or text").fill(text)
    shown = page.locator(".exhibit:visible h3")
    before = shown.all_text_contents()
    assert 1 < len(before) < 137
    switch_to(page, "Italiano")
    expect(shown).to_have_text(before)


def test_the_filters_give_way_to_a_tile_that_the_search_leads_to(page):
    page.goto("rules/galaxy/tiles.html")
    page.get_by_label("Name or text").fill("bankers")
    page.locator("input[name=query]").fill("gem world")
    page.locator(".md-search-result__link[href$='#gem-world']").click()
    expect(page.locator("#gem-world")).to_be_in_viewport()


@pytest.mark.parametrize(("folder", "colour"), [("", "green"), ("it/", "Verde")])
def test_the_filter_knows_a_colour_by_its_everyday_name(page, folder, colour):
    page.goto(f"{folder}rules/galaxy/tiles.html?text={colour}")
    expect(page.locator("#plague-world")).to_be_visible()
    expect(page.locator("#gem-world")).to_be_hidden()


def test_the_filter_takes_any_apostrophe_or_none(page):
    page.goto("rules/galaxy/tiles.html")
    for text in ("earth's lost", "Earth’s Lost", "earths lost"):
        page.get_by_label("Name or text").fill(text)
        expect(page.locator(".exhibit:visible h3")).to_have_text(["Earth's Lost Colony"])
