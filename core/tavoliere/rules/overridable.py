"""The rules of a game that an extension can override, described from their own code."""

import inspect
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ..steps import Kind
from .game import Game


class Overridable(NamedTuple):
    """`kind` is `query`, `handler`, or that of a step. `rule` is the number that it cites."""

    name: str
    kind: str
    arguments: list[str]
    rule: str | None
    summary: str


_IN_EVERY_GAME = (
    Overridable("score", "query", ["state"], None, "The score sheet as it stands."),
    Overridable("winners", "query", ["state", "reason"], None, "The seats that win at an ending."),
    Overridable(
        "refusal",
        "query",
        ["state", "seat", "move", "prompt"],
        None,
        "Why a move that was not listed is illegal.",
    ),
)


def overridable(game: Game) -> list[Overridable]:
    """In the order of their declaration, with a sentence from each one's docstring or text."""
    found = {rule.name: rule for rule in _IN_EVERY_GAME}
    for layer in game.coded_layers:
        moves = {name: kind for (_choice, kind), name in layer.handlers.items()}
        for name, function in layer.functions.items():
            if step := layer.steps.get(name):
                kind = step.kind.value
                rule = step.rule
                text = step.text
            elif move := moves.get(name):
                kind = "handler"
                rule = move.rule
                text = move.text or move.usage
            else:
                kind = "query"
                rule = None
                text = ""
            arguments = ["state", "seat"] if kind == Kind.ENDING.value else _arguments(function)
            summary = _summary(function) or _as_sentence(text)
            found[name] = Overridable(name, kind, arguments, rule, summary)
    return [rule for name, rule in found.items() if name not in game.table.dropped]


def _as_sentence(template: str) -> str:
    """A template with its gaps in capitals, ending in a full stop or a question mark."""
    text = re.sub(r"{(\w+)}", lambda gap: gap[1].upper(), template).removesuffix(".")
    if not text or text.endswith("?"):
        return text
    return text + "."


def _arguments(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [
        str(parameter.replace(annotation=parameter.empty, default=parameter.empty))
        for parameter in parameters
    ]


def _summary(function: Callable[..., Any]) -> str:
    return " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split())
