"""The shelf of ideas: the variant files in the folder `ideas`, beside a game's rules."""

from functools import cache
from pathlib import Path

import attrs

from tavoliere import BadData, Game
from tavoliere.errors import TavoliereError, warn
from tavoliere.files.reading import read_toml
from tavoliere.rules.written import merged

from ...table.messages import Json
from .files import read_draft
from .titles import shown
from .variant import Variant, VariantDraft


def idea_entries(game: Game) -> list[Json]:
    return [
        {
            "name": name,
            "title": shown(table.get("title", name)),
            "description": shown(table.get("description", "")),
        }
        for name, path in _paths(game).items()
        if (table := _table(path))
    ]


def read_idea(variant: Variant, name: str) -> VariantDraft:
    paths = _paths(variant.setup.game)
    if name not in paths:
        raise BadData.not_among("idea", name, paths)
    return read_draft(paths[name], variant.known, variant.root)


def with_idea(variant: Variant, idea: VariantDraft) -> VariantDraft:
    """The draft with an idea's house rules, options and rules. It keeps all that is its own."""
    draft = variant.draft
    house_rules = [name for name in idea.extends if variant.known[name].house_rule]
    additions: Json = {}
    for key, value in idea.written.items():
        own = draft.written.get(key, ())
        if key == "rules":
            additions[key] = [rule for rule in value if rule not in own]
        elif key == "teams":
            additions[key] = value
        else:
            additions[key] = {name: table for name, table in value.items() if name not in own}
    is_named = bool(draft.title or draft.description)
    return attrs.evolve(
        draft,
        extends=list(dict.fromkeys([*draft.extends, *house_rules])),
        title=draft.title if is_named else idea.title,
        description=draft.description if is_named else idea.description,
        options=draft.options | idea.options,
        written=merged([draft.written, additions]),
    )


def _paths(game: Game) -> dict[str, Path]:
    folders = dict.fromkeys(layer.folder for layer in game.coded_layers)
    return {path.stem: path for folder in folders for path in sorted(folder.glob("ideas/*.toml"))}


@cache
def _table(path: Path) -> Json:
    """One broken file does not close the workshop."""
    try:
        return read_toml(path)
    except TavoliereError as error:
        warn(str(error))
        return {}
