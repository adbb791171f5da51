"""A `do` as lines: "[that player loses] [1] point"."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any

from tavoliere.rules.vocabulary import Effect, Takes
from tavoliere.rules.written.model import Amount, Deed
from tavoliere.rules.written.rule_reader import MOST_DEEDS

from ....language import _
from .amounts import amount_pieces, sign_of, with_sign
from .blanks import Choices, Edit, Line, Piece, Table, button, choice, menu
from .trial import Trial

_GAP = re.compile("\0([^\0]*)\0")  # no title can hold this character
_SEVERAL = 2  # an amount that makes a label plural


class Effects:
    """The first words of a line choose the effect, its direction and what it works on."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._scope = trial.scope
        self._fewest = 1 if trial.rule.moment else 0  # a card may do nothing at once

    def lines(self) -> Iterator[Line]:
        deeds = self._trial.rule.deeds
        for index, deed in enumerate(deeds):
            pieces = self._pieces(index, deed)
            if index or self._trial.rule.moment:  # a card's first effect follows nothing
                pieces.insert(0, _("and") if index else _("then"))
            if index:
                pieces.append(button("up", _("Do it earlier"), partial(self._raise, index), "↑"))
            if len(deeds) > self._fewest:
                remove = partial(self._put, index, None)
                pieces.append(button("remove", _("Remove the effect"), remove, "×"))
            yield Line(f"do.{index}", pieces)

    def adder(self) -> Piece:
        count = len(self._trial.deeds)
        return menu("do", _("Effect"), self._choices(count, 1) if count < MOST_DEEDS else {})

    def _fits(self, index: int, table: Table) -> bool:
        """Tried by itself where there are others, since a long rule is slow to read."""
        if index == 0 and len(self._trial.deeds) <= 1:
            return self._trial.fitted({"do": [table]}) is not None
        return self._trial.fits({"do": [table]})

    def _put(self, index: int, table: Table | None) -> None:
        deeds = self._trial.deeds
        deeds[index : index + 1] = [table] if table else []
        self._trial.make({"do": deeds or None})

    def _raise(self, index: int) -> None:
        deeds = self._trial.deeds
        deeds.insert(index - 1, deeds.pop(index))
        self._trial.make({"do": deeds})

    def _pieces(self, index: int, deed: Deed) -> list[Piece]:
        blanks = {key: self._blanks(index, deed, key) for key in _blank_keys(deed.effect)}
        text = self._text(deed, {key: f"\0{key}\0" for key in blanks})
        choices = self._choices(index, _amount(deed) or 1)
        chooser = partial(choice, "effect", _("Effect"), _choice_key(deed), choices)
        pieces: list[Piece] = []
        has_chooser = False
        for place, part in enumerate(_GAP.split(text)):
            if place % 2:
                pieces += blanks.pop(part, [])
            elif part.strip():
                pieces.append(part.strip() if has_chooser else chooser(part.strip()))
                has_chooser = True
        if not has_chooser:
            pieces.insert(0, chooser())
        for key, left_out in blanks.items():  # by the effect's own sentence
            pieces += [f"{key}:", *left_out]
        return pieces

    def _blanks(self, index: int, deed: Deed, key: str) -> list[Piece]:
        def table(value: Any) -> Table:
            return _as_written(deed) | {key: value}

        def fits(value: Any) -> bool:
            return self._fits(index, table(value))

        def put(value: Any) -> None:
            self._put(index, table(value))

        takes = _keys(deed.effect)[key]
        if takes is int:
            return amount_pieces(self._scope, deed.values[key], (0, deed.effect.most), fits, put)
        words = {
            word: (label, partial(put, word))
            for word, label in self._scope.words(takes).items()
            if fits(word)
        }
        return [choice(key, _("Value"), deed.values[key], words)]

    def _choices(self, index: int, amount: Amount) -> Choices:
        """Another effect keeps the amount, if it can take it."""
        choices: dict[str, tuple[str, Edit]] = {}
        for effect in self._scope.vocabulary.effects.values():
            for deed in self._examples(effect):
                key = _choice_key(deed)
                for table in (_as_written(deed, amount), _as_written(deed, 1)):
                    if key not in choices and self._fits(index, table):
                        label = self._text(deed, dict.fromkeys(_blank_keys(effect), "…"))
                        choices[key] = (label, partial(self._put, index, table))
        return choices

    def _examples(self, effect: Effect) -> Iterator[Deed]:
        """The effect with every word that it takes, and in each direction."""
        keys = _keys(effect)
        amounts = [_SEVERAL, -_SEVERAL] if effect.taking_away else [_SEVERAL]
        candidates: list[list[Any]] = []
        for takes in keys.values():
            if takes is int:
                candidates.append(amounts)
            elif takes is bool:
                candidates.append([True])
            else:
                candidates.append(list(self._scope.words(takes)))
        for values in product(*candidates):
            yield Deed(effect, dict(zip(keys, values, strict=True)))

    def _text(self, deed: Deed, blanks: Mapping[str, str]) -> str:
        return self._scope.sentences.deed(deed, _("that player"), blanks=blanks)


def _keys(effect: Effect) -> dict[str, Takes]:
    """What each of its keys takes, its own first."""
    others = {key: takes for key, (takes, _default) in effect.keys.items()}
    return {effect.name: effect.takes, **others}


def _blank_keys(effect: Effect) -> list[str]:
    """Its own word is chosen with it, and so needs no blank."""
    return [
        key
        for key, takes in _keys(effect).items()
        if takes is int or (takes is not bool and key != effect.name)
    ]


def _amount(deed: Deed) -> Amount | None:
    """The last, as in its sentence."""
    amounts = [deed.values[key] for key, takes in _keys(deed.effect).items() if takes is int]
    return amounts[-1] if amounts else None


def _choice_key(deed: Deed) -> str:
    """Such as `points`, `-points` or `add breath`."""
    effect = deed.effect
    sign = "-" if sign_of(_amount(deed) or 1) < 0 else ""
    word = "" if effect.takes in (int, bool) else f" {deed.values[effect.name]}"
    return f"{sign}{effect.name}{word}"


def _as_written(deed: Deed, size: Amount | None = None) -> Table:
    """Its table, or the same with amounts of another `size`."""
    table = dict(deed.values)
    for key, takes in _keys(deed.effect).items():
        if takes is int:
            table[key] = with_sign(table[key] if size is None else size, sign_of(table[key]))
    return table
