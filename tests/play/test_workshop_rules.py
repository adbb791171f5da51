"""Building a variant's own rules in the workshop, by filling blanks."""

import base64
import json
import random
import tomllib
from pathlib import Path

import pytest

import tavoliere
from tavoliere.language import speaking
from tavoliere.rules.rulebook import rulebook
from workshops import Page, installed, measured

IDEAS = sorted(tavoliere.games()["alligators"].rules.folder.glob("ideas/*.toml"))
# It has all that the form shows in another way, or cannot edit.
STORM = """\
id = "storm"
title = { en = "Storm Night", it = "Notte di tempesta", fr = "Nuit d'orage" }
extends = "alligators"
description = { en = "Wet.", it = "Bagnata." }
teams = [[0, 1], [2]]

[options]
dice = 2

[counters."fiato-più"]
each = true
start = 2

[terrain.flood]
cells = [9, 7]
symbol = "🌊"
colour = "black"

[[rules]]
title = { en = "Frenzy", it = "Frenesia" }
change = "speed"
to = -1
if = { round = { min = 5, every = 2, not = [8, 10] }, on = ["flood"] }

[[rules]]
when = "rolled"
once = false
if = { leading = { not = true }, seat = { every = 2 } }
do = { add = "fiato-più", by = "-2d4" }

[decks.weather]
use = "event"
cards = [{ title = "Fog", rules = [{ change = "speed", to = 0 }, { change = "dice", by = 1 }] }]
"""


class Bench(Page):
    """It fills the blanks of the open item, which are named by their line and their own name."""

    @property
    def sheet(self):
        return next(message for message in reversed(self.heard) if message["kind"] == "sheet")

    @property
    def written(self):
        return self.sheet["draft"].get("written", {})

    def items(self):
        found = [self.sheet["written"]]
        for item in found:
            found += item["children"]
        return {item["key"]: item for item in found}

    def blanks(self):
        return {
            piece["key"]: piece
            for item in self.items().values()
            for line in item["lines"] + item["closing_lines"]
            for piece in line["pieces"]
            if isinstance(piece, dict)
        }

    def key(self, name):
        return name if name.startswith("/") else f"{self.sheet['written']['opened']}/{name}"

    def offers(self, name):
        return dict(self.blanks()[self.key(name)]["choices"])

    def attempt(self, name, text=""):
        return self.say("fill", blank=self.key(name), text=text)

    def fill(self, *steps):
        for step in steps:
            name, _sign, text = step.partition("=")
            answer = self.attempt(name, text)
            assert answer["kind"] == "sheet", (step, answer)
        return self.sheet


def test_a_rule_is_built_as_a_sentence_and_reaches_the_rulebook(tmp_path):
    bench = Bench()
    sheet = bench.fill(
        "/add/when=wounded",
        "do.0/effect=-points",
        "add/if=round",
        "if.0/comparison=min",
        "if.0/value.0=5",
    )
    rule = {"when": "wounded", "if": {"round": {"min": 5}}, "do": [{"points": -1}]}
    assert tomllib.loads(sheet["file"]["text"])["rules"] == [rule]
    sentence = "When a player is wounded, if the round is at least 5, that player loses 1 point."
    assert bench.items()["rules.0"]["sentence"] == sentence
    assert rulebook(installed(sheet, tmp_path)).find("V1").text == sentence


def test_only_what_fits_is_offered():
    bench = Bench()
    bench.fill("/add/when=rolled")
    assert "roll" in bench.offers("add/if") and "reroll" in bench.offers("add/do")
    assert not {"length", "on"} & set(bench.offers("add/if"))
    assert not any(key.startswith(("add", "cover", "draw")) for key in bench.offers("add/do"))
    assert "roll" in bench.offers("do.0/kind")
    bench.fill("when/moment=wounded")
    assert "roll" not in bench.offers("add/if") and "reroll" not in bench.offers("add/do")
    bench.fill("/add/other=counter", "/add/other=terrain", "/add/other=event")
    bench.say("unfold", item="rules.0")
    assert {"tokens", "on"} <= set(bench.offers("add/if"))
    assert {"-add tokens", "cover terrain"} <= set(bench.offers("add/do"))
    assert "draw events" not in bench.offers("add/do")
    bench.fill("/add/change=speed")
    assert "length" in bench.offers("add/if") and "seat" not in bench.offers("add/if")
    assert "roll" not in bench.offers("change/kind")


def test_a_rule_runs_for_each_player_just_while_it_needs_one():
    bench = Bench()
    bench.fill("/add/when=round_end")
    assert bench.written["rules"][0]["each"]
    assert bench.blanks()["rules.0/flags/each"]["is_idle"]
    bench.fill("do.0/effect=newcomers")
    assert bench.written["rules"] == [{"when": "round_end", "do": [{"newcomers": 1}]}]
    # Its newcomer would then come once for every player.
    assert "points" not in bench.offers("add/do")
    bench.fill("flags/each=on", "add/do=points", "do.1/up")
    assert bench.written["rules"][0]["do"] == [{"points": 1}, {"newcomers": 1}]


def test_another_moment_keeps_what_fits_and_says_that_the_rest_has_gone():
    bench = Bench()
    bench.fill("/add/when=rolled", "add/do=reroll", "add/if=roll", "add/if=round")
    assert "taken out" in bench.fill("when/moment=wounded")["news"]
    assert bench.written["rules"] == [
        {"when": "wounded", "if": {"round": 1}, "do": [{"points": 1}]}
    ]


def test_amounts_keep_their_sign_and_seats_count_from_one():
    bench = Bench()
    bench.fill("/add/when=wounded", "do.0/effect=-points", "do.0/kind=roll", "do.0/dice=2")
    bench.fill("add/do=-miss_turns")
    bench.fill("do.1/kind=fact.convoy", "add/if=seat", "if.0/or", "if.0/value.1=3")
    (rule,) = bench.written["rules"]
    assert rule["do"] == [{"points": "-2d6"}, {"miss_turns": "-convoy"}]
    assert rule["if"] == {"seat": [0, 2]}


@pytest.mark.parametrize("text", ["", "x", "1.5", "-1", "21", "9" * 5000])
def test_a_wrong_number_is_refused_with_its_range(text):
    bench = Bench()
    bench.fill("/add/when=wounded", "do.0/effect=cards")
    assert bench.attempt("do.0/amount", text)["text"] == "Type a whole number from 0 to 20."


def test_rules_are_moved_copied_and_deleted():
    bench = Bench()
    bench.fill("/add/change=speed", "/add/change=dice", "tools/up", "tools/copy", "change/amount=2")
    changes = [(rule["change"], rule["by"]) for rule in bench.written["rules"]]
    assert changes == [("dice", 1), ("dice", 2), ("speed", 1)]
    for _rule in changes:
        bench.say("unfold", item="rules.0")
        bench.fill("tools/delete")
    assert bench.written == {}


def test_a_name_follows_its_title_until_a_rule_needs_it():
    bench = Bench()
    bench.fill("/add/other=counter", "title/text=Round")
    assert list(bench.written["counters"]) == ["round_2"]
    bench.fill("tools/delete", "/add/other=counter", "title/text=Più fiato", "min/number=3")
    bench.fill("/add/when=rolled", "do.0/effect=add piu_fiato", "title/text=Rest")
    bench.say("unfold", item="counters.0")
    bench.fill("title/text=Breath")
    assert bench.written["counters"] == {"piu_fiato": {"title": "Breath", "each": True, "min": 3}}
    assert bench.attempt("tools/delete")["text"] == "First change or delete what needs it: V1 Rest."


def test_terrain_is_painted_by_taps_and_must_lie_on_the_board():
    bench = Bench()
    bench.fill("/add/other=terrain", "title/text=Lava", "symbol/choice=▲")
    for cell in (88, 7, 8, 7):
        sheet = bench.place("terrain.0", cell)
    assert bench.written["terrain"]["lava"]["cells"] == [8, 88]
    assert sheet["plan"].count("▲") == 3  # on its cells, and in the key
    assert "not one" in bench.place("terrain.0", 0)["text"]
    assert bench.set("rings", "3")["clash"]["title"] == "Look again at “Lava”."
    assert bench.set("terrain.0", "6-8")["file"]
    assert bench.written["terrain"]["lava"]["cells"] == [6, 7, 8]


def test_a_card_has_its_own_effects_and_rules():
    bench = Bench()
    bench.fill("/add/other=action", "draw/deal")
    bench.say("unfold", item="decks.0.cards.1")
    assert "Another card" in bench.attempt("title/text", "card")["text"]
    bench.fill("title/text=Skates", "copies/number=3", "add/do=steps", "rules/change=speed")
    bench.fill("change/how=to", "change/amount=0")
    skates = {"title": "Skates", "copies": 3, "do": [{"steps": 1}]}
    skates["rules"] = [{"change": "speed", "to": 0}]
    assert bench.written["decks"]["actions"]["cards"] == [{"title": "Card"}, skates]
    assert bench.written["rules"] == [{"when": "setup", "each": True, "do": [{"draw": "actions"}]}]


def test_roles_limit_the_players_and_teams_are_chosen_by_seat():
    bench = Bench("village")
    assert bench.fill("/add/other=role", "add/card")["counts"] == [2, 3]
    bench.fill("/add/other=teams", "seat.1/team=0", "seat.2/team=1", "seat.3/team=alone")
    assert bench.written["teams"] == [[0, 1], [2]]


def test_nothing_is_lost_by_a_file_a_link_a_reload_or_a_look_at_every_item():
    bench = Bench()
    bench.open(STORM)
    for key in [
        "rules.0",
        "rules.1",
        "counters.0",
        "terrain.0",
        "decks.0.cards.0.rules.1",
        "teams",
    ]:
        bench.say("unfold", item=key)
        assert bench.items()[key]["lines"]
    file = bench.sheet["file"]
    assert tomllib.loads(file["text"]) == tomllib.loads(STORM)
    assert Bench().say("import", name="", contents=file["link"])["file"] == file
    assert Bench().say("restore", draft=bench.sheet["draft"])["file"] == file


def test_an_edit_keeps_the_other_languages_and_the_other_tests():
    bench = Bench()
    bench.open(STORM)
    bench.say("unfold", item="rules.0")
    with speaking("it"):
        bench.fill("title/text=Furia", "if.0/value.0=3")
        assert bench.say("label", title="Burrasca")["draft"]["title"]["en"] == "Storm Night"
    rule = bench.written["rules"][0]
    assert rule["title"] == {"en": "Frenzy", "it": "Furia"}
    assert rule["if"] == {"round": {"min": 3, "every": 2, "not": [8, 10]}, "on": "flood"}


def test_a_draft_and_a_link_of_the_last_release_open_whole():
    draft = {"extends": ["village", "swarm"], "id": "", "title": "Mine", "description": "Ours."}
    draft["options"] = {"links": "2-20"}
    assert json.dumps(Bench().say("restore", draft=draft)["draft"]) == json.dumps(draft)
    text = 'id = "mine"\ntitle = "Mine"\nextends = ["village", "swarm"]\ndescription = "Ours."\n'
    text += "\n[options]\nlinks = [[2, 20]]\n"
    link = base64.urlsafe_b64encode(text.encode()).decode().rstrip("=") + ".toml"
    assert Bench().say("import", name="", contents=link)["draft"] == draft | {"id": "mine"}


def test_a_variant_too_large_for_a_link_still_has_its_file():
    rule = f'[[rules]]\ntitle = "{"x" * 200}"\nchange = "speed"\nby = 1\n'
    file = Bench().open('extends = "alligators"\n' + rule * 300)["file"]
    assert file["link"] is None and file["text"].count("[[rules]]") == 300


def test_a_parents_rules_are_shown_built_on_and_can_be_taken_over(tmp_path):
    (parent := tmp_path / "storm.toml").write_text(STORM, "utf-8")
    bench = Bench(parent)
    assert bench.sheet["written"]["inherited"][0]["title"] == "Frenzy"
    sheet = bench.fill("/add/change=closed", "add/if=on")
    assert bench.items()["rules.0"]["tag"] == "V3"
    downloaded = installed(sheet, tmp_path)
    assert (downloaded.parent.id, downloaded.configure().dice) == ("alligators", 2)
    assert rulebook(downloaded).find("V3").text == "Every cell of “Flood” is closed."

    adopted = bench.say("adopt")
    assert (adopted["draft"]["extends"], adopted["written"]["inherited"]) == (["alligators"], [])
    assert adopted["written"]["opened"] == ""  # since the first rule is now another
    assert adopted["file"]["text"] == sheet["file"]["text"]


def test_a_rule_that_another_parent_leaves_wrong_is_marked_and_can_be_deleted(tmp_path):
    (parent := tmp_path / "storm.toml").write_text(STORM, "utf-8")
    bench = Bench(parent)
    bench.fill("/add/change=closed", "add/if=on")
    assert bench.say("extend", game="village")["clash"]
    assert 'no terrain "flood"' in bench.items()["rules.0"]["problem"]
    assert bench.fill("tools/delete")["file"]


@pytest.mark.parametrize("path", IDEAS, ids=lambda path: path.stem)
def test_an_idea_is_its_file_in_both_languages_and_can_be_played(path, tmp_path):
    table = tomllib.loads(path.read_text("utf-8"))
    assert set(table["title"]) == set(table["description"]) == {"en", "it"}
    bench = Bench()
    bench.say("borrow", idea=path.stem)
    sheet = bench.say("borrow", idea=path.stem)  # which adds nothing more
    made = tomllib.loads(sheet["file"]["text"])
    assert made == {"id": made["id"], "options": {}} | table
    match = tavoliere.start(installed(sheet, tmp_path), players=sheet["counts"][0], seed=1)
    assert match.to_move


def test_ideas_add_up_and_leave_a_title_alone():
    bench = Bench()
    bench.say("label", title="Ours")
    for idea in ("03-flood", "14-sprint"):
        sheet = bench.say("borrow", idea=idea)
    assert (sheet["title"], len(bench.written["rules"])) == ("Ours", 3)


def test_rules_are_measured_against_the_parent():
    written = {"rules": [{"when": "setup", "each": True, "do": [{"points": 50}]}]}
    assert "The Village, it is richer in points" in measured(written=written)["headline"]


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_whatever_is_offered_is_accepted(game, tmp_path):
    bench, luck = Bench(game), random.Random(1)
    bench.fill("/add/other=counter", "/add/other=action", "/add/when=turn_end")
    for _tap in range(60):
        if luck.random() < 0.15:
            bench.say("unfold", item=luck.choice(list(bench.items())))
        choosers = [
            blank
            for key, blank in bench.blanks().items()
            if blank["choices"] and not key.endswith(("/owner", "/use"))  # which others depend on
        ]
        blank = luck.choice(choosers)
        answer = bench.say("fill", blank=blank["key"], text=luck.choice(blank["choices"])[0])
        assert answer["kind"] == "sheet" and answer["file"], (blank, answer)
    assert installed(bench.sheet, tmp_path).written == (bench.written,)


def test_a_strangers_game_with_no_plan_gets_rules_and_typed_terrain(install, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples/hex")
    from tavoliere_hex import HEX

    install(HEX)
    bench = Bench("hex")
    sheet = bench.fill("/add/other=terrain", "cells/text=A1, b2", "/add/when=turn_end")
    assert (sheet["plan"], sheet["ideas"]) == ("", [])
    assert installed(sheet, tmp_path).written[0]["terrain"]["terrain"]["cells"] == ["a1", "b2"]
