"""The pictures of worked examples: their frames, their marks and their arrows."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest

import tavoliere
from tavoliere.display import Drawing, Scene
from tavoliere.display.arrows import Box, Port, route
from tavoliere.language import speaking
from tavoliere_damabianca import Board
from tavoliere_damabianca.svg import BoardPicture
from tavoliere_galaxy.controls.holdings import Holdings
from tavoliere_galaxy.drawing.journeys import follow
from tavoliere_galaxy.drawing.sheets import sheets_of
from tavoliere_galaxy.layout.things import things_of
from tavoliere_site.evidence import Evidence

# What the browser finds in each picture. An arrow's shaft stops short of its head's tip.
SURVEY = """() => [...document.querySelectorAll("body > svg")].map((svg) => {
  const inside = (p, box, margin) => p.x > box.left - margin && p.x < box.right + margin
    && p.y > box.top - margin && p.y < box.bottom + margin;
  const boxOf = (it) => it.getBoundingClientRect();
  const arrows = [...svg.querySelectorAll(".arrow")];
  const board = svg.querySelector("[data-spot='0']")?.parentNode.parentNode ?? svg;
  const labels = [...board.querySelectorAll("text")].map((text) => {
    const size = text.getAttribute("font-size") * text.getScreenCTM().a;
    const base = new DOMPoint(0, text.getAttribute("y")).matrixTransform(text.getScreenCTM()).y;
    const { left, right } = boxOf(text), drop = /[gjpqy]/.test(text.textContent) ? 0.2 : 0;
    return { left, right, top: base - 0.72 * size, bottom: base + drop * size, text };
  });
  const things = [".coming", "[data-piece]"].flatMap((kind) => [...svg.querySelectorAll(kind)]);
  const numbers = labels.filter((it) => /^\\d+$/.test(it.text.textContent));
  const centre = svg.querySelector("circle[data-spot='0']");
  const nameAt = (p, scale) => {
    if (!centre) {
      const thing = things.find((it) => inside(p, boxOf(it), 2));
      return thing && (thing.classList[0] ?? "thing");
    }
    if (centre.isPointInFill(p.matrixTransform(centre.getScreenCTM().inverse()))) return "0";
    const far = (it) => Math.hypot((it.left + it.right) / 2 - p.x, (it.top + it.bottom) / 2 - p.y);
    const [nearest] = numbers.filter((it) => it.text.textContent.length > 1
      || it.text.getAttribute("font-size") > 17 || it.text.hasAttribute("font-style"))
      .sort((a, b) => far(a) - far(b));
    return far(nearest) < 27 * scale ? nearest.text.textContent : undefined;
  };
  return arrows.map((arrow) => {
    const matrix = arrow.getScreenCTM(), length = arrow.getTotalLength(), points = [];
    for (let at = 0; at < length + 3; at += 3)
      points.push(DOMPoint.fromPoint(arrow.getPointAtLength(at)).matrixTransform(matrix));
    const head = arrow.previousElementSibling.getPointAtLength(0);
    const tip = DOMPoint.fromPoint(head).matrixTransform(matrix);
    const crossed = labels.filter((it) => [...points, tip].some((p) => inside(p, it, 0)));
    return {
      start: nameAt(points[0], matrix.a),
      end: nameAt(tip, matrix.a),
      crossed: crossed.map((it) => it.text.textContent),
      shown: [...points, tip].every((p) => inside(p, boxOf(svg), 0)),
    };
  });
})"""


@pytest.fixture(scope="module")
def examples():
    games = tavoliere.games().values()
    found = (Evidence(game, None).examples for game in games)
    return {name: example for examples in found for name, example in examples.items()}


@pytest.fixture
def survey(browser):
    page = browser.new_page()

    def survey(svgs):
        page.set_content("".join(svgs))
        return page.evaluate(SURVEY)

    yield survey
    page.close()


def frames(example):
    steps = [(Scene.of(step.position), step.events) for step in example.steps]
    return [*steps, (Scene.of(example.match), [])]


def drawing(example):
    return Drawing.of(example.match.game, example.match.options)


def storyboard(example):
    return drawing(example).storyboard(frames(example), list(example.refused))


def sheets(example, seat=0):
    return [sheet.places for sheet in sheets_of(frames(example), seat, example.match.options)]


def test_no_arrow_crosses_a_label_and_each_joins_two_things(examples, survey):
    pictures = {}
    for name, example in examples.items():
        for language in ("en", "it") if example.match.game.id == "galaxy" else ("en",):
            with speaking(language):
                svgs = storyboard(example)
                if len(example.steps) > 1:
                    whole = [(example.before, example.events), frames(example)[-1]]
                    svgs.append(drawing(example).storyboard(whole)[0])
            pictures |= {(name, language, at): it for at, it in enumerate(svgs) if '"arrow"' in it}
    found = zip(pictures, survey(pictures.values()), strict=True)
    arrows = [(name, arrow) for name, arrows in found for arrow in arrows]
    assert len(arrows) > 500
    assert [(name, it["crossed"]) for name, it in arrows if it["crossed"]] == []
    assert [
        named_arrow
        for named_arrow in arrows
        if not (named_arrow[1]["start"] and named_arrow[1]["end"] and named_arrow[1]["shown"])
    ] == []


@pytest.mark.parametrize(
    ("name", "ends"),
    [
        ("a13-leapfrog", [("53", "68"), ("58", "69")]),
        ("a14-two-in-a-turn", [("53", "68"), ("58", "74")]),
        ("a15-reverse", [("63", "48")]),
        ("a17-card", [("64", "0")]),
        ("a20-bite", [("53", "73")]),
        ("g22-only-the-shipper", [("thing", "coming")] * 2),
    ],
)
def test_an_arrow_leaves_the_piece_that_moves(examples, survey, name, ends):
    arrows = [arrow for picture in survey(storyboard(examples[name])) for arrow in picture]
    assert [(arrow["start"], arrow["end"]) for arrow in arrows] == ends


def test_an_arrow_round_a_small_board_stays_in_the_picture(survey):
    picture = BoardPicture(Board.of(12, 3))
    picture.arrow([19, 32])
    assert [(arrow["crossed"], arrow["shown"]) for arrow in survey([picture.svg()])[0]] == [
        ([], True)
    ]


def test_the_frame_holds_still_through_every_example(examples):
    def frame(svg):
        root = ElementTree.fromstring(svg)
        zoom = root.find("*[@clip-path]/*")
        return root.get("viewBox"), None if zoom is None else zoom.get("transform")

    assert [name for name, it in examples.items() if len({*map(frame, storyboard(it))}) > 1] == []


def test_only_an_example_zooms_and_only_if_it_stays_in_a_corner(examples):
    leapfrog = examples["a13-leapfrog"]
    scale = re.search(r"clip-path.*\n.*scale\(([\d.]+)\)", storyboard(leapfrog)[0])[1]
    assert float(scale) > 1.8
    whole = [
        drawing(leapfrog).svg(*frames(leapfrog)[1]),
        *drawing(leapfrog).storyboard(frames(leapfrog), zoom=False),
        *storyboard(examples["a08-opposite"]),
        *storyboard(examples["option-opposites"]),  # the refused step is across the board
        *storyboard(examples["a02-citizens"]),
    ]
    assert not any("clip-path" in svg for svg in whole)


@pytest.mark.parametrize(
    ("name", "column", "faces"),
    [
        ("g6-wild", "settle", [("alien", "wild")]),
        ("g7-select", "ship", [("home", "explore")]),
        ("g8-dictate", "settle", [("home", "explore"), ("rare", "develop")]),
    ],
)
def test_a_die_keeps_the_face_that_it_rolled(examples, name, column, faces):
    assert [(die.key, die.face) for die in sheets(examples[name])[-1][column]] == faces


def test_the_spare_die_is_shown_from_its_roll_onward(examples):
    shown = ["The spare die" in svg for svg in storyboard(examples["g11-spare-die"])]
    assert shown == [False, False, True, True]


@pytest.mark.parametrize(
    ("name", "shown", "hidden"),
    [
        ("learn-explore", ["Ugo", "Comet Zone", "Citizenry"], ["Anna", "Separatist Colony"]),
        ("learn-produce", ["Anna", "Ugo", "Gem World"], ["The galaxy", "Citizenry", "Space Docks"]),
        ("learn-reveal", ["The galaxy", "Cup"], ["Gem World"]),
        ("power-stock-bonus", ["Alien Archaeology"], []),  # it is the cause
        ("g11-spare-die", ["Anna", "Ugo"], []),
        ("g15-empty-bag", ["The galaxy"], ["Ugo"]),  # its heading counts the bag
        ("g28-score", ["The galaxy"], []),
    ],
)
def test_a_galaxy_example_is_cropped_to_what_changes(examples, name, shown, hidden):
    example = examples[name]
    last = storyboard(example)[-1]
    assert [text for text in shown + hidden if f">{text}<" in last] == shown
    whole = drawing(example).storyboard(frames(example), zoom=False)[-1]
    assert all(f">{text}<" in whole for text in hidden)


def test_only_what_has_changed_is_marked(examples):
    example = examples["g20-ship"]
    new = [
        [(place, thing.key) for place, things in step.items() for thing in things if thing.new]
        for step in sheets(example)
    ]
    assert new == [[], [], [("citizenry", "home"), ("citizenry", "novelty")]]
    # A matching good pays two chips, which are two points, from the pool.
    changes = [re.findall(r">([+−]\d+)<", svg) for svg in storyboard(example)]
    assert changes == [[], [], ["−2", "+2", "+2"]]


def test_whatever_is_shown_coming_has_its_arrow_and_does_arrive(examples):
    for name, example in examples.items():
        if example.match.game.id != "galaxy":
            continue
        steps, options = frames(example), example.match.options
        empires = (sheets_of(steps, seat, options) for seat in range(len(steps[0][0].names)))
        journeys = sum(len(sheet.journeys) for empire in empires for sheet in empire)
        assert "".join(storyboard(example)).count('"arrow"') == journeys, name
        for (scene, events), (later, _events) in pairwise(steps):
            for seat in range(len(scene.names)):
                own, then = (
                    Holdings(moment.view["players"][seat], options) for moment in (scene, later)
                )
                places, arrived = things_of(own, scene), things_of(then, later)
                follow(places, [event for event in events if event.seat == seat], own)
                for place, things in places.items():
                    coming = Counter(thing.key for thing in things if thing.coming)
                    assert coming <= Counter(thing.key for thing in arrived[place]), (name, place)


def test_a_route_goes_round_a_wall_or_says_that_it_cannot():
    start, end, wall = Port(0j, 5 + 0j), Port(100 + 0j, 90 + 0j), Box(40, -30, 60, 10)
    line = route([start], [end], [wall])
    assert (line[0], line[-1]) == (0, 100)
    assert 10 < max(point.imag for point in line) < 20
    assert route([start], [end], [Box(80, -10, 95, 10)]) == []
