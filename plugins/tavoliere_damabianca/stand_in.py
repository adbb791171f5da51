"""The stand-in deck. The real colours, signs and pictures are in the author's own set."""

from tavoliere import N_

from .language import _

COLOURS = (N_("red"), N_("yellow"), N_("green"), N_("blue"), N_("violet"))

# Each corner has a family of its own, so a sign's name also tells which corner it is in.
SIGNS = (
    (N_("sun"), N_("moon"), N_("star"), N_("cloud"), N_("comet"), N_("rainbow")),
    (N_("key"), N_("bell"), N_("cup"), N_("lamp"), N_("crown"), N_("anchor"), N_("ladder")),
    (
        N_("cat"),
        N_("owl"),
        N_("fox"),
        N_("bee"),
        N_("frog"),
        N_("hare"),
        N_("crab"),
        N_("goat"),
        N_("swan"),
        N_("snail"),
        N_("whale"),
    ),
    (
        N_("fig"),
        N_("pear"),
        N_("plum"),
        N_("lemon"),
        N_("olive"),
        N_("grape"),
        N_("acorn"),
        N_("rose"),
        N_("tulip"),
        N_("fern"),
        N_("wheat"),
        N_("onion"),
        N_("melon"),
    ),
)

# Eighteen professions with five quirks make ninety different subjects.
_PROFESSIONS = (
    N_("Astronomer"),
    N_("Baker"),
    N_("Countess"),
    N_("Dentist"),
    N_("Ferryman"),
    N_("Juggler"),
    N_("Librarian"),
    N_("Nun"),
    N_("Plumber"),
    N_("Soprano"),
    N_("Tailor"),
    N_("Admiral"),
    N_("Beekeeper"),
    N_("Postman"),
    N_("Acrobat"),
    N_("Notary"),
    N_("Hermit"),
    N_("Barber"),
)
_QUIRKS = (
    N_("{calling} on Stilts"),
    N_("{calling} in Pyjamas"),
    N_("{calling} with a Tuba"),
    N_("{calling} on Skates"),
    N_("{calling} in Armour"),
)


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


def corners(number: int) -> tuple[str, str, str, str]:
    first, second, third, fourth = (family[number % len(family)] for family in SIGNS)
    return first, second, third, fourth


def subject(number: int) -> str:
    calling = _(_PROFESSIONS[(number - 1) % len(_PROFESSIONS)])
    name = _(_QUIRKS[(number - 1) % len(_QUIRKS)]).format(calling=calling)
    namesakes = (number - 1) // (len(_PROFESSIONS) * len(_QUIRKS))
    return f"{name} {namesakes + 1}" if namesakes else name
