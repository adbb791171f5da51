"""A strict cattrs converter, with errors that name the field."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn

from ..components import Deck
from ..components.dice import Face
from ..errors import BadData, unknown_key, within
from ..language import N_, _
from ..text import spelt_as

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

_converter = cattrs.Converter()
# The types of value that are already what each shape asks for.
_READY_TYPES: dict[Any, set[type]] = {int: {int}, str: {str}, Face: {int, str}, list[Any]: {list}}


def structure(data: Any, shape: type[T]) -> T:
    try:
        return _converter.structure(data, shape)
    except cattrs.BaseValidationError as errors:
        raise _first_fault(errors) from None


def _first_fault(error: BaseException) -> BadData:
    """The first fault in a tree of cattrs errors, under its full path."""
    if isinstance(error, BadData):
        return error
    if not isinstance(error, cattrs.BaseValidationError):
        return BadData("", str(error))
    inner = error.exceptions[0]
    for note in getattr(inner, "__notes__", ()):
        if isinstance(note, cattrs.AttributeValidationNote):
            return _first_fault(inner).under(note.name)
        if isinstance(note, cattrs.IterableValidationNote):
            index = note.index
            return _first_fault(inner).under(f"[{index}]" if isinstance(index, int) else str(index))
    return _first_fault(inner)


def _exactly(*types: type, allowed: str) -> Hook:
    def check(value: Any, _shape: Any) -> Any:
        is_stray_bool = isinstance(value, bool) and bool not in types  # Python takes it for an int
        if isinstance(value, types) and not is_stray_bool:
            return value
        raise BadData.wrong("", value, _(allowed))

    return check


def _literal(value: Any, shape: Any) -> Any:
    words = get_args(shape)
    value = spelt_as(value, words)
    if any(value == word and type(value) is type(word) for word in words):
        return value
    raise BadData.not_among("", value, [str(word) for word in words])


def _needs_no_work(items: Any, shape: Any) -> bool:
    """Are these already what the shape asks for? A file can hold millions, so it is one pass."""
    if get_origin(shape) is Literal:
        return set(map(type, items)) <= {str} and set(items) <= set(get_args(shape))
    return shape is Any or set(map(type, items)) <= _READY_TYPES.get(shape, set())


def _unannotated(shape: Any) -> Any:
    return getattr(shape, "__origin__", shape) if hasattr(shape, "__metadata__") else shape


def _collection(shape: Any) -> Hook:
    build = get_origin(shape)
    item_shapes = [_unannotated(item) for item in get_args(shape)]
    has_fixed_length = build is tuple and item_shapes[-1] is not ...

    def collect(value: Any, _shape: Any) -> Any:
        if not isinstance(value, list | tuple):
            raise BadData.wrong("", value, _("a list"))
        if has_fixed_length and len(value) != len(item_shapes):
            raise BadData.wrong("", value, _("a list of {count}").format(count=len(item_shapes)))
        if not has_fixed_length and _needs_no_work(value, item_shapes[0]):
            return build(value)
        items = []
        for index, item in enumerate(value):
            try:
                items.append(structure(item, item_shapes[index if has_fixed_length else 0]))
            except BadData as error:
                raise error.under(f"[{index}]") from None
        return build(items)

    return collect


def _mapping(shape: Any) -> Hook:
    key_shape, value_shape = map(_unannotated, get_args(shape))

    def collect(value: Any, _shape: Any) -> Any:
        if not isinstance(value, Mapping):
            raise BadData.wrong("", value, _("a table"))
        table = {}
        for key, item in value.items():
            with within(str(key)):
                # JSON and TOML write every key as text.
                is_number = key_shape is int and str(key).removeprefix("-").isdecimal()
                typed_item = structure(item, value_shape)
                typed_key = structure(int(key) if is_number else key, key_shape)
                table[typed_key] = typed_item
        return table

    return collect


def _record(shape: Any) -> Hook:
    fields = [field for field in attrs.fields(shape) if field.init]
    # A trailing underscore lets a field stand for a key such as `from`.
    keys = {field.name: field.name.rstrip("_") for field in fields}
    required = [keys[field.name] for field in fields if field.default is attrs.NOTHING]
    known = set(keys.values())
    renamed: dict[str, Any] = {
        name: cattrs.override(rename=key) for name, key in keys.items() if name != key
    }

    @cache
    def builder() -> Hook:  # made on first use, since a class may contain itself
        attrs.resolve_types(shape, localns={shape.__name__: shape})
        return make_dict_structure_fn(shape, _converter, **renamed)

    def collect(value: Any, _shape: Any) -> Any:
        if not isinstance(value, Mapping):
            raise BadData.wrong("", value, _("a table"))
        for key in value:
            if key not in known:
                raise unknown_key(key, keys.values())
        for key in required:
            if key not in value:
                raise BadData(key, _("This key is missing."))
        return builder()(value, shape)

    return collect


def _players(value: Any, _shape: Any) -> Any:
    if isinstance(value, list):
        return structure(value, list[str])
    return None if value is None else structure(value, int)


_converter.register_structure_hook(int, _exactly(int, allowed=N_("a whole number")))
_converter.register_structure_hook(float, _exactly(int, float, allowed=N_("a number")))
_converter.register_structure_hook(str, _exactly(str, allowed=N_("a text")))
_converter.register_structure_hook(bool, _exactly(bool, allowed=N_("true or false")))
_converter.register_structure_hook(Face, _exactly(int, str, allowed=N_("a number or a text")))
_converter.register_structure_hook(int | list[str] | None, _players)


def _made_of(*origins: Any) -> Callable[[Any], bool]:
    return lambda shape: get_origin(shape) in origins


_converter.register_structure_hook_func(_made_of(Literal), _literal)
_converter.register_structure_hook_factory(_made_of(list, tuple, set, frozenset, Deck), _collection)
_converter.register_structure_hook_factory(_made_of(dict), _mapping)
_converter.register_structure_hook_factory(attrs.has, _record)
