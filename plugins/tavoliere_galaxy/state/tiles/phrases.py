"""The game's terms as a person reads them, and the noun phrases that fill the gaps in sentences.

A phrase never starts with a definite article, which Italian would fuse with a preposition.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from tavoliere import N_
from tavoliere.lists import all_of as all_of
from tavoliere.lists import one_of as one_of

from ...notation import _, ngettext
from ...terms import COLOURS, PHASES, Colour
from .protocols import AnyFace

_COLUMNS = {
    "explore": N_("Explore"),
    "develop": N_("Develop"),
    "settle": N_("Settle"),
    "produce": N_("Produce"),
    "ship": N_("Ship"),
    "wild": N_("Wild"),
}
_PHASES = {"assign": N_("Assign"), **_COLUMNS, "end": N_("Game end")}
_PLACES = {
    "cup": N_("Cup"),
    "citizenry": N_("Citizenry"),
    "developers": N_("Development stack"),
    "settlers": N_("World stack"),
}
_STACKS = {"development": N_("Development"), "world": N_("World")}
A_DIE = {
    "home": N_("a home die"),
    "military": N_("a military die"),
    "consumption": N_("a consumption die"),
    "novelty": N_("a novelty die"),
    "rare": N_("a rare die"),
    "genes": N_("a genes die"),
    "alien": N_("an alien die"),
}
_A_GOOD = {
    "home": N_("a home good"),
    "military": N_("a military good"),
    "consumption": N_("a consumption good"),
    "novelty": N_("a novelty good"),
    "rare": N_("a rare good"),
    "genes": N_("a genes good"),
    "alien": N_("an alien good"),
}
_A_WORLD = {
    "novelty": N_("a novelty world"),
    "rare": N_("a rare world"),
    "genes": N_("a genes world"),
    "alien": N_("an alien world"),
    "gray": N_("a grey world"),
}


class Description(NamedTuple):
    """What a tile, or one thing printed on it, does: in sentences, and in a few words.

    `phases` are those in which it matters, among `MOMENTS`.
    """

    full: list[str]
    terse: str
    phases: tuple[str, ...] = ()


# When a tile can matter: `end` is the final score.
MOMENTS = ("assign", *PHASES, "end")


def colour_name(colour: str, count: int = 1) -> str:
    """The colour of `count` dice or worlds. In some languages it has a plural."""
    match colour:
        case "home":
            return ngettext("home", "home", count)
        case "military":
            return ngettext("military", "military", count)
        case "consumption":
            return ngettext("consumption", "consumption", count)
        case "novelty":
            return ngettext("novelty", "novelty", count)
        case "rare":
            return ngettext("rare", "rare", count)
        case "genes":
            return ngettext("genes", "genes", count)
        case "alien":
            return ngettext("alien", "alien", count)
    return ngettext("grey", "grey", count)


def phase_name(phase: str) -> str:
    """The title of a column, or of one of the `MOMENTS`."""
    return _(_PHASES[phase])


def place_name(place: str, faces: Mapping[str, AnyFace]) -> str:
    """The title of anywhere that a die can be, a world included."""
    return faces[place].name if place in faces else _((_COLUMNS | _PLACES)[place])


def stack_name(stack: str) -> str:
    """What one tile of a stack is called."""
    return _(_STACKS[stack])


def kind_name(face: AnyFace) -> str:
    """`Development`, or `Rare world`."""
    if face.colour is None:
        return stack_name(face.stack)
    kind = ngettext("{colour} world", "{colour} worlds", 1)
    return capital(kind.format(colour=colour_name(face.colour)))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def a_die(colour: str) -> str:
    return _(A_DIE[colour])


def a_good(colour: str) -> str:
    """A good, by the colour of its die."""
    return _(_A_GOOD[colour])


def a_world(colours: Iterable[str] = ()) -> str:
    """A world of one of these colours, or of any if there are none."""
    return one_of(_(_A_WORLD[colour]) for colour in dict.fromkeys(colours)) or _("a world")


def some_dice(dice: Collection[str]) -> str:
    """`2 home dice and an alien die`."""
    phrases = []
    for colour, count in _counts(dice):
        several = ngettext("{count} {colour} die", "{count} {colour} dice", count)
        several = several.format(count=count, colour=colour_name(colour, count))
        phrases.append(a_die(colour) if count == 1 else several)
    return all_of(phrases) or _("no dice")


def tally(dice: Collection[str]) -> str:
    """`2 home, 1 alien`."""
    return ", ".join(f"{count} {colour_name(colour, count)}" for colour, count in _counts(dice))


def _counts(dice: Collection[str]) -> list[tuple[str, int]]:
    return [(colour, list(dice).count(colour)) for colour in COLOURS if colour in dice]


def some_chips(chips: int) -> str:
    return ngettext("{count} chip", "{count} chips", chips).format(count=chips)


def amount(credits: int, chips: int = 0) -> str:
    """`$2 and 1 chip`."""
    money = [f"${credits}"] if credits or not chips else []
    return all_of(money + ([some_chips(chips)] if chips else []))


def gain(credits: int, chips: int = 0) -> str:
    """`+$2 +1 chip`."""
    money = [f"+${credits}"] if credits or not chips else []
    return " ".join(money + ([f"+{some_chips(chips)}"] if chips else []))


def limited(terse: str, *limits: Iterable[str]) -> str:
    """A few words, then the colours to which they are limited: `Trade +$1 (rare/genes)`."""
    lists = ["/".join(map(colour_name, dict.fromkeys(colours))) for colours in limits]
    return " ".join([terse, *(f"({colours})" for colours in lists if colours)])


def initial(colour: Colour) -> str:
    """The letter that tells a die's colour to those who cannot see it.

    It is never translated: people who read different languages share a table.
    """
    return colour[0].upper()
