"""The plugins, behind one pluggy manager. A broken one costs a warning, and hides no other.

A plugin may ask for the installed games while it is imported, or in a hook, in order to extend
one. It then gets what the others offer, and a failure in that time is not final.
"""

import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from types import ModuleType
from typing import Any

import attrs
import pluggy

from .. import hooks
from ..errors import warn
from ..language import _

GROUP = "tavoliere"
BUNDLED_PACKAGE = "tavoliere"

Answers = list[list[Any]]


@attrs.define(eq=False)
class Plugin:
    """An entry point. pluggy gets `guards`, its wrapped hook functions, in place of its module."""

    point: EntryPoint
    guards: ModuleType | None = None
    loaded: bool = False  # for good: it has been imported whole, or has failed
    # What each of its hook functions has offered, or `None` until that is known.
    answers: dict[object, list[Any] | None] = attrs.Factory(dict)
    reported: bool = False

    def __str__(self) -> str:
        return f"{self.point.name} ({self.point.value})"

    @cached_property
    def package(self) -> str:
        return self.point.dist.name if self.point.dist else self.point.name

    @cached_property
    def is_bundled(self) -> bool:
        return self.point.dist is not None and self.point.dist.name == BUNDLED_PACKAGE

    @property
    def is_being_imported(self) -> bool:
        """Is its own package's top-level code asking? Its hooks may not exist yet."""
        package = self.point.module.partition(".")[0]
        return any(
            frame.f_code.co_name == "<module>"
            and frame.f_globals.get("__name__", "").partition(".")[0] == package
            for frame, _line in traceback.walk_stack(None)
        )

    def report(self, message: str, cause: object = "") -> None:
        """Warn of its first fault."""
        if not self.reported:
            self.reported = True
            warn(message.format(plugin=self, cause=" ".join(str(cause).split())))


class Plugins:
    """`accept` has a function for each hook, which returns a sound offer or raises an error."""

    def __init__(self, accept: Mapping[str, Callable[[Any], Any]]) -> None:
        self._accept = accept
        self._manager = pluggy.PluginManager(GROUP)
        self._manager.add_hookspecs(hooks)
        found = map(Plugin, entry_points(group=GROUP))
        self._plugins = sorted(found, key=lambda plugin: (not plugin.is_bundled, plugin.point.name))
        self._busy: list[object] = []  # the imports and hook functions that are under way
        # Each offer with the first plugin that made it, by `id`, since it need not be hashable.
        self._sources: dict[int, tuple[Plugin, Any]] = {}

    @property
    def settled(self) -> bool:
        """Is no plugin half-way through, so that an answer is final?"""
        if self._busy:
            return False
        return not any(plugin.is_being_imported for plugin in self._plugins if not plugin.loaded)

    @property
    def has_fault(self) -> bool:
        return any(plugin.reported for plugin in self._plugins)

    def offers(self, hook: str) -> list[tuple[Plugin, Any]]:
        """What the plugins offer through a hook, in pluggy's order."""
        for plugin in self._plugins:
            if not plugin.loaded:
                self._load(plugin)
        answers = getattr(self._manager.hook, hook)()
        return [self._sources[id(offer)] for answer in answers for offer in answer]

    def _load(self, plugin: Plugin) -> None:
        guards = ModuleType(str(plugin))
        is_half_imported = plugin.is_being_imported
        with self._isolated(plugin, plugin):
            module = plugin.point.load()
            for number, (hook, function) in enumerate(self._hook_functions(plugin, module)):
                setattr(guards, f"hook_{number}", self._guard(plugin, hook, function))
            plugin.loaded = not is_half_imported
            self._report_if_empty(plugin)
        if self.settled:  # then even a failure is final
            plugin.loaded = True
        for other in reversed(self._plugins):  # pluggy calls the last to register first
            if other.guards:
                self._manager.unregister(other.guards)
            if other is plugin:
                other.guards = guards
            if other.guards:
                self._manager.register(other.guards, str(id(other)))

    def _hook_functions(self, plugin: Plugin, module: object) -> list[tuple[str, pluggy.HookImpl]]:
        """A module's hook functions, as pluggy finds and checks them."""
        self._manager.register(module)
        try:
            self._manager.check_pending()
        except pluggy.PluginValidationError as error:
            plugin.report(_("The plugin {plugin} has a misspelt hook: {cause}"), error)
        found = [
            (hook, function)
            for hook in self._accept
            for function in getattr(self._manager.hook, hook).get_hookimpls()
            if function.plugin is module
        ]
        self._manager.unregister(module)
        return found

    def _guard(self, plugin: Plugin, hook: str, impl: pluggy.HookImpl) -> Callable[[], Any]:
        """A hook function that never fails, and whose offers are checked."""
        function: Callable[[], Any] = impl.function

        def accepted(offers: Iterable[Any] | None) -> list[Any]:
            checked = [self._accept[hook](offer) for offer in offers or ()]
            for offer in checked:
                self._sources.setdefault(id(offer), (plugin, offer))
            return checked

        def answer() -> list[Any]:
            if plugin.answers[function] is None and function not in self._busy:
                with self._isolated(plugin, function):
                    plugin.answers[function] = accepted(function())
                if self.settled and plugin.answers[function] is None:
                    plugin.answers[function] = []
                self._report_if_empty(plugin)
            return list(plugin.answers[function] or ())

        def wrapper() -> Generator[None, Answers, Answers]:
            started: Any = None
            if function not in self._busy:
                with self._isolated(plugin, function):
                    generator = function()
                    next(generator)
                    started = generator
            answers = yield
            if started:
                with self._isolated(plugin, function):
                    changed = _resumed(started, [answer.copy() for answer in answers])
                    return [accepted(offers) for offers in changed]
            return answers

        if impl.hookwrapper:
            raise TypeError(f"{hook} has hookwrapper=True; write it with wrapper=True")
        plugin.answers.setdefault(function, None)
        mark = hooks.hookimpl(
            specname=hook, wrapper=impl.wrapper, tryfirst=impl.tryfirst, trylast=impl.trylast
        )
        return mark(wrapper) if impl.wrapper else mark(answer)

    @contextmanager
    def _isolated(self, plugin: Plugin, work: object) -> Iterator[None]:
        """Run a plugin's code. A failure is swallowed, and is reported if it is final."""
        final = self.settled
        self._busy.append(work)
        try:
            yield
        except (Exception, SystemExit) as error:
            if final:
                cause = f"{type(error).__name__}: {error}"
                plugin.report(_("The plugin {plugin} could not be loaded: {cause}"), cause)
        finally:
            self._busy.remove(work)

    def _report_if_empty(self, plugin: Plugin) -> None:
        if plugin.loaded and all(answer == [] for answer in plugin.answers.values()):
            message = _("The plugin {plugin} offers nothing. Has each hook @tavoliere.hookimpl?")
            plugin.report(message)


def _resumed(wrapper: Generator[None, Any, Any], answers: Answers) -> Any:
    """What a wrapper makes of the answers."""
    try:
        wrapper.send(answers)
    except StopIteration as stop:
        return stop.value
    raise RuntimeError("a wrapper yields only once")
