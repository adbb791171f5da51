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
    ancestors = {ancestor for cls in classes for ancestor in cls.__mro__[1:]}
    bases = tuple(cls for cls in dict.fromkeys(reversed(classes)) if cls not in ancestors)
    if len(bases) == 1:
        return bases[0]
    namespace = {"__module__": bases[0].__module__}
    try:
        merged = type(bases[0].__name__, bases, namespace)
    except TypeError:  # Python cannot inherit slots from two sides
        shared = frozenset.intersection(*(frozenset(base.__mro__) for base in bases))
        twins = tuple(_unslotted(base, shared) for base in bases)
        merged = type(bases[0].__name__, twins, namespace)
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
    closure = tuple(cell if name == "__class__" else old_cell for name, old_cell in cells)
    twin = FunctionType(
        member.__code__, member.__globals__, argdefs=member.__defaults__, closure=closure
    )
    twin.__kwdefaults__ = member.__kwdefaults__
    return twin
