"""The search, as a player at a table uses it in Chromium."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

HOMES = {"en": "rules/index.html", "it": "it/index.html"}
RESULTS = ".md-search-result__link"
# Types into the box, and lists the results. One call keeps a hundred questions quick.
ASK = """async ([results, text]) => {
  const input = document.querySelector("input[name=query]");
  input.value = text;
  input.dispatchEvent(new Event("input"));
  await new Promise(setTimeout);
  return [...document.querySelectorAll(results)].map((it) => it.href.split("/rules/").pop());
}"""


def searching(page, path):
    """Open a page, and give the function that lists the results for a text."""
    page.goto(f"{path}?q=a1")
    expect(page.locator(RESULTS).first).to_be_visible()
    return lambda text: page.evaluate(ASK, [RESULTS, text])


def rule(number):
    return f"{'alligators' if number[0] == 'A' else 'galaxy'}/rules.html#{number.lower()}"


def missed(ask, file, language):
    """The questions of a file whose rule is not among the first three results, with those."""
    questions = tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))[language]
    shown = {text: ask(text)[:3] for text in questions}
    return {
        text: shown[text]
        for text, numbers in questions.items()
        if not any(rule(number) in shown[text] for number in numbers)
    }


@pytest.mark.parametrize("language", HOMES)
def test_a_question_finds_its_rule_among_the_first_three(page, language):
    ask = searching(page, HOMES[language])
    assert missed(ask, "questions.toml", language) == {}
    later = missed(ask, "later-questions.toml", language)
    print(f"Of the ten later questions, {len(later)} are missed:", later)
    assert len(later) <= 4


def test_english_is_read_loosely_and_every_kind_of_page_is_found(page):
    ask = searching(page, HOMES["en"])
    assert ask("centre") == ask("The CENTRE?!") == ask('"centre" +*')
    assert rule("A11") in ask("center")[:3]
    assert ask("a") == ask("what is the") == ask("zzzzzz") == ask("") == []
    assert ask("a12")[0] == ask("A 12")[0] == rule("A12")
    assert rule("A13") in ask("leapfr")[:3]
    assert rule("G24") in ask("recuit")[:3]
    for text, name in [
        ("player aid", "aid"),
        ("cheat sheet", "aid"),
        ("tutorial", "learn"),
        ("faq", "questions"),
        ("glossary", "glossary"),
    ]:
        assert set(ask(text)[:2]) == {f"alligators/{name}.html", f"galaxy/{name}.html"}, text
    assert any("questions.html#" in address for address in ask("must I use my whole roll")[:2])


def test_italian_is_read_with_or_without_its_accents_and_apostrophes(page):
    ask = searching(page, HOMES["it"])
    assert ask("parità") == ask("parita") == ask("PARITA'") != []
    assert ask("l’alligatore") == ask("l'alligatore") == ask("alligatori") != []
    assert ask("entrare") == ask("entrano") != []
    assert ask("perché") == ask("perche") == ask("è") == []
    for text, number in [("spedizione", "G20"), ("vendere", "G21"), ("verde", "G21")]:
        assert rule(number) in ask(text)[:3], text


def test_a_variant_leads_only_for_those_who_name_it_or_are_reading_it(page):
    ask = searching(page, HOMES["en"])
    assert ask("consuming")[0] == rule("G22")
    for text in ("consuming", "manhole", "bite", "jump", "wounded"):
        assert ask(text)[0].startswith(("alligators/", "galaxy/")), text
    assert ask("manholes in the village")[0] == "village/index.html#a4"
    expect(page.locator(RESULTS).first).to_contain_text("A variant of Alligators")
    assert searching(page, "rules/village/rules.html")("manhole")[0] == "village/index.html#a4"


@pytest.mark.parametrize("path", ["index.html", "it/rules/galaxy/game.html"])
def test_any_page_searches_for_what_its_address_gives(page, path):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{path}?q=%3Cimg+src%3Dx%3E+g22")
    expect(page.locator("input[name=query]")).to_have_value("<img src=x> g22")
    page.locator(RESULTS).first.click()
    expect(page.locator("#g22")).to_be_in_viewport()


def test_the_keyboard_alone_gets_to_a_rule_on_the_same_page(page):
    page.goto("rules/alligators/rules.html")
    page.keyboard.press("/")
    page.keyboard.type("a21")
    expect(page.locator(RESULTS).first).to_contain_text("A21")
    page.keyboard.press("ArrowDown")
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#a21")).to_be_in_viewport()
    expect(page.locator(RESULTS).first).to_be_hidden()


def test_pages_on_a_disk_can_be_searched(page, site):
    ask = searching(page, (site.folder / HOMES["it"]).as_uri())
    assert ask("tombino")[0] == rule("A4")


def test_a_search_that_did_not_load_says_so_and_tries_again(page):
    page.route("**/search_index.js", lambda route: route.abort(), times=1)
    page.goto("rules/index.html?q=a1")
    expect(page.get_by_text("The search did not load")).to_be_visible()
    page.keyboard.type("2")
    expect(page.locator(RESULTS).first).to_contain_text("A12")
