"""A rule's item: a change or a trigger, and the menus that start one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tavoliere import BadData
from tavoliere.rules.vocabulary import Moment, Quantity
from tavoliere.rules.written.model import Holder
from tavoliere.rules.written.sentences import capitalised

from ....language import _
from ..titles import shown
from .amounts import amount_pieces, sign_of, with_sign
from .blanks import (
    Blank,
    Edit,
    Item,
    Line,
    Outcome,
    Piece,
    Table,
    change,
    choice,
    menu,
    tick,
    title_line,
)
from .conditions import Conditions
from .effects import Effects
from .lists import list_tools
from .scope import Scope
from .trial import Trial

_FIRST_EFFECT = {"points": 1}  # every game has it


def rule_items(scope: Scope, owner: Table, key: str, holder: Holder | None) -> Iterator[Item]:
    """The `rules` of the draft, or of a card. Their keys start with `key`."""
    for index, table in enumerate(owner.get("rules", ())):
        tag = _("Rule") if holder else f"V{len(scope.writing.rules) + index + 1}"
        item = Item(f"{key}.{index}", tag, shown(table.get("title", "")))
        item.is_open = scope.is_open(item.key)
        try:
            trial = Trial(scope, table, partial(scope.read_rule, holder))
        except BadData as error:
            item.problem = error.cause
        else:
            item.sentence = scope.sentences.rule(trial.rule)
            if item.is_open:
                lines = _change_lines(trial) if trial.rule.quantity else _trigger_lines(trial)
                item.lines = [*lines, title_line(table)]
        if item.is_open:
            item.closing_lines = [list_tools(owner["rules"], index, key)]
        yield item


def rule_menus(scope: Scope, owner: Table, key: str, holder: Holder | None) -> list[Blank]:
    def add(table: Table) -> Outcome:
        change(owner, {"rules": [*owner.get("rules", ()), table]})
        return Outcome(opened=f"{key}.{len(owner['rules']) - 1}")

    triggers: dict[str, tuple[str, Edit]] = {}
    for name, moment in scope.vocabulary.moments.items():
        for each in ({}, {"each": True}):
            table = {"when": name, **each, "do": [dict(_FIRST_EFFECT)]}
            with suppress(BadData):
                scope.read_rule(holder, table)
                triggers.setdefault(name, (_moment_text(scope, moment), partial(add, table)))
    changes = {
        name: (capitalised(text), partial(add, table))
        for name, text, table in _first_changes(scope)
    }
    menus = [menu("when", _("When something happens"), triggers)]
    return [*menus, menu("change", _("Change something"), changes)] if changes else menus


# Triggers


def _moment_text(scope: Scope, moment: Moment) -> str:
    return capitalised(scope.game.gettext(moment.text))


def _trigger_lines(trial: Trial) -> Iterator[Line]:
    assert trial.rule.moment is not None
    moments = {
        name: (_moment_text(trial.scope, moment), partial(_move, trial, {"when": name}))
        for name, moment in trial.scope.vocabulary.moments.items()
    }
    conditions, effects = Conditions(trial), Effects(trial)
    yield Line("when", [choice("moment", _("Moment"), trial.rule.moment.name, moments)])
    yield from conditions.lines()
    yield from effects.lines()
    yield Line("add", [conditions.adder(), effects.adder()], "tools")
    ticks = [
        each_tick(trial),
        _flag_tick(trial, "ask", _("The player chooses whether it happens")),
        _flag_tick(trial, "once", _("Only once a game")),
    ]
    yield Line("flags", ticks, "tools")


def each_tick(trial: Trial) -> Blank:
    return _flag_tick(trial, "each", _("For each player in turn"))


def _flag_tick(trial: Trial, key: str, label: str) -> Blank:
    is_on = getattr(trial.rule, key)
    is_idle = trial.fitted({key: None if is_on else True}) is None
    return tick(key, label, is_on, lambda on: trial.make({key: on or None}), is_idle)


def _move(trial: Trial, head: Table) -> Outcome | None:
    """Give a rule another moment or quantity, with as much of the rest as fits there."""

    def fits(parts: Table) -> bool:
        return trial.fitted(head | parts, may_spread=True) is not None

    if fits({}):
        trial.make(head, may_spread=True)
        return None
    kept: Table = {"if": None}
    if trial.rule.moment:
        deeds = [deed for deed in trial.deeds if fits({"if": None, "do": [deed]})]
        kept["do"] = deeds or [dict(_FIRST_EFFECT)]
    tests = trial.table.get("if", {}).items()
    kept["if"] = {fact: test for fact, test in tests if fits(kept | {"if": {fact: test}})} or None
    trial.make(head | kept, may_spread=True)
    return Outcome(news=_("What did not fit there has been taken out of the rule."))


# Changes


def _first_changes(scope: Scope) -> Iterator[tuple[str, str, Table]]:
    """The key, the text and a first rule for each quantity. A yes or no has two."""
    for name, quantity in scope.vocabulary.quantities.items():
        text = scope.game.gettext(quantity.text)
        if quantity.is_flag:
            yield name, text, {"change": name, "to": True}
            yield (
                f"not {name}",
                scope.game.gettext(quantity.otherwise),
                {"change": name, "to": False},
            )
        else:
            yield name, text, {"change": name, "by": 1}


def _change_lines(trial: Trial) -> Iterator[Line]:
    rule = trial.rule
    quantity = rule.quantity
    assert quantity is not None
    quantities: dict[str, tuple[str, Edit]] = {}
    for key, text, first in _first_changes(trial.scope):
        head = {"change": first["change"]}
        if not trial.fits(head | {"if": None}) or "to" in first:  # the amount cannot stay
            head = {"by": None, "to": None, **first}
        quantities[key] = (capitalised(text), partial(_move, trial, head))
    chosen = f"not {quantity.name}" if quantity.is_flag and not rule.amount else quantity.name
    pieces: list[Piece] = [choice("quantity", _("What changes"), chosen, quantities)]
    if not quantity.is_flag:
        pieces += _how_much(trial, quantity)
    conditions = Conditions(trial)
    yield Line("change", pieces)
    yield from conditions.lines()
    yield Line("add", [conditions.adder()], "tools")


def _how_much(trial: Trial, quantity: Quantity) -> list[Piece]:
    amount = trial.rule.amount
    key = "by" if trial.rule.is_added else "to"
    verb = f"-{key}" if sign_of(amount) < 0 else key
    labels = {"by": _("goes up by"), "-by": _("goes down by"), "to": _("becomes")}
    if quantity.low < 0 or verb == "-to":
        labels["-to"] = _("becomes minus")

    def use(other: str) -> None:
        signed = with_sign(amount or 1, -1 if other.startswith("-") else 1)
        trial.make({"by": None, "to": None, other.removeprefix("-"): signed})

    verbs = {other: (label, partial(use, other)) for other, label in labels.items()}
    largest = max(quantity.high, quantity.high - quantity.low)
    pieces = amount_pieces(
        trial.scope,
        amount,
        (max(quantity.low, 0) if verb == "to" else 0, largest),
        fits=lambda value: trial.fits({key: value}),
        put=lambda value: trial.make({key: value}),
    )
    return [choice("how", _("How it changes"), verb, verbs), *pieces]
