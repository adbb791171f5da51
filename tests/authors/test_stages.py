"""Long lists of moves, asked a gap at a time. In Skirmish, Anna on 3 faces 8 and 88."""

import io

import attrs
import pytest

import tavoliere as tv
from authors.skirmish import ATTACK, SKIRMISH, STOP
from fullscreen.driving import piloted, sitting
from tavoliere.display import Controls, Scene, Stage
from tavoliere.language import speaking
from tavoliere.session import Session
from tavoliere.session.menu import Menu
from tavoliere_cli.linemode.game import play_at_prompt
from tavoliere_cli.linemode.stages import asked, path_of_number
from tavoliere_cli.linemode.terminal import Terminal
from tavoliere_damabianca.controls import BoardControls


def start(game=SKIRMISH):
    return tv.start(game, players=["Anna", "Ugo"])


def menu(game=SKIRMISH, moves=None, controls=None):
    match = start(game)
    scene = Scene.of(match, 0)._replace(moves=moves or match.moves(0))
    return Menu((controls or Controls.of(game)).gesture(scene, match))


def tapped(at, spot):
    at.tap([spot])
    return at.offer(at.highlighted)


def reachable(gesture):
    return [it for o in gesture.offers for it in (reachable(o.then()) if o.then else o.moves)]


def test_an_attack_is_from_where_to_where_and_how_many():
    at = menu()
    assert [it.label for it in at.offers] == ["Attack from … to … with …", "Stop attacking"]
    at.follow(0)
    assert at.gesture.question.endswith("From where?")
    assert len(at.gesture.picture.lit) == 45
    at.tap(["3"])
    assert at.gesture.question == "Attack from 3. To where?"
    assert (at.gesture.picture.picked, at.gesture.picture.lit) == (("3",), ("8", "88"))
    at.tap(["88"])
    at.back()
    at.tap(["8"])
    assert at.gesture.question.endswith("How many?")
    assert (at.gesture.picture.picked, at.gesture.picture.lit) == (("3", "8"), ())
    assert {it.spot for it in at.offers} == {None}
    assert [it.moves for it in at.offers if it.key == "4"] == [("attack 3 8 4",)]


def test_the_stages_reach_each_move_once():
    assert sorted(reachable(menu().gesture)) == sorted(start().moves(0))


def test_a_single_answer_is_skipped_but_the_last_cell_is_pointed_at():
    at = menu(moves=[ATTACK[13, 18, armies] for armies in range(1, 20)])
    assert (at.gesture.picture.picked, at.gesture.picture.lit) == (("13",), ("18",))
    at = menu(moves=[ATTACK[cell, cell + 5, 1] for cell in range(10, 30)])
    at.tap(["13"])
    assert tapped(at, "18").moves == ("attack 13 18 1",)


def test_a_short_menu_with_no_board_is_whole():
    moves = [*(ATTACK[13, 18, armies] for armies in range(1, 12)), STOP[()]]
    at = menu(attrs.evolve(SKIRMISH, screen=None), moves)
    assert [it.moves[0] for it in at.offers] == moves


@pytest.mark.parametrize(("source", "target"), [(13, 18), (1, 2), (2, 1)])
def test_even_a_single_attack_is_pointed_out(source, target):
    at = menu(moves=[ATTACK[source, target, 1], STOP[()]])
    at.follow(0)
    assert (at.gesture.picture.picked, at.gesture.picture.lit) == ((str(source),), (str(target),))
    assert tapped(at, str(target)).moves == (ATTACK[source, target, 1],)


def test_a_cell_that_the_first_menu_lights_can_be_clicked():
    at = menu()
    at.highlight(0)
    at.tap(["8"])  # it is Ugo's
    assert not at.path
    at.highlight(0)
    at.tap(["3"])
    assert (at.gesture.picture.picked, at.gesture.picture.lit) == (("3",), ("8", "88"))


def test_the_question_is_asked_even_with_one_kind_of_move():
    question = menu(moves=start().moves(0)[:-1]).gesture.question
    assert question == "Do you attack? From where?"


@pytest.mark.parametrize(
    ("gaps", "values", "questions"),
    [
        ("da a n", [(13, 14, 1), (20, 25, 2)], ["From where?", "To where?", "How many?"]),
        ("target source", [(40, 7), (9, 70)], ["To where?", "From where?"]),
        ("cell armies", [(1, 2), (2, 3)], ["Where?", "How many?"]),
        ("card target", [(40, 1), (17, 2)], ["Which card?", "Which target?"]),
        ("home_cell to", [(1, 100), (2, 200)], ["Where?", "Which to?"]),
    ],
)
def test_only_cells_are_pointed_at(gaps, values, questions):
    notation = "go " + " ".join(f"{{{gap}}}" for gap in gaps.split())
    kind = tv.Rules(__name__).move(notation, **dict.fromkeys(gaps.split(), int))
    stages = BoardControls(SKIRMISH, SKIRMISH.configure()).stages([kind[it] for it in values])
    assert [it.question for it in stages] == questions
    assert [it.pointed for it in stages] == ["here" in it for it in questions]


def test_the_questions_in_italian():
    with speaking("it"):
        stages = BoardControls(SKIRMISH, SKIRMISH.configure()).stages(start().moves(0)[:-1])
    assert [it.question for it in stages] == ["Da dove?", "Verso dove?", "Che quantità?"]


def test_a_game_with_no_board_is_asked_by_menus():
    at = menu(attrs.evolve(SKIRMISH, screen=None))
    at.follow(0)
    assert at.gesture.question.endswith("Which source?")
    assert {it.spot for it in at.offers} == {None}


def test_an_author_may_order_and_word_the_stages():
    class Backwards(BoardControls):
        def stages(self, moves):
            return [Stage("armies", "How bold?"), *super().stages(moves)[:2]]

    moves = start().moves(0)[:-1]
    at = menu(moves=moves, controls=Backwards(SKIRMISH, SKIRMISH.configure()))
    assert at.gesture.question.endswith("How bold?")
    assert sorted(reachable(at.gesture)) == sorted(moves)


@pytest.mark.parametrize("base", [BoardControls, Controls])
@pytest.mark.parametrize("method", ["offer", "gesture"])
def test_whoever_overrides_offers_gets_one_for_each_move(base, method):
    own = type("Own", (base,), {method: lambda *args: getattr(base, method)(*args)})
    at = menu(controls=own(SKIRMISH, SKIRMISH.configure()))
    assert [it.moves[0] for it in at.offers] == start().moves(0)


@pytest.mark.parametrize(
    "typed",
    [
        ["attack", "3", "1", "88", "back", "8", "4"],
        ["ATTACK  3", "8", "4"],
        ["attack 3 8", "9", "4"],
        ["attack", "13", "attack 3 8 4"],
        ["attack 3 8 4"],
        ["3", "8", "4"],
        ["8", "moves", "hint", "3", "8", "4"],  # 8 is Ugo's
        [f"{start().moves(0).index('attack 3 8 4') + 1})"],
    ],
)
def test_an_attack_at_the_prompt(typed, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed) + "\n"))
    session, terminal = Session(start()), Terminal()
    terminal.has_person = True
    with pytest.raises(EOFError):
        play_at_prompt(session, terminal)
    armies = session.match.state.armies
    assert (armies[3], armies[8], session.match.to_move) == (13 - 4, 4, [1])
    first = capsys.readouterr().out.partition("Anna> ")[0]
    assert "attack SOURCE TARGET ARMIES" in first
    assert len(first.strip().splitlines()) < 24


def test_a_bare_number_never_plays_a_move_and_never_guesses_its_kind():
    march = tv.Rules(__name__).move("march {source} {target}", source=int, target=int)
    at = menu(moves=[ATTACK[3, 8, 1], ATTACK[13, 18, 1], march[3, 4], STOP[()]])
    at.open(path_of_number("13", at))
    assert asked(at).stage.gap == "target"
    with pytest.raises(tv.TavoliereError, match="attack 3, march 3"):
        path_of_number("3", at)
    with pytest.raises(tv.TavoliereError, match=r"No move starts with 4.* attack, march, stop"):
        path_of_number("4", at)


def test_a_scripts_number_is_a_place_in_the_list_of_moves(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("2\n"))
    session, twin = Session(start()), start()
    twin.play(0, twin.moves(0)[1])
    with pytest.raises(EOFError):
        play_at_prompt(session, Terminal())
    assert session.match.state.armies == twin.state.armies


@piloted
async def test_an_attack_with_the_mouse():
    async with sitting(Session(start()), (120, 40)) as anna:
        await anna.click_line("Attack")
        await anna.click_spot("3")
        await anna.click_spot("8")
        await anna.click_line("with 4")
        assert (anna.match.state.armies[8], anna.match.state.owners[8]) == (4, 0)
        assert all(line in anna.sees for line in anna.screen.picture.text.splitlines())
