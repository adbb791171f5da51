"""`ask`, played on the seats' own stacks, so that copies and saves need nothing more.

Each ask has a number. An asked seat gets its steps, and beneath them `ANSWERED(number)`. The
asker gets `WAIT(number)`, which it cannot pass while any stack still holds that answer.
"""

from collections.abc import Sequence

from ..flow import Stack, calls_on, stack_of
from ..steps import ANSWERED, WAIT, Call

Stacks = dict[int | None, Stack]

_DEEPEST = 1000


def open_ask(
    stacks: Stacks, asker: int | None, seats: Sequence[int], calls: Sequence[Call], secret: bool
) -> None:
    """Put the steps on the seats' stacks. During a secret ask, everything else waits."""
    marks = (call for stack in stacks.values() for call in calls_on(stack))
    number = 1 + max((args[0] for name, args in marks if name == WAIT.name), default=0)
    if number > _DEEPEST:
        raise RuntimeError(f"the ask for {calls[0][0]} nests without end")
    for seat in stacks if secret else [asker]:
        stacks[seat] = (WAIT(number), stacks[seat])
    for seat in seats:
        stacks[seat] = stack_of([*calls, ANSWERED(number)], stacks.get(seat))


def is_open(stacks: Stacks, number: int) -> bool:
    """Has some seat still to answer this ask?"""
    return any(ANSWERED(number) in calls_on(stack) for stack in stacks.values())
