"""A tableau as a person lists it. Only a name that is in doubt is asked about again."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tavoliere import TavoliereError
from tavoliere.display.words import Interview, Question
from tavoliere.lists import one_of
from tavoliere.text import did_you_mean, normal_form, quoted

from ..notation import _
from ..state.tiles.faces import Face, TileSet
from .tiles import matching, names_of

_MOST_NAMED = 9
_LEAVE_OUT = "-"


class _Ambiguous(TavoliereError):
    def __init__(self, name: str, faces: Sequence[Face]) -> None:
        self.faces = faces
        named = [f"{number}) {face.name}" for number, face in enumerate(faces[:_MOST_NAMED], 1)]
        if len(faces) > _MOST_NAMED:
            named.append(_("another"))
        super().__init__(
            _("{name} could be {tiles}.").format(name=quoted(name), tiles=one_of(named))
        )


def settle_tableau(
    tiles: TileSet, taken: Sequence[Face], question: str, answer: str
) -> Interview[list[Face]]:
    """The tableau that begins with this answer. The `taken` tiles are in other tableaux."""
    names = _names(tiles, answer)
    tableau: list[Face] = []
    while names or not tableau:
        if not names:
            problem = _("A tableau has at least its starting tiles.")
            names = _names(tiles, (yield Question(question, problem)))
            continue
        name = names.pop(0)
        try:
            tableau.append(_face(tiles, name, [*taken, *tableau]))
        except TavoliereError as doubt:
            instead = yield from _ask_again(tiles, name, doubt)
            known = {*tableau, *_certain(tiles, names)}
            if len(instead) > 1 and not known.isdisjoint(_certain(tiles, instead)):
                names, tableau = [], []  # it is the whole list again
            names[:0] = instead
    return tableau


def _ask_again(tiles: TileSet, name: str, doubt: TavoliereError) -> Interview[list[str]]:
    """The names to put in the place of one."""
    offered = doubt.faces if isinstance(doubt, _Ambiguous) else []
    question = _("Which tile is {name}? Type its name, or {sign} to leave it out.")
    if offered:
        question = _(
            "Which tile is {name}? Type its number or its name, or {sign} to leave it out."
        )
    answer = yield Question(question.format(name=quoted(name), sign=_LEAVE_OUT), str(doubt))
    answer = answer.strip()
    if answer == _LEAVE_OUT:
        return []
    for number, face in enumerate(offered[:_MOST_NAMED], 1):
        if answer.rstrip(".)") == str(number):
            return [face.key]
    among = [face.key for face in matching(tiles, answer) if face in offered]
    if len(among) == 1:
        return among
    return _names(tiles, answer) or [name]


def _names(tiles: TileSet, answer: str) -> list[str]:
    answer = normal_form(answer)
    for face in tiles.faces.values():  # a comma within a name separates nothing
        if "," in face.name:
            answer = re.sub(re.escape(face.name), face.key, answer, flags=re.IGNORECASE)
    return [name.strip() for name in re.split("[,;]", answer) if name.strip()]


def _certain(tiles: TileSet, names: Sequence[str]) -> list[Face]:
    faces = []
    for name in names:
        with suppress(TavoliereError):
            faces.append(_face(tiles, name, []))
    return faces


def _face(tiles: TileSet, name: str, named: Sequence[Face]) -> Face:
    found = matching(tiles, name)
    if not found:
        problem = _("There is no tile {key}.").format(key=quoted(name))
        raise TavoliereError(problem + did_you_mean(name, names_of(tiles)))
    if len(found) > 1:
        raise _Ambiguous(name, found)
    face = found[0]
    if face in named:
        raise TavoliereError(_("{tile} has been named already.").format(tile=face.name))
    if face.key in tiles.tile_of and (other := tiles.faces[tiles.partner[face.key]]) in named:
        problem = _("{tile} is the other side of {other}, which has been named already.")
        raise TavoliereError(problem.format(tile=face.name, other=other.name))
    return face
