"""Dice as a person lists them: `3 home, 1 red`."""

import re

from tavoliere import TavoliereError
from tavoliere.text import quoted

from ..notation import _, ngettext
from ..state.tiles.phrases import colour_name
from ..terms import COLOURS, Colour
from .tiles import simplified


def read_dice(answer: str) -> list[Colour]:
    """Dice from `3 home, military`, by their names or their paint."""
    names = _colour_names()
    dice: list[Colour] = []
    rest = simplified(answer)
    if rest in ("0", "none", simplified(_("none"))):
        return []
    words = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    item = re.compile(rf"(?:([0-9]{{1,2}}) ?)?({words})(?: |$)")
    while rest:
        found = item.match(rest)
        if found is None:
            problem = _("{text} is not a number of dice and a colour. The colours are: {colours}.")
            colours = ", ".join(map(colour_name, COLOURS))
            raise TavoliereError(problem.format(text=quoted(rest), colours=colours))
        dice += [names[found[2]]] * int(found[1] or 1)
        rest = rest[found.end() :]
    return dice


def _colour_names() -> dict[str, Colour]:
    names: dict[str, Colour] = {}
    for count in (1, 2):
        paints = (
            ngettext("white", "white", count),
            ngettext("red", "red", count),
            ngettext("purple", "purple", count),
            ngettext("cyan", "cyan", count),
            ngettext("brown", "brown", count),
            ngettext("green", "green", count),
            ngettext("yellow", "yellow", count),
        )
        for colour, paint in zip(COLOURS, paints, strict=True):
            names |= {
                simplified(name): colour for name in (colour, colour_name(colour, count), paint)
            }
    return names
