"""`Shelf`: the games of a site, which its build describes and its pages make again."""

import json
from pathlib import Path

import tavoliere
from tavoliere import BadData, Game
from tavoliere.files.scenarios import Scenario, read_scenario
from tavoliere.language import Phrase
from tavoliere.plugins.combining.combination import combination
from tavoliere.plugins.combining.lineage import own_written
from tavoliere.plugins.registry import registry
from tavoliere.rules.options import as_data

from ..table.messages import Json

FILE = "shelf.json"
# In a page, every package lies in one folder.
PACKAGES = Path(__file__).parents[2]


def recipe(game: Game) -> Json:
    """How to make a game from those that plugins ship: a variant's own file stays at home."""
    if registry().shipped_games().get(game.id) is game:
        return {"shipped": game.id}
    if game.combined and not game.combination:
        return {"combined": [recipe(member) for member in game.combined]}
    assert game.beneath is not None
    options = as_data(game.configure())
    changes = {name: options[name] for name in game.defaults}
    texts = {
        "id": game.id,
        "title": _as_json(game.title),
        "description": _as_json(game.description),
    }
    own = {"defaults": changes, "written": own_written(game)}
    return {"extends": recipe(game.beneath), **texts, **own}


def _as_json(text: str) -> str | dict[str, str]:
    """JSON would keep only the English of a text that is given by language."""
    return text.in_every_language() if isinstance(text, Phrase) else text


class Shelf:
    """Each entry has a `game`'s recipe and its `examples`, under its folder's name."""

    def __init__(self, entries: Json | None = None) -> None:
        self.entries = entries or json.loads((PACKAGES / FILE).read_text("utf-8"))
        self._made: dict[str, Game] = {}

    def game(self, folder: str) -> Game:
        return self._make(self._entry(folder)["game"])

    def games(self) -> dict[str, Game]:
        """The site's games, and every house rule."""
        rules = {name: game for name, game in tavoliere.games().items() if game.house_rule}
        return rules | {folder: self.game(folder) for folder in self.entries}

    def example(self, folder: str, name: str) -> Scenario:
        """One that a variant has `adopted` is played by its rules, whatever game the file names."""
        examples = self._entry(folder)["examples"]
        if name not in examples:
            raise BadData.not_among("example", name, examples)
        game = self.game(folder) if examples[name]["adopted"] else None
        return read_scenario(PACKAGES / examples[name]["path"], game)

    def _entry(self, folder: str) -> Json:
        if folder not in self.entries:
            raise BadData.not_among("game", folder, self.entries)
        return dict(self.entries[folder])

    def _make(self, recipe: Json) -> Game:
        if "shipped" in recipe:
            return registry().shipped_games()[recipe["shipped"]]
        if (key := json.dumps(recipe)) not in self._made:
            if "combined" in recipe:
                self._made[key] = combination([self._make(member) for member in recipe["combined"]])
            else:
                changes = {name: value for name, value in recipe.items() if name != "extends"}
                for name in ("title", "description"):
                    if isinstance(changes[name], dict):
                        changes[name] = Phrase.by_language(changes[name])
                self._made[key] = self._make(recipe["extends"]).extend(**changes)
        return self._made[key]
