"""What outside plugins do with the documented classes and rules."""

from functools import cached_property

import attrs
import pytest

import tavoliere
from tavoliere import BadData, Refusal, Rules
from tavoliere.display import Controls, Drawing, Preview, Scene, Screen
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town
from tavoliere_damabianca.screen import BoardScreen, Token

POSITION = {"citizens": [70], "alligators": [[1]], "players": [{"column": [48]}, {"column": [79]}]}


def extended(**changes):
    return ALLIGATORS.extend(id="outside", title="Outside", **changes)


@attrs.frozen(slots=False, kw_only=True)
class Striding(AlligatorsOptions):
    @cached_property
    def ahead(self):
        return (0, *(self.board.along(cell, 2) for cell in self.board.cells))


def test_an_overridden_property_of_the_options_steers_the_alligators():
    game = extended(options=Striding)
    # Five steps of two rays each, and a ray has five cells.
    assert tavoliere.start(game, position=POSITION).view()["alligators_next"] == [[51]]
    hunt = POSITION | {"phase": "alligators"}
    assert tavoliere.start(game, position=hunt, until="turns").view()["alligators"] == [[51]]


class Rocky(BoardScreen):
    def pieces(self, scene):
        return {13: Token("^", "bold", "rock")}


def test_a_subclass_of_the_board_screen_draws_and_explains_its_own_pieces():
    match = tavoliere.start(extended(screen=Rocky, controls=None), position=POSITION, dice=[3])
    screen, scene = Screen.of(match.game), Scene.of(match, 0)
    assert "^13" in screen.picture(scene, 80, 24).plain
    controls = Controls.of(match.game)
    assert controls.explain("13", scene) == "Cell 13: rock."
    offers = controls.gesture(scene, match.imagine(0, 0)).offers
    assert [(it.moves, it.spot) for it in offers] == [
        ((f"to {cell}",), str(cell)) for cell in (43, 47, 49, 53)
    ]


def test_a_subclass_of_the_game_s_controls_changes_the_steps_of_a_walk():
    class Shouting(ALLIGATORS.load("controls")):
        def offer(self, move, scene):
            return super().offer(move, scene)._replace(label=move.upper())

    match = tavoliere.start(extended(controls=Shouting), position=POSITION, dice=[2])
    steps = Controls.of(match.game).gesture(Scene.of(match, 0), match.imagine(0, 0))
    assert [it.label for it in steps.offers] == ["TO 43", "TO 47", "TO 49", "TO 53"]
    screen = Screen.of(match.game)
    assert "○47" in screen.preview(steps.picture, 80, 24).plain
    assert "A43" in screen.preview(steps.offers[0].then().picture, 80, 24).plain


@pytest.mark.parametrize("method", ["offer", "gesture", "explain"])
def test_a_screen_that_does_more_than_draw_is_told_where_to_move_it(method):
    with pytest.raises(tavoliere.TavoliereError, match=rf"Old defines {method}.*Game\(controls="):
        type("Old", (BoardScreen,), {method: lambda self, *arguments: None})


def test_what_a_subclass_of_the_drawing_draws_is_in_every_picture():
    class Signposted(ALLIGATORS.load("drawing")):
        def draw(self, picture, scene, events):
            super().draw(picture, scene, events)
            picture.key("Mind the gap")

    match = tavoliere.start(extended(drawing=Signposted), position=POSITION)
    drawing, scene = Drawing.of(match.game), Scene.of(match, 0)
    assert "Mind the gap" in drawing.svg(scene)
    assert "Mind the gap" in drawing.storyboard([(scene, [])])[0]
    assert "Mind the gap" in drawing.panels(Preview(scene))[0].svg


@attrs.define
class Village(Town):
    def validate(self):
        super().validate()
        if 13 in self.citizens:
            raise BadData("citizens", "Nobody lives on 13.")

    def arrange(self, position):
        super().arrange({"alligators": []} | position)

    def refusal(self, seat, move, prompt):
        return Refusal("V1", super().refusal(seat, move, prompt).reason)

    def view(self, viewer):
        return super().view(viewer) | {"weather": "fine"}


def test_a_subclass_of_the_town_builds_on_its_methods():
    game = extended(state=Village)
    for citizens, cause in (([13], "Nobody lives"), ([99], "There is no 99")):
        with pytest.raises(BadData, match=cause):
            tavoliere.start(game, position={"citizens": citizens})
    match = tavoliere.start(game, position={"citizens": [70]})
    assert {"alligators": [], "threatened": [], "weather": "fine"}.items() <= match.view().items()
    with pytest.raises(tavoliere.IllegalMove, match=r"Nobody walks into the centre. \(V1\)"):
        match.play(0, "to 0")


@pytest.mark.parametrize(
    ("override", "first_round", "still_wounded"),
    [
        (lambda usual, town, seat: usual(town, seat), 3, 0),
        (lambda usual, town, seat: False, 1, 2),
        (lambda usual, town, seat: usual(town, seat) and False, 1, 2),
        (lambda usual, town, seat: usual(town, seat) or (seat, town.round) == (0, 1), 3, 0),
        (lambda usual, town, seat: (seat, town.round) == (0, 1) or usual(town, seat), 3, 0),
        (lambda usual, town, seat: usual(town, seat) or (seat, town.round) == (0, 3), 4, 0),
        (lambda usual, town, seat: (seat, town.round) == (0, 1), 2, 1),
    ],
)
def test_overrides_of_sits_out(override, first_round, still_wounded):
    """Seat 0 has two turns to miss, and recovers by one for each that it does miss (A21)."""
    rules = Rules(__name__)
    rules.override("sits_out")(override)
    position = {"citizens": [70], "alligators": [], "players": [{"wounded": 2}, {"column": [79]}]}
    match = tavoliere.start(extended(rules=rules), position=position)
    while match.to_move != [0]:
        match.play(1, match.moves(1)[0])
    assert (match.round, match.view()["players"][0]["wounded"]) == (first_round, still_wounded)


def test_an_override_of_a_query_receives_its_defaults_and_keywords_by_position():
    rules, changes = Rules(__name__), Rules(__name__)

    @rules.query
    def toll(town, cell, rate=2):
        return cell * rate

    changes.override("toll")(
        lambda usual, state, where, how_much: usual(state, where, how_much) + 1
    )
    town = tavoliere.start(extended(rules=rules).extend(id="b", title="B", rules=changes)).state
    assert (toll(town, 5), toll(town, rate=3, cell=5), toll(town=town, cell=1)) == (11, 16, 3)
