"""The table in Chromium, on a real server."""

import json
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import tavoliere
from components.traditional import traditional
from hosts import Host, guest

PHONE, DESKTOP = {"width": 360, "height": 700}, {"width": 1366, "height": 800}
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def visit(browser):
    """Opens a link. No page may report an error, or ask another host for anything."""
    contexts, faults = [], []

    def open_link(link, viewport=DESKTOP, **options):
        context = browser.new_context(viewport=viewport, has_touch=viewport == PHONE, **options)
        contexts.append(context)
        page, own = context.new_page(), urlsplit(link).netloc
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        page.on("request", lambda it: urlsplit(it.url).netloc in (own, "") or faults.append(it.url))
        page.goto(link)
        settled(page)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def audit(node_modules):
    """A page must satisfy axe, fit its width, and have no button that is too small to tap."""

    def audit(page):
        page.evaluate((node_modules / "axe-core/axe.min.js").read_text("utf-8"))
        found = page.evaluate("axe.run()")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        boxes = page.locator("button").evaluate_all(
            "all => all.filter(it => it.checkVisibility()).map(it => it.getBoundingClientRect())"
        )
        assert min(min(box["width"], box["height"]) for box in boxes) >= 40

    return audit


def settled(page):
    return page.locator("[data-state]:not([data-state=loading])").get_attribute("data-state")


def reaches(page, state):
    expect(page.locator("[data-state]")).to_have_attribute("data-state", state)


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, locator):
    (page.touchscreen.tap if page.viewport_size == PHONE else page.mouse.click)(*middle(locator))
    settled(page)


def drag(page, *places):
    start, *between, end = map(middle, places)
    between = between or [[(a + b) / 2 for a, b in zip(start, end, strict=True)]]
    if page.viewport_size == PHONE:
        screen = page.context.new_cdp_session(page)
        moves = [("Move", [point]) for point in (*between, end)]
        for kind, points in (("Start", [start]), *moves, ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
    else:
        page.mouse.move(*start)
        page.mouse.down()
        for point in (*between, end):
            page.mouse.move(*point)
        page.mouse.up()
    settled(page)


def take_a_turn(page, done):
    """By the table where there is something lit on it, and otherwise by the first button."""
    first, dice = page.locator("[data-offer]").first, page.locator(".piece.movable")
    if page.locator("[data-offer].primary").count():
        first.click()
    elif dice.count() and not page.locator(".held").count():
        drag(page, dice.first, page.locator("[data-spot='column settle']"))
        done.add("drag")
    elif (lit := page.locator(".picture .lit")).count():
        touch(page, lit.last)
        done.add("tap")
        if not page.locator("[data-offer].primary").count():
            return
        first.click()
    else:
        first.click()


def saved(tmp_path, game, players=("Anna", "Ugo"), **arguments):
    tavoliere.start(game, players=list(players), seed=4, **arguments).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def assigning(tmp_path, players=("Anna", "Ugo")):
    empires = [{"cup": ["home", "home"], "tableau": ["space-piracy"]}, {"cup": ["home", "home"]}]
    position, dice = {"phase": "roll", "players": empires}, ["explore", "ship", "ship", "develop"]
    return saved(tmp_path, "galaxy", players, position=position, dice=dice)


@pytest.mark.parametrize(
    ("game", "setting", "gesture"),
    [("alligators", "citizens=3", "tap"), ("galaxy", "tableau_size=4", "drag")],
)
def test_three_pages_and_a_terminal_finish_a_game(game, setting, gesture, visit, tmp_path):
    arguments = game, "--players", "Anna,Ugo,Bea,Leo", "--seed", 2, "--set", setting
    with Host(*arguments, "--save", tmp_path / "game.json") as host:
        calm = {"reduced_motion": "reduce"}
        sizes = {"Anna": PHONE, "Ugo": DESKTOP, "Bea": PHONE}
        pages = [visit(host.seats[name], size, **calm) for name, size in sizes.items()]
        (script := tmp_path / "script").write_text("1\n" * 3000)
        command = [sys.executable, "-m", "tavoliere_cli", "join", host.seats["Leo"], "--json"]
        with (
            script.open() as keys,
            subprocess.Popen(
                command, stdin=keys, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            ) as terminal,
        ):
            try:
                done = set()
                while (states := [settled(page) for page in pages]) != ["over"] * 3:
                    if terminal.poll() is not None:  # it may hear of the end before the pages do
                        for page in pages:
                            reaches(page, "over")
                        break
                    for page, state in zip(pages, states, strict=True):
                        if state == "choosing":
                            take_a_turn(page, done)
                report = json.loads(terminal.communicate(timeout=60)[0])
            finally:
                terminal.kill()
        result = tavoliere.load(tmp_path / "game.json").result
        assert result.reason != "unfinished"
        assert report["result"]["scores"] == list(result.scores)
        for page in pages:
            totals = page.locator(".scores .total td").all_inner_texts()
            assert totals == [str(score) for score in result.scores]
        assert gesture in done


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("briscola", ["Anna", "@random"], {}),
        ("yacht", ["Anna"], {}),
        ("hex", ["Anna", "@random"], {"size": 4}),
        ("draughts", ["Anna", "@random"], {"rays": 8, "rings": 4}),
    ],
)
def test_a_game_that_is_only_rules_is_finished_by_taps_on_the_table(
    name, players, options, visit, server, audit, install, monkeypatch
):
    monkeypatch.setattr("tavoliere_web.server.keeper.TURN_SECONDS", 0)
    install(traditional(name, monkeypatch))
    room, links = server.table(name, players, options=options)
    page = visit(links["0"], PHONE, reduced_motion="reduce", bypass_csp=True)
    reaches(page, "choosing")
    audit(page)
    if name == "yacht":  # only a handful of dice needs a button, to say that it is complete
        touch(page, page.locator("[data-spot='die 1']"))
        touch(page, page.locator("[data-spot='die 3']"))
        page.get_by_role("button", name=re.compile(r"^Roll \d and \d again")).tap()
        expect(page.locator(".felt")).to_contain_text("Rolls left: 1")
    lit = page.locator(".lit[data-spot]:not([data-spot^='die'])")
    while page.wait_for_selector("[data-state=choosing], [data-state=over]") and lit.count():
        spot = page.locator(f"[data-spot='{lit.last.get_attribute('data-spot')}']").last
        touch(page, spot)
        if page.get_by_role("button", name="✓").count():  # else a piece has been picked up
            touch(page, spot)
    reaches(page, "over")
    audit(page)
    totals = page.locator(".scores .total td").all_inner_texts()
    assert totals == [str(score) for score in room.table.session.match.result.scores]


def test_a_small_phone_shows_the_whole_board_and_five_distinct_players(visit, server, audit):
    names = ["Francesca Rossi", "Francesco Rossi", "Francesco Russo", "Franco", "Ugo"]
    room, links = server.table("swarm", names)
    [seat] = room.table.session.match.to_move
    page = visit(links[str(seat)], {"width": 360, "height": 560}, bypass_csp=True)
    reaches(page, "choosing")
    expect(page.locator("h1")).to_have_text("Alligators: Swarm")
    expect(page.locator(".players .score")).to_have_text(["Score: 0"] * 5)
    endings = page.locator(".players .parted > :last-child")
    expect(endings).to_have_text(["a Rossi", "ossi", "usso", "o"])
    for shown in (*endings.all(), *page.locator(".players .score").all()):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(page.locator(".picture svg")).to_be_in_viewport(ratio=0.99)
    audit(page)

    on_a_piece = page.locator(".covered-number").first
    expect(on_a_piece).to_have_css("opacity", "0")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Cell numbers in full").check()
    expect(on_a_piece).to_have_css("opacity", "1")
    page.keyboard.press("Escape")
    page.wait_for_function("history.state === null")

    address = page.url
    for close in (page.go_back, page.get_by_role("button", name="Close").click):
        page.get_by_role("button", name="Scores").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
        page.wait_for_function("history.state === null")
        assert page.url == address


def test_offers_that_a_tap_can_make_are_folded_away(visit, server, install, monkeypatch):
    install(traditional("hex", monkeypatch))
    _room, links = server.table("hex", ["Anna", "Ugo"], options={"size": 4})
    page = visit(links["0"], PHONE)
    offers = page.locator("[data-offer]")
    expect(offers).to_have_count(16)
    expect(offers.first).not_to_be_in_viewport()
    page.get_by_role("button", name="Moves").tap()
    expect(offers.first).to_be_in_viewport()
    page.get_by_role("button", name="Moves").tap()
    offers.last.focus()
    expect(offers.last).to_be_in_viewport()
    offers.first.click()
    reaches(page, "waiting")

    second = visit(links["1"], PHONE)
    expect(second.get_by_role("button", name="Take over the first stone")).to_be_in_viewport()


def test_a_draft_outlasts_anothers_move_and_a_refresh(visit, tmp_path):
    with Host(assigning(tmp_path)) as host:
        page = visit(host.seats["Anna"], PHONE)
        drag(
            page, page.locator(".piece.movable").first, page.locator("[data-spot='column settle']")
        )
        selecting = page.locator("[data-spot='column settle'] .piece")
        expect(selecting).to_have_attribute("aria-label", "Home die, Explore, selecting")
        with guest(host.seats["Ugo"]) as ugo:
            while ugo.until(bool)["state"] == "choosing":
                ugo.choose()
        expect(page.locator(".to-move")).to_have_count(1)
        page.reload()
        expect(selecting).to_have_count(1)
        page.locator("[data-offer]").first.tap()
        expect(page.locator(".recap")).to_contain_text("Settle (Anna")


def test_a_producer_is_dragged_to_a_world_and_a_tile_reads_its_icons_out(visit, tmp_path, audit):
    own = {
        "tableau": ["gem-world", "mining-world", "export-duties"],
        "workers": {"produce": ["home"]},
        "worlds": ["comet-zone", "spice-world"],
        "cup": ["home"],
    }
    position = {"phase": "produce", "players": [own, {"cup": ["home"]}]}
    with Host(saved(tmp_path, "galaxy", ("Anna", "Ugo"), position=position)) as host:
        page = visit(host.seats["Anna"], PHONE, bypass_csp=True)
        drag(page, page.locator(".piece.movable"), page.locator("[data-spot='tile gem-world']"))
        expect(page.locator("[data-spot='die home@gem-world']")).to_be_visible()
        page.locator("[data-spot='tile export-duties'] .icons").tap()
        expect(page.locator(".dock")).to_contain_text("When you trade a good, gain $1 more.")
        audit(page)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_a_walk_is_dragged_out_taken_back_and_confirmed(viewport, visit, tmp_path):
    position = {"citizens": [24], "alligators": [], "players": [{"column": [13]}, {"column": [77]}]}
    save = saved(tmp_path, "alligators", position=position, dice=[3], options={"citizens": 1})
    with Host(save) as host:
        page = visit(host.seats["Anna"], viewport, reduced_motion="reduce")
        cells = {
            cell: page.locator(f".picture [data-spot='{cell}']") for cell in (13, 18, 23, 24, 29)
        }
        drag(page, *cells.values())
        first = page.locator("[data-offer]").first
        expect(first).to_have_text("Confirm: go to 29, collect 1")
        touch(page, cells[18])
        assert "2 steps are left" in page.locator(".question").inner_text()
        for cell in (24, 29, 29):
            touch(page, cells[cell])
        reaches(page, "waiting")
    assert tavoliere.load(save).view()["players"][0]["column"] == [29, 24]


def test_the_page_says_that_it_is_offline_and_comes_back(visit, tmp_path):
    save = saved(tmp_path, "alligators")
    with Host(save) as host:
        page = visit(host.seats["Anna"])
        assert "Your turn" in page.title()
        offers = page.locator("[data-offer]").all_inner_texts()
    reaches(page, "offline")
    expect(page.get_by_role("alert")).to_contain_text("offline")
    page.locator("[data-offer]").last.click(force=True)
    assert page.locator("[data-offer]").all_inner_texts() == offers
    with Host(save, port=urlsplit(host.watch).port) as again:
        assert again.seats == host.seats
        reaches(page, "choosing")
        page.get_by_role("button", name="Hint").click()
        page.locator("[data-offer].primary:only-child").dblclick()
        reaches(page, "waiting")
        assert "Your turn" not in page.title()


def building():
    """Anna has a die to ship with, and Ugo can complete a tile."""
    ugo = {"workers": {"develop": ["home"]}, "developments": ["public-works"]}
    position = {"phase": "assign", "players": [{"workers": {"ship": ["home"]}}, ugo]}
    return {"position": position, "options": {"spare_die": False}}


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_round_is_played_out_until_a_tap_and_its_summary_stays(motion, visit, server):
    _room, links = server.table("galaxy", **building())
    page = visit(links["watch"], PHONE, reduced_motion=motion)
    for seat, move in (("0", "select ship home@ship"), ("1", "select develop home@develop")):
        with guest(links[seat]) as player:
            player.ask("enter", revision=player.until(bool)["revision"], text=move)
    cards = page.locator(".acts")
    expect(page.locator(".recap")).to_contain_text("Ugo completes Public Works")
    if motion != "reduce":
        expect(cards).to_contain_text("Public Works")
        cards.tap()
    assert cards.inner_text() == ""
    page.get_by_role("button", name="Log", exact=True).first.tap()
    page.get_by_role("button", name="Step back through it").tap()
    expect(page.locator(".question")).to_contain_text("looking back")
    page.get_by_role("button", name="Back to the game").tap()
    expect(page.locator(".recap")).to_contain_text("Ugo completes Public Works")


# The next choice is dropped on its way, and `cut` then breaks the connection.
LOSSY_SOCKET = """
    window.WebSocket = class extends WebSocket {
      send(text) {
        if (window.cut || !text.includes('"choose"')) return super.send(text);
        window.cut = () => this.close();
      }
    };
"""


def test_a_tap_shows_that_it_is_on_its_way_and_says_if_it_was_lost(visit, server):
    _room, links = server.table("galaxy", **building())
    page = visit(links["0"], PHONE)
    page.add_init_script(LOSSY_SOCKET)
    page.reload()
    reaches(page, "choosing")
    offer = page.locator("[data-offer]").first
    offer.dispatch_event("click")
    assert offer.get_attribute("data-sent") == ""
    page.evaluate("cut()")
    expect(page.locator(".refusal")).to_contain_text("Your last move was lost")
    assert offer.get_attribute("data-sent") is None
    offer.dispatch_event("click")
    expect(page.locator(".refusal")).to_have_count(0)


# What the page asks of the browser is noted in `asked`.
NOTING_BROWSER = """
    window.asked = [];
    navigator.wakeLock.request = async () => (asked.push("awake"), { release() {} });
    window.Notification = class {
      static permission = "default";
      static async requestPermission() {
        asked.push("permission");
        return (this.permission = "granted");
      }
      constructor(title) { asked.push(title); }
      close() {}
    };
"""


def test_the_screen_stays_awake_and_a_hidden_page_notifies_once_it_is_told_to(visit, server):
    _room, links = server.table()
    page = visit(links["1"])
    page.add_init_script(NOTING_BROWSER)
    page.reload()
    reaches(page, "waiting")
    assert page.evaluate("asked") == ["awake"]
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("A notification on my turn").click()
    page.wait_for_function("() => asked.length === 3")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && null")
    with guest(links["0"]) as anna:
        anna.walk()
    reaches(page, "choosing")
    assert page.evaluate("asked")[1::2] == ["permission", "Your turn"]
    page.get_by_role("button", name="Leave my seat to a bot").click()
    expect(page.get_by_role("button", name="Take my seat back")).to_be_visible()


def test_a_turn_can_be_played_by_keyboard(visit, tmp_path):
    with Host(assigning(tmp_path)) as host:
        page = visit(host.seats["Anna"])
        page.locator("[data-offer]").first.focus()
        for _offer in ("select Explore", "confirm"):
            page.keyboard.press("Enter")
            state = settled(page)
        assert state == "waiting"
        assert page.evaluate("document.activeElement.closest('.dock') !== null")


@pytest.mark.parametrize(("viewport", "colours"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_every_page_is_accessible_and_names_stay_text(viewport, colours, visit, tmp_path, audit):
    options = {"color_scheme": colours, "bypass_csp": True}  # axe writes styles of its own
    with Host(assigning(tmp_path, [HOSTILE, "Ugo"])) as host:
        page = visit(host.seats[HOSTILE], viewport, **options)
        expect(page.locator(".players")).to_contain_text(HOSTILE)
        page.locator("[data-spot='tile space-piracy']").click()
        expect(page.locator(".note")).to_contain_text("Space Piracy")
        audit(page)
        page.locator(".question a").click()
        expect(page.get_by_role("dialog")).to_contain_text("G7")
        audit(page)

        desk = visit(host.host, viewport, **options)
        expect(desk.get_by_role("group", name=HOSTILE)).to_contain_text("● connected")
        desk.get_by_label("Name in seat 1").fill(HOSTILE)
        desk.get_by_text("House rules").click()
        audit(desk)
        desk.get_by_role("button", name="Start the game").click()
        expect(desk.locator(".room")).to_have_count(2)
        board = visit(
            desk.get_by_label("Link", exact=True).first.input_value(), viewport, **options
        )
        expect(board.locator(".picture svg")).to_have_attribute("aria-label", re.compile("^<img"))
        audit(board)


def test_the_page_speaks_the_browsers_language_until_told_otherwise(visit, tmp_path):
    with Host(saved(tmp_path, "alligators")) as host:
        page = visit(host.seats["Anna"], locale="it-IT")
        assert page.title() == "▶ Tocca a te · Alligators"
        page.get_by_role("button", name="Impostazioni").click()
        page.get_by_label("Un suono quando tocca a me").check()
        page.get_by_label("Lingua").select_option("en")
        expect(page).to_have_title("▶ Your turn · Alligators")


def test_quick_taps_on_the_hosts_form_lose_no_house_rule_and_start_one_table(visit, server):
    desk = visit(server.host)
    desk.get_by_text("House rules").click()
    rules = desk.get_by_label(re.compile("^(Swarm|Tombola)"))
    expect(rules).to_have_count(2)
    rules.evaluate_all("all => all.forEach(it => it.click())")
    desk.get_by_role("button", name="Start the game").evaluate("it => [it.click(), it.click()]")
    expect(desk.locator(".room h2")).to_have_text([re.compile("Swarm.*Tombola")])
    assert len(server.lobby.rooms) == 1
