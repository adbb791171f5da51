"""H1: teams, whose members add up their rescues and see each other's cards."""

from collections.abc import Callable

import attrs

from tavoliere import N_, BadData, Rules, ScoreSheet, option
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town, notice

from ..overriding import Score, Show, Shown

rules = Rules(__name__)
_ = rules.catalogue.gettext


@attrs.frozen(slots=False, kw_only=True)
class PartnersOptions(AlligatorsOptions):
    teams: int = option(2, N_("The number of teams."), low=2, high=6, label=N_("Teams"))

    def seat(self, players: int) -> None:
        super().seat(players)
        rescuers = len(self.rescuer_seats(players))
        if rescuers % self.teams or rescuers < 2 * self.teams:
            cause = _(
                "The rescuers must make {teams} equal teams of two or more "
                "(players: {players}, rescuers: {rescuers})."
            ).format(teams=self.teams, players=players, rescuers=rescuers)
            raise BadData.clash(cause, "teams", "max_players")


def teams(town: Town) -> list[list[int]]:
    assert isinstance(town.options, PartnersOptions)
    count = town.options.teams
    return [list(town.rescuer_seats[team::count]) for team in range(count)]


@rules.override("score")
def score_by_team(usual: Score, town: Town) -> ScoreSheet:
    sheet = usual(town)
    sheet.teams = teams(town)
    return sheet


@rules.override("hand_witnesses")
def partners(usual: Callable[[Town, int], list[int]], town: Town, seat: int) -> list[int]:
    own_team = [member for team in teams(town) if seat in team for member in team]
    return usual(town, seat) + [member for member in own_team if member != seat]


@rules.override("town_notices")
def show_teams(usual: Show, town: Town) -> Shown:
    shown = usual(town)
    for number, team in enumerate(teams(town), 1):
        saved = sum(town.players[seat].saved for seat in team)
        shown.append(notice(N_("Team {number}: {saved}"), number=number, saved=saved))
        shown += [notice(N_("team {number}"), seat, number=number) for seat in team]
    return shown


PARTNERS = ALLIGATORS.extend(
    id="partners",
    title=N_("Partners"),
    description=N_("Play in teams: partners add up their rescues, and see each other's cards."),
    house_rule=True,
    excludes=["all-together"],
    rules=rules,
    options=PartnersOptions,
    players=lambda options: (max(options.min_players, 2 * options.teams), options.max_players),
    encoding="tavoliere_houserules.partners.encoding:PartnersEncoding",
)
