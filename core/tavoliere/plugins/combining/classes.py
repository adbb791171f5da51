"""One class from several that extend the same one, such as two extensions' options."""

from collections.abc import Sequence
from functools import cache
from types import CellType, FunctionType, MemberDescriptorType
from typing import Any

import attrs

_LAYOUT = ("__slots__", "__dict__", "__weakref__")


@cache
def merged_class(classes: Sequence[type]) -> type:
    """A subclass of them all, in which a later one's `super()` leads to an earlier one."""
    bases = tuple(dict.fromkeys(reversed(classes)))
    bases = tuple(it for it in bases if not any(it in other.__mro__[1:] for other in bases))
    if len(bases) == 1:
        return bases[0]
    namespace = {"__module__": bases[0].__module__}
    try:
        merged = type(bases[0].__name__, bases, namespace)
    except TypeError:  # Python cannot inherit slots from two sides
        shared = frozenset.intersection(*(frozenset(it.__mro__) for it in bases))
        merged = type(bases[0].__name__, tuple(_unslotted(it, shared) for it in bases), namespace)
    # attrs keeps a frozen class's subclass frozen, and collects the fields of every base.
    return attrs.define(slots=False, kw_only=False)(merged) if attrs.has(bases[0]) else merged


@cache
def _unslotted(cls: type, shared: frozenset[type]) -> type:
    """A twin of the class, and of its own ancestors, that keeps its fields in a `__dict__`."""
    if cls in shared:
        return cls
    cell = CellType()
    namespace = {
        name: _rebound(member, cell)
        for name, member in vars(cls).items()
        if name not in _LAYOUT and not isinstance(member, MemberDescriptorType)
    }
    bases = tuple(_unslotted(base, shared) for base in cls.__bases__)
    return type(cls.__name__, bases, namespace | {"__classcell__": cell})


def _rebound(member: Any, cell: CellType) -> Any:
    """A method whose `super()` starts from the class in this cell."""
    if isinstance(member, classmethod):
        return classmethod(_rebound(member.__func__, cell))
    if isinstance(member, property):
        return member.getter(_rebound(member.fget, cell))
    if not isinstance(member, FunctionType) or "__class__" not in member.__code__.co_freevars:
        return member
    cells = zip(member.__code__.co_freevars, member.__closure__ or (), strict=True)
    closure = tuple(cell if name == "__class__" else it for name, it in cells)
    twin = FunctionType(member.__code__, member.__globals__, None, member.__defaults__, closure)
    twin.__kwdefaults__ = member.__kwdefaults__
    return twin
