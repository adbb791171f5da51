"""`Workshop`: the worker of `workshop.html`. It holds the draft, and answers each change to it."""

from base64 import b64decode
from functools import cached_property
from typing import Any, ClassVar, get_origin

import attrs

from tavoliere import BadData, TavoliereError
from tavoliere.rules.options import as_data
from tavoliere.session.start import new_match

from ...language import _
from ...table.messages import Json
from ..play import Leave, Load, Play
from ..storage import as_file
from .draft import Draft, Known, Variant, known_games, typed
from .files import linked_file, read_draft
from .sheet import sheet


@attrs.frozen
class Restore:
    draft: Draft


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
    MESSAGES: ClassVar[tuple[Any, ...]] = (*_EDITS, Try, Load, Leave)

    _variant: Variant

    @cached_property
    def _known(self) -> Known:
        return known_games(self.shelf)

    def answer(self, message: Any) -> Json | None:
        match message:
            case Load() | Leave():
                return super().answer(message)
            case Try(players=players):
                self.play(new_match(self._variant.game(), players))
                return None
        variant = Variant(self._edited(message), self._known)
        shown = sheet(variant)
        self._variant = variant
        opened = _("“{title}” is open.").format(title=variant.title)
        return shown | {"news": opened if isinstance(message, Import) else ""}

    def _edited(self, message: Any) -> Draft:
        if isinstance(message, Restore):
            return message.draft
        draft = self._variant.draft
        match message:
            case Label(title=str(title)):
                return attrs.evolve(draft, id="", title=title)
            case Label(description=description):
                return attrs.evolve(draft, description=description or "")
            case Extend(game=game):
                rules = [it for it in draft.extends if self._known[it].house_rule]
                return attrs.evolve(draft, extends=[game, *rules])
            case Tick(rule=rule, on=on):
                others = [it for it in draft.extends if it != rule] or [self._variant.root.id]
                return attrs.evolve(draft, extends=[*others, rule] if on else others)
            case Set(option=name, text=text):
                return self._set(name, text)
            case Place(option=name, spots=spots):
                return self._place(name, spots)
            case _:
                return self._imported(message)

    def _set(self, name: str, text: str | None) -> Draft:
        """A change that changes nothing is dropped, so that the option follows the others again."""
        variant, declared = self._variant, self._variant.beneath.declared_options
        if name not in declared:
            raise BadData.not_among("option", name, declared)
        option, without = declared[name], variant.draft.changed(name, None)
        can_be_empty = get_origin(option.type) is tuple or option.type is str
        if text is None or not (text.strip() or can_be_empty):
            return without
        changed = Variant(variant.draft.changed(name, text), self._known)
        usual = Variant(without, self._known)
        if not (changed.clash or usual.clash):
            values = [typed(option, as_data(it.options)[name]) for it in (changed, usual)]
            if values[0] == values[1]:
                return without
        return changed.draft

    def _place(self, name: str, spots: list[str]) -> Draft:
        variant = self._variant
        if name not in (placed := [it.option for it in variant.drawing.placements()]):
            raise BadData.not_among("option", name, placed)
        try:
            value = variant.drawing.place(name, variant.placed(name), spots)
        except BadData as error:
            raise TavoliereError(error.cause) from None
        return self._set(name, typed(variant.beneath.declared_options[name], value))

    def _imported(self, message: Import) -> Draft:
        name, text = message.name, message.contents
        with as_file(name or _("link"), b64decode(text) if name else linked_file(text)) as path:
            return read_draft(path, self._known, self._variant.root)
