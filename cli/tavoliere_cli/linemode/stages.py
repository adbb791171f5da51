"""A move with several gaps at the prompt: its first words lead to a question for each gap.

These functions turn what is typed into places in a `Menu` that `Controls.staged` made.
"""

import textwrap
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from tavoliere import TavoliereError
from tavoliere.display import Offer, Scene, Words
from tavoliere.display.stages import PartialMove
from tavoliere.session.menu import Menu
from tavoliere.text import plain, quoted

from ..language import _

_LONGEST_LIST_OF_NUMBERS = 3


def so_far(offer: Offer) -> PartialMove:
    assert offer.so_far is not None
    return offer.so_far


def asked(menu: Menu) -> PartialMove | None:
    """The move whose next gap is being asked for, if one has been begun."""
    return so_far(menu.followed).skipping() if menu.followed else None


def openings(scene: Scene, kinds: Sequence[PartialMove], words: Words) -> list[Text]:
    """A row for each kind of move. None has a number, which would be taken for a cell."""
    pairs = []
    for kind in kinds:
        first = kind.moves[0]
        if kind.is_whole:
            pairs.append((str(first), words.move(first, scene)))
        else:
            pairs.append((first.kind.usage, kind.label(words, scene.names)))
    room = max(len(head) for head, _label in pairs) + 2
    rows = [Text.assemble((plain(head).ljust(room), "bold"), plain(label)) for head, label in pairs]
    example = next(kind for kind in kinds if not kind.is_whole).moves[0]
    advice = _("Type {word} to be asked for the rest, or a whole move: {move}")
    return [*rows, Text(plain(advice.format(word=example.kind.verb, move=example)), "dim")]


def choices(move: PartialMove, words: Words, width: int) -> list[Text]:
    """What can be typed at a stage."""
    rows = textwrap.wrap(plain(_listed(move, words)), width)
    return [*map(Text, rows), Text(_("Type one of these, or back."), "dim")]


def path_of_first_words(line: str, menu: Menu) -> list[int]:
    """How far the start of a move leads. It never plays one, and a whole move leads nowhere."""
    typed = " ".join(line.casefold().split())
    offers = menu.first.offers
    if any(move.casefold() == typed for offer in offers for move in so_far(offer).moves):
        return []
    path: list[int] = []
    while True:
        fitting = [place for place, offer in enumerate(offers) if _starts_with(offer, typed)]
        if not fitting or (path and len(fitting) > 1):
            return path
        offer = offers[fitting[0]]
        if offer.then is None:
            return path
        path.append(fitting[0])
        offers = offer.then().offers


def _starts_with(offer: Offer, typed: str) -> bool:
    return any(move.casefold().startswith(typed + " ") for move in so_far(offer).moves)


def path_of_number(number: str, menu: Menu) -> list[int]:
    """How far a bare number leads, as the answer to a move's first stage. It never plays one."""
    kinds = [so_far(offer) for offer in menu.first.offers]
    fitting = [
        place
        for place, kind in enumerate(kinds)
        if len(kind.stages) > 1 and number in map(_written, kind.answers())
    ]
    if len(fitting) == 1:
        return _path_into(menu.first.offers, fitting[0], number)
    if fitting:
        message = _("More than one move starts with {number}. Type one of these: {choices}")
        starts = [f"{kinds[place].moves[0].kind.verb} {number}" for place in fitting]
    else:
        message = _("No move starts with {number}. Type one of these: {choices}")
        starts = [kind.moves[0].kind.verb for kind in kinds]
    raise TavoliereError(message.format(number=quoted(number)[1:-1], choices=", ".join(starts)))


def _path_into(openings: Sequence[Offer], place: int, number: str) -> list[int]:
    opening = openings[place]
    if opening.then is None:
        return []
    if so_far(opening).skipping().answered:  # the first stage has no other answer
        return [place]
    answer = [_written(value) for value in so_far(opening).answers()].index(number)
    return [place] if opening.then().offers[answer].is_final else [place, answer]


def place_of_answer(line: str, move: PartialMove, words: Words) -> int | None:
    """The offer that answers a move's stage, or `None` for a line that may be something else."""
    typed = " ".join(line.casefold().split())
    for place, value in enumerate(move.answers()):
        if typed in (_written(value).casefold(), words.term(value).casefold()):
            return place
    if typed.isdecimal():  # it must not be taken for the number of a move
        message = _("{text} is not one of these: {choices}")
        raise TavoliereError(message.format(text=quoted(line), choices=_listed(move, words)))
    return None


def _listed(move: PartialMove, words: Words) -> str:
    values = list(move.answers())
    is_run = isinstance(values[0], int) and values[-1] - values[0] < len(values)
    if is_run and len(values) > _LONGEST_LIST_OF_NUMBERS:
        return f"{values[0]}–{values[-1]}"
    names = [words.term(value) if isinstance(value, str) else _written(value) for value in values]
    return ", ".join(names)


def _written(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
