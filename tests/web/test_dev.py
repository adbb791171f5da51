"""`dev`: a table that follows its author's edits."""

import os
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hosts import Host, guest, is_asked
from tavoliere.files.scenarios import run_scenario
from tavoliere_cli import main

VARIANT = """extends = "alligators"

[[rules]]
title = "Head start"
when = "setup"
each = true
do = [{ points = 3 }]
"""


def dev(*arguments, **popen):
    return Host(*arguments, "--seed", 1, command="dev", **popen)


def inspect(link):
    with guest(link, client="inspector") as inspector:
        frame = inspector.hear()
    return frame | {section["title"]: section["data"] for section in frame["sections"]}


@contextmanager
def reloading(link):
    """Waits until the server that was running has gone."""
    with guest(link, client="inspector") as inspector:
        inspector.hear()
        yield
        with suppress(ConnectionClosed):
            while True:
                inspector.hear()


def edit(link, path, old, new):
    with reloading(link):
        path.write_text(path.read_text().replace(old, new))
    return inspect(link)


@pytest.fixture
def toy(tmp_path):
    """A plugin's module, and the environment in which it is installed."""
    module = Path(shutil.copy(Path(__file__).parents[1] / "lab/tavoliere_toy.py", tmp_path))
    record = tmp_path / "toy-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: toy\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[tavoliere]\ntoy = tavoliere_toy\n")
    return module, os.environ | {"PYTHONPATH": str(tmp_path)}


def line_of(path, text):
    return next(at for at, line in enumerate(path.read_text().splitlines(), 1) if text in line)


def test_a_module_s_edits_play_the_history_again_as_far_as_it_goes(toy, home):
    module, environment = toy
    flags = ["--players", "2", "--set", "pips=false", "--set", "rounds=9"]
    with dev("toy", *flags, env=environment) as host:
        with guest(host.host) as author:
            for offer in (0, 0, 1):  # the author plays both seats
                author.until(is_asked)
                author.choose(offer)
        assert inspect(host.host)["The state"]["game"]["points"] == [3, 1]

        seen = edit(host.host, module, "points[seat] += points", "points[seat] += 10 * points")
        assert (seen["The state"]["game"]["points"], seen["faults"]) == ([30, 10], [])
        assert seen["Waiting steps"] == {"Player 2": ["take(False)"]}

        seen = edit(host.host, module, "[TAKE[1], TAKE[2]]", "[TAKE[1], TAKE[3]]")
        assert seen["The state"]["game"]["points"] == [10, 10]
        assert "before move 3 of 3, take 2" in seen["faults"][0]["text"]

        for wrong in ("10 * pints", "10 * * points"):
            (*_others, fault) = edit(host.host, module, "10 * points", wrong)["faults"][::-1]
            assert (fault["file"], fault["line"]) == (str(module), line_of(module, wrong))
            edit(host.host, module, wrong, "10 * points")

        seen = edit(host.host, module, "TAKE[3]]", "TAKE[2]]")
        assert (seen["The state"]["game"]["points"], seen["faults"]) == ([30, 10], [])
    assert not list(home.glob("saves/*"))


def test_the_page_shows_a_variant_s_fault_and_the_next_save_mends_it(browser, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(VARIANT.replace("setup", "set_up"))
    with dev(path) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.host)
        expect(page.get_by_role("alert").first).to_contain_text(f"{path}, line 5")
        path.write_text(VARIANT.replace("Head start", "<b>Gift</b>"))
        page.wait_for_selector("[data-state=choosing]")
        expect(page.get_by_role("heading", name="V1. <b>Gift</b>")).to_be_attached()
        expect(page.locator(".faults")).to_be_empty()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save this moment as a scenario").click()
        download.value.save_as(tmp_path / "moment.toml")
    assert run_scenario(tmp_path / "moment.toml").failures == []


def test_only_the_author_s_link_sees_the_secrets():
    with dev("galaxy", "--players", "Anna,Ugo") as host:
        assert "hand" in inspect(host.host)["Ugo's view"]["players"][1]
        for link in (host.watch, host.seats["Anna"], host.host[:-1]):
            with guest(link, client="inspector") as stranger:
                assert "opens no table" in stranger.farewell()
        with guest(host.seats["Ugo"]) as ugo:
            assert ugo.until(is_asked)["seat"] == 1
        with pytest.raises(InvalidStatus), guest(host.host, origin="http://example.org"):
            pass


@pytest.mark.parametrize("line", ["aligators", "nowhere.toml", "galaxy --players 9"])
def test_a_mistake_that_no_edit_can_mend_stops_it(line, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)  # the command sets it
    assert main(["dev", *line.split()]) == 2
