"""Deep copies of attrs classes, by code that is generated from their field types."""

from collections.abc import Callable
from copy import deepcopy
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from ..components import Deck

T = TypeVar("T")

_IMMUTABLE = (bool, int, float, str, bytes, NoneType, Enum, frozenset)


def copied(value: T) -> T:
    """A copy of an attrs instance, which shares with it only what cannot change."""
    cls: type = type(value)
    return _copier(cls)(value)  # type: ignore[no-any-return]


@cache
def _copier(cls: type) -> Callable[[Any], Any]:
    scope: dict[str, Any] = {"cls": cls, "new": object.__new__, "deepcopy": deepcopy}
    hints = get_type_hints(cls, localns={cls.__name__: cls})
    lines = ["def copy(original):", "    twin = new(cls)"]
    for field in attrs.fields(cls):
        expression = _expression(hints[field.name], f"original.{field.name}", scope)
        lines.append(f"    twin.{field.name} = {expression}")
    lines.append("    return twin")
    exec("\n".join(lines), scope)
    return scope["copy"]  # type: ignore[no-any-return]


def _expression(hint: Any, value: str, scope: dict[str, Any]) -> str:
    """Source code that copies `value`, which has the type `hint`."""
    origin = get_origin(hint)
    args = get_args(hint)
    if _is_immutable(hint):
        return value
    if origin is Deck or (origin in (list, set, dict) and _is_immutable(args[-1])):
        return f"{value}.copy()"
    # Nested loops need different names, and each level makes the value's own name longer.
    item = value.replace(".", "_") + "_"
    if origin is list:
        return f"[{_expression(args[0], item, scope)} for {item} in {value}]"
    if origin is dict:
        inner = _expression(args[1], item, scope)
        return f"{{{item}key: {inner} for {item}key, {item} in {value}.items()}}"
    if origin in (Union, UnionType) and len(args) == 2 and args[1] is NoneType:
        return f"(None if {value} is None else {_expression(args[0], value, scope)})"
    if attrs.has(hint):
        # Its copier is fetched on first use, since a class may contain itself.
        name = f"copy_{len(scope)}"
        scope[name] = partial(_first_copy, scope, name, hint)
        return f"{name}({value})"
    return f"deepcopy({value})"


def _first_copy(scope: dict[str, Any], name: str, cls: type, value: Any) -> Any:
    scope[name] = _copier(cls)
    return scope[name](value)


def _is_immutable(hint: Any) -> bool:
    origin = get_origin(hint)
    args = get_args(hint)
    if origin in (tuple, Union, UnionType):
        return all(arg is ... or _is_immutable(arg) for arg in args)
    cls = origin or hint
    if not isinstance(cls, type):
        return origin is Literal
    frozen = attrs.has(cls) and cls.__setattr__.__name__ == "_frozen_setattrs"
    return frozen or issubclass(cls, (*_IMMUTABLE, tuple))
