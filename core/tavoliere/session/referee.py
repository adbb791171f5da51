"""The rolls and draws that people make at a real table: offered, or read as typed."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from ..components import Deck, Dice, Die
from ..components.chance import check_count
from ..components.dice import Face
from ..data.names import ambiguous, matching
from ..display import Gesture, Offer, Words
from ..errors import ImpossibleLuck
from ..language import LANGUAGES, _, speaking
from ..lists import one_of
from ..match import Luck, Match
from ..text import did_you_mean, folded, quoted


def gesture(luck: Luck, words: Words) -> Gesture:
    """Offers whose answers are as `Match.supply` takes them. Dice are asked for one at a time."""
    if not isinstance(luck.source, Deck):
        return _next_die(luck.source, (), words)
    offers = []
    for item in luck.source:
        number = _digits(item)
        offers.append(Offer(words.term(item), spot=number or None, key=number, answer=item))
    return Gesture(offers)


def _next_die(dice: Dice, given: tuple[Face, ...], words: Words) -> Gesture:
    die = dice[len(given)]
    offers = []
    for face in dict.fromkeys(die.faces):
        faces = (*given, face)
        offer = Offer(words.term(face), key=_digits(face))
        if len(faces) == len(dice):
            offers.append(offer._replace(answer=faces))
        else:
            offers.append(offer._replace(then=partial(_next_die, dice, faces, words)))
    question = _("What does die {number} of {count} show ({die})?")
    question = question.format(number=len(given) + 1, count=len(dice), die=words.term(die.name))
    return Gesture(offers, question if given else "")


def _digits(outcome: Face) -> str:
    return str(outcome) if isinstance(outcome, int) else ""


def enter(match: Match, text: str, words: Words, may_give: Callable[[], bool]) -> None:
    """Give the roll that a line names, or all of its draws or none.

    After the first, a secret draw is taken only if the typist `may_give` it.
    """
    luck = match.luck
    given = 0
    assert luck is not None
    first, rest = _split(text, luck, words)
    if not rest:
        match.supply(read_luck(first, luck, words))
        return
    try:
        while True:
            match.supply(read_luck(first, luck, words))
            given = given + 1
            luck = match.luck
            if not rest:
                return
            if luck is None or not _is_open_draw(luck, may_give):
                raise ImpossibleLuck(_("The draws end before {rest}.").format(rest=quoted(rest)))
            first, rest = _split(rest, luck, words)
    except BaseException as error:
        for _draw in range(given):
            match.undo()
        if isinstance(error, ImpossibleLuck):
            raise ImpossibleLuck(_("{reason} Nothing was drawn.").format(reason=error)) from None
        raise


def _is_open_draw(luck: Luck, may_give: Callable[[], bool]) -> bool:
    """Is this a draw, and one that the typist may give?"""
    if not isinstance(luck.source, Deck):
        return False
    return not luck.prompt.secret or may_give()


def _split(text: str, luck: Luck, words: Words) -> tuple[str, str]:
    """What a line says of this roll or draw, and what it says of later draws."""
    if not isinstance(luck.source, Deck):
        return text, ""
    numbered = isinstance(luck.source[0], int) and not luck.names
    separator = r"[\s,;]" if numbered else "[,;]"
    parts = [part.strip() for part in re.split(separator, text) if part.strip()]
    if len(parts) < 2:
        return parts[0] if parts else text, ""
    # A name may have a comma in it.
    names = _names(luck, words)
    count = 1
    while count < len(parts) and matching(", ".join(parts[: count + 1]), names):
        count += 1
    return ", ".join(parts[:count]), ", ".join(parts[count:])


def read_luck(text: str, luck: Luck, words: Words) -> Face | list[Face]:
    """The outcome that a typed line names, as `Match.supply` takes it."""
    if isinstance(luck.source, Deck):
        return _read_draw(text.strip(), luck, words)
    dice = luck.source
    typed = text.replace(",", " ").split()
    check_count(dice, typed)
    return [_read_face(word, die, words) for word, die in zip(typed, dice, strict=True)]


def how_to_answer(luck: Luck, words: Words, asked: str = "") -> str:
    """What to type for this roll or draw, leaving out what has been `asked` already."""
    source = luck.source
    if isinstance(source, Deck):
        if isinstance(source[0], int):
            return _("Type its number, or those of several draws in a row.")
        return _("Type part of its name, with commas between several draws.")
    faces = _faces(source, words)
    if len(source) == 1:
        return _("Type what it shows: {faces}.").format(faces=faces)
    if all(isinstance(face, int) for die in source for face in die.faces):
        return _("Type the {count} faces on one line.").format(count=len(source))
    names = [words.term(die.name) for die in source]
    message = _("Type one face for each die, in this order: {dice}.")
    # Only the stem is compared, since the question may have the name in the plural.
    if asked and all(name[:-1] in asked for name in names):
        message = _("Type one face for each die.")
    letters = _("The first letters will do: {faces}.").format(faces=faces)
    return f"{message.format(dice=', '.join(names))} {letters}"


def _faces(dice: Iterable[Die], words: Words) -> str:
    faces = list(dict.fromkeys(face for die in dice for face in die.faces))
    if len(faces) > 2 and faces == list(range(1, len(faces) + 1)):
        return f"1–{len(faces)}"
    return ", ".join(map(words.term, faces))


def _read_face(word: str, die: Die, words: Words) -> Face:
    if re.fullmatch("[0-9]{1,9}", word) and int(word) in die.faces:
        return int(word)
    wanted = folded(word)
    named = [face for face in dict.fromkeys(die.faces) if isinstance(face, str)]
    # The language in use comes first, so that the other one never makes a prefix ambiguous.
    spellings = [{folded(words.term(face)): face for face in named}]
    for language in LANGUAGES:
        with speaking(language):
            spellings.append({folded(words.term(face)): face for face in named})
    spellings.append({folded(face): face for face in named})
    for spelling in spellings if wanted else ():
        found = [face for name, face in spelling.items() if name.startswith(wanted)]
        if wanted in spelling or len(found) == 1:
            return spelling.get(wanted, found[0])
        if found:
            raise ImpossibleLuck(ambiguous(word, map(words.term, found)))
    message = _("The {die} die cannot show {face}: it has {faces}.")
    if not named:
        message = _("This die cannot show {face}: it has {faces}.")
    faces = _faces([die], words)
    raise ImpossibleLuck(message.format(die=words.term(die.name), face=quoted(word), faces=faces))


def _names(luck: Luck, words: Words) -> dict[str, Face]:
    keys = {item: item for item in luck.source if isinstance(item, str)} | dict(luck.names)
    names = keys | {words.term(key): item for key, item in keys.items()}
    # Of an item's names the last is quoted, so those meant for people go after the keys.
    return {name: names[name] for name in sorted(names, key=lambda name: not name.islower())}


def _read_draw(text: str, luck: Luck, words: Words) -> Face:
    deck = luck.source
    assert isinstance(deck, Deck)
    if isinstance(deck[0], int) and re.fullmatch("[0-9]{1,9}", text):
        return int(text)
    names = _names(luck, words)
    found = matching(text, names)
    left = {item: name for item, name in found.items() if item in deck}
    if len(left) == 1:
        item: Face = next(iter(left))
        return item
    if left:
        raise ImpossibleLuck(ambiguous(text, left.values()))
    name = next(iter(found.values())) if len(found) == 1 else text
    kinds = {words.kind_drawn(str(drawn)) for drawn in found}
    wanted = words.kind_drawn(str(deck[0]))
    if wanted and kinds and kinds.isdisjoint((wanted, None)):
        problem = _("{item} cannot be drawn here: that is {kind}, not {wanted}.")
        kind = one_of(sorted(filter(None, kinds)))
        raise ImpossibleLuck(problem.format(item=quoted(name), kind=kind, wanted=wanted))
    problem = _("{item} cannot be drawn: it is not among those left.").format(item=quoted(name))
    near = [name for name, item in names.items() if item in deck]
    raise ImpossibleLuck(problem + ("" if found else did_you_mean(text, near)))
