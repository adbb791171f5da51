"""Making one extension's changes to a flow that others have already changed."""

from collections.abc import Callable
from typing import Any

from ...flow import Flow


def altered_phases(before: Flow, after: Flow) -> list[str]:
    """The names of the phases that have been added, replaced or left out."""
    old = before.by_name
    new = after.by_name
    return [name for name in old | new if old.get(name) != new.get(name)]


def merged_flow(flow: Flow, before: Flow, after: Flow) -> Flow:
    """`flow`, changed as an extension has changed `before` into `after`."""
    altered = altered_phases(before, after)
    phases = {phase.name: phase for phase in flow.phases}
    phases |= {phase.name: phase for phase in after.phases if phase.name in altered}
    order = _merged_order(_names(flow), _names(before), _names(after), altered)
    setup = flow.setup if after.setup == before.setup else after.setup
    if after.until == before.until:
        until = flow.until
    elif flow.until == before.until:
        until = after.until
    else:
        until = _either(after.until, flow.until)
    return Flow(setup, tuple(phases[name] for name in order), until)


def _names(flow: Flow) -> list[str]:
    return [phase.name for phase in flow.phases]


def _merged_order(
    current: list[str], before: list[str], after: list[str], altered: list[str]
) -> list[str]:
    """The `current` names, less those that the extension drops, and as it moves and adds them."""
    order = [name for name in current if name in after or name not in before]
    kept = [name for name in after if name in before and name in order]
    if kept != [name for name in before if name in kept]:
        # The phases that it has reordered change places among themselves.
        moved = iter(kept)
        order = [next(moved) if name in kept else name for name in order]
    for place, name in enumerate(after):
        if name in altered and name not in order:
            # Ahead of its successor, and so after what earlier extensions have put there.
            successors = [later for later in after[place:] if later in order]
            order.insert(order.index(successors[0]) if successors else len(order), name)
    return order


def _either(*tests: Callable[[Any], Any] | None) -> Callable[[Any], Any]:
    """A test of the game's end that gives the first answer that any of these has."""

    def first_answer(state: Any) -> Any:
        for test in tests:
            answer = test(state) if test else None
            if answer:
                return answer
        return None

    return first_answer
