"""Pictures, controls and encodings follow from the fields' and the gaps' types."""

import re
from xml.etree import ElementTree

import attrs
import pytest
from rich.console import Console

import tavoliere as tv
from components.parlour import NAMES, PARLOUR, TAVERN, parlour
from tavoliere import PUBLIC, Rules, fixed
from tavoliere.components import (
    FRENCH,
    ITALIAN,
    CardFace,
    HexGrid,
    Pack,
    SquareGrid,
    border,
    distances,
    groups,
    shortest_path,
    walks,
)
from tavoliere.display import Controls, Drawing, Preview, Scene, Screen
from tavoliere.display.tabletop.cards import card_piece
from tavoliere.language import speaking
from tavoliere.session import Session
from tavoliere.session.menu import Menu
from tavoliere_damabianca import Board, BoardOptions


def panels(match, seat):
    laid_out = Drawing.of(match.game).panels(Preview(Scene.of(match, seat)))
    return {panel.name: panel for panel in laid_out}


def trays(panel):
    return {tray.title: [piece.name for piece in tray.pieces] for row in panel.rows for tray in row}


def in_a_terminal(match, seat, width=80, height=17):
    return Screen.of(match.game).picture(Scene.of(match, seat), width, height)


def menu_of(match, seat=0):
    return Menu(Session(match).seat(seat).gesture())


def test_the_table_and_the_players_are_laid_out():
    match = parlour("play 2-clubs", "steal", heap=["7-clubs", "8-clubs"], draws=["4-clubs"])
    shown = panels(match, 0)
    assert trays(shown["table"]) == {
        "Stock": ["44 cards"],
        "Heap": ["1 card", "The eight of clubs"],
        "Anna": ["The two of clubs"],
        "Ugo": ["No cards"],
        "Bea": ["No cards"],
    }
    assert shown["table"].facts == ["Last thief: Ugo"]
    assert trays(shown["player 0"]) == {"Hand": ["The ace of hearts"], "Chips": ["1"]}
    assert shown["player 1"].facts == ["0 points", "Hand: 3 cards", "Chips: 0"]
    assert not shown["player 1"].rows


def test_no_picture_shows_a_hidden_card_an_internal_field_or_secret_points():
    match = parlour("play 2-clubs")
    for onlooker in (1, PUBLIC):
        scene = Scene.of(match, onlooker)
        drawn = Drawing.of(PARLOUR).svg(scene) + repr(panels(match, onlooker))
        drawn += in_a_terminal(match, onlooker).plain
        assert not re.search("(?i)hearts|♥|moves.made", drawn)
        assert scene.scores[0] == 1  # and 1 more for her ace


def test_the_last_card_played_is_marked():
    (row,) = panels(parlour("play 2-clubs", "play 3-clubs"), 2)["table"].rows[1:]
    assert [piece.name for tray in row for piece in tray.pieces if piece.marked] == [
        "The three of clubs"
    ]


@pytest.mark.parametrize(("width", "height"), [(80, 17), (40, 12), (160, 50)])
def test_a_terminals_picture_fits_and_its_own_cards_are_spots(width, height):
    picture = in_a_terminal(parlour(), 0, width, height)
    lines = picture.plain.splitlines()
    assert len(lines) <= height and max(map(len, lines)) <= width
    spots = {part.style.meta.get("spot") for part in picture.render(Console()) if part.style}
    assert spots - {None} == {"card 2-clubs", "card ace-hearts"}


def test_names_stay_text():
    names = ["<b>&[red]x", "\x1b[2J"]
    match = tv.start(PARLOUR, players=names)
    svg = ElementTree.fromstring(Drawing.of(PARLOUR).svg(Scene.of(match, 0)))
    assert names[0] in "".join(svg.itertext())
    assert names[0] in in_a_terminal(match, 0).plain
    assert "\x1b" not in in_a_terminal(match, 0).plain


@pytest.mark.parametrize(("pack", "size"), [(FRENCH, 52), (ITALIAN, 40)])
def test_every_card_has_a_face_of_its_own(pack, size):
    pieces = [card_piece(pack, key, None, PARLOUR.gettext) for key in pack.keys]
    for part in ("name", "svg", "glyph"):
        assert len({repr(getattr(piece, part)) for piece in pieces}) == size


def test_cards_are_named_in_italian_and_a_games_own_by_their_titles():
    with speaking("it"):
        assert ITALIAN.name("ace-coins", None, PARLOUR.gettext) == "l'asso di denari"
    own = Pack([CardFace("fire", "the <fire>", colour="red", symbol="▲")])
    piece = card_piece(own, "fire", None, PARLOUR.gettext)
    assert "▲" in piece.glyph.text
    assert "the <fire>" in " ".join(ElementTree.fromstring(piece.svg).itertext())


def test_a_tap_on_a_card_offers_all_that_can_be_done_with_it():
    menu = menu_of(parlour())
    menu.tap(["card ace-hearts"])
    assert {menu.offers[place].label for place in menu.shortlist} == {
        "Bury the ace of hearts",
        "Discard the ace of hearts",
        "Show the ace of hearts",
        "Give the ace of hearts to …",
        "Pick the ace of hearts",
    }


def test_a_seat_is_asked_for_by_name():
    menu = menu_of(parlour())
    menu.follow([offer.label for offer in menu.offers].index("Give the two of clubs to …"))
    assert menu.gesture.question == "Give the two of clubs. Which player?"
    assert [offer.moves for offer in menu.offers] == [("give 2-clubs 1",), ("give 2-clubs 2",)]
    assert menu.offers[1].label == "Give the two of clubs to Bea"


def test_dice_are_picked_and_put_back_by_taps():
    menu = menu_of(tv.start(TAVERN, players=NAMES[:2], dice=[5, 2, 5]))
    menu.follow([offer.label for offer in menu.offers].index("Pick 5"))
    menu.tap(["die 2"])
    menu.tap(["die 3"])
    assert menu.offers[0].moves == ("reroll 2 5 5",)
    menu.tap(["die 1"])
    assert (menu.offers[0].moves, menu.held) == (("reroll 2 5",), ("die 2", "die 3"))
    menu.tap(["die 3"])
    menu.tap(["die 2"])
    assert not menu.held
    assert menu.offers[0].moves == ("uncover 2",)


def test_a_tap_on_a_card_that_cannot_be_played_is_explained():
    match = parlour("play 2-clubs")
    seat = Session(match).seat(1)
    assert seat.refusal("card 2-clubs", seat.gesture()).reason.endswith("is not possible now.")
    assert Controls.of(PARLOUR).explain("card 2-clubs", seat.scene) == "The two of clubs."


def test_a_list_gap_takes_a_list():
    rules = Rules(__name__)
    path = rules.move("path {cells}", cells=list)
    words = rules.move("say {count} {words}", count=int, words=list[str])
    assert path[[3, 1]] is path[3, 1] is path.parse("path 3 1")
    assert words[2, ["b", "a"]] == "say 2 b a"
    assert words.parse("say 2 b a").args == (2, ("b", "a"))


@pytest.mark.parametrize("game", [PARLOUR, TAVERN], ids=["cards", "dice"])
def test_learning_agents_get_an_encoding(game, install):
    from pettingzoo.test import api_test

    install(game)
    api_test(tv.rl.env(game, players=3), num_cycles=60)


def test_an_observation_holds_ones_own_hand_first_and_no_other(install):
    env = tv.rl.env(PARLOUR)
    env.reset(seed=1)
    blocks, match = env.unwrapped.blocks, env.unwrapped.match
    numbers = env.observe("player_1")["observation"]
    size, *cards = numbers[blocks["players[+0].hand"]]
    held = {card for card, count in zip(FRENCH.keys, cards, strict=True) if count}
    assert (size, held) == (3, set(match.state.players[1].hand))
    assert list(numbers[blocks["players[+1].hand"]]) == [3] + [0] * 52


def test_routes_and_regions_work_on_a_square_grid():
    board = SquareGrid(3, 3)
    assert shortest_path(board, "a1", ["c1"], obstacles={"b1"}) == ("a1", "a2", "b2", "c2", "c1")
    assert distances(board, ["a1"])["c3"] == 4
    assert sorted(walk[-1] for walk in walks(board, "a1", 2)) == ["a3", "b2", "b2", "c1"]
    assert groups(board, ["a1", "b2", "c2"]) == [["b2", "c2"], ["a1"]]
    assert len(groups(SquareGrid(3, 3, diagonals=True), ["a1", "b2", "c2"])) == 1
    assert border(board, ["a1", "b1"]) == ["c1", "a2", "b2"]


def test_a_hexagon_has_six_neighbours_and_lines_through_them():
    board = HexGrid(4, 4)
    assert [len(board.neighbours[cell]) for cell in ("a1", "d1", "b1", "b2")] == [2, 3, 4, 6]
    assert board.line("d1", "c2") == ["c2", "b3", "a4"]
    assert (board.edge("left"), board.edge("bottom")[0]) == (["a1", "a2", "a3", "a4"], "a4")


def test_the_round_board_has_diagonal_steps_and_lines():
    board = Board.of(opposites=False)
    assert (board.diagonal_steps(1), board.diagonal_steps(13)) == ((7, 87), (7, 9, 17, 19))
    assert board.line(1, 7) == [7, 13, 19, 25]
    assert board.line(1, 87) == [87, 83, 79, 75]
    assert board.line(1, 6) == list(range(6, 90, 5))  # once round the ring


def test_a_game_can_leave_out_inherited_options():
    @attrs.frozen(slots=False, kw_only=True)
    class Unlinked(BoardOptions):
        links: tuple[tuple[int, int], ...] = fixed(())

    game = attrs.evolve(
        PARLOUR, options=Unlinked, drawing="tavoliere_damabianca.drawing:BoardDrawing"
    )
    assert "links" not in game.declared_options
    assert Drawing.of(game).placements() == []
    assert game.configure({"links": []}).links == ()  # as an older save has it
    with pytest.raises(tv.BadData, match="no such option"):
        game.configure({"links": [[1, 50]]})
