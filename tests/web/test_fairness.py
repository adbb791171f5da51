"""Nobody peeks, and nobody's move is taken back without their leave."""

import time

import pytest

import tavoliere
from hosts import guest
from tavoliere import IllegalMove, TavoliereError
from tavoliere.session import Session, StaleChoice, consent
from tavoliere.session.start import saving_session
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit
from tavoliere_web.table.panels import PanelRenderer
from tavoliere_web.table.visitor import Visitor

SECRET_SEEN = "Something that was secret has been seen since."
STARTS = [13, 77, 48]


class Device:
    def __init__(self, table, *seats, language="en"):
        self._visitor = Visitor(Visit(table, seats), PanelRenderer(), language)
        self._frame = None

    @property
    def frame(self):
        self._frame = self._visitor.frame() or self._frame
        return self._frame

    @property
    def request(self):
        return self.frame["proposal"]

    @property
    def log(self):
        return [line["text"] for chapter in self.frame["log"] for line in chapter["lines"]]

    def send(self, do, **values):
        return self._visitor.receive({"do": do, **values})

    def type(self, text):
        return self.send("enter", revision=self.frame["revision"], text=text)

    def undo(self, *, sure=True):
        return self.send("undo", revision=self.frame["revision"], sure=sure)

    def agree(self):
        self.send("answer", number=self.request["number"], agrees=True)

    def refuse(self):
        self.send("answer", number=self.request["number"], agrees=False)


def seated(match):
    """The session, and a device for each seat."""
    table = Table(Session(match))
    return table.session, *(Device(table, seat) for seat in range(len(match.players)))


def town(players=("Anna", "Ugo", "Bea"), hand=(), **options):
    """Alligators in which everybody rolls 1 and nobody draws. Anna holds the `hand`."""
    characters = [{"column": [cell]} for cell in STARTS[: len(players)]]
    characters[0]["hand"] = list(hand)
    position = {"citizens": [70], "alligators": [], "players": characters}
    options = {"citizens": 1, **options}
    return tavoliere.start(
        "alligators", players=list(players), position=position, dice=[1] * 12, options=options
    )


def after_a_round():
    session, anna, ugo, bea = seated(town())
    anna.type("to 8")
    ugo.type("to 78")
    bea.type("to 47")
    return session, anna, ugo, bea


def cells(session):
    return [player["column"][0] for player in session.match.view()["players"]]


def exploring(explorers, rival=None, selected=("explore",), **arguments):
    anna = {"tableau": ["old-earth"], "workers": {"explore": ["home"] * explorers}}
    players = [anna, rival or {"tableau": ["new-sparta"]}]
    position = {"phase": "explore", "selected": list(selected), "players": players}
    return tavoliere.start("galaxy", players=["Anna", "Ugo"], position=position, **arguments)


def moves_made(session):
    return [entry.value for entry in session.match.history if entry.given]


# Peeking


def test_an_undo_after_the_end_has_shown_a_hand_needs_consent():
    session, anna, ugo = seated(town(["Anna", "Ugo"], hand=[5], max_rounds=1))
    anna.type("to 8")
    ugo.type("to 78")
    assert session.result
    assert ugo.undo(sure=False) == {"kind": "warning", "text": SECRET_SEEN}
    ugo.undo()
    assert session.result
    assert anna.request["text"].endswith(f"1 move by Ugo. {SECRET_SEEN}")
    anna.agree()
    assert (session.result, cells(session)) == (None, [8, 77])


@pytest.mark.parametrize(("beneath", "is_free"), [(["jumpdrive-research"], False), ([], True)])
def test_an_undo_needs_consent_if_the_move_uncovered_a_rivals_tile(beneath, is_free):
    # Anna's Stock ends Explore, and Ugo must then complete Export Duties, which costs 2 (G17).
    # The game next waits for Anna to place a good, so nobody has rolled or answered.
    ugo_empire = {"developments": ["export-duties", *beneath], "workers": {"develop": ["home"] * 2}}
    anna_empire = {
        "tableau": ["gem-world", "spice-world"],
        "workers": {"explore": ["home"], "produce": ["home"]},
    }
    position = {
        "phase": "explore",
        "selected": ["explore", "develop", "produce"],
        "players": [anna_empire, ugo_empire],
    }
    session, anna, ugo = seated(
        tavoliere.start("galaxy", players=["Anna", "Ugo"], position=position)
    )
    assert "Jumpdrive" not in str(anna.frame["panels"])
    anna.type("stock home")
    assert session.match.view()["players"][1]["tableau"] == ["export-duties"]
    assert ("Jumpdrive" in str(anna.frame["panels"])) == bool(beneath)
    anna.undo()
    if is_free:
        assert (moves_made(session), ugo.request) == ([], None)
    else:
        assert moves_made(session) == ["stock home"]
        assert ugo.request["text"].endswith(SECRET_SEEN)


@pytest.mark.parametrize(
    ("drawn", "standing"),
    [("gem-world", ["scout home", "place gem-world"]), ("spice-world", ["scout home"])],
)
def test_a_typed_line_stands_up_to_its_draw(drawn, standing):
    session, anna, _ugo = seated(exploring(2, draws=[drawn]))
    refusal = anna.type("scout home, place gem-world, oops")
    assert "was played, but not the rest" in refusal["text"]
    assert moves_made(session) == standing
    anna.undo()
    assert (moves_made(session), anna.request["role"]) == (standing, "agreed")


def test_a_typed_line_that_fails_before_any_draw_plays_nothing():
    session, anna, _ugo = seated(exploring(3))
    with pytest.raises(IllegalMove, match="Nothing was played"):
        anna.type("stock home, stock alien, scout home")
    assert moves_made(session) == []


def test_a_stand_in_does_not_waive_consent():
    session, anna, ugo = seated(town(["Anna", "Ugo"]))
    anna.type("to 8")
    ugo.type("to 78")
    session.hand_over(1, "random")
    for _attempt in range(3):
        anna.undo()
    assert cells(session) == [8, 78]
    assert anna.request["text"].endswith("Waiting for Ugo to agree.")
    ugo.agree()
    assert cells(session) == [13, 77]


def test_an_absent_person_is_asked_only_about_their_own_moves():
    session, anna, ugo, bea = after_a_round()
    session.hand_over(1, "random")
    anna.undo()
    bea.agree()
    assert (cells(session), ugo.request["role"]) == ([8, 78, 47], "asked")
    ugo.agree()
    anna.type("to 8")
    session.run_bots()
    anna.undo()
    bea.agree()
    assert cells(session) == STARTS


# Consent


def test_a_request_tells_everybody_what_it_takes_back():
    table = Table(Session(town()))
    anna, ugo, bea = (Device(table, seat) for seat in range(3))
    watcher = Device(table)
    for device, move in ((anna, "to 8"), (ugo, "to 78"), (bea, "to 47")):
        device.type(move)
    anna.undo()

    def asking(moves):
        start = "Anna asks to go back to Round 1 · Turns, which takes back"
        return f"{start} {moves}. Luck has been seen since."

    waiting = " Waiting for Ugo and Bea to agree."
    assert ugo.request["text"] == asking("1 move by Anna, 1 move of yours and 1 move by Bea")
    assert bea.request["text"] == asking("1 move by Anna, 1 move by Ugo and 1 move of yours")
    assert (
        anna.request["text"] == asking("1 move of yours, 1 move by Ugo and 1 move by Bea") + waiting
    )
    assert (
        watcher.request["text"]
        == asking("1 move by Anna, 1 move by Ugo and 1 move by Bea") + waiting
    )
    roles = [device.request["role"] for device in (anna, ugo, bea, watcher)]
    assert roles == ["agreed", "asked", "asked", "told"]


def test_no_bot_moves_while_a_request_is_open():
    session, anna, ugo, _bot = seated(town(["Anna", "Ugo", "@random"]))
    anna.type("to 8")
    ugo.type("to 78")
    thinking = session.bot_turn
    ugo.undo()
    session.play_bot(thinking, "to 47")
    session.run_bots()
    assert cells(session) == [8, 78, 48]
    anna.refuse()
    session.run_bots()
    assert session.to_move == [0]


def test_an_answer_counts_only_for_the_request_that_was_shown():
    session, anna, ugo, bea = after_a_round()
    bea.undo()
    shown_to_ugo = ugo.request["number"]
    bea.refuse()  # she withdraws it
    anna.undo()
    bea.agree()
    for agrees in (True, False):
        with pytest.raises(StaleChoice, match="your answer was not counted"):
            ugo.send("answer", number=shown_to_ugo, agrees=agrees)
    assert (cells(session), ugo.request["role"]) == ([8, 78, 47], "asked")
    ugo.agree()
    assert cells(session) == STARTS


@pytest.mark.parametrize("cause", ["a move", "withdrawal", "a stand-in"])
def test_a_request_that_lapses_says_so(cause):
    session, anna, ugo, bea = after_a_round()
    bea.undo()
    ugo.agree()
    shown_to_anna = anna.request["number"]
    if cause == "a move":
        anna.type("to 3")
    elif cause == "withdrawal":
        bea.refuse()
    else:
        session.hand_over(0, "random")
    told = {(device.request["text"], device.request["role"]) for device in (anna, ugo, bea)}
    assert told == {("Bea's request has ended with no decision.", "told")}
    with pytest.raises(StaleChoice):
        anna.send("answer", number=shown_to_anna, agrees=True)
    assert cells(session)[2] == 47


def test_a_refused_request_cannot_be_repeated_for_a_minute(monkeypatch):
    session, anna, ugo, bea = after_a_round()
    now = time.monotonic()
    monkeypatch.setattr(consent, "monotonic", lambda: now)
    bea.undo()
    ugo.refuse()
    assert anna.request["text"] == bea.request["text"] == "Ugo would rather not."
    anna.undo()  # another person may ask, and that does not clear Bea's refusal
    anna.refuse()
    now += 59
    with pytest.raises(TavoliereError, match="just been refused"):
        bea.undo()
    now += 2
    bea.undo()
    anna.agree()
    ugo.agree()
    assert cells(session) == [8, 78, 48]


def test_a_request_during_anothers_says_why_it_was_not_made():
    _session, anna, ugo, bea = after_a_round()
    bea.undo()
    with pytest.raises(TavoliereError, match="Bea has made a request"):
        anna.undo()
    assert ugo.request["text"].startswith("Bea asks")
    assert anna.request["role"] == "asked"


def test_an_undo_leaves_a_line_in_everybodys_log():
    line = "Ugo took the game back to this point."
    _session, anna, ugo, bea = after_a_round()
    assert any("78" in text for text in bea.log)
    ugo.undo()
    anna.agree()
    bea.agree()
    for device in (anna, ugo, bea):
        assert (device.log[-1], device.request) == (line, None)
        assert not any("78" in text for text in device.log)
    ugo.type("to 72")
    later = bea.log[bea.log.index(line) + 1 :]
    assert any("72" in text for text in later)


def test_the_undo_of_a_secret_choice_is_in_no_other_log():
    workers = {"workers": {"explore": ["home"], "ship": ["home"]}}
    position = {"phase": "assign", "players": [workers] * 2}
    _session, anna, ugo = seated(
        tavoliere.start("galaxy", players=["Anna", "Ugo"], position=position)
    )
    seen = ugo.log
    anna.type("select ship home@ship")
    anna.undo()
    assert anna.log[-1] == "Anna took the game back to this point."
    assert ugo.log == seen


def test_a_request_is_read_and_answered_on_a_phone(server, browser):
    from playwright.sync_api import expect

    match = town()
    for seat, move in enumerate(["to 8", "to 78", "to 47"]):
        match.play(seat, move)
    _room, links = server.open(saving_session(match))
    with (
        browser.new_context(viewport={"width": 360, "height": 640}) as phone,
        guest(links["0"]) as anna,
        guest(links["2"]) as bea,
    ):
        page = phone.new_page()
        page.goto(links["1"])
        anna.ask("undo", revision=anna.until(bool)["revision"], sure=True)
        request = page.locator(".proposal")
        expect(request).to_contain_text("1 move by Anna, 1 move of yours and 1 move by Bea")
        expect(request).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Agree").click()
        expect(request).to_contain_text("Waiting for Bea to agree.")
        number = bea.until(lambda frame: frame["proposal"])["proposal"]["number"]
        bea.ask("answer", number=number, agrees=True)
        expect(page.locator(".log li").first).to_have_text("Anna took the game back to this point.")
        expect(request).to_have_count(0)
