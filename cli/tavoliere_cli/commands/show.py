"""`tavoliere show`."""

from typing import Annotated

import typer

import tavoliere
from tavoliere import TavoliereError
from tavoliere.display import Drawing, Scene
from tavoliere.session import Session

from ..arguments import AllOption, AsOption, JsonOption, SaveArgument
from ..language import N_, _
from ..linemode.audience import Audience, show_game


def show(
    file: SaveArgument,
    name: AsOption = None,
    everything: AllOption = False,
    as_json: JsonOption = False,
    svg: Annotated[bool, typer.Option("--svg", help=N_("Print the position as SVG."))] = False,
) -> None:
    if svg and as_json:
        raise TavoliereError(_("Choose either --json or --svg."))
    match = tavoliere.load(file)
    audience = Audience.of(match, name, everything)
    if svg:
        drawing = Drawing.of(match.game, match.options).svg(Scene.of(match, audience.onlooker))
        # As character references, letters survive whatever encoding the output has.
        print(drawing.encode("ascii", "xmlcharrefreplace").decode())
    else:
        show_game(Session(match), audience, as_json)
