"""Released modules that have moved still import by their old names."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

ALIASES = {
    "tavoliere.events": "tavoliere.rules.events",
    "tavoliere.files.loading": "tavoliere.files.loader",  # pickled matches name it
    "tavoliere.files.writing": "tavoliere.data.writer",
    "tavoliere.game": "tavoliere.rules.game",
    "tavoliere.history": "tavoliere.match.history",
    "tavoliere.installing": "tavoliere.data.pip",
    "tavoliere.moves": "tavoliere.rules.moves",
    "tavoliere.options": "tavoliere.rules.options",
    "tavoliere.players": "tavoliere.match.players",
    "tavoliere.report": "tavoliere.match.report",
    "tavoliere.rulebook": "tavoliere.rules.rulebook",
    "tavoliere.starting": "tavoliere.match.start",
    "tavoliere.state": "tavoliere.rules.state",
}


class _Importer:
    """A finder and a loader, as `importlib` defines them."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in ALIASES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(ALIASES[module.__name__])


sys.meta_path.append(_Importer())
