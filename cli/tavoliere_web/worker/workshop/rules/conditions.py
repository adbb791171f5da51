"""A rule's `if` as lines: "if [the round] [is at least] [5]"."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from tavoliere.rules.vocabulary import LARGEST_AMOUNT, Fact
from tavoliere.rules.written.model import Condition

from ....language import N_, _
from .blanks import Choices, Edit, Line, Piece, Table, button, choice, menu, number
from .trial import Trial

# But for "is", these are the keys of a file.
_COMPARISONS = {
    "is": N_("is"),
    "min": N_("is at least"),
    "max": N_("is at most"),
    "every": N_("is a multiple of"),
    "not": N_("is not"),
}
_WITH_SEVERAL_VALUES = ("is", "not")


class Test(NamedTuple):
    """One line. A file keeps all the tests of a fact in one entry."""

    fact: Fact
    comparison: str
    values: tuple[Any, ...]


def _tests(condition: Condition) -> Iterator[Test]:
    if condition.among:
        yield Test(condition.fact, "is", condition.among)
    limits = {"min": condition.least, "max": condition.most, "every": condition.every}
    for comparison, limit in limits.items():
        if limit is not None:
            yield Test(condition.fact, comparison, (limit,))
    if condition.excluded:
        yield Test(condition.fact, "not", condition.excluded)


def _table(tests: Sequence[Test]) -> Table | None:
    """The `if` that says all these, if there is one."""
    by_fact: dict[str, Table] = {}
    for fact, comparison, values in tests:
        entry = by_fact.setdefault(fact.name, {})
        if comparison in entry or "is" in entry or (entry and comparison == "is"):
            return None
        entry[comparison] = values[0] if len(values) == 1 else list(values)
    return {name: entry.get("is", entry) for name, entry in by_fact.items()}


class Conditions:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._scope = trial.scope
        self._tests = [test for condition in trial.rule.conditions for test in _tests(condition)]

    def lines(self) -> Iterator[Line]:
        for index, test in enumerate(self._tests):
            remove = button("remove", _("Remove the condition"), partial(self._put, index), "×")
            pieces = [_("and") if index else _("if"), *self._pieces(index, test), remove]
            yield Line(f"if.{index}", pieces)

    def adder(self) -> Piece:
        return menu("if", _("Condition"), self._fact_choices(len(self._tests)))

    def _with(self, index: int, test: Test | None) -> Table | None:
        return _table([*self._tests[:index], *([test] if test else []), *self._tests[index + 1 :]])

    def _fits(self, index: int, test: Test) -> bool:
        table = self._with(index, test)
        return table is not None and self._trial.fitted({"if": table}) is not None

    def _put(self, index: int, test: Test | None = None) -> None:
        self._trial.make({"if": self._with(index, test) or None})

    def _pieces(self, index: int, test: Test) -> Iterator[Piece]:
        yield choice(
            "fact", _("Fact"), _fact_key(test), self._fact_choices(index), self._text(test)
        )
        if test.fact.takes is bool:
            return
        comparisons = {
            other.comparison: (_(_COMPARISONS[other.comparison]), partial(self._put, index, other))
            for other in _compared_otherwise(test)
            if other.comparison == test.comparison or self._fits(index, other)
        }
        yield choice("comparison", _("Comparison"), test.comparison, comparisons)
        for place in range(len(test.values)):
            if place:
                yield _("or")
            yield self._value(index, test, place)
        spare = self._spare_value(test)
        if test.comparison in _WITH_SEVERAL_VALUES and spare is not None:
            longer = test._replace(values=(*test.values, spare))
            yield button("or", _("or…"), partial(self._put, index, longer))

    def _text(self, test: Test) -> str:
        """A yes or no is a whole clause."""
        if test.fact.takes is not bool:
            return self._scope.game.gettext(test.fact.text)
        if test.comparison == "not":
            return self._scope.sentences.condition(Condition(test.fact, excluded=test.values))
        return self._scope.sentences.condition(Condition(test.fact, among=test.values))

    def _fact_choices(self, index: int) -> Choices:
        choices: dict[str, tuple[str, Edit]] = {}
        for fact in self._scope.facts:
            for test in self._first_tests(fact):
                if _fact_key(test) not in choices and self._fits(index, test):
                    choices[_fact_key(test)] = (self._text(test), partial(self._put, index, test))
        return choices

    def _first_tests(self, fact: Fact) -> list[Test]:
        """What a new line might say of a fact, the likeliest first."""
        if fact.takes is bool:
            return [Test(fact, "is", (True,)), Test(fact, "is", (False,))]
        if fact.takes is not int:
            return [Test(fact, "is", (word,)) for word in self._scope.words(fact.takes)]
        earlier = [test.values[0] for test in self._tests if test.fact.name == fact.name]
        value = earlier[0] if earlier else 1 - fact.shown_plus
        return _compared_otherwise(Test(fact, "is", (value,)))

    def _spare_value(self, test: Test) -> Any:
        if test.fact.takes is int:
            return max(test.values) + 1
        unused = (word for word in self._scope.words(test.fact.takes) if word not in test.values)
        return next(unused, None)

    def _value(self, index: int, test: Test, place: int) -> Piece:
        def put(*values: Any) -> None:
            listed = (*test.values[:place], *values, *test.values[place + 1 :])
            self._put(index, test._replace(values=tuple(dict.fromkeys(listed))))

        name, value = f"value.{place}", test.values[place]
        is_spare = len(test.values) > 1
        if test.fact.takes is int:
            offset = 0 if test.comparison == "every" else test.fact.shown_plus
            is_positive = test.comparison == "every" or test.fact.shown_plus
            span = (1 if is_positive else -LARGEST_AMOUNT, LARGEST_AMOUNT)
            clear = put if is_spare else None
            return number(name, _("Value"), value + offset, span, lambda n: put(n - offset), clear)
        words: dict[str, tuple[str, Edit]] = {
            word: (label, partial(put, word))
            for word, label in self._scope.words(test.fact.takes).items()
        }
        if is_spare:
            words["-"] = (_("(remove)"), put)
        return choice(name, _("Value"), value, words)


def _fact_key(test: Test) -> str:
    if test.fact.takes is not bool:
        return test.fact.name
    is_affirmed = test.values[0] == (test.comparison == "is")
    return test.fact.name if is_affirmed else f"not {test.fact.name}"


def _compared_otherwise(test: Test) -> list[Test]:
    """The same fact and value, with each comparison that makes sense of them."""
    tests = []
    for comparison in _COMPARISONS:
        if comparison in _WITH_SEVERAL_VALUES or comparison == test.comparison:
            tests.append(test._replace(comparison=comparison))
        elif test.fact.takes is int and comparison != "every":
            tests.append(Test(test.fact, comparison, test.values[:1]))
        elif test.fact.takes is int and not test.fact.shown_plus:
            tests.append(Test(test.fact, comparison, (max(test.values[0], 2),)))
    return tests
