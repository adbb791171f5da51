"""Saved games: one JSON object with the start, the history and the current state."""

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from ..data.limits import MEGABYTE, check_json
from ..data.writer import write_text
from ..errors import BadFile, TavoliereError, blaming
from ..language import Phrase, _
from ..match import Match
from ..match.history import Entry
from ..match.snapshots import Bookmark, archive
from ..plugins.combining.combination import JOINT
from ..plugins.registry import Claim, coded_game, packages_of, registry
from ..rules.game import Game
from ..rules.options import as_data
from ..text import quoted

FORMAT = 2
_FORMAT_WITHOUT_RULES = 1  # which every release can open
LARGEST = 16  # megabytes

_ITEM_SEPARATOR = ",\n  "
# The only sign of an old save's age: these options came with the first bundled house rules.
_OPTIONS_SINCE_HOUSE_RULES = {"links", "start_cells"}

_encode = json.JSONEncoder(ensure_ascii=False).encode


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write a match to a file, atomically."""
    SaveWriter().write(match, Path(path))


class SaveWriter:
    """Writes one match again and again, and encodes each entry of its history only once."""

    def __init__(self) -> None:
        self._bookmark: Bookmark | None = None
        self._history = ""
        self._earlier_history = ""

    def write(self, match: Match, path: Path, *, private: bool = False) -> bytes:
        """Replace the file, and return its new contents."""
        return write_save(path, self.text(match), private=private)

    def text(self, match: Match) -> str:
        data = _without_history(match)
        added = self._bookmark.entries_since(match) if self._bookmark else None
        if added is None:  # another match, or the same one after an undo
            self._history = _lines(map(_entry_data, match.history))
            self._earlier_history = _lines(data["earlier_history"])
        elif added:
            if self._history:
                self._history += _ITEM_SEPARATOR
            self._history += _lines(map(_entry_data, added))
        self._bookmark = Bookmark(match)
        encoded = {"history": self._history, "earlier_history": self._earlier_history}
        members = []
        for key, value in data.items():
            text = _list(encoded[key]) if key in encoded else _laid_out(value)
            members.append(f' "{key}": {text}')
        return "{\n" + ",\n".join(members) + "\n}\n"


def write_save(path: Path, text: str, *, private: bool = False) -> bytes:
    """Replace a file with the text of a save, unless that could not be opened again."""
    contents = text.encode(errors="backslashreplace")
    if len(contents) > LARGEST * MEGABYTE:
        cause = _("The save would be larger than the limit of {size} MB, so the file is unchanged.")
        raise BadFile(path, cause.format(size=LARGEST))
    with blaming(path):
        check_json(contents, LARGEST)
    write_text(path, text, private=private)
    return contents


def _laid_out(value: Any) -> str:
    """One line for each item, which is easier to read, and quicker to write, than full indents."""
    if isinstance(value, list):
        return _list(_lines(value))
    if value and isinstance(value, dict):
        pairs = (f"{_encode(key)}: {_encode(item)}" for key, item in value.items())
        return "{\n  " + _ITEM_SEPARATOR.join(pairs) + "\n }"
    return _encode(value)


def _lines(items: Iterable[Any]) -> str:
    return _ITEM_SEPARATOR.join(map(_encode, items))


def _list(lines: str) -> str:
    return f"[\n  {lines}\n ]" if lines else "[]"


def to_data(match: Match) -> dict[str, Any]:
    """A match as the JSON data of a save."""
    return _without_history(match) | {"history": [_entry_data(entry) for entry in match.history]}


def _without_history(match: Match) -> dict[str, Any]:
    game = match.game
    origin, first, opening, current = archive(match)
    earlier = origin.earlier_opening
    if earlier and (earlier["round"], earlier["phase"]) != (match.round, match.phase):
        earlier = None
    return {
        "format": FORMAT if game.written_rules else _FORMAT_WITHOUT_RULES,
        "game": game.base.id,
        "variant": _variant(game),
        "plugins": packages_of(game.base),
        "players": [player._asdict() for player in match.players],
        "options": as_data(match.options),
        "start": {
            "seed": origin.seed,
            "referee": origin.referee,
            "position": origin.position,
            "dice": list(origin.dice),
            "draws": list(origin.draws),
            "until": origin.until,
            "state": first,
        },
        "history": [],
        "state": current,
        "opening": opening or earlier,
        "earlier_history": list(origin.earlier_history),
    }


def _variant(game: Game) -> dict[str, Any] | None:
    base = game.base
    if (game.id, game.title, game.written) == (base.id, base.title, base.written):
        return None
    variant: dict[str, Any] = {"id": game.id, "title": str(game.title)}
    if game.written:
        variant["written"] = list(game.written)
        if isinstance(game.title, Phrase):
            variant["titles"] = game.title.in_every_language()
    return variant


def _entry_data(entry: Entry) -> dict[str, Any]:
    kind, seat, value, given = entry
    data: dict[str, Any] = {"seat": seat}
    if kind == "move":
        data["move"] = str(value)
        if not given:
            data["forced"] = True
    else:
        data[kind] = list(value) if kind == "dice" else value
        if given:
            data["entered"] = True
    return data


def possible_games(data: Mapping[str, Any]) -> list[Game]:
    """The games that may have made the save with this data.

    There are several, the likeliest first, only for a save from before packages were recorded.
    """
    name = str(data["game"])
    claims = registry().game_claims()
    if _predates_house_rules(data) and name in claims and not _is_bundled_root(claims[name][0]):
        games = [claim.offer for claim in claims[name] if not claim.plugin.is_bundled]
        if not games:
            message = _("It was made with another plugin's {game}, which is not installed.")
            raise TavoliereError(message.format(game=quoted(name)))
        return games
    # Saves used to record only the packages that were not bundled.
    bundled = {
        part: claim.plugin.package
        for part in name.split(JOINT)
        for claim in claims.get(part, ())
        if claim.plugin.is_bundled
    }
    return [coded_game(name, {**bundled, **(data.get("plugins") or {})})]


def _predates_house_rules(data: Mapping[str, Any]) -> bool:
    """Such a save does not record its packages, even those that were not bundled."""
    options = data.get("options", ())
    return "plugins" not in data and not _OPTIONS_SINCE_HOUSE_RULES.issubset(options)


def _is_bundled_root(winner: Claim) -> bool:
    """No other plugin has ever won the id of a bundled game that extends no other."""
    return winner.plugin.is_bundled and not winner.gives_way
