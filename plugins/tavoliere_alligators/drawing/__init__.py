"""The town as SVG."""

from collections.abc import Sequence

from tavoliere import Event, start
from tavoliere.display import Panel, Piece, Preview, Scene
from tavoliere.display.canvas import fitted
from tavoliere.display.colours import tint
from tavoliere_damabianca import CENTRE, advance, mark
from tavoliere_damabianca.drawing import BoardDrawing
from tavoliere_damabianca.svg import BoardPicture, seat_colour

from ..layout import die_pictures
from ..notation import EATEN, PROWLED, RESCUED, REVERSE, STEPPED, WOUNDED, _
from ..words.legend import BLOCKED, CITIZEN, CLOSED, JAWS, SAFE, headings, threatened
from ..words.players import is_rescuer, notices
from . import diagrams
from .look import TownLook
from .motion import act_out
from .panels import deck_and_hands, in_words, players, standing, table
from .scenery import bricks

_DANGER = "#f0443a"  # it shows on a light board and on a dark one
_MANHOLE_RADII = (0.46, 0.37)  # round the cell's number, and inside the cell


class AlligatorsDrawing(BoardDrawing):
    def empty(self) -> BoardPicture:
        look = TownLook(tuple(self.options.every_manhole))
        picture = BoardPicture(self.options.board, look=look)
        picture.marks(mark(cell, "■", _(BLOCKED.label), "brown") for cell in self.options.blocked)
        picture.build(self.options.blocked, bricks())
        return picture

    def printed(self) -> BoardPicture:
        picture = super().printed()
        for cell in self.options.every_manhole:
            picture.shade(cell, "green")
            for radius in _MANHOLE_RADII:
                picture.ring(cell, "green", radius)
            picture.key(_("manhole"), tint("green"), "square", "◎")
        picture.shelter(self.options.closed_to_alligators, "cyan", _("closed to alligators"))
        return picture

    def picture(self, name: str) -> str | None:
        match name:
            case "cover":
                return self._cover()
            case "aid-A12":
                return diagrams.jump()
            case "aid-A13":
                return diagrams.convoy_step()
            case "aid-A20":
                return diagrams.bite(leaps=self.options.bite == "leap")
        return super().picture(name)

    def _cover(self) -> str:
        """The town as a game starts, with no key."""
        scene = Scene.of(start(self.game, seed=1))
        picture = self.drafted(self.empty(), Preview(scene))
        picture.unlist(["player", ""])
        return picture.svg()

    def below(self, scene: Scene) -> list[Panel]:
        return [deck_and_hands(self.options, scene)]

    def signs(self) -> dict[str, Piece]:
        return die_pictures(self.options)

    def panels(self, preview: Preview, events: Sequence[Event] = ()) -> list[Panel]:
        scene = preview.scene
        picture = self.empty()
        act_out(picture, scene, events)
        self.drafted(picture, preview)
        picture.hatch(threatened(scene), _DANGER, _("danger"))
        picture.unlist(["player"])
        board = Panel("board", svg=picture.svg(), description=in_words(scene))
        seats = list(players(self.game, self.options, scene))
        # One's own hand stays next to the board.
        own = 0 if scene.seat is None else 1
        return [board, *seats[:own], table(self.options, scene), *seats[own:]]

    def draw(self, picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
        view = scene.view
        picture.close(view.get("closed", ()), _(CLOSED.label))
        picture.shelter(view.get("safe", ()), "cyan", _(SAFE.label))
        for seat in range(len(scene.names)):
            facts = notices(scene, self.game, seat)
            if is_rescuer(scene, self.options, seat):
                _draw_pieces(picture, scene, seat)
                facts += standing(scene, seat)
            _name_player(picture, scene, seat, facts)
        for cell in view["citizens"]:
            picture.piece(cell, "white", shape="pawn")
        picture.key(_(CITIZEN.label), "white", "pawn")
        for body, turn in zip(view["alligators"], headings(scene, self.options), strict=True):
            picture.beast(body, picture.board.along(body[0], turn), "green")
            if any(event.kind == PROWLED.name for event in events):
                picture.focus(body)
            picture.key(_(JAWS.label), "green", "beast")
        for text in notices(scene, self.game):
            picture.key(text)
        columns = [list(player["column"]) for player in view["players"]]
        for event in events:
            _draw_event(picture, event, columns[event.seat or 0])


def _draw_pieces(picture: BoardPicture, scene: Scene, seat: int) -> None:
    player = scene.view["players"][seat]
    colour = seat_colour(seat)
    number = str(seat + 1)
    column = player["column"]
    picture.column(column, colour)
    for cell in column:
        if cell != player["character"]:
            picture.piece(cell, colour, shape="pawn")
    picture.piece(player["character"], colour, number, "character", name=f"character {seat}")
    if len(column) > 1:
        picture.ring(column[0], colour)


def _name_player(picture: BoardPicture, scene: Scene, seat: int, facts: list[str]) -> None:
    entry = f"{fitted(scene.names[seat], 1, 10)}: {', '.join(facts)}"
    picture.key(entry, seat_colour(seat), "disc", str(seat + 1), f"player {seat}")


def _draw_event(picture: BoardPicture, event: Event, column: list[int]) -> None:
    """Draw an event, and bring its seat's `column` up to date."""
    data = event.data
    colour = seat_colour(event.seat or 0)
    if event.kind == STEPPED.name:
        if column[:1] != [data["start"]]:  # it has changed in a way that is not drawn
            column[:] = [data["start"]]
        picture.focus(column)
        rear, over = column[-1], data["over"]  # A13: it is the rear piece that moves
        advance(column, data["cell"], [over] if over else [])
        if over:
            picture.jump(rear, over, data["cell"], colour)
        else:
            picture.arrow([rear, data["cell"]], colour)
    elif event.kind == "move" and data["move"].kind is REVERSE:
        column.reverse()
    elif event.kind == RESCUED.name:
        picture.focus(column)
        column[:] = [cell for cell in column if cell != data["cell"]]
        picture.arrow([data["cell"], CENTRE], colour, dashed=True)
    elif event.kind == PROWLED.name:
        picture.arrow([data["start"], *data["path"]], "green")
    elif event.kind in (EATEN.name, WOUNDED.name):
        picture.marks([mark(data["cell"], "×", _("bitten"), "red")])
