"""`Workshop`: the worker of `workshop.html`. It holds the draft, and answers each change to it."""

from base64 import b64decode
from collections.abc import Callable
from copy import deepcopy
from functools import cached_property
from typing import Any, ClassVar

import attrs

from tavoliere import BadData, TavoliereError
from tavoliere.session.start import new_match
from tavoliere.session.typed import as_typed

from ...language import _
from ...table.messages import Json
from ...table.setup import GamesById
from ..play import Leave, Load, Play, Wake
from ..storage import as_file
from .files import linked_file, read_draft, with_parents_rules
from .ideas import read_idea, with_idea
from .rules.blanks import Outcome
from .rules.form import RulesForm
from .rules.terrain import tap_cell, type_cells
from .sheet import sheet
from .titles import retitled, shown
from .variant import Variant, VariantDraft, known_games


@attrs.frozen
class Restore:
    draft: VariantDraft


@attrs.frozen
class Label:
    title: str | None = None
    description: str | None = None


@attrs.frozen
class Extend:
    """Start from another game of the family, and keep the changes."""

    game: str


@attrs.frozen
class Tick:
    rule: str
    on: bool


@attrs.frozen
class Set:
    """With no `text`, the option is as it usually is."""

    option: str
    text: str | None


@attrs.frozen
class Place:
    option: str
    spots: list[str]


@attrs.frozen
class Import:
    """A variant file's name and its bytes in base 64, or no name and a link."""

    name: str
    contents: str


@attrs.frozen
class Unfold:
    """Open one of the rules' items, to edit it. With no `item`, all are closed."""

    item: str


@attrs.frozen
class Fill:
    blank: str
    text: str


@attrs.frozen
class Borrow:
    """Add an idea from the shelf."""

    idea: str


@attrs.frozen
class Adopt:
    """Make the rules of the game that it is based on its own, so that they can be edited."""


@attrs.frozen
class Try:
    players: list[str]


_EDITS = (Restore, Label, Extend, Tick, Set, Place, Import, Unfold, Fill, Borrow, Adopt)
_TERRAIN = "terrain."  # how the name of a tool that paints one starts


class Workshop(Play):
    MESSAGES: ClassVar[tuple[Any, ...]] = (*_EDITS, Try, Load, Wake, Leave)

    _variant: Variant
    _opened = ""

    @cached_property
    def _known(self) -> GamesById:
        return known_games(self.shelf)

    def answer(self, message: Any) -> Json | None:
        match message:
            case Load() | Wake() | Leave():
                return super().answer(message)
            case Try(players=players):
                self.play(new_match(self._variant.game(), players))
                return None
        draft, outcome = self._answered(message)
        variant = Variant(draft, self._known)
        opened = self._opened if outcome.opened is None else outcome.opened
        reply = sheet(variant, opened) | {"news": outcome.news}
        self._variant, self._opened = variant, opened  # only once it could be drawn
        return reply

    def _answered(self, message: Any) -> tuple[VariantDraft, Outcome]:
        match message:
            case Unfold(item=item):
                return self._variant.draft, Outcome(opened=item)
            case Fill(blank=blank, text=text):
                written, outcome = RulesForm(self._variant, self._opened).filled(blank, text)
                return attrs.evolve(self._variant.draft, written=written), outcome
            case Borrow(idea=name):
                idea = read_idea(self._variant, name)
                news = _("“{title}” is added.").format(title=shown(idea.title))
                return with_idea(self._variant, idea), Outcome("", news)
            case Adopt():
                return with_parents_rules(self._variant), Outcome(opened="")
            case Import():
                draft = self._imported(message)
                return draft, Outcome("", _("“{title}” is open.").format(title=shown(draft.title)))
        return self._edited(message), Outcome()

    def _edited(self, message: Any) -> VariantDraft:
        if isinstance(message, Restore):
            return message.draft
        draft = self._variant.draft
        match message:
            case Label(title=str(title)):
                return attrs.evolve(draft, id="", title=retitled(draft.title, title))
            case Label(description=description):
                text = retitled(draft.description, description or "")
                return attrs.evolve(draft, description=text)
            case Extend(game=game):
                rules = [name for name in draft.extends if self._known[name].house_rule]
                return attrs.evolve(draft, extends=[game, *rules])
            case Tick(rule=rule, on=on):
                return self._ticked(rule, on)
            case Set(option=name, text=text) if name.startswith(_TERRAIN):
                return self._painted(name, type_cells, text or "")
            case Place(option=name, spots=[spot]) if name.startswith(_TERRAIN):
                return self._painted(name, tap_cell, spot)
            case Set(option=name, text=text):
                return self._variant.with_option(name, text)
            case _:
                return self._placed(message.option, message.spots)

    def _ticked(self, rule: str, on: bool) -> VariantDraft:
        draft = self._variant.draft
        extends = [name for name in draft.extends if name != rule] or [self._variant.root.id]
        if on:
            extends.append(rule)
        return attrs.evolve(draft, extends=extends)

    def _placed(self, name: str, spots: list[str]) -> VariantDraft:
        variant = self._variant
        placeable = [placement.option for placement in variant.drawing.placements()]
        if name not in placeable:
            raise BadData.not_among("option", name, placeable)
        try:
            value = variant.drawing.place(name, variant.placed(name), spots)
        except BadData as error:
            raise TavoliereError(error.cause) from None
        option = variant.setup.game.declared_options[name]
        return variant.with_option(name, as_typed(option, value))

    def _painted(
        self, key: str, paint: Callable[[Json, Any, str], None], text: str
    ) -> VariantDraft:
        written = deepcopy(self._variant.draft.written)
        listed = enumerate(written.get("terrain", {}).values())
        terrains = {f"{_TERRAIN}{index}": table for index, table in listed}
        if key not in terrains:
            raise BadData.not_among("option", key, terrains)
        paint(terrains[key], self._variant.setup.options.board.cells, text)
        return attrs.evolve(self._variant.draft, written=written)

    def _imported(self, message: Import) -> VariantDraft:
        if message.name:
            file = as_file(message.name, b64decode(message.contents))
        else:
            file = as_file(_("link"), linked_file(message.contents))
        with file as path:
            return read_draft(path, self._known, self._variant.root)
