"""The files that users keep: saves and scenarios."""

from os import PathLike

from ..match import Match


def load(path: str | PathLike[str]) -> Match:
    """Open a saved game. A faulty file raises `BadFile`, and is left as it is.

    Examples:
        >>> match = tavoliere.start("galaxy", seed=3)
        >>> match.save("evening.json")
        >>> tavoliere.load("evening.json").view() == match.view()
        True
    """
    from . import loader  # slow to load, and a new game does not need it

    return loader.load(path)
