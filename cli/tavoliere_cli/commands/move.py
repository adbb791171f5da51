"""`tavoliere move`."""

from typing import Annotated

import typer

import tavoliere
from tavoliere import PUBLIC, IllegalMove
from tavoliere.data.writer import locked
from tavoliere.session import Session

from ..arguments import AllOption, AsOption, JsonOption, SaveArgument
from ..language import N_, _
from ..linemode.audience import Audience, show_game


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
        session.seat(before.onlooker).news()
        refusal = _play(session, before.seat, " ".join(notation))
        session.run_bots()
        session.match.save(file)
    show_game(session, Audience.of(session.match, name, everything), as_json)
    if refusal:  # of the moves after a draw: those before it stand
        raise refusal


def _play(session: Session, seat: int | None, text: str) -> IllegalMove | None:
    """Without a seat, play for the first player who is waiting, or give a referee's luck."""
    match = session.match
    if luck := match.luck:
        try:
            return session.seat(PUBLIC if luck.seat is None else luck.seat).enter(text)
        except tavoliere.ImpossibleLuck as error:
            raise IllegalMove(str(error)) from None
    if match.to_move:
        return session.seat(match.to_move[0] if seat is None else seat).enter(text)
    raise IllegalMove(_("The game is over.") if match.result else _("The game is halted."))
