"""The SVG pictures, and the page of a replay."""

import json
import re
from math import dist
from xml.etree import ElementTree

import pytest

import tavoliere
from playing import pauses, played
from tavoliere import PUBLIC
from tavoliere.display import Drawing, Scene
from tavoliere.display.colours import paint
from tavoliere_damabianca import Board, mark
from tavoliere_damabianca.sign_pictures import sign_picture
from tavoliere_damabianca.stand_in import SIGNS
from tavoliere_damabianca.svg import BoardPicture
from tavoliere_galaxy.layout.symbols import die
from tavoliere_galaxy.terms import COLOURS, COLUMNS
from tavoliere_site.replay import replay_page

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return list(ElementTree.fromstring(svg).iter(f"{SVG}text"))


def written(svg):
    return [element.text for element in texts(svg)]


def places(svg, *, rim=False):
    """Where each number stands: in a cell, or else outside the rim, in italics."""
    numbers = (
        element
        for element in texts(svg)
        if element.text.isdigit() and ("font-style" in element.attrib) == rim
    )
    return {
        int(element.text): (float(element.get("x")), float(element.get("y"))) for element in numbers
    }


@pytest.mark.parametrize(("rays", "rings"), [(18, 5), (6, 2), (7, 12), (72, 2), (72, 12)])
def test_every_cell_has_its_number_and_room_for_it(rays, rings):
    board = Board.of(rays, rings)
    svg = BoardPicture(board).svg()
    at, size = places(svg), float(texts(svg)[-1].get("font-size"))
    assert sorted(at) == list(range(1, rays * rings + 1))
    assert (
        min(dist(at[cell], at[other]) for cell in at for other in board.neighbours[cell])
        > 1.9 * size
    )


def test_numbers_run_inward_and_then_counter_clockwise():
    at = places(BoardPicture(Board.of()).svg())
    assert at[1][1] < at[2][1] < at[5][1] < at[50][1] < at[46][1]
    assert at[6][0] < at[1][0] < at[86][0]


def test_the_rim_names_the_opposite_cell_only_if_they_touch():
    svg = BoardPicture(Board.of()).svg()
    cells, rim = places(svg), places(svg, rim=True)
    assert min(rim, key=lambda label: dist(rim[label], cells[1])) == 46
    assert places(BoardPicture(Board.of(opposites=False)).svg(), rim=True) == {}


def test_an_arrow_ends_at_its_cell():
    picture = BoardPicture(Board.of())
    picture.arrow([13, 14], "red")
    svg = picture.svg()
    head = [
        element for element in ElementTree.fromstring(svg) if element.get("d", "").endswith("Z")
    ][-1]
    tip = tuple(map(float, re.match(r"M(\S+) ([\d.]+)", head.get("d")).groups()))
    at = places(svg)
    assert min(at, key=lambda cell: dist(at[cell], tip)) == 14


def test_a_mark_has_a_symbol_and_a_key_and_its_texts_stay_text():
    picture = BoardPicture(Board.of(), "<title>")
    picture.marks(mark(cell, "<", "a & <b>\x1b", '"/><script/>') for cell in (3, 4))
    svg = picture.svg()
    assert "script" not in svg
    assert written(svg).count("<") == 3
    assert written(svg).count("a & <b>\\x1b") == 1


def test_each_sign_of_the_stand_in_deck_has_a_picture_of_its_own():
    signs = [sign for family in SIGNS for sign in family]
    assert len({sign_picture(sign).svg(24, 24) for sign in signs}) == 6 + 7 + 11 + 13


def test_the_town_shows_every_cells_number_whatever_stands_on_it():
    match = tavoliere.start("alligators", players=4, seed=1)
    svg = Drawing.of(match.game).svg(Scene.of(match))
    assert set(places(svg)) == set(range(1, 91))


@pytest.mark.parametrize(
    ("game", "board", "deck"),
    [
        ("alligators", "Alligators", "Alligators"),
        ("village", "The Village", "The Village"),
        ("roadworks", "Roadworks", "Alligators"),  # its deck is the usual one
    ],
)
def test_a_printed_board_and_every_card_name_their_game(game, board, deck):
    drawing = Drawing.of(tavoliere.games()[game])
    assert board in written(drawing.picture("board"))
    assert all(deck in " ".join(written(card.svg)) for card in drawing.pages()[-1].exhibits)


def test_a_printed_manhole_circles_the_number_of_its_cell():
    svg = Drawing.of(tavoliere.games()["alligators"]).picture("board")
    circles = ElementTree.fromstring(svg).findall(f"{SVG}circle[@stroke='{paint('green')}']")
    middles = [(float(circle.get("cx")), float(circle.get("cy"))) for circle in circles]
    circled = {cell for cell, at in places(svg).items() if any(dist(at, it) < 9 for it in middles)}
    assert circled == {1, 12, 23, 34, 45}


def test_a_heat_map_is_darker_where_the_count_is_higher():
    drawing = Drawing.of(tavoliere.games()["alligators"])

    def lightness(counts):
        cells = ElementTree.fromstring(drawing.heat_map(counts)).findall(f"{SVG}path[@fill]")
        return [sum(bytes.fromhex(cell.get("fill")[1:])) for cell in cells]

    low, middle, high = lightness({1: 1, "2": 50, 3: 100, 4: 0})
    assert low > middle > high
    assert "≤ 100" in written(drawing.heat_map({3: 100}))
    assert lightness({}) == []
    assert lightness({7: 1}) == [low]  # a single event is as pale as can be
    assert "≤" not in "".join(written(drawing.heat_map({7: 1, 8: 2})))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("alligators", 12, {"max_players": 12, "diagonals": True, "blocked": [7]}),
        ("alligators", 2, {"rays": 6, "rings": 2, "citizens": 3, "speeds": [9, 1]}),
        ("galaxy", 3, {"tableau_size": 6}),
    ],
)
def test_any_moment_can_be_drawn_with_what_follows_it(game, players, options):
    names = [f"<{seat}> & \x07" for seat in range(players)]
    match = tavoliere.start(game, players=names, seed=5, options=options)
    drawing, scene, told = Drawing.of(match.game, match.options), Scene.of(match), 0
    for count, _match in enumerate(pauses(match)):
        if count % 12 == 0:
            events = match.events()
            for svg in (drawing.svg(scene, events[told:]), drawing.svg(Scene.of(match, PUBLIC))):
                assert any(text.startswith("<1> &") for text in written(svg))
            scene, told = Scene.of(match), len(events)


@pytest.mark.parametrize(
    ("game", "position", "move"),
    [
        ("alligators", {"citizens": [70], "players": [{"column": [8]}, {"column": [77]}]}, "to 9"),
        (
            "galaxy",
            {"phase": "explore", "players": [{"workers": {"explore": ["home", "rare"]}}, {}]},
            "stock home",
        ),
    ],
)
def test_a_move_adds_an_arrow(game, position, move):
    match = tavoliere.start(game, position=position)
    drawing, scene, told = Drawing.of(match.game), Scene.of(match), len(match.events())
    match.play(0, move)
    with_arrow = drawing.svg(scene, match.events()[told:])
    assert with_arrow.count("<path") > drawing.svg(scene).count("<path")


def test_the_seven_colours_of_dice_differ_in_shape_too():
    dice, _tiles = Drawing.of(tavoliere.games()["galaxy"]).pages()
    first = (
        next(ElementTree.fromstring(exhibit.svg).iter(f"{SVG}path")) for exhibit in dice.exhibits
    )
    assert len({path.get("d") for path in first}) == 7


def test_dice_differ_by_colour_and_face_with_their_colours_taken_away():
    dice = [die(colour, face).svg(24, 24) for colour in COLOURS for face in ("", *COLUMNS)]
    assert len({re.sub("#[0-9a-f]{6}", "", svg) for svg in dice}) == 7 * 7


def test_a_game_that_draws_nothing_gets_a_listing():
    match = tavoliere.start("alligators", position={"citizens": [7, 30]}, players=["<A>", "B"])
    lines = written(Drawing(match.game, match.options).svg(Scene.of(match)))
    assert "<A>" in lines
    assert "Citizens: 7 30" in " ".join(lines)


def frames(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["frames"]


def test_a_replay_keeps_the_secrets_of_other_players():
    position = {
        "phase": "explore",
        "players": [{"worlds": ["gem-world", "plague-world"]}, {"workers": {"explore": ["home"]}}],
    }
    match = tavoliere.start("galaxy", position=position)
    match.play(1, "stock home")
    assert "Plague World" in replay_page(match, 0)
    for onlooker in (1, PUBLIC):
        assert "Gem World" in replay_page(match, onlooker)
        assert "Plague World" not in replay_page(match, onlooker)


def test_a_replay_tells_every_roll_once():
    match = played("alligators", players=3)
    told = "".join(frame["text"] for frame in frames(replay_page(match)))
    rolls = [entry.value[0] for entry in match.history if entry.kind == "dice"]
    assert [int(face) for face in re.findall(r"rolls (\d)", told)] == rolls


def test_a_referees_game_can_be_replayed_from_before_its_first_draw():
    match = tavoliere.start("alligators", referee=True)
    assert len(frames(replay_page(match))) == 1
    match.supply(17)
    assert "17" in frames(replay_page(match))[0]["text"]
