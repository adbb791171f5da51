"""Opening saved games, however old or damaged they are."""

import json
from os import PathLike
from typing import Any

import attrs

from ..components.dice import Face
from ..data.arguments import file_path
from ..errors import BadData, TavoliereError, blaming, warn, within
from ..language import _
from ..match.match import Match, Origin
from ..match.players import LONGEST_NAME, Player
from ..match.restorer import NoLongerFits, Restorer, Snapshot
from ..match.snapshots import pieces, snapshot
from ..match.trial import try_out
from ..plugins.combining.combination import JOINT
from ..plugins.ids import checked_id
from ..plugins.registry import coded_game
from ..rules.game import Game
from ..rules.options import build
from ..text import quoted
from .entries import check_entries, given_entries
from .reading import read_json
from .saves import FORMAT, LARGEST
from .shapes import structure


@attrs.frozen
class _Variant:
    id: str
    title: str


@attrs.frozen
class _Player:
    name: str = ""
    bot: str | None = None
    persona: str | None = None


@attrs.frozen
class _Start:
    seed: int
    referee: bool = False
    position: dict[str, Any] | None = None
    dice: tuple[Face, ...] = ()
    draws: tuple[Face, ...] = ()
    until: str | None = None
    state: Snapshot | None = None


@attrs.frozen
class _Save:
    format: int
    game: str
    variant: _Variant | None
    players: list[Any]  # counted before they are read
    options: dict[str, Any]
    start: _Start
    history: list[Any]
    state: Snapshot
    opening: Snapshot | None = None
    earlier_history: tuple[Any, ...] = ()
    plugins: dict[str, str] | None = None


def load(path: str | PathLike[str]) -> Match:
    data = read_json(file_path(path), LARGEST)
    with blaming(path):
        return from_data(data, str(path))


def from_data(data: Any, source: str = "") -> Match:
    """The match that the JSON data of a save describes. Warnings name the `source`."""
    _check_format(data)
    saved = structure(data, _Save)
    check_entries(saved.history)
    game = _game(saved)
    options = build(game.options, saved.options)
    try:
        game.check_players(len(saved.players), options)
    except TavoliereError as error:
        raise BadData("players", str(error)) from None
    with within("players"):
        seats = structure(saved.players, list[_Player])
    players = tuple(
        Player(it.name, it.bot, it.persona and it.persona[:LONGEST_NAME]) for it in seats
    )
    start = saved.start
    origin = Origin(
        seed=start.seed,
        position=start.position,
        dice=start.dice,
        draws=start.draws,
        until=start.until,
        referee=start.referee,
        from_state=start.state is not None,
        earlier_history=saved.earlier_history,
        earlier_opening=data.get("opening"),
    )
    restorer = Restorer(game, options, players, origin)
    # Passing the pieces through their classes fills in any field that was added since.
    with within("state"):
        stored = data["state"] | {"pieces": pieces(restorer.state(saved.state))}
    match = _replayed(saved, restorer)
    if match and _outcome(snapshot(match)) == _outcome(stored):
        return match
    earlier = (*saved.earlier_history, *data["history"])
    origin = origin._replace(from_state=True, earlier_history=earlier)
    match, message = _from_snapshot(saved, attrs.evolve(restorer, origin=origin))
    warn(f"{source}: {message}" if source else message)
    return match


def _check_format(data: Any) -> None:
    if not isinstance(data, dict):
        raise TavoliereError(_("This is not a saved game, which is one JSON object."))
    if "format" not in data:
        raise BadData("format", _("This key is missing, so this is not a saved game."))
    version = data["format"]
    if type(version) is int and version > FORMAT:
        cause = _("It is in format {found}, from a newer Tavoliere. This one reads format {known}.")
        raise BadData("format", cause.format(found=quoted(version), known=FORMAT))
    if type(version) is not int or version != FORMAT:
        raise BadData.wrong("format", version, str(FORMAT))


def _game(saved: _Save) -> Game:
    try:
        game = coded_game(saved.game, saved.plugins)
    except TavoliereError as error:
        raise BadData("game", str(error)) from None
    if saved.variant is None:
        return game
    name = JOINT.join(checked_id("variant.id", it) for it in saved.variant.id.split(JOINT))
    return game.extend(id=name, title=saved.variant.title, defaults=saved.options)


def _outcome(shot: dict[str, Any]) -> Any:
    """What a replay must arrive at. Its steps may differ, since the flow may have changed."""
    keys = ("round", "phase", "turn", "luck", "pieces", "result")
    return json.loads(json.dumps([shot[key] for key in keys]))


def _replayed(saved: _Save, restorer: Restorer) -> Match | None:
    """The match after its whole history, if that can still be played."""
    try:
        match = restorer.match(saved.start.state)
        for entry in given_entries(saved.history):
            match.apply(entry)
    except Exception:  # a damaged starting state can make the rules fail in any way
        return None
    return match


def _from_snapshot(saved: _Save, restorer: Restorer) -> tuple[Match, str]:
    """A match that goes on from the stored state, and the warning that says so."""
    try:
        match = _restored(restorer, saved.state, "state")
    except NoLongerFits as misfit:
        # A change of rules leaves the history alone. Without one, steps that fail are damage.
        if saved.opening is None or (isinstance(misfit, _Unplayable) and not saved.history):
            raise misfit.under("state") from None
        message = _(
            "Its history no longer replays, and the rules have changed at the step where it "
            "stands. Play goes on from the start of that phase, and undo stops there."
        )
        try:
            return _restored(restorer, saved.opening, "opening"), message
        except NoLongerFits:
            raise misfit.under("state") from None
    return match, _(
        "Its history no longer replays. Play goes on from the stored state, and undo stops there."
    )


class _Unplayable(NoLongerFits):
    """A snapshot from which play starts, but fails further on."""


def _restored(restorer: Restorer, shot: Snapshot, field: str) -> Match:
    match = None
    try:
        match = restorer.match(shot)
        try_out(match)
    except Exception as error:  # steps that make no sense in this state can fail in any way
        if match is None and isinstance(error, BadData):
            raise error if isinstance(error, NoLongerFits) else error.under(field) from None
        cause = _("Play cannot go on from these steps ({cause}).").format(cause=repr(error))
        raise (_Unplayable if match else NoLongerFits)("steps", cause) from None
    return match
