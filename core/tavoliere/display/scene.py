"""`Scene`: all that a picture or a sentence may be made from."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from ..components import Result
from ..match import Match
from ..rules.events import Event, Onlooker
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.state import Prompt
from ..text import plain

_RECENT_EVENTS = 48


class Scene(NamedTuple):
    """A match as one onlooker sees it. `moves` and `prompt` are those of `seat`, if it has any.

    Without `aids`, presenters leave out whatever would solve the game's puzzle for the player.
    A `refereed` game is played with real dice and cards. A game that declares its components
    also has its `recent` events, and the `scores` and `teams` as far as the onlooker knows them.
    """

    view: dict[str, Any]
    seat: int | None
    names: list[str]
    personas: list[str | None]
    round: int
    phase: str
    to_move: list[int]
    moves: list[Move]
    prompt: Prompt | None
    result: Result | None
    aids: bool = True
    refereed: bool = False
    recent: Sequence[Event] = ()
    scores: Sequence[int] = ()
    teams: Sequence[Sequence[int]] = ()

    @classmethod
    def of(cls, match: Match, onlooker: Onlooker = None) -> Self:
        """The scene for a seat, for the `PUBLIC`, or with every secret in view."""
        seat = onlooker if isinstance(onlooker, int) else None
        scene = cls(
            view=match.view(onlooker),
            seat=seat,
            names=match.names,
            personas=[player.persona and plain(player.persona) for player in match.players],
            round=match.round,
            phase=match.phase,
            to_move=match.to_move,
            moves=[] if seat is None else match.moves(seat),
            prompt=None if seat is None else match.prompt(seat),
            result=match.result,
            refereed=match.state.referee,
        )
        is_watched = match.game.table.is_watched
        if is_watched or match.state.shows_recent_events:
            scene = scene._replace(recent=_recent_events(match, onlooker))
        written = match.game.written_rules
        if is_watched or (written and written.writing.changes_scores):
            sheet = match.score_sheet(onlooker)
            scene = scene._replace(scores=sheet.scores, teams=sheet.teams)
        return scene


def _recent_events(match: Match, onlooker: Onlooker) -> list[Event]:
    """Only those that the onlooker sees are counted, or a secret move would push one out."""
    entries = _RECENT_EVENTS
    while True:
        events = match.events(onlooker, since=match.length - entries)
        if len(events) >= _RECENT_EVENTS or entries >= match.length:
            return events[-_RECENT_EVENTS:]
        entries *= 4


class Preview(NamedTuple):
    """A scene as a draft would leave it. Its spots are `lit` if they can be chosen next.

    A `path` starts where a piece stands, and the spots that are `picked` go along with it.
    `prospects` has the points that each box of a score pad would be given.
    """

    scene: Scene
    lit: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    prospects: Mapping[str, int] = {}


class Presenter:
    """Presents one game, played with one set of options."""

    def __init__(self, game: Game, options: Any) -> None:
        self.game = game
        self.options = options

    @classmethod
    def of(cls, game: Game, options: Any = None) -> Self:
        """The game's own `Words`, `Controls`, `Screen` or `Drawing`, or else the plain one."""
        kind = next(base for base in cls.__mro__ if Presenter in base.__bases__)
        own: type[Self] = game.load(kind.__name__.lower()) or cls
        return own(game, options or game.configure())
