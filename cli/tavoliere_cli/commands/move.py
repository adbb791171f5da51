"""`tavoliere move`."""

from typing import Annotated

import typer

import tavoliere
from tavoliere import IllegalMove
from tavoliere.data.writer import locked

from ..arguments import AllOption, AsOption, JsonOption, SaveArgument
from ..language import N_, _
from ..linemode.audience import Audience, show_game
from ..session import Session


def move(
    file: SaveArgument,
    notation: Annotated[
        list[str],
        typer.Argument(
            metavar="MOVE",
            help=N_("A move in the game's notation, or several with commas between."),
        ),
    ],
    name: AsOption = None,
    everything: AllOption = False,
    as_json: JsonOption = False,
) -> None:
    if not file.is_file():
        tavoliere.load(file)  # this says what is wrong better than a failed lock would
    with locked(file):
        session = Session(tavoliere.load(file))
        before = Audience.of(session.match, name, everything)
        session.run_bots()
        session.news(before.onlooker)
        _play(session, before.seat, " ".join(notation))
        session.run_bots()
        session.match.save(file)
    show_game(session, Audience.of(session.match, name, everything), as_json)


def _play(session: Session, seat: int | None, text: str) -> None:
    turn = session.turn
    if turn and turn.kind == "luck":
        try:
            session.supply(text)
        except tavoliere.ImpossibleLuck as error:
            raise IllegalMove(str(error)) from None
    elif turn and turn.seat is not None:
        session.play_line(turn.seat if seat is None else seat, text)
    else:
        over = _("The game is over.") if session.match.result else _("The game is halted.")
        raise IllegalMove(over)
