"""The workshop's options, board, files and verdict."""

import re
from pathlib import Path

import attrs
import pytest

import tavoliere
from tavoliere.lab import Simulation
from tavoliere.plugins.registry import find_game
from workshops import Page, installed, measured, options

EXAMPLES = Path(__file__).parents[2] / "examples"
HOSTILE = '<img src=x onerror=alert(1)> "\\\n[options] 🐊'


def test_a_second_tap_takes_away_what_the_first_placed():
    page = Page()
    for option, cells, value in [
        ("blocked", [7], [7]),
        ("links", [64, 16], [[16, 64]]),
        ("start_cells", [30], [30]),
    ]:
        placed = page.place(option, *cells)
        assert options(placed) == {option: value}
        removed = page.place(option, *cells[::-1])
        assert options(removed) == {}
        assert removed["plan"] != placed["plan"]


def test_removing_the_last_fixed_citizen_has_them_drawn_again():
    page = Page()
    assert options(page.place("start_citizens", 30)) == {"start_citizens": [30]}
    assert options(page.place("start_citizens", 30)) == {}


def test_a_manhole_takes_the_place_of_the_one_on_its_ring():
    assert options(Page().place("manholes", 17)) == {"manholes": [1, 17, 23, 34, 45]}


def test_a_tap_that_can_do_nothing_says_why():
    page = Page()
    assert "touch already" in page.place("links", 1, 46)["text"]
    assert "numbered cells" in page.place("blocked", 0)["text"]


def test_a_house_rule_brings_its_tool_and_takes_its_options_away():
    page = Page()
    assert {tool["option"]: tool["rule"] for tool in page.heard[0]["tools"]}[
        "safe"
    ] == "sanctuaries"
    page.say("tick", rule="sanctuaries", on=True)
    assert options(page.set("safe", "3; 14 30")) == {"safe": [3, 14, 30]}
    assert options(page.say("tick", rule="sanctuaries", on=False)) == {}


def test_a_clash_names_the_fields_and_keeps_the_choice_on_the_board():
    page = Page()
    page.say("tick", rule="sanctuaries", on=True)
    page.set("safe", "")
    sheet = page.place("safe", 12)
    assert sheet["clash"] == {
        "title": "“Safe cells” and “Manholes” do not go together.",
        "cause": "Cell 12 is a manhole, so it cannot be safe.",
    }
    assert {field["name"] for field in sheet["fields"] if field["clashes"]} == {"safe", "manholes"}
    assert sheet["file"] is None
    assert sheet["plan"].count("⌂") == 2  # on its cell, and in the key
    assert "Cell 12" in page.say("try", players=["Anna", "Ugo"])["text"]
    assert options(page.place("manholes", 17))["safe"] == [12]


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("rings", "many", "from 2 to 12"),
        ("rings", "1979-05-27", "from 2 to 12"),
        ("blocked", "7, x", "“7, x” is not a list"),
        ("blocked", "91", "no cell 91"),
        ("links", "3-4-5", "such as 16-64"),
        ("links", "3 – 3", "linked to itself"),
        ("citizens", "89", "too small"),
    ],
)
def test_a_wrong_value_stays_in_its_field_with_the_cause(option, text, cause):
    sheet = Page().set(option, text)
    assert cause in sheet["clash"]["cause"]
    assert {field["name"]: field["value"] for field in sheet["fields"]}[option] == text


def test_house_rules_go_together_or_say_why_not():
    page = Page()
    rules = [rule["id"] for rule in page.heard[0]["rules"]]
    sheets = [page.say("tick", rule=rule, on=True) for rule in rules]
    assert all(bool(sheet["clash"]) != bool(sheet["file"]) for sheet in sheets)
    assert sheets[-1]["clash"]


BUNDLED = [game for game in tavoliere.games().values() if game.root.id == "alligators"]


@pytest.mark.parametrize("parent", [game.id for game in BUNDLED if not game.house_rule])
def test_every_variant_takes_every_house_rule_or_marks_the_fields_that_clash(parent):
    page = Page(parent)
    for rule in page.heard[0]["rules"]:
        sheet = page.say("tick", rule=rule["id"], on=True)
        is_marked = any(field["clashes"] for field in sheet["fields"])
        assert bool(sheet["clash"]) == is_marked != bool(sheet["file"]), rule["id"]
        page.say("tick", rule=rule["id"], on=False)


def test_a_solitaire_takes_partners_once_it_has_room_for_them(tmp_path):
    page = Page("night-watch")
    clash = page.say("tick", rule="partners", on=True)["clash"]
    assert clash["title"] == "“Teams” and “Most players” do not go together."
    sheet = page.set("max_players", "4")
    assert sheet["counts"] == [4]
    assert installed(sheet, tmp_path).player_counts() == [4]
    assert Page().open(sheet["file"]["text"])["file"] == sheet["file"]
    assert measured(2, 4, **sheet["draft"])["games"] == 2


def test_an_unticked_house_rule_keeps_its_cells_for_later():
    page = Page()
    page.say("tick", rule="sanctuaries", on=True)
    page.set("safe", "3, 14")
    page.say("tick", rule="sanctuaries", on=False)
    sheet = page.place("blocked", 7)
    assert (options(sheet), sheet["idle"]) == ({"blocked": [7]}, ["safe"])
    page = Page()
    page.say("restore", draft=sheet["draft"])
    sheet = page.say("tick", rule="sanctuaries", on=True)
    assert options(sheet) == {"safe": [3, 14], "blocked": [7]}


def test_a_file_and_a_link_give_back_the_same_variant(tmp_path):
    page = Page("village")
    page.say("label", title=HOSTILE)
    page.say("tick", rule="swarm", on=True)
    page.set("jump", "straight")
    sheet = page.place("links", 2, 20)
    game = installed(sheet, tmp_path)
    assert game.title.startswith("<img src=x")
    assert (game.configure().links, game.configure().jump) == (((2, 20),), "straight")
    assert Page().open(sheet["file"]["text"])["file"] == sheet["file"]
    assert Page().say("import", name="", contents=sheet["file"]["link"])["file"] == sheet["file"]


def test_a_download_spells_out_a_parent_that_is_not_installed(tmp_path):
    rows = "".join(f"{n},red,a,b,c,d{n}\n" for n in range(1, 49))
    (tmp_path / "deck.csv").write_text(f"number,colour,corner1,corner2,corner3,corner4\n{rows}")
    text = (EXAMPLES / "canals.toml").read_text("utf-8") + '\ncards = "deck.csv"\n'
    (parent := tmp_path / "canals.toml").write_text(text, "utf-8")
    sheet = Page(parent).set("dice", "2")
    expected = find_game(parent).configure({"dice": 2})
    assert installed(sheet, tmp_path).configure() == expected
    assert installed(Page().open(sheet["file"]["text"]), tmp_path).configure() == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('extends = "{folder}/real.toml"', "extends: It names another file"),
        ('extends = ["village", "../real.toml"]', "extends: It names another file"),
        ('extends = "alligators"\n[options]\ncards = "{folder}/x.csv"', "cards: It names another"),
        ('extends = "galaxy"', "variant of Roll for the Galaxy"),
        ('extends = "aligators"', 'Did you mean "alligators"'),
        ('extends = "alligators"\n[options]\nrings = 99', "options.rings: It must be"),
        ('extends = "alligators"\nid = "../up"', "id: It must be"),
        ("extends = ", "Line 1 is not valid TOML"),
        ("#" * 2_000_000, "larger than the limit"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_and_the_draft_stays(tmp_path, text, cause):
    (tmp_path / "real.toml").write_text('extends = "alligators"')
    page = Page()
    page.place("blocked", 7)
    assert cause in page.open(text.format(folder=tmp_path.as_posix()))["text"]
    assert options(page.place("blocked", 8)) == {"blocked": [7, 8]}


def test_a_file_from_notepad_opens():
    text = 'title = "Città"\r\nextends = "alligators"\r\n[options]\r\ndice = 2\r\n'
    sheet = Page().open(text.encode("utf-16"))
    assert (sheet["draft"]["title"], options(sheet)) == ("Città", {"dice": 2})


def test_a_link_that_was_cut_short_is_refused():
    page = Page()
    link = page.place("blocked", 7)["file"]["link"]
    for end in range(len(link)):
        assert page.say("import", name="", contents=link[:end])["text"].startswith(
            "The link is dam"
        )


def test_a_title_never_takes_the_id_of_an_installed_game():
    assert Page().say("label", title="Alligatòrs!")["file"]["name"] == "alligators-2.toml"


def test_a_strangers_game_has_a_workshop(install, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(EXAMPLES / "lichen")
    from tavoliere_lichen import LICHEN

    install(LICHEN)
    page = Page("lichen")
    assert "too small" in page.set("cracks", "90")["clash"]["cause"]
    page.set("cracks", "3")
    options = installed(page.place("links", 3, 13), tmp_path).configure()
    assert (options.cracks, 13 in options.board.neighbours[3]) == (3, True)


def test_the_guides_own_option_is_placed_by_taps(install):
    guide = (EXAMPLES.parent / "docs/guides/workshop.md").read_text("utf-8")
    scope = {"__name__": __name__}
    exec(re.search(r"(?s)```python\n(.*?)```", guide)[1], scope)
    drawing = "tavoliere_damabianca.drawing:BoardDrawing"
    changes = {"options": scope["OasisOptions"], "drawing": drawing, "players": (2, 2)}
    install(attrs.evolve(tavoliere.games()["alligators"], id="oasis", **changes))
    sheet = Page("oasis").place("wells", 40)
    assert [tool["label"] for tool in sheet["tools"]] == ["well", "link"]
    assert options(sheet) == {"wells": [40]}
    assert "○" in sheet["plan"]


def test_the_verdict_has_the_labs_figures_and_says_what_they_rest_on():
    village = tavoliere.games()["village"]
    verdict = measured(options={"sides": "1"})
    summary = Simulation(village, games=12, options={"sides": 1}, against=village).run(jobs=1)
    rounds = next(row["values"] for row in verdict["figures"] if row["title"] == "Rounds")
    means = [row.rounds.mean for row in summary.every_row]
    assert [*map(float, rounds)] == pytest.approx(means, abs=0.051)
    # With one step a turn, few citizens are brought home.
    assert re.match("Compared with The Village, it is .*poorer in points", verdict["headline"])
    assert "This rests on 12 games." in verdict["basis"]
    assert "With only 12 games, little can be told from luck." in verdict["findings"]


@pytest.mark.parametrize(
    ("run", "headline"),
    [
        ({"options": {"max_rounds": "999"}}, "no clear difference from The Village"),
        ({"options": {"max_rounds": "1"}}, "do not reach an end"),
        ({"options": {"dice": "2"}, "games": 3}, "Too few games"),
        ({}, "Nothing is changed"),
        ({"options": {"min_players": "1"}, "players": 1}, "no comparison"),
    ],
)
def test_the_verdict_claims_no_more_than_it_knows(run, headline):
    assert headline in measured(**{"games": 10} | run)["headline"]


def test_measuring_stops_once_it_is_sure():
    gift = {"when": "setup", "each": True, "do": [{"points": 50}]}
    verdict = measured(games=3000, written={"rules": [gift]})
    assert "richer in points" in verdict["headline"]
    assert verdict["games"] <= 30 and "stopped early" not in verdict["basis"]


def test_the_best_number_in_a_rule_is_found_and_can_be_used():
    written = {"rules": [{"title": "Dusk", "when": "round_end", "if": {"round": {"min": 4}}}]}
    written["rules"][0]["do"] = [{"end": "points"}]
    sheet = Page().say("restore", draft={"extends": ["alligators"], "written": written})
    dial = {"key": "V1.if.round.min", "label": "The 4 in “Dusk”", "least": 2, "most": 6}
    assert sheet["dials"][0] == dial
    asked = {"question": "balance", "figure": "rounds", "target": 2, "key": dial["key"]}
    asked |= {"least": 1, "most": 3}
    verdict = measured(games=10, asked=asked, extends=["alligators"], written=written)
    assert verdict["headline"] == "The 4 in “Dusk”: 2 gives what you want."
    assert verdict["draft"]["written"]["rules"][0]["if"] == {"round": {"min": 2}}
    assert "from 2 to 20 values" in measured(asked=asked | {"most": 0}, written=written)["text"]


def test_a_role_is_given_to_a_bot():
    cards = [{"title": "King", "do": [{"points": 50}]}, {"title": "Serf", "copies": 99}]
    written = {"decks": {"jobs": {"use": "role", "cards": cards}}}
    sheet = Page().say("restore", draft={"extends": ["alligators"], "written": written})
    assert sheet["things"] == {"king": "King", "serf": "Serf"}
    verdict = measured(asked={"question": "give", "thing": "king"}, written=written)
    assert verdict["headline"].startswith("Holding King from the start changes")


def test_the_question_of_skill_ends_in_a_sentence():
    written = {"rules": [{"when": "stepped", "do": [{"end": "everybody"}]}]}
    verdict = measured(games=10, asked={"question": "skill"}, written=written)
    assert verdict["headline"].startswith("No skill shows")
    assert any(finding.startswith("Lead changes: 0") for finding in verdict["findings"])
