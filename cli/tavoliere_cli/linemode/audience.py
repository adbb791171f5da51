"""What `new`, `show` and `move` print: a saved game, as one onlooker may know it."""

from typing import NamedTuple, Self

from tavoliere import PUBLIC, Match
from tavoliere.display import Scene
from tavoliere.match.report import report
from tavoliere.rules.events import Onlooker

from ..output import say_json
from ..session import Session
from ..streams import mended


class Audience(NamedTuple):
    """Whose knowledge is shown, and the seat named by `--as`."""

    onlooker: Onlooker
    seat: int | None

    @classmethod
    def of(cls, match: Match, name: str | None, everything: bool) -> Self:
        """A player, or else the public. `--all` and the end of the game show every secret."""
        seat = None if name is None else match.seat_of(mended(name))
        if everything or match.result:
            return cls(None, seat)
        return cls(PUBLIC if seat is None else seat, seat)


def show_game(session: Session, audience: Audience, as_json: bool) -> None:
    """Print the report; or the news, the picture and the moves."""
    match, (onlooker, seat) = session.match, audience
    if as_json:
        say_json(report(match, onlooker, moves_of=seat))
        return
    from .frame import show_moves, show_position, story  # Rich is slow to load
    from .terminal import Terminal

    terminal, words = Terminal(), session.words
    news = story(session.news(onlooker), match, words)
    show_position(terminal, match, Scene.of(match, onlooker), words, news)
    if luck := match.luck:
        from ..session.referee import request

        whose = "" if luck.seat is None else f"{match.names[luck.seat]}: "
        terminal.say(whose + request(match, words), "bold")
    elif match.to_move:
        mover = match.to_move[0] if seat is None else seat
        prompt = match.prompt(mover)
        if onlooker != PUBLIC:
            show_moves(terminal, Scene.of(match, mover), words)
        elif prompt and not prompt.secret:
            # The words for a move may draw on the mover's secrets, so they get the public view.
            scene = Scene.of(match, mover)._replace(view=match.view(PUBLIC))
            show_moves(terminal, scene, words)
