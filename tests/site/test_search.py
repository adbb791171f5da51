"""The search, as a player at a table uses it in Chromium."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

HOMES = {"en": "rules/index.html", "it": "it/index.html"}
PHONE = {"width": 360, "height": 640}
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
    assert ask("manholes in the village")[0] == "village/rules.html#a4"
    expect(page.locator(RESULTS).first).to_contain_text("A variant of Alligators")
    assert searching(page, "rules/village/rules.html")("manhole")[0] == "village/rules.html#a4"


def test_the_game_being_read_answers_first_and_any_other_is_marked(page):
    ask = searching(page, "rules/galaxy/learn.html")
    assert ask("what if there is a tie")[0] == rule("G29")
    assert ask("I have no credits")[0] == ask("we have no money")[0] == rule("G25")
    assert ask("cards")[0].startswith("galaxy/")
    expect(page.locator(RESULTS).first.locator(".caution")).to_have_count(0)
    assert ask("manhole")[0] == rule("A4")
    expect(page.locator(RESULTS).first).to_contain_text("From Alligators, not the game that you")


def test_a_variant_answers_with_its_own_figures_and_on_its_own_pages(page):
    ask = searching(page, "rules/village/index.html")
    found = ask("maximum length of an alligator")
    assert found[0] == "village/rules.html#a20"
    expect(page.locator(RESULTS).first).to_contain_text("beyond 4 cells")
    assert not [text for text in page.locator(RESULTS).all_inner_texts() if "beyond 12" in text]
    assert rule("A20") not in found
    assert not [address for address in ask("how long do alligators get") if "how-long" in address]
    assert ask("must I use my whole roll")[0] == "village/rules.html#a7"
    borrowed = page.locator(f"{RESULTS}[href*='alligators/questions']").first
    expect(borrowed).to_contain_text("From Alligators, on which this game is based")


def test_a_rule_that_is_not_played_gives_way_to_the_one_that_replaces_it(page):
    ask = searching(page, "rules/tombola/rules.html")
    for text in ("three cards of the same colour", "what are the cards in my hand for", "a18"):
        found = ask(text)
        assert found[0] == "tombola/rules.html#h6", text
        assert not [address for address in found if address.endswith(("#a17", "#a18"))], text
    assert ask("a23")[0] == "tombola/rules.html#a23"
    expect(page.locator(RESULTS).first.locator(".caution")).to_have_text("But see H6.")


@pytest.mark.parametrize("folder", ["", "it/"])
def test_the_index_has_no_hidden_text(site, folder):
    index = json.loads(site.read(f"{folder}search/search_index.js").partition("=")[2][:-1])
    texts = {passage["location"]: passage["text"] for passage in index["passages"]}
    for game in ("alligators", "galaxy"):
        glossary = f"rules/{game}/glossary.html#"
        entries = [entry for entry in index["passages"] if entry["location"].startswith(glossary)]
        meanings = [f"{entry['title']} {entry['text'][:40]}" for entry in entries]
        assert len(meanings) > 10
        for place, text in texts.items():
            if "glossary.html" not in place:
                assert not [meaning for meaning in meanings if meaning in text], place
        assert "JavaScript" not in texts[f"rules/{game}/game.html"]


@pytest.mark.parametrize(
    ("path", "answers"),
    [
        ("rules/galaxy", dict.fromkeys(["eye", "rocket icon", "cylinder"], "the-symbols")),
        ("it/rules/galaxy", dict.fromkeys(["occhio", "il rombo", "razzo"], "i-simboli")),
        (
            "it/rules/galaxy",
            {"ricaricare": "g24", "dormitorio": "term-g2-2", "plancia": "term-g2-3"},
        ),
        ("it/rules/alligators", {"le rondelle": "a2", "dado da ferramenta": "a4", "corteo": "a13"}),
    ],
)
def test_the_printed_symbols_and_the_authors_words_are_found(page, path, answers):
    ask = searching(page, f"{path}/index.html")
    for text, anchor in answers.items():
        assert anchor in [address.partition("#")[2] for address in ask(text)[:3]], text


@pytest.mark.parametrize(
    ("folder", "text", "language", "answer"),
    [
        ("", "chi vince se siamo in parità", "Italiano", "it/rules/galaxy/rules.html#g29"),
        ("it/", "what happens in a tie", "English", "rules/galaxy/rules.html#g29"),
    ],
)
def test_a_question_in_the_other_language_leads_there(
    page, address, folder, text, language, answer
):
    page.set_viewport_size(PHONE)
    page.goto(f"{folder}rules/galaxy/learn.html?q={text}")
    first = page.locator(RESULTS).first
    expect(first.locator(".caution")).to_contain_text(language)
    first.click()
    expect(page).to_have_url(address + answer)


@pytest.mark.parametrize("width", [360, 900])
def test_on_a_narrow_screen_a_result_on_the_open_page_is_scrolled_to(page, width):
    page.set_viewport_size({"width": width, "height": 640})
    page.goto("rules/alligators/rules.html#a7")
    # The second time, the address already names the rule.
    for _time in range(2):
        page.locator("#a7").scroll_into_view_if_needed()
        page.locator(".md-header__button[for=__search]").click()
        page.locator("input[name=query]").fill("a21")
        # As it is by the time that a person has typed.
        expect(page.locator("body")).to_have_css("position", "fixed")
        page.locator(RESULTS).first.click()
        expect(page.locator("body")).not_to_have_css("position", "fixed")
        expect(page.locator("#a21")).to_be_in_viewport()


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
