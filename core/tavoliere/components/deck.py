"""A deck or a bag."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item", int, str)


class Deck(Generic[Item]):
    """Things to draw, named by numbers or by keys.

    It has no hidden order: the items stay sorted, and a draw picks from what is left.
    """

    __slots__ = ("_items",)

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._items: list[Item] = sorted(items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items)

    def __contains__(self, item: object) -> bool:
        return item in self._items

    def __getitem__(self, index: int) -> Item:
        return self._items[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self._items == other._items

    def __repr__(self) -> str:
        return f"Deck({self._items})"

    def take(self, item: Item) -> None:
        """Take out one item, which must be there."""
        at = bisect_left(self._items, item)
        if at == len(self._items) or self._items[at] != item:
            raise ValueError(f"{item!r} is not in the deck")
        del self._items[at]

    def pop(self, index: int) -> Item:
        """Take out the item at a place in the sorted order."""
        return self._items.pop(index)

    def put_back(self, items: Iterable[Item]) -> None:
        """Shuffle some items in."""
        for item in items:
            insort(self._items, item)

    def copy(self) -> "Deck[Item]":
        """An independent deck with the same items."""
        twin: Deck[Item] = Deck.__new__(Deck)
        twin._items = self._items.copy()
        return twin
