"""One short game in WebKitGTK, which shares its engine with every browser on an iPhone."""

import os
import subprocess

import pytest

import tavoliere
from hosts import Host
from programs import missing, program


@pytest.fixture
def display():
    """The name of a screen that nobody sees. WebKitGTK cannot run without one."""
    command = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    driver = program("WebKitWebDriver", package="webkit2gtk-driver")
    try:
        from selenium import webdriver
    except ImportError:
        missing("selenium is not installed (`make test` installs it)")
    environment = os.environ | {"DISPLAY": display, "HOME": str(tmp_path), "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(driver, env=environment)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        browser.implicitly_wait(60)
        yield browser


def test_a_short_game_is_played_to_its_scores(webkit, tmp_path):
    from selenium.webdriver.support.wait import WebDriverWait

    def find(selector):
        return webkit.find_element("css selector", selector)

    def next_state():
        return find("[data-state=choosing], [data-state=over]").get_attribute("data-state")

    save = tmp_path / "game.json"
    game = "alligators", "--players", "Anna,@random", "--seed", 4, "--set", "max_rounds=2"
    with Host(*game, "--save", save) as host:
        webkit.get(host.seats["Anna"])
        assert next_state() == "choosing"
        assert find(".picture svg").value_of_css_property("-webkit-user-select") == "none"
        find(".question a").click()
        assert find("dialog[open] .prose").text
        find("dialog .title button").click()
        while next_state() == "choosing":
            find(".picture .lit").click()
        # The score builds line by line.
        WebDriverWait(webkit, 60).until(lambda _browser: find(".scores .total td").text)
        totals = [cell.text for cell in webkit.find_elements("css selector", ".scores .total td")]
        assert "Anna" in find(".log").text
    assert totals == [str(score) for score in tavoliere.load(save).result.scores]
