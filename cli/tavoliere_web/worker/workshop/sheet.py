"""All that the page shows of a variant: its fields, its tools, its board and any clash."""

from typing import get_origin

import attrs

from tavoliere import BadData, Game
from tavoliere.bots import installed_bots
from tavoliere.display import Drawing, Placement
from tavoliere.display.settings import settings
from tavoliere.lists import all_of
from tavoliere.plugins.combining.lineage import lineage
from tavoliere.rules.options import as_data
from tavoliere.text import plain

from ...language import _
from ...table.messages import Json
from .draft import PAIRS, Variant, at_fault, typed
from .files import file_text, link


def sheet(variant: Variant) -> Json:
    game, drawing = variant.beneath, variant.drawing
    family = {name: it for name, it in variant.known.items() if it.root is game.root}
    inherited = lineage([variant.parent])
    rules = {name: it for name, it in family.items() if it.house_rule and it not in inherited}
    parents = {name: it.name for name, it in family.items() if not it.house_rule}
    parent = next((name for name in parents if family[name] is variant.parent), "")
    placements = drawing.placements()
    fields = _fields(variant)
    return {
        "kind": "sheet",
        "draft": attrs.asdict(variant.draft),
        "parent": parent,
        "parents": parents | {parent: variant.parent.name},
        "rules": [
            {"id": name, "title": it.name, "description": it.gettext(it.description)}
            for name, it in rules.items()
        ],
        "fields": fields,
        "tools": _tools(variant.parent, placements, rules),
        "plan": drawing.plan({it.option: variant.placed(it.option) for it in placements}),
        "counts": game.player_counts(variant.options),
        "bots": [*installed_bots()],
        "clash": _explained(variant, {it["name"]: it["label"] for it in fields}),
        "file": None if variant.clash else _file(variant),
    }


def _file(variant: Variant) -> Json:
    return {"name": f"{variant.id}.toml", "text": file_text(variant), "link": link(variant)}


def _fields(variant: Variant) -> list[Json]:
    values, texts = as_data(variant.options), variant.draft.options
    return [
        {
            "name": (name := it.option.name),
            "label": it.label,
            "help": it.help if it.option.type != PAIRS else _("Pairs, as in 16-64, 3-20."),
            "rare": it.rare,
            "value": texts.get(name, typed(it.option, values[name])),
            "choices": {typed(it.option, value): label for value, label in it.choices.items()},
            "numeric": it.option.type is int,
            "changed": name in texts,
            "clashes": name in at_fault(variant.clash),
        }
        for it in settings(variant.beneath)
        if not it.option.read
    ]


def _tools(parent: Game, placements: list[Placement], rules: dict[str, Game]) -> list[Json]:
    """One that needs a house rule to be ticked names that `rule`. Ticking moves none of them."""
    tools: dict[str, Json] = {}
    for name, game in [("", parent), *rules.items()]:
        for it in Drawing.of(game).placements():
            tools.setdefault(it.option, it._asdict() | {"rule": name})
    return [*(tools | {it.option: it._asdict() | {"rule": ""} for it in placements}).values()]


def _explained(variant: Variant, labels: dict[str, str]) -> Json | None:
    """A clash, with the options called as the page calls them."""
    if not (error := variant.clash):
        return None
    names = [f"“{labels[it]}”" for it in at_fault(error) if it in labels]
    if not (names and isinstance(error, BadData)):
        return {"title": _("These choices do not go together."), "cause": str(error)}
    title = _("{options} do not go together.") if len(names) > 1 else _("Look again at {options}.")
    cause = plain(error.cause)
    option = variant.beneath.declared_options[name := at_fault(error)[0]]
    if get_origin(option.type) is tuple and option.allowed in cause:
        # The engine would quote the list as a file has it, and not as it was typed.
        cause = _("“{text}” is not a list of whole numbers from {low} to {high}.")
        if option.type == PAIRS:
            cause = _("“{text}” is not a list of pairs of cells, such as 16-64, 3-20.")
        text = plain(variant.draft.options.get(name, "")[:60])
        cause = cause.format(text=text, low=option.low, high=option.high)
    return {"title": title.format(options=all_of(names)), "cause": cause}
