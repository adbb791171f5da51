from collections import Counter

import attrs
import pytest

from tavoliere import Deck, Dice, ScoreSheet
from tavoliere.components.chance import Chance, mix
from tavoliere.data.copier import copied


def test_the_generator_is_splitmix64():
    # The published first outputs of SplitMix64 from the seed 0.
    golden = 0x9E3779B97F4A7C15
    assert [mix(golden), mix(2 * golden)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_one_seats_luck_does_not_shift_anothers():
    alone, second = Chance(5), Chance(5)
    second.roll(0, Dice.numbered(3))
    assert alone.roll(1, Dice.numbered(9)) == second.roll(1, Dice.numbered(9))


@pytest.mark.parametrize(("first", "second"), [(0, 1), (8, 9), (9, 10), (0, 24)])
def test_any_two_dice_of_a_roll_are_fair_and_independent(first, second):
    rolls = [Chance(seed).roll(0, Dice.numbered(25)) for seed in range(1800)]
    counts = Counter((roll[first], roll[second]) for roll in rolls)
    chi_squared = sum((counts[a, b] - 50) ** 2 / 50 for a in range(1, 7) for b in range(1, 7))
    assert chi_squared < 66.6  # exceeded once in a thousand, with 35 degrees of freedom


def test_a_deck_keeps_no_trace_of_the_order_of_its_items():
    deck = Deck([9, 2, 5])
    deck.take(5)
    deck.put_back([7, 1])
    assert list(deck) == [1, 2, 7, 9]
    with pytest.raises(ValueError, match="5 is not in the deck"):
        deck.take(5)


def test_ties_are_broken_in_order_and_then_shared():
    sheet = ScoreSheet(4)
    sheet.add("Chips", [3, 5, 5, 5])
    sheet.add("Bonus", [2, None, None, None])
    sheet.break_ties("Dice", [1, 2, 2, 2])
    sheet.break_ties("Credits", [9, 0, 1, 1])
    assert sheet.result("pool") == ([5, 5, 5, 5], [2, 3], "pool")
    assert sheet.result("beasts", everybody_loses=True).winners == []


@attrs.frozen
class Printed:
    name: str


@attrs.define
class Inner:
    cells: list[int]


@attrs.define
class Outer:
    rows: list[list[int]]
    inner: dict[str, list[Inner]]
    maybe: Inner | None
    untyped: list
    printed: Printed


def test_a_copy_shares_only_what_cannot_change():
    outer = Outer([[1]], {"a": [Inner([2])]}, Inner([3]), [[4]], Printed("tile"))
    twin = copied(outer)
    assert twin == outer
    assert twin.printed is outer.printed
    for cells in (twin.rows[0], twin.inner["a"][0].cells, twin.maybe.cells, twin.untyped[0]):
        cells.clear()
    assert outer == Outer([[1]], {"a": [Inner([2])]}, Inner([3]), [[4]], Printed("tile"))
