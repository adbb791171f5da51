"""H8: the last seat plays the alligators."""

from collections.abc import Callable

import attrs

from tavoliere import N_, BadData, Move, Rules, ScoreSheet, Steps, in_turn, option, phase
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town, notice
from tavoliere_damabianca import Overlay

from ..overriding import Score, Show, Shown, Winners

rules = Rules(__name__)
_ = rules.catalogue.gettext
URGE = rules.move("urge {cell}", "H8", N_("Urge the alligator whose head is on {cell}"), cell=int)

Forecast = tuple[list[list[int]], list[int]]


@attrs.frozen(slots=False, kw_only=True)
class MasterOptions(AlligatorsOptions):
    urge: int = option(
        2,
        N_("The extra steps of the alligator that is urged."),
        high=72,
        label=N_("Urged alligator's steps"),
    )

    def rescuer_seats(self, players: int) -> range:
        return super().rescuer_seats(players)[:-1]

    def seat(self, players: int) -> None:
        if players < 2:
            cause = _("The beast master needs another player to play against.")
            raise BadData.clash(cause, "max_players")
        super().seat(players)


class Urged(Overlay):
    """The head of the alligator that the master has picked, until it has moved."""

    symbol = "»"
    label = N_("urged")
    colour = "red"


def master(town: Town) -> list[int]:
    return [town.seats - 1]


@rules.choice("H8", N_("Pick an alligator to urge on."))
def pick_alligator(town: Town, seat: int) -> list[Move]:
    """List the alligators that the beast master can urge, by their heads."""
    return [URGE[body[0]] for body in town.alligators]


@rules.on(pick_alligator, URGE)
def urge_alligator(town: Town, seat: int, cell: int) -> None:
    """Mark the alligator that takes more steps in this round."""
    town.part(Urged).cells = {cell}


@rules.override("speed")
def urged_speed(usual: Callable[[Town, list[int]], int], town: Town, body: list[int]) -> int:
    assert isinstance(town.options, MasterOptions)
    speed = usual(town, body)
    if body[0] in town.part(Urged).cells:
        return speed + town.options.urge
    return speed


@rules.step
def calm_alligators(town: Town, seat: None) -> None:
    """Forget the beast master's pick, once the alligators have moved."""
    town.part(Urged).cells.clear()


@rules.override("hunt")
def hunt_and_calm(usual: Callable[[Town, None], Steps], town: Town, seat: None) -> Steps:
    return [*(usual(town, seat) or ()), calm_alligators()]


@rules.override("forecast")
def forecast_any_pick(usual: Callable[[Town], Forecast], town: Town) -> Forecast:
    """Until the pick is made, a cell is in danger if any pick would have it crossed."""
    if town.phase == "alligators" or town.part(Urged).cells:
        return usual(town)
    trial = town.copy()
    crossed: set[int] = set()
    for body in town.alligators:
        trial.part(Urged).cells = {body[0]}
        _bodies, cells = usual(trial)
        crossed.update(cells)
    return [], sorted(crossed)


@rules.override("score")
def score_without_master(usual: Score, town: Town) -> ScoreSheet:
    sheet = usual(town)
    sheet.unranked.update(master(town))
    return sheet


@rules.override("winners")
def master_wins_with_beasts(usual: Winners, town: Town, reason: str) -> list[int]:
    if reason == "beasts":
        return master(town)
    return [seat for seat in usual(town, reason) if seat in town.rescuer_seats]


@rules.override("town_notices")
def show_master(usual: Show, town: Town) -> Shown:
    return [*usual(town), notice(N_("beast master"), *master(town))]


BEAST_MASTER = ALLIGATORS.extend(
    id="beast-master",
    title=N_("Beast Master"),
    description=N_("The last seat urges the alligators on, and wins if they do."),
    house_rule=True,
    rules=rules,
    options=MasterOptions,
    players=lambda options: (max(options.min_players, 2), options.max_players),
    parts={"urged": Urged},
    encoding="tavoliere_houserules.beast_master.encoding:MasterEncoding",
    flow=ALLIGATORS.flow.insert(
        phase("urging", in_turn(pick_alligator, order=master), title=N_("The beast master's pick")),
        before="alligators",
    ),
)
