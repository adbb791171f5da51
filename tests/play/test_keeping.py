"""What the browser keeps, in Chromium: nothing is lost to another tab, or in silence."""

import json
import re
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import expect

import tavoliere
from tavoliere.files.saves import to_data

OLD_SAVE = Path(__file__).parents[1] / "saves/format-1/alligators-turns.json"
SAVES = "tavoliere.save./some/path/#"
# Presses the first offer until the person has made so many moves, and lists each stored version.
PLAY = """(moves) => new Promise((resolve) => {
  const root = document.querySelector("[data-state]");
  const stored = () => JSON.parse(localStorage[SAVES + location.hash.slice(1)]);
  const goal = stored().people_moves + moves;
  const versions = [];
  const press = () => {
    const { people_moves, text } = stored();
    if (text !== versions.at(-1)) versions.push(text);
    if (root.dataset.state === "choosing") {
      if (people_moves >= goal) return resolve(versions);
      root.querySelector("[data-offer]").click();
    }
    setTimeout(press, 5);
  };
  press();
})""".replace("SAVES", json.dumps(SAVES))


def settled(page, state="choosing"):
    page.wait_for_selector(f"[data-state={state}]")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def annas_moves(text):
    history = json.loads(text)["history"]
    return [entry["move"] for entry in history if "move" in entry and entry["seat"] == 0]


def store(page, records):
    page.goto("index.html")
    page.evaluate(
        "records => Object.assign(localStorage, records)",
        {key: json.dumps(record) for key, record in records.items()},
    )


def old_record(key, **changes):
    """A game as the first release stored it."""
    match = tavoliere.load(OLD_SAVE)
    return {
        "kind": "kept",
        "key": key,
        "id": "alligators",
        "title": "Alligators",
        "names": match.names,
        "round": match.round,
        "over": False,
        "aids": True,
        "text": OLD_SAVE.read_text("utf-8"),
        "time": 1_700_000_000_000,
        "folder": "alligators",
        **changes,
    }


def test_an_idle_tab_never_takes_back_a_move_and_can_take_over(page):
    page.emulate_media(reduced_motion="reduce")
    page.goto("rules/galaxy/play.html?players=Anna,@search:20&seed=3")
    settled(page)
    other = second_tab(page)
    settled(other)
    versions = page.evaluate(PLAY, 8)
    other.wait_for_function(
        "log => document.querySelector('.log').textContent === log",
        arg=page.locator(".log").text_content(),
    )
    versions += other.evaluate(PLAY, 4)
    moves = [annas_moves(text) for text in versions]
    for earlier, later in pairwise(moves):
        assert later[: len(earlier)] == earlier
    assert len(moves[-1]) >= 12


def test_a_tab_that_has_missed_a_change_does_not_write_over_it(page):
    store(page, {SAVES + "old": old_record("old")})
    page.goto("rules/alligators/play.html#old")
    settled(page)
    # A tab hears nothing of its own writes, as a frozen one hears nothing of another's.
    newer = tavoliere.start("alligators", players=["Eva", "Leo"], seed=1)
    record = old_record("old", text=json.dumps(to_data(newer)), actions=5)
    first = page.locator("[data-offer]").first
    for _choice in range(12):  # a roll of 6, and two choices for each jump
        if first.text_content().startswith("Confirm"):
            break
        first.dispatch_event("click")
        settled(page)
    page.evaluate(
        """([key, record]) => {
            localStorage[key] = record;
            document.querySelector("[data-offer]").click();
        }""",
        [SAVES + "old", json.dumps(record)],
    )
    expect(page.locator(".players bdi").first).to_have_text("Eva")
    assert page.evaluate("key => JSON.parse(localStorage[key])", SAVES + "old") == record


def test_a_played_example_is_listed_and_outlasts_any_number_of_others(page, tmp_path):
    example = {"game": "galaxy", "name": "g19-produce"}
    store(page, {SAVES + "old": old_record("old", folder="galaxy", example=example)})
    page.goto("rules/galaxy/play.html?example=g19-produce")
    settled(page)
    page.evaluate(PLAY, 1)
    played = page.url.partition("#")[2]
    for _example in range(7):
        press(page, "Start again")
        settled(page)
    page.get_by_role("button", name="Settings").click()
    press(page, "Another game")
    entries = page.locator(".saves .field")
    expect(entries).to_have_count(2)
    assert entries.evaluate_all("all => all.map(entry => entry.dataset.key)") == [played, "old"]

    # Chromium refuses persistent storage to a site that it has not seen before.
    expect(page.locator(".saves [role=note]")).to_contain_text("may clear these games")
    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(tmp_path / "game.json")
    assert tavoliere.load(tmp_path / "game.json").game.id == "galaxy"


def test_finished_games_are_listed_and_granted_storage_needs_no_warning(page):
    page.add_init_script("navigator.storage.persist = async () => window.wasAsked = true")
    store(page, {SAVES + "old": old_record("old", over=True)})
    page.goto("rules/alligators/play.html")
    page.get_by_role("button", name="Start the game").wait_for()
    expect(page.locator(".saves")).to_contain_text("deletes all but the last 5 finished")
    assert page.evaluate("window.wasAsked") and not page.locator(".saves [role=note]").count()


def test_each_workshop_tab_keeps_its_own_draft(page):
    # As the first release stored it.
    draft = {"extends": ["alligators"], "title": "The Wall", "options": {"blocked": "6, 7"}}
    store(page, {"tavoliere.workshop./some/path/alligators": {"drafts": [draft], "measured": None}})
    page.goto("rules/alligators/workshop.html")
    other = second_tab(page)
    for tab in (page, other):
        settled(tab, "waiting")
        expect(tab.get_by_label("Blocked cells", exact=True)).to_have_value("6, 7")
    assert page.get_by_label("Open a variant file").get_attribute("accept") is None
    expect(page.locator(".sharing [role=note]")).to_contain_text("may clear your work")

    other.get_by_label("Title").fill("The Moat")
    other.get_by_label("Blocked cells", exact=True).fill("30-32")
    other.keyboard.press("Enter")
    expect(page.locator("[data-key=drafts]")).to_contain_text("The Moat")
    expect(other.locator("[data-key=drafts]")).to_contain_text("The Wall")
    settled(other, "waiting")
    other.close()

    page.reload()
    settled(page, "waiting")
    expect(page.get_by_label("Title")).to_have_value("The Wall")
    expect(page.get_by_label("Blocked cells", exact=True)).to_have_value("6, 7")
    press(page, "Open")
    expect(page.get_by_label("Blocked cells", exact=True)).to_have_value("30-32")
    expect(page.locator("[data-key=drafts]")).to_contain_text("The Wall")


def test_a_save_that_comes_back_is_listed_once_and_under_its_own_game(page, tmp_path):
    match = tavoliere.load(OLD_SAVE)
    match.save(tmp_path / "then.json")
    text = (tmp_path / "then.json").read_text("utf-8")
    store(page, {SAVES + "old": old_record("old", text=text, folder="galaxy")})
    match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    match.save(tmp_path / "later.json")
    stored_texts = "() => Object.keys(localStorage).filter(key => key.includes('.save.')).length"

    page.goto("rules/galaxy/play.html")
    page.get_by_text("A game from a file").wait_for()
    assert page.get_by_role("button", name="Resume").count() == 0
    page.set_input_files("input[type=file]", tmp_path / "later.json")
    settled(page)
    assert page.evaluate(stored_texts) == 1
    assert page.locator("a.back").get_attribute("href").endswith("rules/alligators/index.html")

    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Language").select_option("it")
    expect(page).to_have_url(re.compile("/it/rules/"))
    assert page.request.get(page.locator("link[rel=icon]").evaluate("link => link.href")).ok

    page.goto("rules/alligators/play.html")
    expect(page.get_by_role("button", name="Resume")).to_have_count(1)
    page.set_input_files("input[type=file]", tmp_path / "then.json")
    settled(page)
    assert page.evaluate(stored_texts) == 2  # an older copy does not wipe out the later moves
