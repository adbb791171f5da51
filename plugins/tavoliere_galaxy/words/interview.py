"""Asking for what is on the table at the end of a cardboard game."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from tavoliere import TavoliereError
from tavoliere.display.words import Interview, ask, ask_number
from tavoliere.lists import one_of
from tavoliere.text import did_you_mean, normal_form, quoted

from ..notation import _, ngettext
from ..state.empire import Empire
from ..state.options import GalaxyOptions
from ..state.tiles.faces import Face, TileSet
from ..state.tiles.phrases import colour_name
from ..terms import COLOURS, Colour
from .tiles import matching, names_of, simplified

_MOST_NAMED = 6


def ask_position(options: GalaxyOptions, names: Sequence[str]) -> Interview[dict[str, Any]]:
    players: list[dict[str, Any]] = []
    for name in names:
        taken = [key for player in players for key in player["tableau"]]
        players.append((yield from _ask_empire(options, name, taken)))
    return {"players": players}


def _ask_empire(options: GalaxyOptions, name: str, taken: list[str]) -> Interview[dict[str, Any]]:
    def about(question: str) -> str:
        return question.format(player=name)

    question = _(
        "Which tiles are in {player}'s tableau? Name them, or parts of their names, with commas"
        " between. Include the home world and both halves of the faction."
    )
    tableau = yield from ask(about(question), partial(_read_tableau, options.tile_set, taken))
    chips = yield from ask_number(about(_("How many chips has {player}?")), 999)
    question = _("Which dice are in {player}'s cup? For example: 3 home, 1 military.")
    cup = yield from ask(about(question), _read_dice)
    question = _("Which dice are goods on {player}'s worlds? Leave this empty for none.")
    goods = yield from ask(about(question), partial(_read_goods, tableau))
    question = _("Which other dice has {player}, in the citizenry and on the stacks?")
    others = yield from ask(about(question), _read_dice)
    question = _("How many credits has {player}?")
    credits = yield from ask_number(about(question), options.max_credits)
    return {
        "tableau": [face.key for face in tableau],
        "chips": chips,
        "cup": cup,
        "goods": goods,
        "citizenry": others,
        "credits": credits,
    }


def _read_tableau(tiles: TileSet, taken: list[str], answer: str) -> list[Face]:
    answer = normal_form(answer)
    for face in tiles.faces.values():  # a comma within a name separates nothing
        if "," in face.name:
            answer = re.sub(re.escape(face.name), face.key, answer, flags=re.IGNORECASE)
    tableau = [_read_face(tiles, name.strip()) for name in re.split("[,;]", answer) if name.strip()]
    if not tableau:
        raise TavoliereError(_("A tableau has at least its starting tiles."))
    seen = {tiles.tile_of.get(key, key): tiles.faces[key] for key in taken}
    for face in tableau:
        tile = tiles.tile_of.get(face.key, face.key)
        if tile in seen and seen[tile].key == face.key:
            raise TavoliereError(_("{tile} has been named already.").format(tile=face.name))
        if tile in seen:
            problem = _("{tile} is the other side of {other}, which has been named already.")
            raise TavoliereError(problem.format(tile=face.name, other=seen[tile].name))
        seen[tile] = face
    return tableau


def _read_face(tiles: TileSet, name: str) -> Face:
    found = matching(tiles, name)
    if not found:
        problem = _("There is no tile {key}.").format(key=quoted(name))
        raise TavoliereError(problem + did_you_mean(name, names_of(tiles)))
    if len(found) > 1:
        candidates = [face.name for face in found[:_MOST_NAMED]]
        candidates += [_("another")] * (len(found) > _MOST_NAMED)
        problem = _("{name} could be {tiles}.")
        raise TavoliereError(problem.format(name=quoted(name), tiles=one_of(candidates)))
    return found[0]


def _read_dice(answer: str) -> list[Colour]:
    """Dice from `3 home, military`, by their names or their paint."""
    names, dice, rest = _colour_names(), list[Colour](), simplified(answer)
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
            names |= {simplified(it): colour for it in (colour, colour_name(colour, count), paint)}
    return names


def _read_goods(tableau: list[Face], answer: str) -> dict[str, list[Colour]]:
    """The goods, on any worlds with room for them: no score depends on which."""
    empire, dice = Empire.of(tableau), _read_dice(answer)
    room = [face.key for face in tableau for _good in range(empire.capacity(face))]
    if len(dice) > len(room):
        problem = ngettext(
            "These worlds have room for only {count} good.",
            "These worlds have room for only {count} goods.",
            len(room),
        )
        raise TavoliereError(problem.format(count=len(room)))
    for world, die in zip(room, dice, strict=False):
        empire.goods.setdefault(world, []).append(die)
    return empire.goods
