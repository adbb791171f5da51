"""Comparing a match with what a scenario expects of it."""

import json
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from ..errors import BadData, IllegalMove
from ..language import _
from ..match import Match
from ..match.report import report
from ..rules.state import unordered_keys
from ..text import did_you_mean, normal_form, quoted, spelt_as

# Each refusal and each failure costs a search for the word that was meant.
_MOST_REFUSED = 2_000
_MOST_FAILURES = 100


def unmet(expect: Mapping[str, Any], match: Match) -> list[str]:
    """The expectations that the match does not meet, in words: at most the first hundred."""
    expect = dict(expect)
    refused = expect.pop("refused", {})
    if not isinstance(refused, dict):
        raise BadData.wrong("expect.refused", refused, _("a table"))
    if len(refused) > _MOST_REFUSED:
        cause = _("It lists more than {most} moves.").format(most=_MOST_REFUSED)
        raise BadData("expect.refused", cause)
    state = match.state
    unordered = {"moves", "to_move", "winners"}.union(
        unordered_keys(state), *map(unordered_keys, state.parts.values())
    )
    differences = _differences("expect", expect, report(match), unordered, any_order=False)
    failures = chain(differences, _unmet_refusals(refused, match))
    return list(islice(failures, _MOST_FAILURES))


def _differences(
    field: str, expected: Any, actual: Any, unordered: set[str], *, any_order: bool
) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        actual = {str(key): value for key, value in actual.items()}
        for key, value in expected.items():
            inner = f"{field}.{key}"
            key = spelt_as(key, actual)
            if key in actual:
                loose = any_order or key in unordered
                yield from _differences(inner, value, actual[key], unordered, any_order=loose)
            elif not (any_order and value == []):  # a view may leave out an empty pile
                missing = _("{field}: the report has no such key.").format(field=inner)
                yield missing + did_you_mean(key, actual)
    elif _are_lists_of_tables(expected, actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from _differences(f"{field}[{index}]", *pair, unordered, any_order=False)
    elif _canonical(expected, any_order) != _canonical(actual, any_order):
        message = _("{field}: expected {expected}, but found {actual}.")
        yield message.format(field=field, expected=_shown(expected), actual=_shown(actual))


def _are_lists_of_tables(expected: Any, actual: Any) -> bool:
    """Can they be compared item by item, each on the keys that it gives?"""
    if not isinstance(expected, list) or not isinstance(actual, list):
        return False
    return len(expected) == len(actual) and any(isinstance(item, dict) for item in expected)


def _canonical(value: Any, any_order: bool) -> Any:
    if isinstance(value, list | tuple):
        items = [_canonical(item, any_order=False) for item in value]
        return sorted(items, key=repr) if any_order else items
    if isinstance(value, str):
        return normal_form(value)
    if value is None or isinstance(value, bool):
        # TOML has no null, so `false` stands for it; and Python would take `true` for 1.
        return repr(bool(value))
    return value


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _unmet_refusals(refused: Mapping[str, Any], match: Match) -> Iterator[str]:
    seat = match.to_move[0] if match.to_move else 0
    for move, rule in refused.items():
        field = f"expect.refused.{quoted(move)}"
        try:
            match.copy().play(seat, move)
        except IllegalMove as refusal:
            if refusal.rule != (rule or None):
                message = _("{field}: expected a refusal under {rule}, but it was: {refusal}")
                yield message.format(field=field, rule=quoted(rule), refusal=refusal)
        else:
            yield _("{field}: the move is legal.").format(field=field)
