"""Reading a whole walk, or a set of cards, from one typed line."""

import re
from collections.abc import Collection

_VERBS = ("to", "jump", "rescue", "reverse", "play", "done")
_NUMBER = re.compile(r"[0-9]{1,9}")
_ARROW = re.compile(r"(?<=[0-9]) ?(?:->|-|>|→) ?(?=[0-9])")


def notations(text: str, citizens: Collection[int], *, cards: bool) -> list[str]:
    """The moves in a line. What cannot be read is passed on whole, for the engine to refuse.

    Numbers with no verb are `cards`, or else cells: a waiting citizen's cell begins a jump.
    """
    words = re.findall(r"[,;]|[^\s,;+]+", _ARROW.sub(" ", text.lower()))
    moves: list[str] = []
    while words:
        if words[0] in ",;":
            del words[0]
        elif _NUMBER.fullmatch(words[0]):
            moves += _unnamed(_take_numbers(words), citizens, cards=cards)
        else:
            moves += _named(words, citizens)
    return moves


def _named(words: list[str], citizens: Collection[int]) -> list[str]:
    """Take a verb and what belongs to it from the front of the words."""
    verb = words.pop(0)
    if verb in ("reverse", "done"):
        return [verb]
    if verb in _VERBS and (numbers := _take_numbers(words)):
        if verb == "play":
            return _unnamed(numbers, citizens, cards=True)
        own = 2 if verb == "jump" else 1
        return [_move(verb, numbers[:own]), *_unnamed(numbers[own:], citizens, cards=False)]
    move = [verb]  # a variant's move, or a typing mistake
    while words and words[0] not in (",", ";", *_VERBS):
        move.append(words.pop(0))
    return [" ".join(move)]


def _unnamed(numbers: list[int], citizens: Collection[int], *, cards: bool) -> list[str]:
    if cards:
        return [_move("play", sorted(numbers))]
    moves = []
    while numbers:
        if numbers[0] in citizens and len(numbers) > 1:
            moves.append(_move("jump", numbers[:2]))
            numbers = numbers[2:]
        else:
            moves.append(_move("to", numbers[:1]))
            numbers = numbers[1:]
    return moves


def _take_numbers(words: list[str]) -> list[int]:
    numbers = []
    while words and (words[0] == "," or _NUMBER.fullmatch(words[0])):
        if (word := words.pop(0)) != ",":
            numbers.append(int(word))
    return numbers


def _move(verb: str, numbers: list[int]) -> str:
    return " ".join([verb, *map(str, numbers)])
