"""A tile in words, and the tile that some words name."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from tavoliere import Game
from tavoliere.text import normal_form

from ..notation import _
from ..state.options import GalaxyOptions
from ..state.tiles.faces import ITALIAN_NAMES, Face, TileSet
from ..state.tiles.phrases import MOMENTS, Description, amount, kind_name
from .face_rules import describe_rule

if TYPE_CHECKING:
    from tavoliere.rules.written.compiler import WrittenRules


def describe(face: Face, *, built: bool = False, rules: Sequence[Description] = ()) -> Description:
    """What a face does. Once it is `built`, its effects are over and are left out."""
    parts = [] if built else [effect.describe(face) for effect in face.effects]
    parts += [power.describe() for power in face.powers]
    parts += rules
    if face.bonus:
        parts.append(face.bonus.describe())
    return Description(
        [sentence for part in parts for sentence in part.full],
        "; ".join(part.terse for part in parts),
        tuple(phase for phase in MOMENTS if any(phase in part.phases for part in parts)),
    )


class TileTexts:
    """What faces do in one game. It takes the game to word their own `rules`."""

    def __init__(self, written: "WrittenRules | None") -> None:
        self._written = written

    def describe(self, face: Face, *, built: bool = False) -> Description:
        return describe(face, built=built, rules=self.own_rules(face))

    def own_rules(self, face: Face) -> list[Description]:
        written = self._written
        if written is None:
            return []
        own = written.writing.things.get(face.key, ())
        return [describe_rule(rule, face, written.sentences) for rule in own]


# Pictures keep their pieces for as long as the texts are the same object.
_texts_for = lru_cache(maxsize=16)(TileTexts)


def tile_texts(game: Game, options: GalaxyOptions) -> TileTexts:
    has_rules = bool(options.things_with_rules)
    return _texts_for(game.for_options(options).written_rules if has_rules else None)


def heading(face: Face, cost: int) -> str:
    """A face's name, kind and cost, and the `cost` for one player if that differs."""
    if cost == face.cost:
        text = _("{tile} ({kind}, cost {cost})")
    else:
        text = _("{tile} ({kind}, cost {cost}, or {lowered} for you)")
    return text.format(tile=face.name, kind=kind_name(face), cost=face.cost, lowered=cost)


def entry(tiles: TileSet, face: Face, texts: TileTexts) -> str:
    """A few lines with all that there is to know about a face."""
    lines = [heading(face, face.cost), *texts.describe(face).full]
    if face.colour in tiles.trade_prices and face.colour is not None:
        price = amount(tiles.trade_prices[face.colour])
        lines.append(_("Its good trades for {amount}.").format(amount=price))
    elif face.colour:
        lines.append(_("It holds no goods."))
    if face.key in tiles.home_worlds:
        lines.append(_("It is a home world."))
    elif face.key in tiles.partner:
        other = tiles.faces[tiles.partner[face.key]].name
        if face.key in tiles.tile_of:
            lines.append(_("Its other side is {tile}.").format(tile=other))
        else:
            lines.append(_("It forms a faction with {tile}.").format(tile=other))
    return "\n".join(lines)


def names_of(tiles: TileSet) -> dict[str, Face]:
    """The faces, under every name that they go by."""
    italian = {name: tiles.faces[key] for name, key in ITALIAN_NAMES.items() if key in tiles.faces}
    return {face.name: face for face in tiles.faces.values()} | italian


def matching(tiles: TileSet, text: str) -> list[Face]:
    """The face with this key or name, or else all those with this in theirs."""
    wanted = simplified(text)
    names = [
        (simplified(name), face) for name, face in (*tiles.faces.items(), *names_of(tiles).items())
    ]
    found = [face for name, face in names if name == wanted][:1]
    found = found or [face for name, face in names if wanted in name]
    return list({face.key: face for face in found}.values()) if wanted else []


def simplified(text: str) -> str:
    """Text without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFD", normal_form(text, caseless=True))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))
