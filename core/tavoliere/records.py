"""Named tuples that have gained fields since they were released."""

from collections.abc import Callable
from typing import Any, TypeVar

_Record = TypeVar("_Record")


def unpacks_into(count: int) -> Callable[[type[_Record]], type[_Record]]:
    """Let a program go on unpacking a named tuple into its first `count` fields.

    As in `os.stat_result`, the later ones are read by name. `record[:]` has them all.
    """

    def decorate(kind: Any) -> Any:
        kind.__iter__ = lambda self: iter(self[:count])
        # These three would otherwise iterate, and lose the later fields.
        kind.__getnewargs__ = lambda self: self[:]
        kind._asdict = lambda self: dict(zip(self._fields, self[:], strict=True))
        kind._replace = kind.__replace__ = _replaced
        return kind

    return decorate


def _replaced(record: Any, /, **changes: Any) -> Any:
    return type(record)(**record._asdict() | changes)
