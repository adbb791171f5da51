"""Whatever characters a user's text has, a picture is well-formed XML."""

import sys
from xml.etree import ElementTree

import pytest

import tavoliere
from tavoliere.display import Drawing, Scene
from tavoliere.display.canvas import Canvas
from tavoliere.lab import Estimate
from tavoliere_cli.simulation import charts
from tavoliere_cli.simulation.contents import Line


def is_allowed(code):
    """The production `Char` of XML 1.0."""
    return (
        code in (0x9, 0xA, 0xD)
        or 0x20 <= code <= 0xD7FF
        or 0xE000 <= code <= 0xFFFD
        or code >= 0x10000
    )


FORBIDDEN = "".join(chr(code) for code in range(sys.maxunicode + 1) if not is_allowed(code))
SAMPLE = "A\uffff\ufffe\x01\ud800"


def words(svg):
    return "".join(ElementTree.fromstring(svg).itertext())


def test_a_canvas_spells_out_every_forbidden_character():
    canvas = Canvas()
    with canvas.spot(FORBIDDEN), canvas.piece(FORBIDDEN):
        canvas.text(FORBIDDEN, 0, 0, 10)
    assert words(canvas.svg(10, 10, title=FORBIDDEN)).count(r"\udfff\ufffe\uffff") == 2


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_a_table_shows_a_name_with_forbidden_characters(game):
    match = tavoliere.start(game, players=["A\uffff\ufffe", "Ugo"], seed=1)
    svg = Drawing.of(match.game, match.options).svg(Scene.of(match, 0))
    assert r"A\uffff" in words(svg)


def test_a_heat_map_shows_a_title_with_forbidden_characters():
    match = tavoliere.start("alligators")
    svg = Drawing.of(match.game, match.options).heat_map({1: 2.0}, SAMPLE)
    assert r"A\uffff\ufffe\x01\ud800" in words(svg)


def test_a_chart_shows_a_label_with_forbidden_characters():
    svg = charts.bars([Line(SAMPLE, Estimate(0.5, 0.4, 0.6), is_rate=True)])
    assert r"A\uffff\ufffe\x01\ud800" in words(svg)
