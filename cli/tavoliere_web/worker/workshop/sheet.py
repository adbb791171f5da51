"""All that the page shows of a variant: its fields, its tools, its board and any clash."""

import attrs

from tavoliere.bots import installed_bots
from tavoliere.display import Drawing, Placement
from tavoliere.rules.written.model import Terrain
from tavoliere.session.setup import house_rules

from ...language import _
from ...table.messages import Json
from ...table.setup import GamesById, field_entries, rule_entries
from .dials import dials, things
from .files import file_text, link
from .ideas import idea_entries
from .rules.form import RulesForm
from .rules.terrain import typed_cells
from .titles import shown
from .variant import Variant


def sheet(variant: Variant, opened: str) -> Json:
    """`opened` is the key of the rule, or other item, that is being edited."""
    setup = variant.setup
    rules = house_rules(variant.parent, variant.known)
    error = variant.error
    return {
        "kind": "sheet",
        "draft": _draft(variant),
        "title": shown(variant.draft.title),
        "description": shown(variant.draft.description),
        **_parents(variant),
        "rules": rule_entries(rules),
        "fields": [*field_entries(setup), *_terrain_fields(variant)],
        "written": RulesForm(variant, opened).as_json(),
        "ideas": idea_entries(setup.game),
        # The draft's options that belong to house rules which are not ticked.
        "idle": [name for name in variant.draft.options if name not in setup.game.declared_options],
        "tools": _tools(variant, rules),
        "plan": _plan(variant),
        "counts": variant.player_counts,
        "things": things(variant),
        "dials": dials(variant),
        "bots": list(installed_bots()),
        "clash": {"title": error.title, "cause": error.cause} if error else None,
        "file": None if error else _file(variant),
    }


def _draft(variant: Variant) -> Json:
    """One with no rules is just as earlier releases kept it, so opening theirs is no change."""
    draft = attrs.asdict(variant.draft)
    return {key: value for key, value in draft.items() if value or key != "written"}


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
    for key, terrain in _terrains(variant).items():
        placement = Placement(key, terrain.title.translated(), terrain.symbol)
        tools[key] = placement._asdict() | {"rule": ""}
    return list(tools.values())


def _terrains(variant: Variant) -> dict[str, Terrain]:
    """The draft's own that can be painted, by the keys of their items."""
    written = variant.drawing.game.written_rules
    if not written or not variant.drawing.placements():
        return {}
    terrains = written.writing.terrains
    own = enumerate(variant.draft.written.get("terrain", {}))
    return {f"terrain.{index}": terrains[name] for index, name in own if name in terrains}


def _terrain_fields(variant: Variant) -> list[Json]:
    """Under the board, a terrain's cells are typed as an option's are."""
    return [
        {
            "name": key,
            "label": terrain.title.translated(),
            "help": _("The cells that it covers at the start."),
            "rare": False,
            "value": typed_cells(terrain.cells),
            "choices": {},
            "numeric": False,
            "changed": False,
            "clashes": not set(terrain.cells) <= set(variant.setup.options.board.cells),
        }
        for key, terrain in _terrains(variant).items()
    ]


def _plan(variant: Variant) -> str:
    drawing = variant.drawing
    names = [placement.option for placement in drawing.placements()]
    return drawing.plan({name: variant.placed(name) for name in names}) if names else ""


def _file(variant: Variant) -> Json:
    return {"name": f"{variant.id}.toml", "text": file_text(variant), "link": link(variant)}
