"""`Draft`: a variant as its designer has left it. `Variant`: the game that it makes, or why not."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, get_origin

import attrs

from tavoliere import BadData, Game, TavoliereError
from tavoliere.display import Drawing
from tavoliere.plugins.combining.combination import combination
from tavoliere.plugins.registry import registry
from tavoliere.rules.options import Option, as_data, read_value
from tavoliere.text import plain

from ...language import _
from ...table.messages import Json
from ..shelf import Shelf

Known = Mapping[str, Game]

PAIRS = tuple[tuple[int, int], ...]
_LONGEST_ID = 50


@attrs.frozen(kw_only=True)
class Draft:
    """`options` holds the changes as they are typed, the latest last. They may be wrong."""

    extends: list[str]
    id: str = ""
    title: str = ""
    description: str = ""
    options: dict[str, str] = attrs.Factory(dict)

    def changed(self, name: str, text: str | None) -> "Draft":
        """The draft with an option set, or with `None` as it usually is."""
        others = {key: it for key, it in self.options.items() if key != name}
        return attrs.evolve(self, options=others if text is None else others | {name: text})


def known_games(shelf: Shelf) -> Known:
    """What a draft may extend: the site's games, and all that its plugins ship."""
    return registry().shipped_games() | shelf.games()


class Variant:
    """A draft, tried out.

    Attributes:
        parent: What it extends, without the house rules.
        beneath: The same with them, or with as many as go together.
        values: Its changes, as JSON data.
        clash: Why it cannot be played, if it cannot.
        options: Its complete options, without the changes that clash.
    """

    def __init__(self, draft: Draft, known: Known) -> None:
        for name in draft.extends or [""]:
            if name not in known:
                raise BadData.not_among("extends", name, known)
        self.known = known
        self.clash: TavoliereError | None = None
        members = [known[name] for name in draft.extends]
        self.beneath = self._combined(members)
        self.parent = self._combined([it for it in members if not it.house_rule] or [self.root])
        declared = self.beneath.declared_options
        texts = {name: it for name, it in draft.options.items() if name in declared}
        self.draft = attrs.evolve(draft, options=texts)
        self.values = {name: _value(declared[name], text) for name, text in texts.items()}
        self.options = self._configured(dict(self.values))

    @property
    def root(self) -> Game:
        return self.beneath.root

    @property
    def title(self) -> str:
        return plain(self.draft.title.strip()) or _("My variant")

    @property
    def id(self) -> str:
        """That of the file that it came from, or else one made of its title."""
        letters = unicodedata.normalize("NFKD", self.title).encode("ascii", "ignore").decode()
        name = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:_LONGEST_ID] or "variant"
        return self.draft.id or (f"{name}-2" if name in self.known else name)

    @property
    def drawing(self) -> Drawing:
        return Drawing.of(self.beneath, self.options)

    @property
    def is_changed(self) -> bool:
        """Does it differ from its parent in more than its name?"""
        usual = as_data(self.parent.configure())
        return self.beneath is not self.parent or as_data(self.options) != usual

    def game(self) -> Game:
        if self.clash:
            raise self.clash
        return self.beneath.extend(id=self.id, title=self.title, defaults=self.values)

    def placed(self, name: str) -> list[Any]:
        """A list's entries as the designer wants them, even if they clash."""
        try:
            return [*(self.beneath.declared_options[name].checked(self.values[name]) or ())]
        except (KeyError, BadData):
            return as_data(self.options)[name] or []

    def _combined(self, games: list[Game]) -> Game:
        try:
            (game := combination(games)).player_range()
        except TavoliereError as error:
            self.clash = self.clash or error
            return self._combined(games[:-1])
        return game

    def _configured(self, values: Json) -> Any:
        """Changes are dropped until the rest go together: of those at fault, the latest first."""
        while True:
            try:
                options = self.beneath.configure(values)
                self.beneath.check_players(self.beneath.player_counts(options)[0], options)
                return options
            except TavoliereError as error:
                self.clash = self.clash or error
                if not values:
                    return self.beneath.configure()
                del values[([it for it in values if it in at_fault(error)] or [*values])[-1]]


def at_fault(error: TavoliereError | None) -> list[str]:
    """The options that an error names."""
    return re.findall(r"options\.(\w+)", error.field) if isinstance(error, BadData) else []


def typed(option: Option, value: Any) -> str:
    """A value as the workshop's fields show it: cells are `6, 7`, and links `16-64, 3-9`."""
    if option.read:
        return json.dumps(value)
    if value is None or isinstance(value, str):
        return value or ""
    if get_origin(option.type) is not tuple:
        return json.dumps(value)
    return ", ".join("-".join(map(str, it)) if option.type == PAIRS else str(it) for it in value)


def _value(option: Option, text: str) -> Any:
    if option.read:  # the data that a file held. A text would be taken for a path
        return json.loads(text) if text.startswith(("[", "{")) else None
    if option.type is str:
        return text
    if get_origin(option.type) is not tuple or text.lstrip().startswith("["):
        return read_value(text.strip())
    entries = re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", text))
    if option.type == PAIRS:
        return [[*map(_number, it.split("-"))] for it in entries]
    return [*map(_number, entries)]


def _number(text: str) -> int | str:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else text
