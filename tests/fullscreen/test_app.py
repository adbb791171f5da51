"""What the full screen does for any game."""

import asyncio
import re
import threading
from pathlib import Path

import attrs
import pytest
from textual.events import Click, MouseDown, MouseMove
from textual.geometry import Offset

from fullscreen.driving import piloted, session_at, sitting
from tavoliere import Game, Match, Rules, ScoreSheet, State, in_turn, phase, rounds
from tavoliere.display import Gesture
from tavoliere_alligators import ALLIGATORS
from tavoliere_cli.fullscreen.dialogs import Curtain
from tavoliere_cli.sessions import new_session
from tavoliere_damabianca import Overlay

WALK = {"citizens": [70], "players": [{"column": [13]}, {"column": [77]}]}
RESCUE = {"citizens": [70], "players": [{"column": [15, 14]}, {"column": [77]}]}


def town(position=WALK, players=("Anna", "Ugo"), game="alligators", **start):
    start = {"dice": [2, 2], "options": {"citizens": 1}} | start
    return session_at(game, list(players), position=position, **start)


def column(person, seat=0):
    return person.match.view()["players"][seat]["column"]


@piloted
async def test_a_click_shows_the_path_and_a_second_walks_it_and_undo_takes_it_all_back():
    async with sitting(town()) as person:
        assert "○8" in person.sees and "○3" not in person.sees
        await person.click_spot("3")
        assert "¹8" in person.sees and "A3" in person.sees
        assert column(person) == [13]
        await person.click_spot("3")
        assert column(person) == [3]
        await person.press("u")
        assert "The last move was made by Anna" in person.sees
        await person.press("enter")
        assert (column(person), person.match.view()["steps"]) == ([13], 2)


@piloted
async def test_steps_can_be_taken_one_at_a_time_and_taken_back():
    async with sitting(town()) as person:
        await person.press("8", "enter")
        assert "A8" in person.sees
        await person.press("escape", "1", "4", "enter", "9", "enter", "enter")
        assert [it.value for it in person.match.history if it.given] == ["to 14", "to 9"]


@piloted
async def test_a_far_cell_is_typed_and_a_refused_one_gives_its_rule():
    async with sitting(town()) as person:
        await person.press("4", "0", "enter")
        await person.pilot.pause()
        assert "(A7)" in person.sees
        await person.press("1", "9", "enter", "enter")
        assert [it.value for it in person.match.history if it.given] == ["to 14", "to 19"]


@piloted
async def test_the_mouse_drags_a_piece_along_and_plays_nothing():
    async with sitting(town()) as person:
        picture = person.screen.picture
        for kind, cell in ((MouseDown, "13"), (MouseMove, "14"), (MouseMove, "9"), (Click, "9")):
            x, y = picture.spots[cell].offset + picture.gutter.top_left
            picture.post_message(kind(picture, x, y, 0, 0, 1, False, False, False))
            await person.pilot.pause()
        assert (person.menu[0], column(person)) == ("Confirm: go to 9", [13])


@piloted
async def test_undo_in_a_half_made_walk_takes_back_a_step():
    async with sitting(town()) as person:
        await person.press("8", "enter", "u")
        assert "A13" in person.sees and "nothing to undo" not in person.sees


@piloted
async def test_a_number_in_a_label_is_not_shown_twice_and_a_cut_label_is_spelt_out():
    async with sitting(town(WALK | {"alligators": [[3]]}, dice=[1])) as person:
        assert "Step to 8 (in an alligator's path)" in person.menu
    world = "lost-alien-battle-fleet"
    player = {"workers": {"ship": ["home"]}, "tableau": [world], "goods": {world: ["alien"]}}
    position = {"phase": "ship", "players": [player, {}]}
    session = session_at("galaxy", ["Anna", "@random"], position=position)
    async with sitting(session, size=(60, 24)) as person:
        assert re.search(r"Trade .*…: \+\$6", person.sees)  # the payoff is kept
        assert "Lost Alien Battle Fleet: +$6" in " ".join(person.screen.note.text.split())


@pytest.mark.parametrize(("game", "sign"), [("alligators", "18! 23×"), ("galaxy", "[R]$4/★2")])
@piloted
async def test_the_help_explains_the_signs_and_the_keys_in_a_small_window(game, sign):
    async with sitting(session_at(game, ["Anna", "@random"], seed=1)) as person:
        await person.click_spot("help", person.screen.keys)
        assert sign in person.sees
        await person.press("enter")
        assert "Highlight a move in the menu" in person.sees and "Leave. The game" in person.sees


@piloted
async def test_the_bar_offers_no_letter_keys_while_they_would_be_typed():
    async with sitting(town(dice=[], referee=True)) as person:
        assert "Undo" not in person.screen.keys.text
        await person.click_spot("back", person.screen.keys)
        assert "Undo" in person.screen.keys.text and "Hint" not in person.screen.keys.text


@piloted
async def test_a_large_die_is_picked_up_by_a_click():
    player = {"workers": {"ship": ["rare"], "settle": ["home"]}}
    position = {"phase": "assign", "players": [player, {}]}
    session = session_at("galaxy", ["Anna", "@random"], position=position)
    async with sitting(session, size=(140, 45)) as person:
        picture = person.screen.picture
        row = next(row for row, line in enumerate(picture.text.splitlines()) if "[R]" in line)
        letter = Offset(picture.text.splitlines()[row].index("[R]") + 1, row)
        corner = letter - (2, 1)  # the die is five columns by three rows
        await person.pilot.click(offset=picture.content_region.offset + corner)
        await person.wait()
        assert "►R◄" in person.sees


@piloted
async def test_nobody_sees_the_secrets_of_another_in_the_picture_or_the_log():
    session = session_at("galaxy", ["Anna", "Ugo"], seed=1)
    faces = session.match.options.tile_set.faces
    anna, ugo = ([faces[it].name for it in p["hand"]] for p in session.match.view()["players"])
    async with sitting(session) as person:
        for own, other in ((anna, ugo), (ugo, anna)):
            await person.press("escape")
            assert isinstance(person.screen, Curtain)
            assert not any(name in person.sees for name in own)
            await person.press("enter", "l")
            log = " ".join(person.screen.body.text.split())
            assert all(name in log for name in own)
            assert not any(f"draws {name}" in log for name in other)
            await person.press("escape", "enter")
        # Ugo has the keyboard, so he assigns first.
        assert "Ugo rolls" in person.screen.story.text
        assert "Anna rolls" not in person.screen.story.text


@piloted
async def test_an_undo_at_the_curtain_shows_nobody_the_last_mover_s_secrets():
    session = session_at("galaxy", ["Anna", "Ugo"], seed=1)
    async with sitting(session) as person:
        await person.press("enter", "enter")
        assert "Pass the keyboard to Ugo" in person.sees
        await person.click_line("Undo")
        # The tiles that Anna has placed lie face up, so Ugo may have seen them.
        assert "Something that was secret" in person.sees and "Drawn" not in person.sees
        await person.click_line("Undo anyway")
        assert person.match.to_move == [0, 1]
        assert "Pass the keyboard to Anna" in person.sees and "Drawn" not in person.sees
        await person.press("enter")
        assert "Anna: Choose one face" in person.sees


@piloted
async def test_undo_stops_the_bots_that_follow_the_move():
    async with sitting(town(players=["Anna", "@random"]), pace=100) as person:
        await person.pilot.press("3", "enter", "enter")
        assert "@random is playing" in person.sees
        await person.pilot.press("u")
        await person.press("enter")
        assert (column(person, 0), column(person, 1)) == ([13], [77])
        assert "Anna: You rolled [2]. 2 steps" in person.sees


@piloted
async def test_the_screen_answers_while_a_bot_thinks(monkeypatch):
    thought, think = threading.Event(), Match.suggest
    monkeypatch.setattr(Match, "suggest", lambda *args: thought.wait(20) and think(*args))
    async with sitting(town(players=["@random", "Anna"]), pace=0.001) as person:
        await person.pilot.press("r")
        assert "Next rule" in person.sees
        await person.pilot.press("escape")
        assert "@random is playing" in person.sees
        thought.set()
        await person.wait()
        assert "Anna: You rolled [2]. 2 steps" in person.sees


@piloted
async def test_bots_wait_to_be_followed_until_space_skips_them():
    async with sitting(town(players=["@random", "Anna"]), pace=100) as person:
        await asyncio.sleep(0.2)
        assert column(person) == [13]
        await person.press("space")
        assert person.match.to_move == [1]


@piloted
async def test_a_referee_types_or_clicks_the_luck_and_a_walk_goes_on_after_its_draw():
    session = town(RESCUE, dice=[], referee=True, options={"citizens": 2})
    async with sitting(session) as person:
        await person.type("9")
        await person.type("8")
        assert person.sees.count("cannot show") == 1 and 'show "8"' in person.screen.note.text
        await person.press("2", "enter")
        await person.click_spot("14")
        await person.click_line("Step to 10")
        await person.click_line("Confirm")
        assert "Draw a card" in person.sees
        await person.click_spot("33")
        await person.click_spot("33")
        anna = person.match.view()["players"][0]
        assert (anna["saved"], anna["hand"]) == (1, [33])
        assert person.match.luck.seat == 1


@piloted
async def test_a_refusal_goes_once_a_line_is_accepted():
    session = session_at("alligators", ["Anna", "Ugo"], referee=True)
    async with sitting(session) as person:
        await person.type("99")
        assert "99 cannot be drawn" in person.sees
        await person.type("30")
        assert "99 cannot be drawn" not in person.sees
        assert "A citizen is stranded on 30." in person.sees


@piloted
async def test_the_rule_the_hint_typing_and_a_name_that_looks_like_markup():
    async with sitting(town(players=["[b]Anna[/b]", "Ugo"]), size=(140, 45)) as person:
        await person.press("r")
        assert "A7" in person.screen.body.text
        await person.press("escape", "n")
        await person.type("[red]Nemo\x1b")
        assert "[b]Anna[/b]" in person.sees and "[red]Nemo\\x1b" in person.sees
        await person.press("t")
        await person.type("to 70")
        assert "A8" in person.sees
        await person.press("escape", "h", "h")
        assert sum("Hint" in line for line in person.menu) == 1
        await person.press("enter")
        assert person.match.to_move == [1]  # the hint was the whole walk


@piloted
async def test_a_tile_explains_itself_to_the_arrows_and_the_mouse_at_any_size():
    player = {"tableau": ["public-works"], "cup": ["home"]}
    position = {"players": [player, {"tableau": ["gem-world"], "cup": ["home"]}]}
    async with sitting(session_at("galaxy", ["Anna", "@random"], position=position)) as person:
        await person.press("tab", "down", "down")  # by way of the cup
        assert "Public Works (Development" in person.screen.note.text
        for size in ((20, 6), (140, 45), (80, 24)):
            await person.pilot.resize_terminal(*size)
            await person.press("escape")
        await person.click_spot("tile gem-world")
        assert "Gem World (Novelty world" in person.sees
        assert "Anna — 1 point · $1" in person.sees


@pytest.mark.parametrize(("game", "players"), [("alligators", 6), ("galaxy", 5)])
@piloted
async def test_the_arrows_can_reach_every_spot(game, players):
    session = session_at(game, ["Anna", *["@random"] * (players - 1)], seed=2)
    while session.match.round < 4:
        seat = session.match.to_move[0]
        session.match.play(seat, session.match.suggest(seat))
    async with sitting(session) as person:
        picture, spots = person.screen.picture, person.screen._worth_a_look()
        reached = spots[:1]
        for spot in reached:
            ways = (picture.towards(spot, *it, spots) for it in ((0, 1), (0, -1), (1, 0), (-1, 0)))
            reached += {*ways} - {*reached, None}
        assert len(spots) > 20 and sorted(reached) == sorted(spots)


@piloted
async def test_the_start_screen_sets_up_a_game_and_offers_it_again():
    async with sitting() as person:
        await person.click_line("Quiet Streets")
        person.screen.query_one("#name-0").value = "Anna"
        person.screen.query_one("#option-citizens").value = "lots"
        await person.press("enter")
        assert "Look again at “Citizens in town”" in person.sees and not person.at_table
        person.screen.query_one("#option-citizens").value = "5"
        await person.press("enter")
        assert (person.match.game.id, person.match.options.citizens) == ("quiet-streets", 5)
        assert person.match.names[0] == "Anna"
        path = person.app.session.storage.path
        await person.press("q", "down", "enter")
        assert "Go on with Quiet Streets" in person.menu[0]
        await person.press("enter")
        assert person.at_table and person.app.session.storage.path == path


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
@piloted
async def test_a_finished_game_has_a_replay_and_a_rematch(game):
    session = new_session(game, ["@random", "@random"], seed=1, options={"max_rounds": 2})
    async with sitting(session) as person:
        moves = sum(entry.given for entry in session.match.history)
        await person.click_line("Replay")
        await person.press("right", "right", "left")
        assert f"move 1 of {moves}" in person.sees
        await person.click_line("Next round")
        assert "Round 2" in person.sees
        await person.press("q")
        assert "Replay: move" not in person.sees
        await person.click_line("Rematch")
        assert person.app.session is not session
        assert person.match.options == session.match.options
        assert person.match.players == session.match.players


rules = Rules(__name__)
TAKE = rules.move("take {count}", None, "Take {count}", count=int)
EMPTY = rules.ending("empty", None, "The heap is gone.")


@attrs.define
class Heap(State):
    stones: int = 4
    last: int = 0

    def score(self):
        sheet = ScoreSheet(self.seats)
        sheet.add("Last stone", (int(seat == self.last) for seat in range(self.seats)))
        return sheet


@rules.choice(None, "Take some stones.")
def take(heap, seat):
    return [TAKE[count] for count in (1, 2) if count <= heap.stones]


@rules.on(take, TAKE)
def take_stones(heap, seat, count):
    heap.stones, heap.last = heap.stones - count, seat
    return None if heap.stones else [EMPTY()]


HEAP = Game(
    id="heap", title="Heap", rules=rules, state=Heap, flow=rounds(phase("taking", in_turn(take)))
)


@piloted
async def test_a_game_with_no_screen_is_played_from_its_list_of_moves():
    async with sitting(session_at(HEAP, ["Anna", "Ugo"])) as person:
        assert "Stones: 4" in person.sees
        await person.press("down", "enter")
        await person.click_line("Take 2")
        assert "The heap is gone. Ugo wins." in person.sees


@piloted
async def test_the_screen_in_the_manual_makes_stones_clickable():
    page = (Path(__file__).parents[2] / "docs" / "full-screen.md").read_text("utf-8")
    example = {}
    exec(page.split("```python")[1].split("```")[0], example)
    game = attrs.evolve(HEAP, screen=example["HeapScreen"], controls=example["HeapControls"])
    async with sitting(session_at(game, 2)) as person:
        await person.click_spot("stone 2")
        await person.click_spot("stone 2")
        assert person.sees.count("●") == 2


@piloted
async def test_controls_that_paint_their_own_picture_are_obeyed():
    class Homing(ALLIGATORS.load("controls")):
        def gesture(self, scene, imagined):
            walk = self.offer(scene.moves[0], scene)
            offer = walk._replace(label="Home", picture=lambda *size: "A map")
            return Gesture([offer], "Where to?")

    async with sitting(town(game=attrs.evolve(ALLIGATORS, controls=Homing))) as person:
        assert all(it in person.sees for it in ("Home", "A map", "Where to?"))
        await person.press("enter")
        assert column(person) != [13]


extra = Rules(__name__)
DIG = extra.move("dig {cell}", None, "Dig up {cell}", cell=int)


class Holes(Overlay):
    symbol, label = "o", "hole"


@extra.override("walk")
def walk_or_dig(walk, town, seat, may_reverse):
    return [*walk(town, seat, may_reverse), DIG[40]]


@extra.on("walk", DIG)
def dig(town, seat, may_reverse, cell):
    town.part(Holes).cells.add(cell)


@piloted
async def test_the_moves_and_marks_of_a_variant_are_on_the_screen():
    game = ALLIGATORS.extend(id="dig", title="Dig", rules=extra, parts={"holes": Holes})
    async with sitting(town(game=game)) as person:
        await person.click_spot("40")
        await person.click_spot("40")
        assert "40o" in person.sees and "o hole" in person.sees
        await person.press("m")
        assert len(person.menu) == len(person.match.moves(1))


@pytest.mark.parametrize("on_picture", [False, True])
@piloted
async def test_a_double_click_plays_one_move(on_picture):
    anna = {"workers": {"explore": ["home"] * 3}}
    position = {"phase": "explore", "players": [anna, {}]}
    async with sitting(session_at("galaxy", ["Anna", "@random"], position=position)) as person:
        await person.press("down")
        screen = person.screen
        place = screen.menu.content_region.offset + Offset(4, 1)
        if on_picture:
            place = (
                screen.picture.content_region.offset
                + screen.picture.spots["die home@explore"].offset
            )
        await person.pilot.click(offset=place, times=2)
        await person.wait()
        assert [it.value for it in person.match.history if it.given] == ["stock home"]


@piloted
async def test_leaving_says_only_what_is_true_of_the_save(tmp_path, monkeypatch):
    (blocked := tmp_path / "blocked").write_text("a file, where a folder should be")
    monkeypatch.setenv("TAVOLIERE_HOME", str(blocked))
    async with sitting(
        new_session("alligators", ["A", "@random"], save=blocked / "g.json")
    ) as person:
        await person.press("q")
        assert "is not saved" in person.screen.body.text
        monkeypatch.setenv("TAVOLIERE_HOME", str(tmp_path))
        await person.press("escape", "q")
        (kept,) = tmp_path.glob("saves/*.json")
        assert f"savedin{kept}" in "".join(person.screen.body.text.split())


@piloted
async def test_house_rules_are_ticked_with_the_arrows_and_a_clash_is_taken_back():
    async with sitting() as person:
        assert "Partners" not in person.sees
        await person.press("enter", *["down"] * 7, "space")
        assert "[x] Partners" in person.sees and "Seat 4" in person.sees
        await person.press("down", "space")
        assert "[ ] All Together" in person.sees
        await person.press("down", "space", *["up"] * 10, "enter")
        assert (person.match.game.id, len(person.match.players)) == ("partners+sanctuaries", 4)
