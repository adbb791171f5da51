"""The `tavoliere` command."""

import gc
import sys
from collections.abc import Sequence

from .signals import unwinding_on_signals

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default this process's own, and return its exit status."""
    if arguments is None:
        # Loading makes many objects and no garbage, so the usual collections only slow the start.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from .app import run

        if arguments is not None:
            return run(list(arguments))
        with unwinding_on_signals():
            return run(sys.argv[1:])
        return 1  # where a signal does not end a process
    except KeyboardInterrupt:  # caught here, since it may come while modules are still loading
        print(file=sys.stderr)
        return 130
    finally:
        if arguments is None:
            gc.freeze()  # skip the final garbage collection
