"""The town as SVG."""

from collections.abc import Sequence
from typing import Any

from tavoliere import Event
from tavoliere.display import Scene
from tavoliere.display.canvas import fitted
from tavoliere_damabianca import CENTRE, mark
from tavoliere_damabianca.drawing import BoardDrawing
from tavoliere_damabianca.svg import BoardPicture, seat_colour

from .notation import EATEN, PROWLED, RESCUED, STEPPED, WOUNDED, _, ngettext
from .words.legend import BLOCKED, CITIZEN, JAWS


class AlligatorsDrawing(BoardDrawing):
    def empty(self) -> BoardPicture:
        picture = super().empty()
        picture.marks(mark(cell, "■", _(BLOCKED.label), "black") for cell in self.options.blocked)
        return picture

    def picture(self, name: str) -> str | None:
        if name != "board":
            return super().picture(name)
        picture = self.empty()
        picture.marks(mark(cell, "◎", _("manhole"), "green") for cell in self.options.manholes)
        return picture.svg()

    def draw(self, picture: BoardPicture, scene: Scene, events: Sequence[Event]) -> None:
        view = scene.view
        for seat, player in enumerate(view["players"]):
            steps = view["steps"] if seat in scene.to_move else 0
            _draw_player(picture, seat, player, scene.names[seat], steps)
        for cell in view["citizens"]:
            picture.piece(cell, "white", shape="pawn")
        picture.key(_(CITIZEN.label), "white", "pawn")
        for body in view["alligators"]:
            picture.beast(body, self.options.ahead[body[0]], "green")
            picture.key(_(JAWS.label), "green", "beast")
        picture.key(_("Deck: {count}").format(count=view["deck_size"]))
        for event in events:
            _draw_event(picture, event)


def _draw_player(
    picture: BoardPicture, seat: int, player: dict[str, Any], name: str, steps: int
) -> None:
    colour, number, column = seat_colour(seat), str(seat + 1), player["column"]
    picture.column(column, colour)
    picture.piece(player["character"], colour, number)
    for cell in column:
        if cell != player["character"]:
            picture.piece(cell, colour, shape="pawn")
    if len(column) > 1:
        picture.ring(column[0], colour)
    saved, cards = player["saved"], player["hand_size"]
    facts = [ngettext("{count} rescued", "{count} rescued", saved).format(count=saved)]
    if cards:
        facts.append(ngettext("{count} card", "{count} cards", cards).format(count=cards))
    if player["wounded"]:
        facts.append(_("wounded"))
    if steps:
        facts.append(ngettext("{count} step left", "{count} steps left", steps).format(count=steps))
    entry = f"{fitted(name, 1, 10)}: {', '.join(facts)}"
    picture.key(entry, colour, "disc", number, f"player {seat}")
    for card in player.get("hand", ()):
        picture.key("", "white", "square", str(card), f"card {card}")


def _draw_event(picture: BoardPicture, event: Event) -> None:
    data, colour = event.data, seat_colour(event.seat or 0)
    if event.kind == STEPPED.name and data["over"]:
        picture.jump(data["start"], data["over"], data["cell"], colour)
    elif event.kind == STEPPED.name:
        picture.arrow([data["start"], data["cell"]], colour)
    elif event.kind == RESCUED.name:
        picture.arrow([data["cell"], CENTRE], colour, dashed=True)
    elif event.kind == PROWLED.name:
        picture.arrow([data["start"], *data["path"]], "green")
    elif event.kind in (EATEN.name, WOUNDED.name):
        picture.marks([mark(data["cell"], "×", _("bitten"), "red")])
