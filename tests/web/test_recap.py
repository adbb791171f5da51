"""What a device is told of a round and shown of the past, and how its seat changes hands."""

import json
import re

import pytest

from tavoliere import TavoliereError
from web.test_visits import Page, assigning, columns, play_out, table_for, walking


def headlines(page):
    return [line["text"] for line in page.frame["headlines"]]


def test_a_trade_and_its_recruits_are_told_until_a_move_in_the_next_round():
    anna = {
        "workers": {"ship": ["home"]},
        "tableau": ["deserted-alien-colony"],
        "goods": {"deserted-alien-colony": ["alien"]},
        "citizenry": ["home"] * 5,
        "credits": 1,
    }
    position = {"phase": "ship", "players": [anna, {"cup": ["home"]}]}
    table = table_for("galaxy", position=position)
    anna, ugo = Page(table, 0), Page(table, 1)
    (trade,) = (move for move in table.session.match.moves(0) if move.startswith("trade"))
    table.session.seat(0).play(trade)
    # G21: an alien good sells for $6. G24: the shipper, the good and five more cost $7. G25: $1.
    assert headlines(anna) == headlines(ugo) == ["Anna gains $7, and spends $7."]
    anna.finish()
    assert (headlines(anna), headlines(ugo)) == ([], ["Anna gains $7, and spends $7."])


def test_every_completed_tile_is_in_the_summary_when_the_next_round_asks():
    table = table_for("galaxy", ["Anna", "Ugo", "@smart"], options={"tableau_size": 6})
    pages, match = [Page(table, 0), Page(table, 1)], table.session.match
    told = ["", ""]

    def watch():
        for seat, page in enumerate(pages):
            if match.phase == "assign" or match.result:
                told[seat] += " ".join(headlines(page))

    play_out(table, pages, watch)
    watch()
    faces = table.session.options.tile_set.faces
    built = {faces[it.data["tile"]].name for it in match.events() if it.kind == "completed"}
    assert len(built) >= 3
    assert all(name in text for name in built for text in told)


def test_a_round_is_acted_out_in_order_with_ones_own_roll_alone():
    anna = {"workers": {"ship": ["home"]}, "credits": 1}
    ugo = {"workers": {"develop": ["home"]}, "developments": ["public-works"], "credits": 1}
    position = {"phase": "assign", "players": [anna, ugo]}
    table = table_for("galaxy", position=position, options={"spare_die": False})
    pages = [Page(table, 0), Page(table)]
    assert all(page.frame for page in pages)
    table.session.seat(0).play("select ship home@ship")
    table.session.seat(1).play("select develop home@develop")
    own, watched = ([act["name"] for act in page.frame["acts"]] for page in pages)
    assert own == ["reveal 1", "develop 1", "manage 1", "roll 2"]
    assert watched == own[:-1]
    ((tray,),) = pages[0].frame["acts"][1]["rows"]
    pieces = [(piece["caption"] or piece["name"], piece["marked"]) for piece in tray["pieces"]]
    assert (tray["title"], pieces) == ("Ugo", [("a die", False), ("Public Works", True)])


def test_the_alligators_crawl_one_after_another_and_then_the_die_rolls():
    _table, anna, ugo = walking(alligators=[[6], [42]], citizens=[70])
    for page in (anna, ugo):
        assert anna.frame
        page.use("hint")
        page.use("follow")
    tracks = re.findall(r'data-track="(.*?)"', anna.frame["panels"][0]["svg"])
    beats = [[float(stop.split(",")[0]) for stop in track.split()] for track in tracks]
    # A19: the outer ring's alligator takes five steps, and the next one's four.
    first, second = sorted(it for it in beats if it[-1] - it[0] in (4, 5))
    assert first[-1] <= second[0]
    assert anna.frame["acts"][0]["rows"][0][0]["text"] == "Anna rolls 1."


def past(page):
    """The frame of every moment, from the latest back."""
    page.say("replay", moment=10**6)
    frames = []
    for moment in reversed(range(page.frame["replay"]["last"] + 1)):
        page.say("replay", moment=moment)
        frames.append(page.frame | {"revision": None})
    page.say("replay", moment=None)
    return frames


def test_the_past_tells_nothing_of_anothers_secret_moves_not_even_their_number():
    def seen_after(*moves):
        table, _anna, ugo = assigning()
        for move in moves:
            table.session.seat(0).play(move)
        table.session.seat(1).play("select ship home@ship")
        return past(ugo), past(Page(table))

    own, watched = seen_after()
    assert (own, watched) == seen_after("wild genes ship")
    assert (len(own), len(watched)) == (2, 1)
    assert set(columns(own[-1])) == {"develop", "ship"}


def test_the_past_shows_ones_own_cards_and_no_others():
    players = [{"column": [13], "hand": [5]}, {"column": [60], "hand": [7]}]
    table = table_for("alligators", position={"citizens": [14, 70], "players": players})
    match = table.session.match
    while match.round < 4:
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    hands = [set(player["hand"]) for player in match.view()["players"]]
    for seats, own in (([0], hands[0]), ([1], hands[1]), ([], set())):
        text = json.dumps(past(Page(table, *seats)))
        shown = {int(it) for it in re.findall(r"(?i)card (\d+)", text)}
        assert shown & (hands[0] | hands[1]) == own


def test_looking_back_holds_nobody_up_and_says_when_it_is_ones_turn():
    _table, anna, ugo = walking()
    ugo.say("settings", aids=False)
    ugo.say("replay", moment=0)
    assert "stripes" not in str(ugo.frame["panels"])
    anna.use("hint")
    anna.use("follow")
    assert (ugo.frame["replay"]["moment"], ugo.frame["is_awaited"]) == (0, True)
    ugo.say("replay", moment=None)
    assert ugo.frame["state"] == "choosing"


def test_a_shared_device_forgets_one_persons_past_when_it_is_passed_on():
    table, *_pages = assigning()
    page = Page(table, 0, 1)
    page.say("ready", seat=0)
    page.say("replay", moment=0)
    assert "explore" in columns(page.frame)
    table.session.seat(0).play("wild genes ship", "select ship genes@ship", "done")
    assert (page.frame["curtain"], columns(page.frame)) == (1, {})
    assert not any(columns(frame) for frame in past(page))


def test_each_rematch_moves_the_first_seat_on_and_devices_follow_their_people():
    table = table_for("alligators", ["Anna", "Ugo", "@easy"], options={"max_rounds": 1})
    anna, ugo = Page(table, 0), Page(table, 1)
    for names in (["Ugo", "@easy", "Anna"], ["@easy", "Anna", "Ugo"], ["Anna", "Ugo", "@easy"]):
        play_out(table, [anna, ugo])
        anna.propose("rematch")
        ugo.propose("rematch")
        assert table.session.names == names
        assert [names[page.frame["seat"]] for page in (anna, ugo)] == ["Anna", "Ugo"]
        assert not any(player["away"] for player in anna.frame["players"])


def test_a_seat_is_left_to_a_bot_and_a_table_with_no_person_waits():
    table, anna, ugo = walking()
    anna.say("delegate")
    assert (table.bot_turn.seat, anna.frame["can_delegate"]) == (0, False)
    ugo.say("delegate")
    assert table.bot_turn is None
    anna.say("reclaim")
    assert anna.frame["state"] == "choosing"
    with pytest.raises(TavoliereError, match="watching"):
        Page(table).say("delegate")
