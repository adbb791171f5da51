"""H2: one team, which wins by rescuing enough citizens."""

from collections.abc import Callable
from typing import Self

import attrs

from tavoliere import N_, Rules, ScoreSheet, Steps, option
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town, notice

from ..overriding import Score, Show, Shown, Winners

rules = Rules(__name__)
TARGET = rules.ending("target", "H2", N_("Enough citizens have been rescued."))


@attrs.frozen(slots=False, kw_only=True)
class TogetherOptions(AlligatorsOptions):
    target: int = option(
        None,
        N_("The rescues that win the game. By default, 3 for every 10 cells, or 4 with a bag."),
        low=1,
        high=9999,
        label=N_("Rescues to win"),
    )

    def complete(self) -> Self:
        self = super().complete()
        tenths = 4 if self.draws_from_bag else 3  # a bag lasts longer, as rescues draw nothing
        return attrs.evolve(self, target=self.target or len(self.board.cells) * tenths // 10)


def progress(town: Town) -> tuple[int, int]:
    """The rescues so far, and those that win."""
    assert isinstance(town.options, TogetherOptions)
    return sum(rescuer.saved for rescuer in town.players), town.options.target


@rules.override("rescue")
def rescue_towards_target(
    usual: Callable[..., Steps], town: Town, seat: int, may_reverse: bool, citizen: int
) -> Steps:
    steps = usual(town, seat, may_reverse, citizen)
    saved, target = progress(town)
    if saved < target:
        return steps
    town.steps = 0
    town.touched = set()
    return [TARGET()]


@rules.override("score")
def score_as_one(usual: Score, town: Town) -> ScoreSheet:
    sheet = usual(town)
    sheet.teams = [list(town.rescuer_seats)]
    return sheet


@rules.override("winners")
def all_or_none(usual: Winners, town: Town, reason: str) -> list[int]:
    winners = usual(town, reason)
    if reason == TARGET.name:
        return winners
    return [seat for seat in winners if seat not in town.rescuer_seats]


@rules.override("town_notices")
def show_target(usual: Show, town: Town) -> Shown:
    saved, target = progress(town)
    return [*usual(town), notice(N_("Target: {saved} of {target}"), saved=saved, target=target)]


ALL_TOGETHER = ALLIGATORS.extend(
    id="all-together",
    title=N_("All Together"),
    description=N_("Play as one team: rescue enough citizens, and everybody wins."),
    house_rule=True,
    rules=rules,
    options=TogetherOptions,
    defaults={"min_players": 1, "stop_when_cleared": False},
)
