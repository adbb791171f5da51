"""What a view holds besides its pieces, as short labelled facts."""

from collections.abc import Mapping
from typing import Any

from ...components.cards import Pack
from ...components.kinds import AnyDice, Seats
from ...declared.fields import Field
from ...language import _, ngettext
from ...lists import all_of
from ...text import plain
from ..facts import flat
from ..scene import Scene
from ..words import Words


def label_of(field: Field | None, key: str, words: Words) -> str:
    label = field.label if field and field.label else key.replace("_", " ")
    return capitalised(plain(words.game.gettext(label)))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(field: Field, count: int) -> str:
    if isinstance(field.component, AnyDice):
        return ngettext("{count} die", "{count} dice", count).format(count=count)
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def fact(field: Field | None, key: str, value: Any, words: Words, scene: Scene) -> str:
    """It is empty if there is nothing to say. A flag that is set is just its label."""
    label = label_of(field, key, words)
    if value is True:
        return label
    if value is None or value is False or value in ("", [], {}):
        return ""
    if field and field.form == "deck":
        told = counted(field, len(value))
    elif field and isinstance(field.component, Seats):
        told = all_of(scene.names[int(seat)] for seat in field.items(value))
    elif field and field.component and field.form in ("one", "many"):
        name = field.component.name
        told = all_of(name(item, words.options, words.game.gettext) for item in field.items(value))
    else:
        told = flat(value, words.game.gettext)
    return plain(f"{label}: {told}")


def points(seat: int, scene: Scene) -> list[str]:
    """A player's points, once anybody has some."""
    if not any(scene.scores):
        return []
    count = scene.scores[seat]
    return [ngettext("{count} point", "{count} points", count).format(count=count)]


def partners(seat: int, scene: Scene) -> list[str]:
    team = next((team for team in scene.teams if seat in team), ())
    names = [scene.names[other] for other in team if other != seat]
    if not names:
        return []
    if scene.seat in team and scene.seat != seat:
        return [_("your partner")]
    return [_("with {names}").format(names=all_of(names))]


def discards_fact(table: Mapping[str, Any], field: Field) -> str:
    assert isinstance(field.component, Pack)
    count = len(table.get("discards", ()))
    return _("Discarded: {cards}").format(cards=counted(field, count)) if count else ""
