"""Scripted luck, which is used up from the front without copying what is left."""

from collections.abc import Iterator
from itertools import islice

from .dice import Face


class _Rest:
    __slots__ = ("faces", "start")

    def __init__(self, faces: tuple[Face, ...], start: int) -> None:
        self.faces = faces
        self.start = start

    def __len__(self) -> int:
        return len(self.faces) - self.start

    def __iter__(self) -> Iterator[Face]:
        return islice(self.faces, self.start, None)


Script = tuple[Face, ...] | _Rest


def taken(script: Script, count: int) -> tuple[tuple[Face, ...], Script]:
    """Up to so many faces from the front, and the script that is left."""
    if isinstance(script, _Rest):
        faces = script.faces
        start = script.start
    else:
        faces = script
        start = 0
    end = start + count
    rest: Script = _Rest(faces, end) if end < len(faces) else ()
    return faces[start:end], rest
