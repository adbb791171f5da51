"""The table in Chromium, through reloads, restarts and a connection that never opens."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import tavoliere
from hosts import Host, guest

SETTLE = "[data-spot='column settle']"

# As in WebKit, a sound can be allowed only while a tap or a key press is being handled.
WEBKITS_AUDIO = """
window.notes = 0;
const allowed = new WeakSet();
AudioContext.prototype.resume = function () {
  if (["click", "touchend", "keydown"].includes(window.event?.type)) allowed.add(this);
  return allowed.has(this) ? Promise.resolve() : new Promise(() => {});
};
OscillatorNode.prototype.start = function () {
  if (allowed.has(this.context)) window.notes += 1;
};
OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def device(browser):
    """One phone's browser, whose tabs share their storage."""
    errors = []
    with browser.new_context(viewport={"width": 360, "height": 700}) as context:
        context.on("weberror", lambda report: errors.append(report.error))
        yield context
    assert errors == []


@pytest.fixture
def assigning(tmp_path):
    """A save in which Anna has rolled Explore and Ship, and Ugo Ship and Develop."""
    position = {"phase": "roll", "players": [{"cup": ["home", "home"]}] * 2}
    dice = ["explore", "ship", "ship", "develop"]
    match = tavoliere.start("galaxy", players=["Anna", "Ugo"], position=position, dice=dice)
    match.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def reaches(page, state):
    expect(page.locator("[data-state]")).to_have_attribute("data-state", state)


def open_tab(device, link, state="choosing"):
    page = device.new_page()
    page.goto(link)
    reaches(page, state)
    return page


def press(page, name):
    page.get_by_role("button", name=name).click()
    expect(page.locator("[data-state=loading]")).to_have_count(0)


def draft_settle(page):
    """Put the Ship die on Settle, which nobody rolled."""
    page.get_by_role("button", name="Home die, Ship", exact=True).click()
    expect(page.locator(".held")).to_have_count(1)
    page.locator(f"{SETTLE} button.label").click()
    expect_draft(page)


def expect_draft(page):
    selector = page.locator(f"{SETTLE} .piece")
    expect(selector).to_have_attribute("aria-label", "Home die, Ship, selecting")


def confirm(page):
    page.locator("[data-offer].primary").click()


def selection(save, seat):
    return tavoliere.load(save).view()["players"][seat]["selection"]["phase"]


def test_a_draft_outlasts_a_restart_of_the_server(device, assigning):
    with Host(assigning) as host:
        page = open_tab(device, host.seats["Anna"])
        draft_settle(page)
    reaches(page, "offline")
    with Host(assigning, port=urlsplit(host.watch).port):
        reaches(page, "choosing")
        expect_draft(page)
        confirm(page)
        reaches(page, "waiting")
    assert selection(assigning, 0) == "settle"


def test_a_draft_opens_in_a_new_tab_but_not_for_another_seat(device, assigning):
    with Host(assigning) as host:
        idle = open_tab(device, host.seats["Anna"])
        first = open_tab(device, host.seats["Anna"])
        draft_settle(first)
        first.close()
        ugo = open_tab(device, host.seats["Ugo"])
        expect(idle.locator(".players")).not_to_contain_text("away")
        expect(ugo.locator(f"{SETTLE} .piece")).to_have_count(0)
        second = open_tab(device, host.seats["Anna"])
        expect_draft(second)
        confirm(second)
        reaches(second, "waiting")
    assert selection(assigning, 0) == "settle"


def test_a_draft_outlasts_reloads_of_a_shared_device_and_stays_behind_its_curtain(
    device, assigning
):
    command = [sys.executable, "-m", "tavoliere_cli", "resume", assigning, "--web"]
    environment = os.environ | {"BROWSER": "true"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            page = open_tab(device, server.stdout.readline().split()[-1])
            for name in ("Anna", "Ugo"):
                press(page, f"I am {name}")
                draft_settle(page)
                for _reload in range(2):
                    page.reload()
                    expect(page.locator(".question")).to_contain_text(f"device to {name}")
                    expect(page.locator(f"{SETTLE} .piece")).to_have_count(0)
                press(page, f"I am {name}")
                expect_draft(page)
                confirm(page)
            expect(page.locator(".recap")).to_contain_text("Settle")
        finally:
            server.kill()
    history = tavoliere.load(assigning).history
    selections = [(entry.seat, entry.value) for entry in history if "select" in str(entry.value)]
    assert selections == [(0, "select settle home@ship"), (1, "select settle home@ship")]


def test_a_draft_that_was_played_does_not_come_back_after_an_undo(device, assigning):
    with Host(assigning) as host:
        page = open_tab(device, host.seats["Anna"])
        draft_settle(page)
        confirm(page)
        reaches(page, "waiting")
        page.reload()
        reaches(page, "waiting")
        press(page, "Undo")
        reaches(page, "choosing")
        expect(page.locator(f"{SETTLE} .piece")).to_have_count(0)


def test_the_turns_sound_plays_after_a_reload_and_any_tap(device, server):
    _room, links = server.table()
    device.add_init_script(WEBKITS_AUDIO)
    page = open_tab(device, links["1"], "waiting")
    press(page, "Settings")
    page.get_by_label("A sound on my turn").check()
    page.reload()
    reaches(page, "waiting")
    page.get_by_role("heading", name="Log").click()
    assert page.evaluate("notes") == 0
    with guest(links["0"]) as anna:
        anna.walk()
    reaches(page, "choosing")
    assert page.evaluate("notes") == 2


def test_a_socket_that_has_never_opened_is_not_called_offline(device, server):
    _room, links = server.table()
    # The server has no socket at this path, so it refuses the upgrade, as a proxy may.
    device.add_init_script("""
        window.isBlocked = true;
        window.WebSocket = class extends WebSocket {
          constructor(address) { super(isBlocked ? `${address}-blocked` : address); }
        };
    """)
    page = open_tab(device, links["0"], "offline")
    status = page.get_by_role("status")
    expect(status).to_contain_text("cannot connect to the table. Try another browser or network")
    assert "offline" not in status.inner_text()
    page.evaluate("isBlocked = false")
    reaches(page, "choosing")
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("You are offline")
