"""`Workshop`: the worker of `workshop.html`. It holds the draft, and answers each change to it."""

from base64 import b64decode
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
from .files import linked_file, read_draft
from .sheet import sheet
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
class Try:
    players: list[str]


_EDITS = (Restore, Label, Extend, Tick, Set, Place, Import)


class Workshop(Play):
    MESSAGES: ClassVar[tuple[Any, ...]] = (*_EDITS, Try, Load, Wake, Leave)

    _variant: Variant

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
        variant = Variant(self._edited(message), self._known)
        reply = sheet(variant)
        self._variant = variant  # only once it could be drawn
        if isinstance(message, Import):
            reply["news"] = _("“{title}” is open.").format(title=variant.title)
        return reply

    def _edited(self, message: Any) -> VariantDraft:
        if isinstance(message, Restore):
            return message.draft
        draft = self._variant.draft
        match message:
            case Label(title=str(title)):
                return attrs.evolve(draft, id="", title=title)
            case Label(description=description):
                return attrs.evolve(draft, description=description or "")
            case Extend(game=game):
                rules = [name for name in draft.extends if self._known[name].house_rule]
                return attrs.evolve(draft, extends=[game, *rules])
            case Tick(rule=rule, on=on):
                return self._ticked(rule, on)
            case Set(option=name, text=text):
                return self._variant.with_option(name, text)
            case Place(option=name, spots=spots):
                return self._placed(name, spots)
            case _:
                return self._imported(message)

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

    def _imported(self, message: Import) -> VariantDraft:
        if message.name:
            file = as_file(message.name, b64decode(message.contents))
        else:
            file = as_file(_("link"), linked_file(message.contents))
        with file as path:
            return read_draft(path, self._known, self._variant.root)
