"""`VariantDraft`: a variant as its designer has left it. `Variant`: the game that it makes."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

import attrs

from tavoliere import BadData, Game, TavoliereError
from tavoliere.display import Drawing
from tavoliere.files.shapes import structure
from tavoliere.language import Phrase
from tavoliere.plugins.open_scores import refuse_secret_scores
from tavoliere.plugins.registry import registry
from tavoliere.rules.options import Option, as_data
from tavoliere.rules.written.reader import check_shape
from tavoliere.session.setup import Setup, SetupError
from tavoliere.session.typed import as_typed
from tavoliere.text import plain

from ...language import _
from ...table.setup import GamesById
from ..shelf import Shelf
from .titles import ascii_words, shown

_MOST_ID_CHARACTERS = 50


def _check_title(_draft: object, _field: object, title: object) -> None:
    if not isinstance(title, str):
        structure(title, dict[str, str])


@attrs.frozen(kw_only=True)
class VariantDraft:
    """Browsers keep these, so one of any release must still open.

    `options` holds the changes as they were typed, the latest last. They may be wrong. An option
    that names a file has that file's data, as JSON. `written` has its rules, as a file does.
    The title and the description may be tables by language.
    """

    extends: list[str]
    id: str = ""
    title: Any = attrs.field(default="", validator=_check_title)
    description: Any = attrs.field(default="", validator=_check_title)
    options: dict[str, str] = attrs.Factory(dict)
    written: dict[str, Any] = attrs.Factory(dict)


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
        setup: The same with them, and with its options.
    """

    def __init__(self, draft: VariantDraft, known: GamesById) -> None:
        for name in draft.extends or [""]:
            if name not in known:
                raise BadData.not_among("extends", name, known)
        check_shape(draft.written)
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
        return plain(shown(self.draft.title).strip()) or _("My variant")

    @property
    def id(self) -> str:
        """That of the file that it came from, or else one made of its title."""
        if self.draft.id:
            return self.draft.id
        name = "-".join(ascii_words(self.draft.title or self.title))[:_MOST_ID_CHARACTERS]
        name = name or "variant"
        return f"{name}-2" if name in self.known else name

    @cached_property
    def drawing(self) -> Drawing:
        """It knows the draft's terrain, even while some rule is wrong."""
        game = self.setup.game
        if terrain := self.draft.written.get("terrain"):
            with suppress(BadData):
                painted = game.extend(id=self.id, title=self.title, written=[{"terrain": terrain}])
                if painted.written_rules:
                    game = painted
        return Drawing.of(game, self.setup.options)

    @cached_property
    def error(self) -> SetupError | None:
        """What keeps it from being played."""
        if self.setup.error or not self.draft.written:
            return self.setup.error
        try:
            options = self._game.configure()
            refuse_secret_scores(self._game)
            self._game.check_players(self._game.player_counts()[0], options)
        except TavoliereError as error:
            return self._explained(error)
        return None

    @property
    def player_counts(self) -> list[int]:
        if self.error or not self.draft.written:
            return self.setup.player_counts
        return self._game.player_counts()

    @property
    def is_changed(self) -> bool:
        """Does it differ from its parent in more than its name?"""
        if self.setup.game is not self.parent or self.draft.written:
            return True
        return as_data(self.setup.options) != as_data(self.parent.configure())

    def game(self) -> Game:
        if self.error:
            raise self.error
        return self._game

    @cached_property
    def _game(self) -> Game:
        title = self.draft.title
        return self.setup.game.extend(
            id=self.id,
            title=Phrase.by_language(title) if title and isinstance(title, dict) else self.title,
            defaults=self.setup.values,
            written=[self.draft.written] if self.draft.written else [],
        )

    def _explained(self, error: TavoliereError) -> SetupError:
        """A counter, a terrain or a deck that is at fault is called by its title."""
        if not isinstance(error, BadData):
            return SetupError(_("Look again at the rules."), str(error))
        kind, _dot, rest = error.field.partition(".")
        name = rest.partition(".")[0]
        if not name or kind not in self.draft.written or name not in self.draft.written[kind]:
            return SetupError(_("Look again at the rules."), plain(error.cause))
        title = plain(shown(self.draft.written[kind][name].get("title", name)))
        return SetupError(_("Look again at “{title}”.").format(title=title), plain(error.cause))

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
