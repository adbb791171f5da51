"""Pictures, controls and encodings follow from the fields' and the gaps' types."""

import re
from typing import Annotated
from xml.etree import ElementTree

import attrs
import pytest
from rich.console import Console

import tavoliere as tv
from components.parlour import NAMES, PARLOUR, TAVERN, Colour, parlour, small_game
from tavoliere import PUBLIC, Deck, Rules, fixed
from tavoliere.components import (
    D6,
    FRENCH,
    ITALIAN,
    CardFace,
    Discards,
    Hand,
    HexGrid,
    Pack,
    Pieces,
    Screened,
    SquareGrid,
    Stack,
    border,
    distances,
    groups,
    shortest_path,
    walks,
)
from tavoliere.display import Controls, Drawing, Preview, Scene, Screen
from tavoliere.display.marks import all_marks
from tavoliere.display.panels import svg_of
from tavoliere.display.tabletop.cards import card_piece
from tavoliere.language import speaking
from tavoliere.rl.declared import DeclaredEncoding
from tavoliere.session import Session
from tavoliere.session.menu import Menu
from tavoliere_damabianca import Board, BoardOptions, CardNumber, Cell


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
    assert len({piece.name for piece in pieces}) == size
    assert len({svg_of(piece.svg) for piece in pieces}) == size
    assert len({repr(piece.glyph) for piece in pieces}) == size


def test_cards_are_named_in_italian_and_a_games_own_by_their_titles():
    with speaking("it"):
        assert ITALIAN.name("ace-coins", None, PARLOUR.gettext) == "l'asso di denari"
    own = Pack([CardFace("fire", "the <fire>", colour="red", symbol="▲")])
    piece = card_piece(own, "fire", None, PARLOUR.gettext)
    assert "▲" in piece.glyph.text
    assert "the <fire>" in " ".join(ElementTree.fromstring(svg_of(piece.svg)).itertext())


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


def test_cards_in_one_picture_keep_their_own_suits():
    svg = ElementTree.fromstring(Drawing.of(PARLOUR).svg(Scene.of(parlour())))
    shapes = {}
    for shape in svg.iterfind(".//*[@id]"):
        shapes.setdefault(shape.get("id"), set()).add(ElementTree.tostring(shape))
    assert {len(alike) for alike in shapes.values()} <= {1}
    used = {link for use in svg.iterfind(".//{*}use") for link in use.attrib.values()}
    assert {link[1:] for link in used if link.startswith("#")} <= shapes.keys()


def with_copies():
    """Anna holds two red cards and a blue one, draws another blue one, and may play any."""
    rules = Rules(__name__)
    play = rules.move("play {card}", card=Colour)

    @rules.luck(lambda state, seat: state.stock)
    def draw(state, seat, card):
        state.players[seat].hand.append(card)

    @rules.choice()
    def turn(state, seat):
        return [play[card] for card in sorted(set(state.players[seat].hand))]

    @rules.on(turn, play)
    def lay(state, seat, card):
        state.players[seat].hand.remove(card)
        state.pile.append(card)

    fields = {"stock": Deck[Colour], "pile": Stack[Colour]}
    game = small_game(rules, draw, turn, player={"hand": Hand[Colour]}, **fields)
    position = {"players": [{"hand": ["red", "red", "blue"]}, {}]}
    return tv.start(game, position=position, draws=["blue", "blue"])


def test_any_copy_of_a_card_can_be_tapped():
    match = with_copies()
    menu = menu_of(match)
    _table, own, _other = Drawing.of(match.game).panels(menu.gesture.picture)
    moves = {offer.spot: offer.moves[0] for offer in menu.offers}
    tapped = [moves[piece.spot] for piece in own.rows[0][0].pieces]
    assert tapped == ["play red", "play red", "play blue", "play blue"]


def test_only_the_copy_that_was_played_or_drawn_is_marked():
    def marked():
        rows = [row for panel in panels(match, 0).values() for row in panel.rows]
        return [tray.title for row in rows for tray in row for piece in tray.pieces if piece.marked]

    match = with_copies()
    match.play(0, "play red")
    assert marked() == ["Pile"]
    match.play(1, "wait 1")
    assert marked() == ["Hand"]


def test_a_bid_names_a_face_from_a_menu_and_points_at_no_die():
    rules = Rules(__name__)
    bid = rules.move("bid {count} {face}", None, "Bid {count} × {face}", count=int, face=D6)

    @rules.choice()
    def speak(state, seat):
        return [bid[count, face] for count in (1, 2, 3) for face in range(1, 7)]

    rules.decline(speak, bid)
    game = small_game(rules, speak, player={"dice": Screened[D6]})
    match = tv.start(game, position={"players": [{"dice": [2, 5]}, {"dice": [1, 1]}]})
    menu = menu_of(match)
    menu.follow(0)
    menu.follow(2)
    assert menu.gesture.question == "Bid 3. Which face?"
    assert [offer.spot for offer in menu.offers] == [None] * 6
    assert panels(match, 0)["player 1"].facts == ["2 dice"]


def test_a_second_tap_confirms_a_move_that_is_alone_on_its_spot():
    menu = menu_of(with_copies())
    assert menu.confirmed_by(["card red"]) is None
    menu.tap(["card red"])
    assert menu.confirmed_by(["card blue"]) is None
    assert menu.confirmed_by(["card red"]).moves == ("play red",)
    crowded = menu_of(parlour())
    crowded.tap(["card ace-hearts"])
    assert crowded.confirmed_by(["card ace-hearts"]) is None


def test_a_list_of_sets_of_cells_has_each_seats_pieces():
    stones = Annotated[list[set[Cell]], Pieces("stone")]
    game = small_game(Rules(__name__), player={}, stones=stones)
    game = attrs.evolve(game, options=BoardOptions)
    assert tv.start(game).state.stones == [set(), set()]
    match = tv.start(game, position={"stones": [[3], [8]]})
    marks = all_marks(game, Scene.of(match))
    assert [(mark["cell"], mark["seat"]) for mark in marks] == [(3, 0), (8, 1)]
    observed = DeclaredEncoding(game, match.options).observe(match.view(1), 1)["stones"]
    assert [place for place, count in enumerate(observed) if count] == [8 - 1, 90 + 3 - 1]
    for stones, cause in (([[3]], "2 players"), ([[3], [3]], "already has a piece")):
        with pytest.raises(tv.BadData, match=cause):
            tv.start(game, position={"stones": stones})


def test_a_deck_leaves_the_room_to_a_board():
    fields = {"deck": Annotated[Deck[CardNumber], Discards()], "rocks": set[Cell]}
    game = attrs.evolve(small_game(Rules(__name__), player={}, **fields), options=BoardOptions)
    table = panels(tv.start(game, position={"discards": [1, 2]}), 0)["table"]
    assert (table.facts, table.rows) == (["Deck: 88 cards", "Discarded: 2 cards"], [])


def test_a_long_run_of_secret_moves_leaves_the_others_scene_as_it_was():
    rules = Rules(__name__)
    dither = rules.move("dither")
    settle = rules.move("settle")

    @rules.choice()
    def ponder(state, seat):
        return [dither[()], settle[()]]

    rules.on(ponder, dither)(lambda state, seat: [ponder()])
    rules.decline(ponder, settle)
    game = small_game(rules, ponder, player={"hand": Hand[Colour]})
    pondering = tv.phase("turns", tv.together(ponder, secret=True))
    match = tv.start(attrs.evolve(game, flow=tv.rounds(pondering)), players=2)
    before = Scene.of(match, 1)
    for _ in range(300):
        match.play(0, "dither")
    assert before.recent
    assert Scene.of(match, 1) == before
