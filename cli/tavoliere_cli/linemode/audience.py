"""What `new`, `show` and `move` print: a saved game, as one onlooker may know it."""

from typing import NamedTuple, Self

from tavoliere import PUBLIC, Match
from tavoliere.rules.events import Onlooker
from tavoliere.session import Session

from ..output import say_json
from ..streams import decode_argument
from .frame import asking, show_moves, show_position
from .terminal import Terminal


class Audience(NamedTuple):
    """Whose knowledge is shown, and the seat named by `--as`."""

    onlooker: Onlooker
    seat: int | None

    @classmethod
    def of(cls, match: Match, name: str | None, everything: bool) -> Self:
        """A player, or else the public. `--all` and the end of the game show every secret."""
        seat = None if name is None else match.seat_of(decode_argument(name))
        if everything or match.result:
            return cls(None, seat)
        return cls(PUBLIC if seat is None else seat, seat)


def show_game(session: Session, audience: Audience, as_json: bool) -> None:
    """Print the report; or the news, the picture and the moves."""
    (onlooker, number), words = audience, session.words
    seat = session.seat(onlooker)
    if as_json:
        say_json(seat.report(number))
        return
    terminal, scene, request = Terminal(), seat.scene, seat.request
    show_position(terminal, seat, words, seat.news())
    if request and request.luck:
        whose = "" if request.seat is None else f"{scene.names[request.seat]}: "
        terminal.say(whose + asking(request, words), "bold")
    elif scene.to_move:
        movers = session.seat(scene.to_move[0] if number is None else number).scene
        if onlooker != PUBLIC:
            show_moves(terminal, movers, words)
        elif movers.prompt and not movers.prompt.secret:
            # The words for a move may draw on the mover's secrets, so they get the public view.
            show_moves(terminal, movers._replace(view=scene.view), words)
