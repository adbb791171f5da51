"""All that the page shows of a variant: its fields, its tools, its board and any clash."""

import attrs

from tavoliere.bots import installed_bots
from tavoliere.display import Drawing
from tavoliere.session.setup import house_rules

from ...table.messages import Json
from ...table.setup import GamesById, field_entries, rule_entries
from .files import file_text, link
from .variant import Variant


def sheet(variant: Variant) -> Json:
    setup = variant.setup
    rules = house_rules(variant.parent, variant.known)
    error = setup.error
    return {
        "kind": "sheet",
        "draft": attrs.asdict(variant.draft),
        **_parents(variant),
        "rules": rule_entries(rules),
        "fields": field_entries(setup),
        # The draft's options that belong to house rules which are not ticked.
        "idle": [name for name in variant.draft.options if name not in setup.game.declared_options],
        "tools": _tools(variant, rules),
        "plan": _plan(variant),
        "counts": setup.player_counts,
        "bots": list(installed_bots()),
        "clash": {"title": error.title, "cause": error.cause} if error else None,
        "file": None if error else _file(variant),
    }


def _parents(variant: Variant) -> Json:
    """The title of each game that it could be based on, and the id of the one that it is."""
    titles = {}
    chosen = ""  # a mixture from a file has no id among the known games
    for name, game in variant.known.items():
        if game.root is variant.root and not game.house_rule:
            titles[name] = game.name
            if game is variant.parent and not chosen:
                chosen = name
    titles[chosen] = variant.parent.name
    return {"parent": chosen, "parents": titles}


def _tools(variant: Variant, rules: GamesById) -> list[Json]:
    """One that needs a house rule to be ticked names that `rule`. Ticking moves none of them."""
    tools: dict[str, Json] = {}
    for name, game in [("", variant.parent), *rules.items()]:
        for placement in Drawing.of(game).placements():
            tools.setdefault(placement.option, placement._asdict() | {"rule": name})
    for placement in variant.drawing.placements():
        tools[placement.option] = placement._asdict() | {"rule": ""}
    return list(tools.values())


def _plan(variant: Variant) -> str:
    drawing = variant.drawing
    names = [placement.option for placement in drawing.placements()]
    return drawing.plan({name: variant.placed(name) for name in names})


def _file(variant: Variant) -> Json:
    return {"name": f"{variant.id}.toml", "text": file_text(variant), "link": link(variant)}
