"""Where a match's luck comes from: a script first, and then a seed or a referee."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from ..errors import ImpossibleLuck
from ..language import _, ngettext
from ..text import did_you_mean, quoted, spelt_as
from .deck import Deck
from .dice import Dice, Die, Face
from .script import Script, taken

T = TypeVar("T")

_MASK_64_BITS = (1 << 64) - 1
# Several dice share one word, but leave so much of it unused that none is measurably biased.
_MOST_OUTCOMES = 1 << 24
_SEEDS = 1 << 62
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15
# From one number to the next of the luck that belongs to no seat.
_STRIDE = 64 * _GOLDEN_GAMMA & _MASK_64_BITS


def mix(value: int) -> int:
    """Scramble a number as SplitMix64 does. Seeds and saves depend on this exact algorithm."""
    value &= _MASK_64_BITS
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK_64_BITS
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK_64_BITS
    return value ^ value >> 31


class Chance:
    """A counter for each seat, so that one seat's luck never shifts another's."""

    __slots__ = ("_key", "counters", "dice", "draws", "is_forgiving", "manual", "seed")

    def __init__(
        self, seed: int, dice: Sequence[Face] = (), draws: Sequence[Face] = (), manual: bool = False
    ) -> None:
        self.seed = seed
        self._key = mix(seed + _GOLDEN_GAMMA)
        self.counters: dict[int | None, int] = {}
        # What is left of the script.
        self.dice: Script = tuple(dice)
        self.draws: Script = tuple(draws)
        self.manual = manual
        # Is scripted luck that cannot happen passed over? Otherwise it is an error.
        self.is_forgiving = False

    def copy(self) -> "Chance":
        twin = Chance.__new__(Chance)
        twin.seed = self.seed
        twin._key = self._key
        twin.manual = self.manual
        twin.is_forgiving = self.is_forgiving
        twin.dice = self.dice
        twin.draws = self.draws
        twin.counters = self.counters.copy()
        return twin

    def continued(self, seed: int, *, manual: bool) -> "Chance":
        """The rest of the script, for players who may stray from it, and then this seed's luck."""
        sequel = Chance(seed, tuple(self.dice), tuple(self.draws), manual)
        sequel.counters = self.counters.copy()
        sequel.is_forgiving = True
        return sequel

    def _next(self, seat: int | None) -> int:
        """The next 64 bits of a seat's luck."""
        count = self.counters.get(seat, 0) + 1
        self.counters[seat] = count
        return mix(self._key + (count * 64 + (0 if seat is None else seat + 1)) * _GOLDEN_GAMMA)

    def pick(self, seat: int | None, items: Sequence[T]) -> T:
        """One of the items, all being equally likely."""
        return items[self._next(seat) % len(items)]

    def new_seed(self) -> int:
        """A seed for other luck. `pick` cannot give one: a 32-bit Python has no range so long."""
        return self._next(None) % _SEEDS

    def waits_for(self, source: Dice | Deck[Any]) -> bool:
        """Has the script too little left for this roll or draw?"""
        if isinstance(source, Deck):
            return bool(source) and not self.draws
        return len(self.dice) < len(source)

    def roll(self, seat: int | None, dice: Dice) -> tuple[Face, ...]:
        if len(dice) == 1 and not self.dice:  # the same face as below, but sooner
            faces = dice[0].faces
            return (faces[self._next(seat) % len(faces)],)
        rolled = []
        bits = 0
        used = _MOST_OUTCOMES
        for _name, faces in dice:
            if used >= _MOST_OUTCOMES:
                bits = self._next(seat)
                used = 1
            bits, index = divmod(bits, len(faces))
            used *= len(faces)
            rolled.append(faces[index])
        if self.dice:
            scripted, self.dice = taken(self.dice, len(dice))
            with self._scripted("dice"):
                return checked_roll(dice, [*scripted, *rolled[len(scripted) :]])
        return tuple(rolled)

    def draw(self, seat: int | None, deck: Deck[Any]) -> Face | None:
        """Take an item out of a deck, if it has any."""
        size = len(deck)
        return deck.pop(self._next(seat) % size) if size else None

    def scripted_draw(
        self, seat: int | None, deck: Deck[Any], names: Mapping[str, Any]
    ) -> Face | None:
        """The script's next item, which is left in the deck; `None` if it is passed over."""
        self._next(seat)  # so that the seed takes over at the same place, scripted or not
        (scripted,), self.draws = taken(self.draws, 1)
        with self._scripted("draws"):
            return checked_draw(deck, scripted, names)
        return None

    @contextmanager
    def _scripted(self, field: str) -> Iterator[None]:
        try:
            yield
        except ImpossibleLuck as error:
            if not self.is_forgiving:
                raise ImpossibleLuck(f"{field}: {error}") from None


def checked_roll(dice: Dice, faces: Sequence[object]) -> tuple[Face, ...]:
    """These faces, if the dice can show them."""
    check_count(dice, faces)
    return tuple(map(_checked_face, dice, faces))


def check_count(dice: Dice, faces: Sequence[object]) -> None:
    """Raise `ImpossibleLuck` unless there is one face for each die."""
    if len(faces) != len(dice):
        message = ngettext(
            "{count} die is rolled here, not {given}.",
            "{count} dice are rolled here, not {given}.",
            len(dice),
        )
        raise ImpossibleLuck(message.format(count=len(dice), given=len(faces)))


def _checked_face(die: Die, face: object) -> Face:
    face = spelt_as(face, die.faces)
    if isinstance(face, int | str) and not isinstance(face, bool) and face in die.faces:
        return face
    faces = ", ".join(map(str, dict.fromkeys(die.faces)))
    raise ImpossibleLuck(
        _("The {die} die cannot show {face}: it has {faces}.").format(
            die=die.name, face=quoted(face), faces=faces
        )
    )


def checked_draw(deck: Deck[Any], name: object, names: Mapping[str, Any]) -> Face:
    """The item that has this name, if it is still in the deck."""
    name = spelt_as(name, names or deck)
    item = names.get(name, name) if isinstance(name, str) else name
    if isinstance(item, int | str) and not isinstance(item, bool) and item in deck:
        return item
    problem = _("{item} cannot be drawn: it is not among those left.").format(item=quoted(name))
    if isinstance(name, str) and name not in names:
        problem += did_you_mean(name, [known for known in names if names[known] in deck])
    raise ImpossibleLuck(problem)


class Dealer:
    """Deals again what `seat` cannot know. `asked` names the choice that each seat waits at."""

    def __init__(self, seat: int, seed: int, asked: Mapping[int, str]) -> None:
        self.seat = seat
        self.asked = asked
        self._counter = mix(seed + _GOLDEN_GAMMA)

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, such as a face of a die."""
        self._counter += _STRIDE
        return items[mix(self._counter) % len(items)]

    def deal(self, deck: Deck[Any], count: int) -> list[Any]:
        """Take some items out of a deck."""
        dealt: list[Any] = [None] * count
        for at, size in zip(range(count), range(len(deck), 0, -1), strict=False):
            self._counter += _STRIDE
            dealt[at] = deck.pop(mix(self._counter) % size)
        return dealt
