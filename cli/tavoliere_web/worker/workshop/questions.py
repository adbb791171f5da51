"""What a designer can ask of the bots: which games answer it, and when enough have been played."""

from collections.abc import Sequence
from typing import Literal, Protocol

import attrs

from tavoliere import TavoliereError
from tavoliere.lab import Balance, Estimate, Simulation, Summary
from tavoliere.lab.balance import Race
from tavoliere.lab.batches import Batch
from tavoliere.lab.intervals import FEWEST_GAMES
from tavoliere.lab.targets import is_rate
from tavoliere.lab.totals import Totals

from ...language import _
from ...table.messages import Json
from . import answers
from .variant import Variant, VariantDraft
from .verdict import HEADLINE_FIGURES, verdict

_FEWEST_TO_BE_SURE = 20
_MOST_VALUES = 20
# A figure that is known to within this share is known well enough.
_NARROW = 0.1


@attrs.frozen(kw_only=True)
class Measure:
    """A question about a draft. `target` is in percent, if its `figure` is a rate."""

    draft: VariantDraft
    players: int
    games: int
    question: Literal["compare", "balance", "give", "skill"] = "compare"
    thing: str = ""
    figure: str = ""
    target: float = 0
    key: str = ""
    least: int = 0
    most: int = 0


class Question(Protocol):
    seeds_per_job: int

    def next_stage(self) -> tuple[list[int], range]:
        """The rows and the numbers of the games to play next. There are none at the end."""

    def batch(self, rows: Sequence[int], numbers: range) -> Batch: ...

    def add(self, totals: Totals) -> None: ...

    @property
    def is_sure(self) -> bool:
        """Would more games be a waste?"""

    def verdict(self) -> Json: ...


def question_for(asked: Measure, variant: Variant) -> Question:
    return _Values(asked, variant) if asked.question == "balance" else _Simulated(asked, variant)


class _Simulated:
    def __init__(self, asked: Measure, variant: Variant) -> None:
        self._kind = asked.question
        self._variant = variant
        is_comparable = variant.is_changed and asked.players in variant.parent.player_counts()
        self._simulation = Simulation(
            variant.game(),
            players=asked.players,
            games=asked.games,
            against=variant.parent if self._kind == "compare" and is_comparable else None,
            give=[asked.thing] if self._kind == "give" else [],
            skill=self._kind == "skill",
        )
        self.seeds_per_job = 1 if self._kind == "skill" else 2
        self._totals = self._simulation.no_totals()
        self._summary: Summary | None = None

    def next_stage(self) -> tuple[list[int], range]:
        return [], range(self._totals.games + 1, self._simulation.games + 1)

    def batch(self, rows: Sequence[int], numbers: range) -> Batch:
        return self._simulation.batch(numbers)

    def add(self, totals: Totals) -> None:
        self._totals.merge(totals)
        self._summary = self._simulation.summary(self._totals)

    @property
    def is_sure(self) -> bool:
        summary = self._summary
        if summary is None or self._totals.games < _FEWEST_TO_BE_SURE:
            return False
        if summary.gifts:
            return _is_beyond_doubt(summary.gifts[0].wins, usual=0)
        if summary.skill:
            return all(
                _is_beyond_doubt(rung.wins if rung.fair else rung.score, usual=rung.fair or 0)
                for rung in summary.skill
            )
        return _is_comparison_sure(summary)

    def verdict(self) -> Json:
        assert self._summary is not None
        summary = self._summary
        if self.is_sure:
            summary = attrs.evolve(summary, interrupted=False)
        said = verdict(summary, self._variant)
        if self._kind == "give":
            said |= answers.on_gift(summary)
        elif self._kind == "skill":
            said |= answers.on_skill(summary)
        if self._kind != "compare" and self._totals.games < FEWEST_GAMES:
            said["headline"] = _("Too few games were played to tell anything.")
        return said | {"games": self._totals.games, "of": self._simulation.games}


class _Values:
    seeds_per_job = 1
    is_sure = False  # the race drops hopeless values by itself

    def __init__(self, asked: Measure, variant: Variant) -> None:
        values = range(asked.least, asked.most + 1)
        if not 2 <= len(values) <= _MOST_VALUES:
            raise TavoliereError(_("Try from 2 to {most} values.").format(most=_MOST_VALUES))
        self._variant = variant
        self._balance = Balance(
            variant.game(),
            targets={asked.figure: asked.target / 100 if is_rate(asked.figure) else asked.target},
            vary={asked.key: values},
            players=asked.players,
            games=asked.games,
        )
        self._race = Race(self._balance)

    def next_stage(self) -> tuple[list[int], range]:
        return self._race.next_heat()

    def batch(self, rows: Sequence[int], numbers: range) -> Batch:
        return self._balance.batch(rows, numbers)

    def add(self, totals: Totals) -> None:
        self._race.add(totals)

    def verdict(self) -> Json:
        race = self._race
        said = answers.on_values(race.verdict() if race.is_over else None, self._variant)
        return said | {"games": race.games, "of": self._balance.most_games}


def _is_beyond_doubt(estimate: Estimate | None, usual: float) -> bool:
    """Twice as far as its interval reaches: looking after every game would seldom fake that."""
    return estimate is not None and abs(estimate.mean - usual) > estimate.high - estimate.low


def _is_comparison_sure(summary: Summary) -> bool:
    """Some figure of the headline has changed for certain, and no other is still in doubt."""
    changes = [
        change
        for comparison in summary.comparisons
        for change in comparison.differences
        if change.figure in HEADLINE_FIGURES
    ]
    others = [change for change in changes if not _is_beyond_doubt(change.difference, usual=0)]
    return len(others) < len(changes) and all(
        change.difference.high - change.difference.mean
        <= _NARROW * (1 if change.is_rate else abs(change.baseline))
        for change in others
    )
