"""The blanks of an amount: a number, a roll or a fact. Its sign is in the sentence's verb."""

from collections.abc import Callable
from functools import partial

from tavoliere.rules.written.model import Amount, FactAmount, Roll
from tavoliere.rules.written.rule_reader import MOST_DICE, MOST_SIDES

from ....language import _
from .blanks import Edit, Piece, choice, number
from .scope import Scope

Written = int | str


def sign_of(amount: Amount) -> int:
    if isinstance(amount, int):
        return -1 if amount < 0 else 1
    return amount.sign


def with_sign(amount: Amount, sign: int) -> Written:
    """An amount of the same size, as a file has it."""
    if isinstance(amount, int):
        return sign * abs(amount)
    size = amount.fact.name if isinstance(amount, FactAmount) else f"{amount.dice}d{amount.sides}"
    return f"-{size}" if sign < 0 else size


def amount_pieces(
    scope: Scope,
    amount: Amount,
    span: tuple[int, int],
    fits: Callable[[Written], bool],
    put: Callable[[Written], None],
) -> list[Piece]:
    """`span` has the smallest and the largest number that can be typed."""
    sign = sign_of(amount)

    def put_size(size: Amount) -> None:
        put(with_sign(size, sign))

    sizes: dict[str, tuple[str, Amount]] = {
        "number": (_("a number"), max(span[0], 1)),
        "roll": (_("a roll of dice"), Roll(1, 6)),
    }
    for fact in scope.facts:
        if fact.takes is int:
            sizes[f"fact.{fact.name}"] = (scope.game.gettext(fact.text), FactAmount(fact))
    kinds: dict[str, tuple[str, Edit]] = {
        key: (label, partial(put_size, size))
        for key, (label, size) in sizes.items()
        if fits(with_sign(size, sign))
    }
    kind = partial(choice, "kind", _("Kind of amount"), choices=kinds)
    if isinstance(amount, FactAmount):
        face = f"X = {scope.game.gettext(amount.fact.text)}"
        return [kind(f"fact.{amount.fact.name}", face=face)]
    if isinstance(amount, int):
        return [
            number("amount", _("Amount"), abs(amount), span, put_size),
            kind("number", face="⋯"),
        ]

    def put_dice(dice: int) -> None:
        put_size(Roll(dice, amount.sides))

    def put_sides(sides: int) -> None:
        put_size(Roll(amount.dice, sides))

    return [
        number("dice", _("Dice"), amount.dice, (1, MOST_DICE), put_dice),
        "d",
        number("sides", _("Sides of each die"), amount.sides, (2, MOST_SIDES), put_sides),
        kind("roll", face="⋯"),
    ]
