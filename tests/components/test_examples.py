"""The four traditional games have only rules, and get everything else."""

import io
import random
from xml.etree import ElementTree

import pytest
from pettingzoo.test import api_test

import tavoliere as tv
from components.traditional import NAMES, traditional
from tavoliere import Deck
from tavoliere.display import Drawing, Scene
from tavoliere.rl import env
from tavoliere.session import Session
from tavoliere_cli import main
from tavoliere_damabianca.svg import BoardPicture

every_game = pytest.mark.parametrize("name", NAMES)


@pytest.fixture
def game(name, monkeypatch, install):
    game = traditional(name, monkeypatch)
    install(game)
    return game


@every_game
def test_it_has_no_view_redeal_or_presenter(game):
    assert not vars(game.state).keys() & {"view", "redeal"}
    assert not game.table.methods
    assert {game.words, game.controls, game.screen, game.drawing, game.encoding} == {None}


@every_game
def test_a_hint_is_a_legal_move(game):
    match = tv.start(game, options={"size": 4} if game.id == "hex" else {}, seed=1)
    hint = Session(match).seat(0).hint()()
    assert hint.moves[0] in match.moves(0)


@every_game
def test_a_referee_plays_it_to_the_end(game):
    match = tv.start(game, referee=True)
    luck = random.Random(1)
    while match.result is None:
        if match.luck is None:
            match.play(match.to_move[0], luck.choice(match.moves(match.to_move[0])))
        elif isinstance(match.luck.source, Deck):
            match.supply(luck.choice(list(match.luck.source)))
        else:
            match.supply([luck.choice(die.faces) for die in match.luck.source])
    assert match.result.reason != "unfinished"


@every_game
def test_show_draws_it(game, tmp_path, capsys):
    tv.start(game, players=["Anna", "Ugo"], seed=1).save(tmp_path / "game.json")
    assert main(["show", str(tmp_path / "game.json"), "--svg"]) == 0
    assert "Anna" in "".join(ElementTree.fromstring(capsys.readouterr().out).itertext())


@pytest.mark.filterwarnings("ignore::UserWarning")
@every_game
def test_agents_can_play_it(game):
    api_test(env(game), num_cycles=30)


@pytest.mark.parametrize("name", ["briscola"])
def test_the_lesson_is_taught(game, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("4-swords\n2-cups\n1\n"))
    assert main(["learn", "briscola"]) == 0
    assert "by 25 to 0" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("name", ["briscola"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_briscolas_points_make_120(game, players):
    match = tv.start(game, players=players, seed=players)
    while match.result is None:
        match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    assert sum(match.result.scores) == 120


@pytest.mark.parametrize("name", ["draughts"])
def test_an_example_on_the_round_board_has_an_arrow_for_each_jump(game, monkeypatch):
    arrows = []
    monkeypatch.setattr(BoardPicture, "arrow", lambda picture, cells: arrows.append(tuple(cells)))
    match = tv.start(game, position={"players": [{"men": [11]}, {"men": [7, 17, 29, 45]}]})
    before = Scene.of(match)
    match.play(0, "jump 11 23")
    Drawing.of(game).svg(before, match.events())
    assert arrows == [(11, 23), (23, 35)]
