"""`VariantDraft`: a variant as its designer has left it. `Variant`: the game that it makes."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

import attrs

from tavoliere import BadData, Game
from tavoliere.display import Drawing
from tavoliere.plugins.registry import registry
from tavoliere.rules.options import Option, as_data
from tavoliere.session.setup import Setup
from tavoliere.session.typed import as_typed
from tavoliere.text import plain

from ...language import _
from ...table.setup import GamesById
from ..shelf import Shelf

_MOST_ID_CHARACTERS = 50


@attrs.frozen(kw_only=True)
class VariantDraft:
    """Browsers keep these, so one of any release must still open.

    `options` holds the changes as they were typed, the latest last. They may be wrong. An option
    that names a file has that file's data, as JSON.
    """

    extends: list[str]
    id: str = ""
    title: str = ""
    description: str = ""
    options: dict[str, str] = attrs.Factory(dict)


def draft_text(option: Option, value: Any) -> str:
    """A value as a draft holds it."""
    return json.dumps(value) if option.read else as_typed(option, value)


def known_games(shelf: Shelf) -> GamesById:
    """What a draft may extend: the site's games, and all that its plugins ship."""
    return registry().shipped_games() | shelf.games()


class Variant:
    """A draft, tried out.

    Attributes:
        draft: The draft. It keeps an unticked house rule's options, for when it is ticked again.
        parent: What it extends, without the house rules.
        setup: The same with them, and with its changes. Its `error` keeps it from being played.
    """

    def __init__(self, draft: VariantDraft, known: GamesById) -> None:
        for name in draft.extends or [""]:
            if name not in known:
                raise BadData.not_among("extends", name, known)
        games = [known[name] for name in draft.extends]
        self.known = known
        self.root = games[0].root
        self.parent = _playable([game for game in games if not game.house_rule] or [self.root])
        self.draft = draft
        declared = Setup(games).game.declared_options
        options = {name: text for name, text in draft.options.items() if name in declared}
        file_texts = {name: text for name, text in options.items() if declared[name].read}
        typed = {name: text for name, text in options.items() if not declared[name].read}
        self.setup = Setup(games, typed, given=_file_data(file_texts))

    @property
    def title(self) -> str:
        return plain(self.draft.title.strip()) or _("My variant")

    @property
    def id(self) -> str:
        """That of the file that it came from, or else one made of its title."""
        if self.draft.id:
            return self.draft.id
        letters = unicodedata.normalize("NFKD", self.title).encode("ascii", "ignore").decode()
        words = re.findall("[a-z0-9]+", letters.lower())
        name = "-".join(words)[:_MOST_ID_CHARACTERS] or "variant"
        return f"{name}-2" if name in self.known else name

    @property
    def drawing(self) -> Drawing:
        return Drawing.of(self.setup.game, self.setup.options)

    @property
    def is_changed(self) -> bool:
        """Does it differ from its parent in more than its name?"""
        if self.setup.game is not self.parent:
            return True
        return as_data(self.setup.options) != as_data(self.parent.configure())

    def game(self) -> Game:
        self.setup.check()
        return self.setup.game.extend(id=self.id, title=self.title, defaults=self.setup.values)

    def placed(self, name: str) -> list[Any]:
        """A list's entries as the designer wants them, even if they clash."""
        values = as_data(self.setup.options) | self.setup.values
        return values[name] or []

    def with_option(self, name: str, text: str | None) -> VariantDraft:
        """The draft with an option typed in, or with `None` as it usually is."""
        if name not in self.setup.fields:
            raise BadData.not_among("option", name, self.setup.fields)
        texts = self.setup.changed(name, text).texts
        fields = self.setup.fields
        others = {key: kept for key, kept in self.draft.options.items() if key not in fields}
        return attrs.evolve(self.draft, options=others | texts)


def _playable(games: list[Game]) -> Game:
    """The games as one, without the last of them until that can be played as it stands."""
    setup = Setup(games)
    return _playable(games[:-1]) if setup.error and len(games) > 1 else setup.game


def _file_data(texts: Mapping[str, str]) -> dict[str, Any]:
    # Only lists and tables: the engine would take a string for a path.
    return {name: json.loads(text) for name, text in texts.items() if text.startswith(("[", "{"))}
