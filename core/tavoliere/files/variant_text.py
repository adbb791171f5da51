"""A variant's data as TOML, laid out as a person would write it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

_BARE_KEY = re.compile("[A-Za-z0-9_-]+")


def variant_text(
    heading: Mapping[str, Any], options: Mapping[str, Any], written: Mapping[str, Any]
) -> str:
    return "\n".join(_tables(heading, options, written))


def _tables(
    heading: Mapping[str, Any], options: Mapping[str, Any], written: Mapping[str, Any]
) -> Iterator[str]:
    yield _lines({**heading, "teams": written.get("teams")})
    yield "[options]\n" + _lines(options)
    for kind in ("counters", "terrain"):
        for name, table in written.get(kind, {}).items():
            yield f"[{kind}.{_key(name)}]\n" + _lines(table)
    for rule in written.get("rules", ()):
        yield "[[rules]]\n" + _lines(rule)
    for name, deck in written.get("decks", {}).items():
        yield f"[decks.{_key(name)}]\n" + _lines({**deck, "cards": None})
        for card in deck["cards"]:
            yield f"[[decks.{_key(name)}.cards]]\n" + _lines(card)


def _lines(table: Mapping[str, Any]) -> str:
    return "".join(_line(key, value) for key, value in table.items() if value is not None)


def _line(key: str, value: Any) -> str:
    if key == "rules" and isinstance(value, list) and len(value) > 1:
        return "rules = [\n" + "".join(f"    {_inline(rule)},\n" for rule in value) + "]\n"
    return f"{_key(key)} = {_inline(value)}\n"


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _inline(key)


def _inline(value: object) -> str:
    """A value on one line: tomli-w would give each cell of a list its own."""
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, Mapping):
        pairs = [
            f"{_key(key)} = {_inline(item)}" for key, item in value.items() if item is not None
        ]
        return "{ " + ", ".join(pairs) + " }" if pairs else "{}"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").strip()
