"""The games in Chromium, on a site that is served under a path."""

import gzip
import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tavoliere
from hosts import nginx
from programs import program
from tavoliere.files.saves import to_data
from tavoliere.session import Session

# Presses the first offer whenever there is one, so many times or until the game is over.
PRESS = """(most) => new Promise((resolve) => {
  const root = document.querySelector("[data-state]");
  const press = () => {
    const { state } = root.dataset;
    if (state === "over" || (state === "choosing" && !most--)) return resolve(state);
    if (state === "choosing") root.querySelector("[data-offer]").click();
    setTimeout(press, 5);
  };
  press();
})"""


def settled(page, state="choosing"):
    page.wait_for_selector(f"[data-state={state}]")


def downloaded(page, path):
    page.get_by_role("button", name="Settings").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the game").click()
    download.value.save_as(path)
    page.keyboard.press("Escape")
    return json.loads(path.read_text("utf-8"))


def on_cpython(game, players, seed):
    """The save of a game in which the person always takes the first offer."""
    session = Session(tavoliere.start(game, players=players, seed=seed))
    session.run_bots()
    while not session.result:
        seat = session.seat(0)
        gesture = seat.gesture()
        while gesture:
            gesture = seat.choose(gesture.offers[0], seat.revision)
        session.run_bots()
    return json.loads(json.dumps(to_data(session.match)))


@pytest.mark.parametrize(("game", "seed"), [("alligators", 3), ("galaxy", 3)])
def test_a_whole_game_survives_a_reload_and_is_the_same_as_on_cpython(page, tmp_path, game, seed):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"rules/{game}/play.html?players=Anna,@smart&seed={seed}")
    assert page.evaluate(PRESS, 12) == "choosing"
    before = downloaded(page, tmp_path / "before.json")
    assert len(before["history"]) > 12
    page.reload()
    settled(page)
    assert downloaded(page, tmp_path / "after.json") == before
    assert page.evaluate(PRESS, 10_000) == "over"
    whole = downloaded(page, tmp_path / "whole.json")
    assert whole == on_cpython(game, ["Anna", "@smart"], seed)


def test_a_mixture_goes_to_the_installed_command_and_back(page, playable, tmp_path):
    page.goto("rules/canals/index.html")
    assert not [path for path in page.asked() if path.startswith("play/")]
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_text("House rules").click()
    page.get_by_label(re.compile("^Sanctuaries")).check()
    page.get_by_label("Name in seat 1").fill("<b>Anna</b>")
    page.get_by_label("Seat 2", exact=True).select_option("")
    page.get_by_role("button", name="Start the game").click()
    settled(page)
    assert page.locator(".players bdi").first.inner_text() == "<b>Anna</b>"
    fetched = (playable.folder / path for path in {*page.asked()} if path.startswith("play/"))
    sizes = {path.suffix: 0 for path in playable.folder.glob("play/**/*.*")}
    for path in fetched:
        sizes[path.suffix] += len(gzip.compress(path.read_bytes(), 6))
    assert sizes[".wasm"] and sizes[".bin"] and sum(sizes.values()) <= 12_000_000

    save = tmp_path / "game.json"
    first = downloaded(page, save)
    assert first["variant"]["id"] == "canals+sanctuaries"
    assert first["options"]["blocked"] == [5, 6, 7, 29, 30, 31]
    match = tavoliere.load(save)
    resumed = subprocess.run(
        [sys.executable, "-m", "tavoliere_cli", "resume", save, "--plain"],
        input=f"{match.moves(match.to_move[0])[0]}\n",
        capture_output=True,
        text=True,
    )
    assert resumed.returncode == 0, resumed.stderr
    moved = json.loads(save.read_text("utf-8"))
    assert len(moved["history"]) > len(first["history"])

    page.get_by_role("button", name="Settings").click()
    page.get_by_role("button", name="Another game").click()
    page.get_by_role("button", name="Resume").wait_for()
    (cut := tmp_path / "cut.json").write_text(save.read_text("utf-8")[:300])
    page.get_by_label("Open a saved game").set_input_files(cut)
    assert "cut.json: It is cut short" in page.get_by_role("alert").inner_text()
    page.get_by_label("Open a saved game").set_input_files(save)
    settled(page)
    assert downloaded(page, tmp_path / "again.json") == moved


def test_an_example_is_taken_over_and_a_wrong_tap_says_why(page):
    page.goto("it/rules/galaxy/rules.html#example-g19-produce")
    assert page.locator(".corner a").all_inner_texts() == ["Lezione", "Gioca"]
    page.locator("#example-g19-produce").get_by_role("link", name="Provalo").click()
    settled(page)
    page.locator(".example summary").click()
    page.get_by_role("button", name="Ricomincia").wait_for(state="hidden")
    # G19: Old Earth is grey, so it holds no goods.
    page.locator('[data-spot="tile old-earth"]').first.click()
    assert re.search(r"grigio.* G19", page.locator(".objection").inner_text())
    page.locator(".objection a").click()
    assert page.locator("dialog h2").inner_text().startswith("G19")
    page.keyboard.press("Escape")
    page.locator('[data-spot="tile plague-world"]').first.click()
    expect(page.locator(".question")).to_contain_text("ne restano 2")
    page.locator('[data-state=choosing] [data-spot="tile comet-zone"]').first.click()
    expect(page.locator(".question")).to_contain_text("Conferma")
    page.locator("[data-state=choosing] [data-offer]").first.click()
    page.locator(".log li.new", has_text="Plague World").wait_for(state="attached")
    assert page.locator(".back").get_attribute("href").endswith("rules.html#example-g19-produce")


def test_a_move_that_an_example_does_not_allow_is_tried_on_the_board_and_by_its_button(page):
    page.goto("rules/alligators/play.html?example=a10-no-loop")
    settled(page)
    for cell in (63, 64, 59, 58):
        page.locator(f'.picture [data-spot="{cell}"]').click(force=True)
        settled(page)
    assert re.search(r"back to 58.* A10", page.locator(".objection").inner_text())
    page.get_by_role("button", name="to 64", exact=True).click()
    assert re.search(r"touched 64.* A10", page.locator(".refusal").inner_text())
    assert "2 steps are left" in page.locator(".question").inner_text()


def test_a_strangers_game_is_played_against_a_bot_that_thinks_in_another_worker(page):
    page.goto("rules/magpie/play.html?players=@search:3000,Anna&seed=1")
    settled(page, "waiting")
    page.get_by_role("button", name="Rules").click()
    page.locator("dialog .entry").first.wait_for()
    assert page.get_attribute("[data-state]", "data-state") == "waiting"
    assert page.evaluate(PRESS, 0) == "choosing"
    assert page.asked().count("play/page/site/worker.js") == 2


def test_a_plugin_that_cannot_run_gets_a_warning_and_no_table(playable):
    (warning,) = [line for line in playable.messages.splitlines() if "cannot" in line]
    assert "tavoliere-threaded" in warning and "thread" in warning.partition("Error")[2]
    pages = playable.folder / "rules/threaded"
    assert "play.html" not in (pages / "index.html").read_text("utf-8")
    assert not (pages / "play.html").exists()


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("no WebAssembly", "cannot run"),
        ("bad code", "cannot run"),
        ("offline", "not be downloaded"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_and_still_reads_the_rules(page, trouble, words):
    if trouble == "no WebAssembly":
        page.add_init_script("delete window.WebAssembly")
    elif trouble == "bad code":
        page.context.route("**/*.wasm", lambda route: route.fulfill(body=b"\0asm\x63\0\0\0"))
    else:
        page.context.route("**/*.bin", lambda route: route.abort())
    page.goto("rules/alligators/play.html")
    settled(page, "offline")
    assert words in page.get_by_role("alert").inner_text()
    page.get_by_role("link", name="Back to the rules").click()
    assert page.locator("h1").inner_text().startswith("Alligators")


@pytest.mark.parametrize(
    ("file", "answer", "words"),
    [
        ("pyodide.asm.js", {"status": 404}, "does not have it"),
        ("saves.js", {"status": 403}, "refuses"),
        ("pyodide.js", {"content_type": "application/octet-stream", "body": ""}, "another type"),
        ("play.js", {"content_type": "text/plain", "body": ""}, "another type"),
        ("packages-*", {"content_type": "text/html", "body": "<h1>Sign in</h1>"}, "damaged"),
    ],
)
def test_each_failure_to_load_names_its_cause_and_its_file(browser, address, file, answer, words):
    with browser.new_context() as context:
        context.route(f"**/{file}", lambda route: route.fulfill(**answer))
        page = context.new_page()
        page.goto(f"{address}rules/alligators/play.html")
        expect(page.get_by_role("alert")).to_contain_text(words)
        assert file.rstrip("*") in page.locator("#cause").inner_text()


def test_a_game_starts_behind_nginx_with_its_default_types(browser, playable, tmp_path):
    types = Path(program("nginx")).resolve().parents[1] / "conf/mime.types"
    types = next(path for path in (Path("/etc/nginx/mime.types"), types) if path.exists())
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
    site = f"include {types}; root {playable.folder}; listen 127.0.0.1:{port};"
    with nginx(tmp_path, port, site), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/rules/alligators/play.html?players=2")
        page.wait_for_selector("[data-state=choosing]", timeout=120_000)
    known = set(re.findall(r" (\w+)(?=[ ;])", types.read_text()))
    published = {path.suffix[1:] for path in playable.folder.rglob("[!.]*") if path.is_file()}
    assert published - known - {"map", "gz"} == set()  # no page asks for those two


def test_from_a_disk_the_page_asks_for_a_server(page, playable):
    page.goto((playable.folder / "rules/alligators/play.html").as_uri())
    assert "docs serve --play" in page.get_by_role("alert").inner_text()


def test_every_worked_example_has_a_link_and_the_licences_are_there(playable):
    for game in ("alligators", "galaxy"):
        html = (playable.folder / f"rules/{game}/rules.html").read_text("utf-8")
        examples = set(re.findall(r'id="example-([^"]+)"', html))
        assert len(examples) > 40
        assert examples <= set(re.findall(r'href="play\.html\?example=([^"]+)"', html))
    notices = (playable.folder / "play/licences.txt").read_text("utf-8")
    assert all(
        name in notices for name in ("MPL-2.0", "Python Software Foundation", "Hynek Schlawack")
    )
