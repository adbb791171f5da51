"""Making one extension's changes to a flow that others have already changed."""

from collections.abc import Callable
from typing import Any

from ...flow import Flow


def altered_phases(before: Flow, after: Flow) -> list[str]:
    """The names of the phases that have been added, replaced or left out."""
    old, new = before.by_name, after.by_name
    return [name for name in old | new if old.get(name) != new.get(name)]


def merged_flow(flow: Flow, before: Flow, after: Flow) -> Flow:
    """`flow`, changed as an extension has changed `before` into `after`."""
    phases, altered = {it.name: it for it in flow.phases}, altered_phases(before, after)
    old, new = [it.name for it in before.phases], [it.name for it in after.phases]
    names = [name for name in phases if name in new or name not in old]
    shared = [name for name in new if name in old and name in names]
    if shared != [name for name in old if name in shared]:
        moved = iter(shared)
        names = [next(moved) if name in shared else name for name in names]
    for place, added in enumerate(after.phases):
        if added.name in altered:
            phases[added.name] = added
            if added.name not in names:
                # Ahead of its successor, and so after what earlier extensions have put there.
                later = [names.index(name) for name in new[place:] if name in names]
                names.insert(later[0] if later else len(names), added.name)
    setup = flow.setup if after.setup == before.setup else after.setup
    until = flow.until
    if after.until != before.until:
        until = after.until if until == before.until else _either(after.until, until)
    return Flow(setup, tuple(phases[name] for name in names), until)


def _either(*tests: Callable[[Any], Any] | None) -> Callable[[Any], Any]:
    return lambda state: next(filter(None, (test(state) for test in tests if test)), None)
