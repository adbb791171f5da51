"""Scripted luck, which is used up from the front without copying what is left."""

from collections.abc import Iterator
from itertools import islice

from .dice import Face


class _Rest:
    __slots__ = ("faces", "start")

    def __init__(self, faces: tuple[Face, ...], start: int) -> None:
        self.faces, self.start = faces, start

    def __len__(self) -> int:
        return len(self.faces) - self.start

    def __iter__(self) -> Iterator[Face]:
        return islice(self.faces, self.start, None)


Script = tuple[Face, ...] | _Rest


def taken(script: Script, count: int) -> tuple[tuple[Face, ...], Script]:
    """Up to so many faces from the front, and the script that is left."""
    faces, start = (script.faces, script.start) if isinstance(script, _Rest) else (script, 0)
    end = start + count
    return faces[start:end], _Rest(faces, end) if end < len(faces) else ()
