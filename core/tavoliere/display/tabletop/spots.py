"""The names by which cards, dice, cells, boxes and players are pointed at."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...components.cards import Pack
from ...components.kinds import AnyDice, Boxes, Cells, Component
from ...declared.schema import Place
from ...rules.game import Game
from ..scene import Scene


class Thing(NamedTuple):
    """A card or a die in view. `group` is the key under which its field has it, if any."""

    spot: str
    value: Any
    group: str = ""


def own_places(game: Game, scene: Scene) -> list[Place]:
    """Without those of a variant file's rules, which are laid out alike in every game."""
    parts = (None, *game.coded("parts"))
    return [place for place in game.table.schema.places(len(scene.names)) if place.part in parts]


def things_in_view(game: Game, scene: Scene) -> Mapping[Place, list[Thing]]:
    """Each has a spot of its own, and the scene's seat's come first."""
    places = [place for place in own_places(game, scene) if place.field.zone]
    places.sort(key=lambda place: (place.seat != scene.seat, place.seat is not None))
    counts: Counter[str] = Counter()
    things: dict[Place, list[Thing]] = {}
    for place in places:
        shown = place.in_view(scene.view).get(place.field.key)
        if shown is None or place.field.form == "deck":
            continue
        things[place] = []
        for group, values in _groups(place, shown).items():
            for value in values:
                name = f"card {value}" if isinstance(place.field.component, Pack) else "die"
                counts[name] += 1
                is_numbered = name == "die" or counts[name] > 1
                spot = f"{name} {counts[name]}" if is_numbered else name
                things[place].append(Thing(spot, value, group))
    return things


def _groups(place: Place, shown: Any) -> Mapping[str, list[Any]]:
    if place.field.form != "groups":
        return {"": place.field.items(shown)}
    if isinstance(shown, dict):
        return shown
    return {str(number): group for number, group in enumerate(shown, 1)}


def spots_of(component: Component, game: Game, scene: Scene) -> list[Thing]:
    """The cards or dice of one kind that can be pointed at. Another player's dice cannot."""
    return [
        thing
        for place, things in things_in_view(game, scene).items()
        if place.field.component == component
        and (isinstance(component, Pack) or place.seat in (None, scene.seat))
        for thing in things
    ]


def spot_of(component: Component | None, value: Any, game: Game, scene: Scene) -> str | None:
    """The spot that stands for a gap's value. With no component, it is a cell."""
    if component is None or isinstance(component, Cells):
        return str(value)
    if isinstance(component, Boxes):
        return box_spot(value)
    if isinstance(component, Pack | AnyDice):
        things = spots_of(component, game, scene)
        return next((thing.spot for thing in things if thing.value == value), None)
    return None


def value_at(spot: str, component: Component, game: Game, scene: Scene, options: Any) -> Any:
    """What a spot would put in a gap of this kind, or `None`."""
    if isinstance(component, Pack | AnyDice):
        things = spots_of(component, game, scene)
        return next((thing.value for thing in things if thing.spot == spot), None)
    values = component.values(options)
    return next((value for value in values if spot_of(component, value, game, scene) == spot), None)


def box_spot(box: str) -> str:
    return f"box {box}"
