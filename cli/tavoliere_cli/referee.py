"""Reading the rolls and draws that people make at a real table."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from tavoliere import Deck, Dice, Die, ImpossibleLuck
from tavoliere.components.dice import Face
from tavoliere.display import Words
from tavoliere.language import LANGUAGES, speaking
from tavoliere.match import Luck
from tavoliere.text import did_you_mean, quoted

from .language import _, ngettext

__all__ = ["how_to_answer", "matching", "read_luck"]

T = TypeVar("T")
_MOST_LISTED = 6


def read_luck(text: str, luck: Luck, words: Words) -> Face | list[Face]:
    """The outcome that a typed line names, as `Match.supply` takes it."""
    if isinstance(luck.source, Deck):
        return _read_draw(text.strip(), luck, words)
    dice, typed = luck.source, text.replace(",", " ").split()
    if len(typed) != len(dice):
        message = ngettext(
            "{count} die is rolled here, not {given}.",
            "{count} dice are rolled here, not {given}.",
            len(dice),
        )
        raise ImpossibleLuck(message.format(count=len(dice), given=len(typed)))
    return [_read_face(word, die, words) for word, die in zip(typed, dice, strict=True)]


def how_to_answer(luck: Luck, words: Words) -> str:
    """A sentence or two on what to type for this roll or draw."""
    source = luck.source
    if isinstance(source, Deck):
        if isinstance(source[0], int):
            return _("Type its number.")
        return _("Type enough of its name to tell it from the others.")
    faces = _faces(source, words)
    if len(source) == 1:
        return _("Type the face that it shows: {faces}.").format(faces=faces)
    if all(isinstance(face, int) for die in source for face in die.faces):
        return _("Type the {count} faces on one line.").format(count=len(source))
    message = _(
        "Type one face for each die, in this order: {dice}.\n"
        "The faces are {faces}. The first letters are enough."
    )
    return message.format(dice=", ".join(words.term(die.name) for die in source), faces=faces)


def matching(text: str, names: Mapping[str, T]) -> dict[T, str]:
    """The things whose name is this text or, failing that, contains it, each with that name."""
    wanted = _folded(text)
    exact = {thing: name for name, thing in names.items() if _folded(name) == wanted}
    partial = {thing: name for name, thing in names.items() if wanted in _folded(name)}
    return (exact or partial) if wanted else {}


def _folded(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare.replace("'", "").replace("’", "")))


def _faces(dice: Iterable[Die], words: Words) -> str:
    faces = list(dict.fromkeys(face for die in dice for face in die.faces))
    if len(faces) > 2 and faces == list(range(1, len(faces) + 1)):
        return f"1–{len(faces)}"
    return ", ".join(map(words.term, faces))


def _read_face(word: str, die: Die, words: Words) -> Face:
    if re.fullmatch("[0-9]{1,9}", word) and int(word) in die.faces:
        return int(word)
    wanted = _folded(word)
    named = [face for face in dict.fromkeys(die.faces) if isinstance(face, str)]
    # The language in use comes first, so that the other one never makes a prefix ambiguous.
    spellings = [{_folded(words.term(face)): face for face in named}]
    for language in LANGUAGES:
        with speaking(language):
            spellings.append({_folded(words.term(face)): face for face in named})
    spellings.append({_folded(face): face for face in named})
    for spelling in spellings if wanted else ():
        found = [face for name, face in spelling.items() if name.startswith(wanted)]
        if wanted in spelling or len(found) == 1:
            return spelling.get(wanted, found[0])
        if found:
            raise _ambiguous(word, [words.term(face) for face in found])
    message = _("The {die} die cannot show {face}: it has {faces}.")
    faces = _faces(Dice([die]), words)
    raise ImpossibleLuck(message.format(die=words.term(die.name), face=quoted(word), faces=faces))


def _read_draw(text: str, luck: Luck, words: Words) -> Face:
    deck = luck.source
    assert isinstance(deck, Deck)
    if isinstance(deck[0], int) and re.fullmatch("[0-9]{1,9}", text):
        return int(text)
    keys = {item: item for item in deck if isinstance(item, str)} | dict(luck.names)
    names = keys | {words.term(key): item for key, item in keys.items()}
    found = matching(text, names)
    left = {item: name for item, name in found.items() if item in deck}
    if len(left) == 1:
        item: Face = next(iter(left))
        return item
    if left:
        raise _ambiguous(text, sorted(left.values()))
    name = next(iter(found.values())) if len(found) == 1 else text
    problem = _("{item} cannot be drawn: it is not among those left.").format(item=quoted(name))
    near = [name for name, item in names.items() if item in deck]
    raise ImpossibleLuck(problem + ("" if found else did_you_mean(text, near)))


def _ambiguous(text: str, names: list[str]) -> ImpossibleLuck:
    listed = ", ".join(names[:_MOST_LISTED]) + (", …" if len(names) > _MOST_LISTED else "")
    message = _("{text} could be any of these: {names}. Type more of it.")
    return ImpossibleLuck(message.format(text=quoted(text), names=listed))
