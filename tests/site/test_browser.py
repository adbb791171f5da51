"""The built site, as a reader uses it in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from playing import played
from tavoliere_site.replay import replay_page


def search(page, text):
    page.locator("input[name=query]").click()
    page.keyboard.type(text)
    return page.locator(".md-search-result__link")


def test_the_language_switch_keeps_the_page_and_the_rule(page, address):
    page.goto("rules/galaxy/rules.html#g22")
    page.get_by_role("link", name="Italiano").click()
    expect(page).to_have_url(f"{address}it/rules/galaxy/rules.html#g22")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    expect(page.locator("#g22")).to_contain_text("Consumare")
    page.wait_for_load_state()
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(f"{address}rules/galaxy/rules.html#g22")


def test_the_tile_filters_narrow_the_faces_and_a_link_finds_a_hidden_one(page):
    page.goto("rules/galaxy/tiles.html")
    shown = page.locator(".exhibit:visible")
    expect(shown).to_have_count(137)
    page.get_by_label("Stack").select_option(label="Development")
    page.get_by_label("Cost").select_option(label="6")
    page.get_by_label("Phase").select_option(label="Game end")
    expect(shown).to_have_count(10)  # one for each count of G32
    expect(page.locator(".filters output")).to_have_text("Showing 10 of 137")
    page.get_by_label("Name or text").fill("bankers")
    expect(shown).to_have_count(1)
    shown.get_by_role("link", name="Former Penal Colony").click()
    expect(page.locator("#former-penal-colony")).to_be_in_viewport()

    page.get_by_label("Colour").select_option(label="Alien")
    expect(page.locator("#alien-sentinels")).to_be_visible()
    expect(page.locator("#gem-world")).to_be_hidden()


def step_through(page):
    picture, counter = page.locator(".stepper-picture"), page.locator(".stepper output")
    expect(counter).to_have_text(re.compile(r"^1 / \d+$"))
    first = picture.get_attribute("src")
    page.get_by_role("button", name="Next step").click()
    page.keyboard.press("ArrowRight")
    expect(counter).to_have_text(re.compile(r"^3 /"))
    assert picture.get_attribute("src") != first
    assert picture.evaluate("it => it.decode().then(() => it.naturalWidth)") > 0
    page.reload()
    expect(counter).to_have_text(re.compile(r"^3 /"))
    page.get_by_role("button", name="Last step").click()
    expect(page.locator(".stepper-text")).to_contain_text(re.compile("wins|share the win"))
    page.get_by_role("button", name="First step").click()
    expect(picture).to_have_attribute("src", first)


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_the_stepper_goes_through_a_whole_game(page, game):
    page.goto(f"rules/{game}/game.html")
    step_through(page)


def test_a_replay_needs_no_other_file_and_shows_names_as_text(page, tmp_path):
    name = "</script><b>Ugo"
    file = tmp_path / "replay.html"
    file.write_text(replay_page(played("village", players=[name, "Anna"])), "utf-8")
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    page.goto(file.as_uri())
    expect(page.locator(".stepper-text")).to_contain_text(name)
    step_through(page)
    assert {url for url in asked if not url.startswith("data:")} == {file.as_uri()}


def test_a_variants_texts_stay_text(page, site):
    page.goto("rules/odd/index.html")
    assert page.title() == f"{site.odd_title} - Tavoliere"
    expect(page.locator("h1")).to_contain_text(site.odd_title)
    expect(page.locator(".lead")).to_have_text(site.odd_description)
    expect(page.locator(".md-nav--primary")).to_contain_text(site.odd_title)
    expect(search(page, "Zebra").first).to_contain_text(site.odd_title)
    assert page.evaluate("window.ran") is None
    for path in ("rules/odd/rules.html", "it/index.html", "it/rules/alligators/index.html"):
        page.goto(path)
        expect(page.locator("article").first).to_contain_text(site.odd_title)
        assert page.evaluate("window.ran") is None


def test_pages_fit_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for path in ("rules/index", "it/rules/galaxy/aid", "it/rules/galaxy/tiles", "rules/odd/index"):
        page.goto(f"{path}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_the_board_prints_on_one_side(page):
    page.goto("it/rules/alligators/print-board.html")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
