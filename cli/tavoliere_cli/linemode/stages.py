"""A move with several gaps at the prompt: its first words lead to a question for each gap."""

import textwrap
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from tavoliere import TavoliereError
from tavoliere.display import Scene, Words
from tavoliere.display.stages import Draft
from tavoliere.text import plain, quoted

from ..language import _


def openings(scene: Scene, drafts: Sequence[Draft], words: Words) -> list[Text]:
    """A row for each kind of move. None has a number, which would be taken for a cell."""
    pairs = [
        (str(it.moves[0]), words.move(it.moves[0], scene))
        if it.is_whole
        else (it.moves[0].kind.usage, it.label(words))
        for it in drafts
    ]
    room = max(len(head) for head, _label in pairs) + 2
    rows = [Text.assemble((plain(head).ljust(room), "bold"), plain(it)) for head, it in pairs]
    example = next(it for it in drafts if not it.is_whole).moves[0]
    advice = _("Type {word} to be asked for the rest, or a whole move: {move}")
    return [*rows, Text(plain(advice.format(word=example.kind.verb, move=example)), "dim")]


def choices(draft: Draft, words: Words, width: int) -> list[Text]:
    """What can be typed at a stage."""
    rows = textwrap.wrap(plain(_listed(draft, words)), width)
    return [*map(Text, rows), Text(_("Type one of these, or back."), "dim")]


def begun(line: str, drafts: Sequence[Draft]) -> Draft | None:
    """The draft whose moves start with the words of a line, if that leaves something to ask."""
    start = " ".join(line.casefold().split()) + " "
    if any(f"{move.casefold()} " == start for draft in drafts for move in draft.moves):
        return None
    for draft in drafts:
        if moves := [move for move in draft.moves if move.casefold().startswith(start)]:
            left = draft._replace(moves=moves)
            while left.answered < len(left.stages) - 1 and len(answers := left.answers()) == 1:
                (left,) = answers.values()
            return left if left.stage else None
    return None


def begun_at(number: str, drafts: Sequence[Draft]) -> Draft:
    """The draft whose first stage a bare number answers. It never plays a move."""
    fitting = [
        (draft.moves[0].kind.verb, left)
        for draft in drafts
        if len(draft.stages) > 1
        for value, left in draft.answers().items()
        if _written(value) == number
    ]
    if len(fitting) == 1:
        left = fitting[0][1]
        return left.skipping() if left.skipping().stage else left
    if fitting:
        message = _("More than one move starts with {number}. Type one of these: {choices}")
        starts = [f"{verb} {number}" for verb, _left in fitting]
    else:
        message = _("No move starts with {number}. Type one of these: {choices}")
        starts = [draft.moves[0].kind.verb for draft in drafts]
    raise TavoliereError(message.format(number=quoted(number)[1:-1], choices=", ".join(starts)))


def answer(line: str, draft: Draft, words: Words) -> Draft | None:
    """The draft after this answer, or `None` for a line that may be something else."""
    typed = " ".join(line.casefold().split())
    for value, left in draft.answers().items():
        if typed in (_written(value).casefold(), words.term(value).casefold()):
            return left.skipping()
    if typed.isdecimal():  # it must not be taken for the number of a move
        message = _("{text} is not one of these: {choices}")
        raise TavoliereError(message.format(text=quoted(line), choices=_listed(draft, words)))
    return None


def _listed(draft: Draft, words: Words) -> str:
    values = [*draft.answers()]
    if len(values) > 3 and isinstance(values[0], int) and values[-1] - values[0] < len(values):
        return f"{values[0]}–{values[-1]}"
    return ", ".join(words.term(it) if isinstance(it, str) else _written(it) for it in values)


def _written(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
