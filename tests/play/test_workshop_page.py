"""The workshop in Chromium, on a site that is served under a path."""

import base64
import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)>"


def settled(page, state="waiting"):
    page.wait_for_selector(f"[data-state={state}]")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def tap(page, tool, *cells):
    press(page, tool)
    settled(page)
    for cell in cells:
        page.locator(f".plan [data-spot='{cell}']").click()
        settled(page)


def download(page, label, folder):
    with page.expect_download() as started:
        press(page, label)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def command(*words):
    line = [sys.executable, "-m", "tavoliere_cli", *words, "--json"]
    done = subprocess.run(line, capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def audit(page, node_modules):
    page.evaluate((node_modules / "axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def link(text):
    return f"#variant={base64.urlsafe_b64encode(text.encode()).decode().rstrip('=')}.toml"


def test_a_variant_made_by_taps_is_measured_and_played_here_and_by_the_command(page, tmp_path):
    page.goto("rules/alligators/index.html")
    page.get_by_role("link", name="Make a variant").click()
    page.get_by_label("Title").fill("The Wall")
    tap(page, "block", 6, 7, 8, 9, 10, 9)
    tap(page, "manhole", 17)
    tap(page, "link", 3, 13)
    tap(page, "sanctuary", 17)
    expect(page.get_by_role("alert")).to_contain_text("Cell 17 is a manhole, so it cannot be safe.")
    # What is typed before Undo has been answered outlasts the answer.
    page.get_by_label("Safe cells", exact=True).evaluate("""field => {
        document.querySelector("#clash button").click();
        field.focus();
        field.select();
        document.execCommand("insertText", false, "30");
    }""")
    expect(page.get_by_role("alert")).to_be_empty()
    tap(page, "sanctuary", 31)

    page.reload()
    file = download(page, "Download the variant", tmp_path)
    assert file.name == "the-wall.toml"
    made = {"blocked": [6, 7, 8, 10], "manholes": [1, 17, 23, 34, 45], "links": [[3, 13]]}
    made["safe"] = [30, 31]
    save = tmp_path / "bots.json"
    assert command("play", file, "--players", "@smart,@random", "--seed", "1", "--save", save)
    played = json.loads(save.read_text("utf-8"))
    assert played["state"]["result"] and made.items() <= played["options"].items()

    page.get_by_role("combobox", name="Games").select_option("3000")
    press(page, "Measure")
    expect(page.locator(".progress")).to_contain_text("of 3000 games", timeout=120_000)
    press(page, "Start the game")  # the table answers while the bots are at work
    settled(page, "choosing")
    page.get_by_role("button", name="Settings").click()
    saved = download(page, "Download the game", tmp_path)
    assert made.items() <= json.loads(saved.read_text("utf-8"))["options"].items()
    resumed = [sys.executable, "-m", "tavoliere_cli", "resume", saved, "--plain"]
    assert "Player 1>" in subprocess.run(resumed, input="", capture_output=True, text=True).stdout
    page.go_back()  # this closes the settings
    page.get_by_role("dialog").wait_for(state="hidden")
    page.go_back()
    page.locator(".lab").wait_for()

    # Unless it has become sure meanwhile.
    page.get_by_role("button", name="Stop", exact=True).evaluate_all("all => all[0]?.click()")
    expect(page.locator(".verdict")).to_contain_text("This rests on")
    games = re.search(r"This rests on (\d+) game", page.locator(".verdict").inner_text())[1]
    lab = command("simulate", file, "--against", "alligators", "--games", games, "--jobs", "1")
    rounds = page.locator(".lab tr", has_text="Rounds").locator("td").all_text_contents()
    means = [row["rounds"]["mean"] for row in (lab["rows"][0], lab["against"])]
    assert [*map(float, rounds)] == pytest.approx(means, abs=0.051)


def test_several_workers_find_a_value_that_the_variant_can_take(page):
    rule = '{ title = "Dusk", when = "round_end", if = { round = 4 }, do = [{ end = "points" }] }'
    page.goto("rules/alligators/workshop.html" + link(f'extends = "alligators"\nrules = [{rule}]'))
    page.get_by_role("combobox", name="Games").select_option("30")
    page.get_by_text("Which value gives the game that I want?").click()
    page.get_by_label("How many you want").fill("3")
    press(page, "Find the value")
    expect(page.locator(".verdict")).to_contain_text("3 gives what you want", timeout=120_000)
    assert len(page.workers) >= 3  # the page's own, and two that play
    press(page, "Use this value")
    page.get_by_text("Which value gives the game that I want?").wait_for()
    expect(page.get_by_label("What may change")).to_contain_text("The 3 in “Dusk”")


def test_links_are_checked_and_the_page_is_accessible_on_a_phone(page, node_modules):
    page.set_viewport_size({"width": 360, "height": 740})
    address = "it/rules/canals/workshop.html"
    page.goto(address + link(f'id = "x"\ntitle = "{HOSTILE}"\nextends = "canals"'))
    expect(page.get_by_label("Titolo")).to_have_value(HOSTILE, timeout=120_000)
    page.get_by_label("Case bloccate", exact=True).fill("2, 3")
    press(page, "Condividi un link")
    shared = page.get_by_label("Link alla variante").input_value()
    page.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
    assert page.locator(".workshop img").count() == 0
    audit(page, node_modules)

    page.goto(address + link('id = "x"\nextends = "../secret.toml"'))
    expect(page.get_by_text("Nomina un altro file")).to_be_visible()
    expect(page.get_by_label("Titolo")).to_have_value(HOSTILE)

    page.emulate_media(color_scheme="dark")
    page.get_by_label("Case bloccate", exact=True).fill("999")
    page.keyboard.press("Enter")
    expect(page.locator("#clash")).to_contain_text("Case bloccate")
    audit(page, node_modules)

    page.goto(shared)
    expect(page.get_by_label("Case bloccate", exact=True)).to_have_value("2, 3")


def test_rules_are_built_on_a_phone_outlast_a_reload_and_are_played(page, node_modules):
    def choose(label, text):
        page.get_by_role("combobox", name=label, exact=True).first.select_option(label=text)
        settled(page)

    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("rules/alligators/workshop.html")
    page.get_by_text("Start from an idea").click()
    page.get_by_role("button", name="The flood").click()
    tap(page, "Flood", 10)
    choose("When something happens", "When a player is wounded")
    choose("Effect", "that player loses … points")
    choose("Condition", "the round")
    choose("Comparison", "is at least")
    page.get_by_role("spinbutton", name="Value").fill("5")
    page.keyboard.press("Enter")
    sentence = "When a player is wounded, if the round is at least 5, that player loses 1 point."
    expect(page.get_by_text(sentence)).to_be_visible()
    audit(page, node_modules)

    page.reload()
    expect(page.get_by_text("covers cells 7, 8, 9 and 10")).to_be_visible(timeout=120_000)
    press(page, "Start the game")
    settled(page, "choosing")
    page.go_back()
    press(page, "Start afresh")  # so that the rules can only come from the saved game
    settled(page)
    page.go_forward()
    settled(page, "choosing")
    press(page, "Rules")
    page.get_by_role("button", name="V3").click()
    expect(page.get_by_role("dialog")).to_contain_text(sentence)


def test_every_game_that_can_be_played_has_a_workshop(playable):
    found = {path.parent.name for path in playable.folder.glob("rules/*/workshop.html")}
    assert {"alligators", "canals", "galaxy"} <= found
    assert "threaded" not in found
