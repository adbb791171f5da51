"""A game's state as JSON data."""

from enum import Enum
from typing import Any

import attrs

from ..components import Deck


def unstructure(value: Any) -> Any:
    """The data that `shapes.structure` turns back into this value.

    It goes by the values, since a step's arguments need not have declared types.
    """
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple | Deck):
        return [unstructure(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(unstructure, value))
    if isinstance(value, dict):
        return {str(unstructure(key)): unstructure(item) for key, item in value.items()}
    if not attrs.has(type(value)):
        raise TypeError(f"a state holds only plain data and attrs classes, not {value!r}")
    names = [field.name for field in attrs.fields(type(value)) if field.init]
    return {name.rstrip("_"): unstructure(getattr(value, name)) for name in names}
