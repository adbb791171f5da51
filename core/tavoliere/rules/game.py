"""`Game`: everything that a plugin says about one game."""

import inspect
import traceback
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import attrs

from ..declared.fields import record_of
from ..declared.schema import Schema
from ..errors import BadData, TavoliereError
from ..flow import Flow, check_flow
from ..language import Catalogue, Phrase, _, ngettext
from ..text import plain, quoted
from .declarations import Rules
from .options import Option, Options, build, declared, read_files, with_full_paths
from .rule_table import RuleTable
from .state import Part, State
from .vocabulary import Vocabulary

if TYPE_CHECKING:  # most games have no such rules, and need not load their compiler
    from .written.compiler import WrittenRules

# A class, or "module:Class" so that it is imported only when it is needed.
Lazy = type | str | None


def _ids(given: Collection[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _callers_folder() -> Path:
    """The folder of the module that has called the engine. At a prompt, the current one."""
    for frame, _line in traceback.walk_stack(inspect.currentframe()):
        module = frame.f_globals.get("__name__", "")
        if module.partition(".")[0] != "tavoliere":
            return Path(frame.f_globals.get("__file__", "")).parent
    return Path()


@attrs.frozen(slots=False, kw_only=True, eq=False, repr=False)
class Game:
    """A game, or a variant of one.

    Attributes:
        id: Its name in commands and files: lower-case letters, digits and hyphens.
        title: Its name for people, marked with `N_`.
        description: A sentence about it, marked with `N_`.
        rules: Its steps, moves and events; for an extension, only its own.
        flow: Its rounds and phases.
        state: The class of its state.
        players: The fewest and the most, or a function of the options that gives them.
        options: The class of its options.
        defaults: Values that take the place of the options' own defaults. A file's path starts
            at the folder of the module that makes the game.
        parts: The state that extensions add, by its key in views and positions.
        words: Its `Words`, if the templates in its rules are not enough.
        controls: Its `Controls`, which join its moves into gestures and name their spots.
        screen: Its `Screen`, which draws it in a terminal.
        drawing: Its `Drawing`, which draws it as SVG.
        heuristic: Its `Heuristic`, which plays it as `@smart`.
        measures: Its `Measures`, which a simulation reports.
        encoding: Its `Encoding`, which presents it to learning agents.
        parent: The game that it extends; for a combination, the ancestor that all share.
        house_rule: Is it a small extension, which lists offer as something to tick?
        excludes: The ids of the extensions with which it cannot be combined.
        combination: The combination that it extends, which has no place of its own in lists.
        written: The `rules`, `counters`, `terrain`, `decks` and `teams` of each variant file that
            it is made of, a parent's first.
    """

    id: str
    title: str
    description: str = ""
    rules: Rules
    _flow: Flow
    state: type[State[Any]]
    players: tuple[int, int] | Callable[[Any], tuple[int, int]] = (2, 2)
    options: type[Options] = Options
    defaults: Mapping[str, Any] = attrs.field(factory=dict)
    _parts: Mapping[str, type[Part]] = attrs.field(factory=dict)
    words: Lazy = None
    controls: Lazy = None
    screen: Lazy = None
    drawing: Lazy = None
    heuristic: Lazy = None
    measures: Lazy = None
    encoding: Lazy = None
    parent: "Game | None" = None
    house_rule: bool = False
    excludes: Collection[str] = attrs.field(default=(), converter=_ids)
    combination: "Game | None" = None
    written: tuple[Mapping[str, Any], ...] = ()
    _things: Mapping[str, Any] = attrs.field(factory=dict)

    def __attrs_post_init__(self) -> None:
        check_flow(self._flow)
        defaults = with_full_paths(self.options, self.defaults, self.rules.folder)
        object.__setattr__(self, "defaults", defaults)  # it is frozen

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def extend(self, *, id: str, title: str, description: str = "", **changes: Any) -> "Game":
        """A variant of this game, with some attributes changed.

        New `rules` are laid over this game's, new `defaults`, `parts` and `written` are added to
        its own, and new `options` must be a subclass of its own.

        Examples:
            >>> alligators = tavoliere.games()["alligators"]
            >>> calm = alligators.extend(id="calm", title="Calm", defaults={"max_length": 3})
            >>> tavoliere.start(calm).options.max_length
            3
        """
        if not issubclass(changes.get("options", self.options), self.options):
            raise TypeError(f"the options of {id} must subclass {self.options.__name__}")
        if "defaults" in changes and "rules" not in changes:  # its rules lie in its parent's folder
            options = changes.get("options", self.options)
            changes["defaults"] = with_full_paths(options, changes["defaults"], _callers_folder())
        changes["defaults"] = {**self.defaults, **changes.get("defaults", {})}
        changes["parts"] = {**self._parts, **changes.get("parts", {})}
        changes["written"] = (*self.written, *changes.get("written", ()))
        fresh: dict[str, Any] = {"house_rule": False, "excludes": (), "combination": None}
        changes = {"parent": self, **fresh, **changes}
        return attrs.evolve(self, id=id, title=title, description=description, **changes)

    @property
    def beneath(self) -> "Game | None":
        """The game that its own changes lie over: its combination, or else its parent."""
        return self.combination or self.parent

    @property
    def combined(self) -> tuple["Game", ...]:
        """The games that were combined to make it, in order, if any were."""
        return self.combination.combined if self.combination else ()

    @cached_property
    def coded_layers(self) -> tuple[Rules, ...]:
        """Its ancestors' rules and then its own, as far as they are written in Python."""
        inherited = self.beneath.coded_layers if self.beneath else ()
        return inherited if self.rules in inherited else (*inherited, self.rules)

    def coded(self, attribute: str) -> Any:
        """An attribute as it was given, without what rules in files add to `flow` and `parts`."""
        return getattr(self, f"_{attribute}" if attribute in ("flow", "parts") else attribute)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The words in which a variant file can write rules for it."""
        from .written.compiler import vocabulary_of

        return vocabulary_of(self.coded_layers, self._flow, self.options)

    @cached_property
    def written_rules(self) -> "WrittenRules | None":
        """Its files' rules, compiled. It raises `BadData` for a mistake in them."""
        if not self.written and not self._things:
            return None
        from .written.compiler import WrittenRules, vocabulary_of

        vocabulary = vocabulary_of(self.coded_layers, self._flow, self.options)
        board = getattr(build(self.root.options, self.root.default_values), "board", None)
        cell_type = type(board.cells[0]) if board else int
        compiled = WrittenRules(self.written, self._things, vocabulary, cell_type, self.gettext)
        fields = (field.key for field in record_of(self.state).fields)
        for name in compiled.parts.keys() & {*self._parts, *fields}:
            raise BadData(name, _("The game has its own use for this name."))
        return compiled

    @cached_property
    def layers(self) -> tuple[Rules, ...]:
        """Its ancestors' rules and then its own, with those of its files last."""
        written = self.written_rules
        return (*self.coded_layers, written.layer) if written else self.coded_layers

    @cached_property
    def flow(self) -> Flow:
        return self.written_rules.changed_flow(self._flow) if self.written_rules else self._flow

    @cached_property
    def parts(self) -> Mapping[str, type[Part]]:
        return {**self._parts, **self.written_rules.parts} if self.written_rules else self._parts

    def with_written(self, tables: Iterable[Mapping[str, Any]]) -> "Game":
        """Itself with just these files' rules, as a save or another process has them."""
        return attrs.evolve(self, written=tuple(tables))

    @cached_property
    def without_written(self) -> "Game":
        """The game as far as it is written in Python."""
        if self.written_rules is None:
            return self
        return self.base.with_written(()) if self.base.written else self.base

    def for_options(self, options: Options) -> "Game":
        """Itself, with any rules that these options' things bring, such as home-made tiles."""
        things = options.things_with_rules
        if things == self._things:
            return self
        key = repr(things)
        if key not in self._with_things:
            self._with_things[key] = attrs.evolve(self, things=things)
        return self._with_things[key]

    @cached_property
    def _with_things(self) -> dict[str, "Game"]:
        return {}

    @property
    def root(self) -> "Game":
        """Its earliest ancestor, or itself."""
        return self.parent.root if self.parent else self

    @cached_property
    def base(self) -> "Game":
        """The game whose code it runs: itself, unless it only has a file's changes."""
        if self._things:
            return attrs.evolve(self, things={}).base
        code = ("rules", "_flow", "state", "options", "_parts", "players")
        if self.beneath and all(
            getattr(self, name) == getattr(self.beneath, name) for name in code
        ):
            return self.beneath.base
        return self

    @cached_property
    def table(self) -> RuleTable:
        """Its rules by name, as the engine looks them up."""
        built_in: dict[str, Any] = {"score": self.state.score, "refusal": self.state.refusal}
        return RuleTable(self.layers, built_in, Schema(self.state, self.parts), self.written_rules)

    @property
    def declared_options(self) -> dict[str, Option]:
        """Its options, by name."""
        return declared(self.options)

    def configure(self, values: Mapping[str, Any] | None = None, folder: Path = Path()) -> Any:
        """Its complete options, with these values over its defaults. Paths start at `folder`."""
        if not values:
            return self._default_options
        return self._checked(self.default_values | read_files(self.options, values, folder))

    @cached_property
    def default_values(self) -> dict[str, Any]:
        """Its `defaults`, with each file's data in place of its path."""
        return read_files(self.options, self.defaults, Path())

    @cached_property
    def _default_options(self) -> Options:
        return self._checked(self.default_values)

    def _checked(self, values: Mapping[str, Any]) -> Options:
        options = build(self.options, values)
        if written := self.for_options(options).written_rules:
            written.check_options(options)
        return options

    def _check_room(self, count: int, options: Options) -> None:
        options.seat(count)
        if self.written_rules:
            self.written_rules.check_players(count)

    def player_range(self, options: Options | None = None) -> tuple[int, int]:
        """The fewest and the most players."""
        return self.players(options or self.configure()) if callable(self.players) else self.players

    def player_counts(self, options: Options | None = None) -> list[int]:
        """The numbers of players in its range for which the options have room."""
        options = options or self.configure()
        low, high = self.player_range(options)
        counts = []
        for count in range(low, high + 1):
            with suppress(TavoliereError):
                self._check_room(count, options)
                counts.append(count)
        return counts or [low]  # which `check_players` refuses, with the reason

    def check_players(self, count: int, options: Options) -> None:
        """Raise an error that states the range, unless so many can play."""
        low, high = self.player_range(options)
        if not low <= count <= high:
            message = _("{game} takes {low} to {high} players, not {count}.")
            if low == high:
                message = ngettext(
                    "{game} takes {low} player, not {count}.",
                    "{game} takes {low} players, not {count}.",
                    low,
                )
            raise TavoliereError(
                message.format(game=self.name, low=low, high=high, count=quoted(count))
            )
        self._check_room(count, options)

    @property
    def name(self) -> str:
        """Its title in the current language, safe to print."""
        whole = self.gettext(self.title)
        if isinstance(self.title, Phrase):
            return plain(whole)
        # A combination's title joins those of its members.
        if " + " in whole:
            whole = " + ".join(map(self.gettext, whole.split(" + ")))
        return plain(whole)

    def gettext(self, message: str) -> str:
        """Translate a text that it, an ancestor, its kit or the engine marked with `N_`."""
        if isinstance(message, Phrase):
            return message.translated()
        for catalogue in self._catalogues:
            translated = catalogue.gettext(message)
            if translated != message:
                return translated
        return message

    @cached_property
    def _catalogues(self) -> list[Catalogue]:
        # Its options descend from those of any kit that it is built on, and from the engine's.
        inherited = [Catalogue(cls.__module__) for cls in self.options.__mro__[:-1]]
        return [*(layer.catalogue for layer in reversed(self.coded_layers)), *inherited]

    def load(self, attribute: str) -> Any:
        """The class that `words`, `screen` or one of their like names, or `None`."""
        named = getattr(self, attribute)
        if named is None and (cells := self.table.schema.cells):
            named = cells.presenters.get(attribute)
        if not isinstance(named, str):
            return named
        return resolve_name(named)
