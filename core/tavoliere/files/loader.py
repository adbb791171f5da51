"""Opening saved games, however old or damaged they are."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from os import PathLike
from typing import Any

import attrs

from ..components.dice import Face
from ..data.arguments import file_path
from ..errors import BadData, TavoliereError, blaming, warn, within
from ..language import Phrase, _
from ..match.history import Entry
from ..match.match import Match, Origin
from ..match.players import LONGEST_NAME, Player
from ..match.restorer import NoLongerFits, Restorer, Snapshot
from ..match.snapshots import pieces, snapshot
from ..match.trial import try_out
from ..plugins.combining.combination import JOINT
from ..plugins.ids import checked_id
from ..rules.game import Game
from ..rules.options import build
from ..text import quoted
from .reading import read_json
from .saves import FORMAT, LARGEST, possible_games
from .shapes import structure


@attrs.frozen
class _Variant:
    id: str
    title: str
    titles: dict[str, str] = attrs.Factory(dict)
    written: list[dict[str, Any]] | None = None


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
class _Entry:
    seat: int | None = None
    move: str | None = None
    dice: tuple[Face, ...] | None = None
    draw: Any = None
    forced: bool = False
    entered: bool = False


# A history can have 600,000 entries, so those with only these keys and types bypass cattrs.
_USUAL_ENTRY_FIELDS = {
    ("seat", int),
    ("seat", type(None)),
    ("move", str),
    ("dice", list),
    ("draw", int),
    ("draw", str),
    ("forced", bool),
    ("entered", bool),
}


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
    _check_entries(saved.history)
    games = _games(saved, data)
    if len(games) > 1:  # only the history can tell which of them made it
        for game in games:
            with suppress(TavoliereError):
                match = _replayed(saved, data, _restorer(saved, data, game))
                if match:
                    return match
    restorer = _restorer(saved, data, games[0])
    match = _replayed(saved, data, restorer)
    if match:
        return match
    earlier_history = (*saved.earlier_history, *data["history"])
    origin = restorer.origin._replace(from_state=True, earlier_history=earlier_history)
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
    if type(version) is not int or version < 1:
        raise BadData.out_of_range("format", version, 1, FORMAT)


def _check_entries(history: Sequence[Any]) -> None:
    """Raise `BadData` at the first entry that is malformed."""
    for index, entry in enumerate(history):
        if not _is_usual_entry(entry):
            with within(f"history[{index}]"):
                structure(entry, _Entry)


def _is_usual_entry(entry: Any) -> bool:
    if type(entry) is not dict:
        return False
    for key, value in entry.items():
        if (key, type(value)) not in _USUAL_ENTRY_FIELDS:
            return False
    return "dice" not in entry or {int, str}.issuperset(map(type, entry["dice"]))


def _games(saved: _Save, data: dict[str, Any]) -> list[Game]:
    """The games that may have made the save, each as the variant that was being played."""
    try:
        games = possible_games(data)
    except TavoliereError as error:
        raise BadData("game", str(error)) from None
    variant = saved.variant
    if variant is None:
        return games
    for part in variant.id.split(JOINT):
        checked_id("variant.id", part)
    title = Phrase.by_language(variant.titles) if variant.titles else variant.title
    games = [game.extend(id=variant.id, title=title, defaults=saved.options) for game in games]
    if variant.written is None:
        return games
    games = [game.with_written(variant.written) for game in games]
    with within("variant.written"):
        games[0].written_rules  # noqa: B018 (compiling them checks them)
    return games


def _restorer(saved: _Save, data: dict[str, Any], game: Game) -> Restorer:
    options = build(game.options, saved.options)
    game = game.for_options(options)
    try:
        game.check_players(len(saved.players), options)
    except TavoliereError as error:
        raise BadData("players", str(error)) from None
    with within("players"):
        seats = structure(saved.players, list[_Player])
    players = []
    for seat in seats:
        persona = None if seat.persona is None else seat.persona[:LONGEST_NAME]
        players.append(Player(seat.name, seat.bot, persona))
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
    return Restorer(game, options, tuple(players), origin)


def _replayed(saved: _Save, data: dict[str, Any], restorer: Restorer) -> Match | None:
    """The match after its whole history, if that still leads to the stored state."""
    # Passing the pieces through their classes fills in any field that was added since.
    with within("state"):
        stored = data["state"] | {"pieces": pieces(restorer.state(saved.state))}
    try:
        match = restorer.match(saved.start.state)
        for entry in _given_entries(saved.history):
            match.apply(entry)
    except Exception:  # a damaged starting state can make the rules fail in any way
        return None
    return match if _outcome(snapshot(match)) == _outcome(stored) else None


def _given_entries(history: Sequence[Any]) -> Iterator[Entry]:
    """What people and bots gave, from a checked history. The rest comes about by itself."""
    for entry in history:
        seat = entry.get("seat")
        if entry.get("entered"):
            if entry.get("dice") is None:
                yield Entry("draw", seat, entry.get("draw"), given=True)
            else:
                yield Entry("dice", seat, tuple(entry["dice"]), given=True)
        elif entry.get("move") is not None and not entry.get("forced"):
            yield Entry("move", seat, entry["move"], given=True)


def _outcome(state: dict[str, Any]) -> Any:
    """What a replay must arrive at. Its steps may differ, since the flow may have changed."""
    keys = ("round", "phase", "turn", "luck", "pieces", "result")
    return json.loads(json.dumps([state[key] for key in keys]))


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


def _restored(restorer: Restorer, state: Snapshot, field: str) -> Match:
    """A match at a stored state, once a short trial has shown that play can go on from it."""
    try:
        match = restorer.match(state)
    except NoLongerFits:
        raise
    except BadData as error:
        raise error.under(field) from None
    except Exception as error:  # steps that make no sense in this state can fail in any way
        raise NoLongerFits("steps", _cannot_go_on(error)) from None
    try:
        try_out(match)
    except Exception as error:
        raise _Unplayable("steps", _cannot_go_on(error)) from None
    return match


def _cannot_go_on(error: Exception) -> str:
    return _("Play cannot go on from these steps ({cause}).").format(cause=repr(error))
