"""What a page is sent, and what its messages do, with no network."""

import json
import random
import re
import time

import pytest

import tavoliere
from tavoliere import IllegalMove, TavoliereError
from tavoliere.session import Session, StaleChoice, consent
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit
from tavoliere_web.table.panels import PanelRenderer
from tavoliere_web.table.visitor import Visitor

SEED = 0x9F3C_51D2_7A48_E6B1


class Page:
    def __init__(self, table, *seats, language="en"):
        self.visitor = Visitor(Visit(table, seats), PanelRenderer(), language)
        self.frames = []

    @property
    def frame(self):
        if frame := self.visitor.frame():
            self.frames.append(json.loads(json.dumps(frame)))
        return self.frames[-1]

    @property
    def labels(self):
        return [offer["label"] for offer in self.frame["offers"]]

    def say(self, do, **values):
        return self.visitor.receive({"do": do, **values})

    def use(self, do, **values):
        return self.say(do, revision=self.frame["revision"], path=self.frame["path"], **values)

    def propose(self, purpose, **values):
        return self.say(purpose, revision=self.frame["revision"], **values)

    def answer(self, *, agrees):
        return self.say("answer", number=self.frame["proposal"]["number"], agrees=agrees)

    def finish(self):
        """Press the first offer until a move is made."""
        revision = self.frame["revision"]
        while self.frame["revision"] == revision:
            self.use("choose", offer=0)


def table_for(game, players=("Anna", "Ugo"), seed=SEED, **arguments):
    return Table(Session(tavoliere.start(game, players=list(players), seed=seed, **arguments)))


def walking(**position):
    """Anna stands on 13 with two steps, and Ugo on 60."""
    position = {"citizens": [14, 70], "players": [{"column": [13]}, {"column": [60]}], **position}
    table = table_for("alligators", position=position, dice=[2, 1, 1, 1])
    return table, Page(table, 0), Page(table, 1)


def assigning():
    """Anna has rolled Explore, Settle and wild, and Ugo Ship and Develop."""
    players = [{"cup": ["home", "home", "genes"]}, {"cup": ["home", "home"]}]
    dice = ["explore", "settle", "wild", "ship", "develop"]
    table = table_for("galaxy", position={"phase": "roll", "players": players}, dice=dice)
    return table, Page(table, 0), Page(table, 1)


def columns(frame):
    trays = (tray for row in frame["panels"][0]["rows"] for tray in row)
    return {
        tray["spot"].removeprefix("column "): [piece["name"] for piece in tray["pieces"]]
        for tray in trays
        if tray["spot"] and tray["pieces"]
    }


def play_out(table, pages, watch=lambda: None):
    rng = random.Random(1)
    while not table.session.result:
        table.session.run_bots()
        watch()
        if asked := [page for page in pages if page.frame["state"] == "choosing"]:
            page = rng.choice(asked)
            page.use("hint")
            page.use("follow")


def test_a_walk_is_seen_before_it_is_played():
    table, anna, _ugo = walking()
    anna.use("tap", spots=["3"])
    assert (anna.frame["trail"], anna.labels) == (["13", "8", "3"], ["Confirm: go to 3"])
    assert table.session.match.view()["players"][0]["column"] == [13]
    anna.use("tap", spots=["3"])
    assert table.session.match.view()["players"][0]["column"] == [3]


def test_the_others_see_the_piece_travel():
    _table, anna, ugo = walking()
    batch = ugo.frame["batch"]
    anna.use("trace", spots=["13", "8", "3"])
    anna.finish()
    (track,) = re.findall(r'data-piece="character 0" data-track="(.*?)"', str(ugo.frame["panels"]))
    assert ugo.frame["batch"] != batch
    assert len(track.split()) == 3  # from 13, by way of 8
    assert track.endswith(",0,0,1")


def test_danger_is_marked_and_a_bite_is_shown():
    # The alligator on 6 takes five steps round the outer ring, and meets the citizen on 16.
    _table, anna, ugo = walking(alligators=[[6]], citizens=[16, 70])
    assert "In danger: 11, 16, 21, 26" in anna.frame["panels"][0]["description"]
    assert "bitten" not in anna.frame["panels"][0]["svg"]
    anna.finish()
    ugo.finish()
    board = anna.frame["panels"][0]
    assert "bitten" in board["svg"]
    assert re.search(r"Citizens: [^.]*\b16\b", board["description"]) is None


def test_a_card_shows_its_colour_and_signs_and_how_near_a_set_is():
    # In the stand-in deck a card's colour is its number modulo 5, and 0 is red.
    _table, anna, _ugo = walking(players=[{"column": [13], "hand": [5, 10]}, {"column": [60]}])
    ((hand,),) = anna.frame["panels"][1]["rows"]
    face = anna.frames[0]["art"][str(hand["pieces"][0]["svg"])]
    assert all(word in face for word in ("red", "rainbow", "anchor", "hare", "grape"))
    assert "red 2/3" in hand["text"]


def test_a_strangers_game_gets_its_picture_and_buttons():
    table = table_for(tavoliere.games()["galaxy"].extend(id="bare", title="Bare", drawing=None))
    page = Page(table, 0)
    assert [panel["title"] for panel in page.frame["panels"]] == ["", "Anna", "Ugo"]
    page.finish()


def test_a_repeated_move_is_refused():
    table, anna, _ugo = walking()
    message = {"revision": anna.frame["revision"], "path": [0, 0], "offer": 0}
    anna.say("choose", **message)
    length = table.session.match.length
    with pytest.raises(StaleChoice):
        anna.say("choose", **message)
    assert table.session.match.length == length


def test_dice_show_their_faces_and_are_dragged_into_a_private_draft():
    table, anna, ugo = assigning()
    assert columns(anna.frame) == {"explore": ["Home die, Explore"], "settle": ["Home die, Settle"]}
    seen = ugo.frame
    anna.use("tap", dragged="worker 0", spots=["column ship"])
    assert columns(anna.frame)["ship"][0] == "Home die, Explore, selecting"
    assert (ugo.visitor.frame(), ugo.frame) == (None, seen)
    assert table.session.to_move == [0, 1]


def test_a_tap_on_a_held_die_puts_it_down():
    _table, anna, _ugo = assigning()
    anna.use("tap", spots=["worker 0", "column explore"])
    assert anna.frame["held"] == ["worker 0"]
    anna.use("tap", spots=["worker 0", "column explore"])
    assert (anna.frame["held"], anna.frame["path"]) == ([], [])


def test_another_seats_move_spoils_neither_a_draft_nor_a_tap():
    table, anna, ugo = assigning()
    anna.use("tap", spots=["column settle"])
    before = anna.frame
    ugo.finish()
    assert [it["to_move"] for it in anna.frame["players"]] == [True, False]
    assert columns(anna.frame) == columns(before)
    anna.say("choose", revision=before["revision"], path=before["path"], offer=0)
    assert any(it.kind == "revealed" for it in table.session.match.events())


def test_what_another_seat_chose_makes_no_difference_until_the_reveal():
    def seen_after(column):
        _table, anna, ugo = assigning()
        ugo.use("tap", spots=[f"column {column}"])
        ugo.use("choose", offer=0)
        return anna.frame | {"revision": None}

    assert seen_after("ship") == seen_after("explore")


def test_a_secret_move_that_is_not_the_last_sends_nothing():
    table, _anna, ugo = assigning()
    others = [ugo, Page(table)]
    assert all(page.frame for page in others)
    table.session.seat(0).play("wild genes ship")
    assert [page.visitor.frame() for page in others] == [None, None]


def test_everybody_is_shown_the_reveal():
    table, anna, ugo = assigning()
    watcher = Page(table)
    for page, column in ((anna, "settle"), (ugo, "ship")):
        assert not watcher.frame["announcement"]
        page.use("tap", spots=[f"column {column}"])
        page.use("choose", offer=0)
    for page in (anna, ugo, watcher):
        pieces = page.frame["announcement"]["rows"][0][0]["pieces"]
        assert any(it["caption"] == "Settle" and "Anna" in it["text"] for it in pieces)
        assert any(it["caption"] == "Ship" and "Ugo" in it["text"] for it in pieces)


def test_a_hint_leaves_the_draft_alone():
    _table, anna, _ugo = assigning()
    anna.use("tap", spots=["column produce"])
    draft = columns(anna.frame)
    anna.use("hint")
    assert anna.frame["hint"]["note"]
    anna.use("open")
    assert columns(anna.frame) == draft


def test_no_frame_of_a_whole_galaxy_game_names_a_hidden_tile():
    table = table_for("galaxy", ["Anna", "Ugo", "Bea"], options={"tableau_size": 8})
    pages, tiles = (
        [*(Page(table, seat) for seat in range(3)), Page(table)],
        table.session.options.tile_set,
    )
    known, checked = [set() for _page in pages], [0] * len(pages)
    names = re.compile(
        "|".join(sorted((re.escape(it.name) for it in tiles.faces.values()), key=len)[::-1])
    )

    def watch():
        whole = table.session.match.view()
        abandoned = (it.data["move"] for it in table.session.match.events() if it.kind == "move")
        public = {
            *whole["set_aside"],
            *(it.args[0] for it in abandoned if it.startswith("abandon")),
        }
        for reader, page in enumerate(pages):
            for seat, empire in enumerate(whole["players"]):
                depth = None if seat == reader else 1
                known[reader] |= {*empire["tableau"], *empire["developments"][:depth]}
                known[reader] |= {
                    *empire["worlds"][:depth],
                    *(empire["hand"] if seat == reader else ()),
                }
            # The other side of a tile that has been seen is common knowledge.
            keys = {*known[reader], *public}
            allowed = {
                tiles.faces[it].name for key in keys for it in (key, tiles.partner.get(key, key))
            }
            if page.frame["state"] != "over":
                text = json.dumps(page.frames[checked[reader] :], ensure_ascii=False)
                assert set(names.findall(text)) <= allowed
                checked[reader] = len(page.frames)

    play_out(table, pages, watch)
    assert min(checked) > 40
    assert all(str(SEED) not in json.dumps(page.frames) for page in pages)


def test_no_frame_of_a_whole_alligators_game_shows_anothers_card():
    table = table_for("alligators")
    pages, held = [Page(table, 0), Page(table, 1), Page(table)], [set(), set(), set()]

    def watch():
        for seat, player in enumerate(table.session.match.view()["players"]):
            held[seat] |= {*player["hand"]}

    play_out(table, pages, watch)
    assert held[0] and held[1]
    for page, own in zip(pages, held, strict=True):
        text = json.dumps([frame for frame in page.frames if frame["state"] != "over"])
        shown = {int(it) for it in re.findall(r"(?i)card (\d+)", text)}
        assert shown & (held[0] | held[1]) == own
        assert str(SEED) not in json.dumps(page.frames)


def test_an_undo_in_secret_is_free_and_leaves_the_others_choice():
    table = table_for("galaxy", ["Anna", "Ugo", "Bea"])
    anna, ugo, bea = (Page(table, seat) for seat in range(3))
    for page in (anna, ugo, bea, anna, ugo):
        page.finish()
    assert table.session.to_move == [2]
    assert anna.propose("undo") is None
    assert table.session.to_move == [0, 2]


def test_an_undo_after_luck_needs_the_others_to_agree(monkeypatch):
    table, anna, ugo = walking()
    anna.finish()
    assert anna.propose("undo")["kind"] == "warning"
    anna.propose("undo", sure=True)
    assert (anna.frame["proposal"]["role"], ugo.frame["proposal"]["role"]) == ("agreed", "asked")
    ugo.answer(agrees=False)
    assert anna.frame["proposal"]["text"] == "Ugo would rather not."
    assert ugo.frame["proposal"] is None
    assert table.session.to_move == [1]
    with pytest.raises(TavoliereError, match="just been refused"):
        anna.propose("undo", sure=True)
    monkeypatch.setattr(consent, "monotonic", lambda: time.monotonic() + 60)
    anna.propose("undo", sure=True)
    ugo.answer(agrees=True)
    assert table.session.match.view()["players"][0]["column"] == [13]


def test_a_finished_game_has_scores_a_replay_and_a_rematch():
    table = table_for("alligators", options={"max_rounds": 2})
    anna, ugo = Page(table, 0), Page(table, 1)
    with pytest.raises(TavoliereError, match="not over"):
        anna.propose("rematch")
    play_out(table, [anna, ugo])
    assert anna.frame["scores"]["names"] == ["Anna", "Ugo"]
    assert anna.frame["heading"] == "Game over"
    anna.say("replay", moment=0)
    assert anna.frame["heading"].startswith("Round 1")
    anna.say("replay", moment=None)
    anna.propose("rematch")
    assert ugo.frame["proposal"]["text"] == "Anna asks for a rematch."
    ugo.answer(agrees=True)
    assert (anna.frame["state"], ugo.frame["state"]) == ("waiting", "choosing")
    assert table.session.match.seed != SEED


def test_a_shared_device_shows_no_dice_behind_its_curtain():
    table, *_pages = assigning()
    page = Page(table, 0, 1)
    assert (page.frame["curtain"], page.frame["offers"], columns(page.frame)) == (0, [], {})
    page.say("ready", seat=1)
    assert page.frame["curtain"] == 0
    page.say("ready", seat=0)
    assert "explore" in columns(page.frame)
    page.finish()
    assert (page.frame["curtain"], page.frame["seat"], columns(page.frame)) == (1, None, {})


def test_each_page_has_its_own_language_and_aids():
    table, anna, _ugo = walking()
    phone = Page(table, 0, language="it")
    phone.say("settings", language="it", aids=False)
    assert ("danger" in str(anna.frame["panels"]), anna.labels[0]) == (True, "Step to 8")
    assert "stripes" not in str(phone.frame["panels"])
    assert phone.frame["heading"] == "Round 1 · Turni"
    with pytest.raises(TavoliereError):
        phone.use("hint")


def test_a_table_without_aids_has_none_for_anybody():
    table, anna, _ugo = walking()
    table.session.aids = False
    anna.say("settings", aids=True)
    assert not anna.frame["aids"]


def test_a_watcher_can_only_read():
    table, *_pages = walking()
    watcher = Page(table)
    assert watcher.frame["question"] == "Waiting for Anna."
    with pytest.raises(IllegalMove, match="watching"):
        watcher.propose("undo")
    with pytest.raises(TavoliereError):
        watcher.use("choose", offer=0)
    assert watcher.say("rule", number="a12")["number"] == "A12"


@pytest.mark.parametrize(
    "message",
    [
        {},
        {"do": ["choose"]},
        {"do": "choose"},
        {"do": "choose", "path": [], "offer": -1},
        {"do": "choose", "path": [], "offer": True},
        {"do": "choose", "path": [0, 0, 0], "offer": 0},
        {"do": "open", "path": [10**30]},
        {"do": "rule", "number": "../../x"},
        {"do": "rename", "persona": None},
    ],
)
def test_a_malformed_message_is_refused(message):
    table, anna, _ugo = walking()
    length = table.session.match.length
    place = {"revision": anna.frame["revision"]} if "path" in message else {}
    with pytest.raises(TavoliereError):
        anna.visitor.receive(message | place)
    assert (table.session.match.length, anna.frame["state"]) == (length, "choosing")


def test_only_a_spot_that_is_drawn_is_explained():
    _table, anna, _ugo = walking()
    anna.use("tap", spots=["70"])
    assert "citizen" in anna.frame["explanation"]
    anna.use("tap", spots=["player 99"])
    assert anna.frame["explanation"] == ""


def test_a_question_stays_turned_off_in_a_rematch():
    table = table_for("galaxy", options={"max_rounds": 1})
    anna, ugo = Page(table, 0), Page(table, 1)
    anna.say("settings", language="en", muted=["recall"])
    play_out(table, [anna, ugo])
    anna.propose("rematch")
    ugo.propose("rematch")
    assert not table.session.result
    assert [table.session.seat(it).muted for it in (0, 1)] == [set(), {"recall"}]
