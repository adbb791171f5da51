"""The options and the state of Mudflats."""

from typing import Any, Self

import attrs

from tavoliere import N_, BadData, Catalogue, Dealer, Deck, ScoreSheet, State, Viewer, option
from tavoliere_damabianca import BoardOptions, mark

_ = Catalogue(__name__).gettext
COLOURS = ("red", "blue", "green", "magenta")
FULL = 9  # the most armies on a bank


@attrs.frozen(slots=False, kw_only=True)
class MudflatsOptions(BoardOptions):
    banks: int = option(24, N_("The cells of dry land."), low=12, high=200)
    mission: int = option(7, N_("The banks in a mission, less 1 for each player."), low=5, high=8)
    tide: int = option(10, N_("The round after which the tide returns."), low=1, high=100)

    def seat(self, players: int) -> None:
        if self.banks > len(self.board.cells):
            raise BadData.clash(_("There are more banks than cells."), "banks", "rays", "rings")


@attrs.frozen
class Battle:
    """An attack that awaits the defender's answer. Its armies have left `source`."""

    source: int
    target: int
    armies: int
    total: int


@attrs.define
class Player:
    mission: list[int] = attrs.Factory(list)


@attrs.define
class Flats(State[MudflatsOptions]):
    """`owners` and `armies` have an entry for each bank. Any other cell is water."""

    players: list[Player]
    owners: dict[int, int] = attrs.Factory(dict)
    armies: dict[int, int] = attrs.Factory(dict)
    battle: Battle | None = None

    derived = frozenset({"marks", "banks"})

    @classmethod
    def new(cls, options: MudflatsOptions, seats: int) -> Self:
        return cls([Player() for _seat in range(seats)])

    def held(self, seat: int) -> list[int]:
        return sorted(cell for cell, owner in self.owners.items() if owner == seat)

    def touching(self, cell: int) -> list[int]:
        return [other for other in self.options.board.neighbours[cell] if other in self.owners]

    def mission_cards(self, seat: int) -> Deck[int]:
        """The banks that were dealt to a seat's rivals, and are not yet in its mission."""
        dealt = sorted(self.owners)[seat :: self.seats]
        return Deck(set(self.owners).difference(dealt, self.players[seat].mission))

    def score(self) -> ScoreSheet:
        held = [self.held(seat) for seat in range(self.seats)]
        armies = [sum(self.armies[cell] for cell in own) for own in held]
        sheet = ScoreSheet(self.seats)
        sheet.add(N_("Banks"), map(len, held), "M9")
        sheet.break_ties(N_("Armies"), armies, "M9")
        return sheet

    def view(self, viewer: Viewer) -> dict[str, Any]:
        view = super().view(viewer)
        marks = view["marks"] = [
            mark(cell, "ABCD"[seat], N_("armies"), COLOURS[seat], seat, text=self.armies[cell])
            for cell, seat in sorted(self.owners.items())
        ]
        for seat, player in enumerate(view["players"]):
            player["banks"] = len(self.held(seat))
            if not viewer.sees(seat):
                del player["mission"]
            elif not viewer.sees_all:
                for cell in player["mission"]:
                    marks.append(mark(cell, "*", N_("your mission"), "#f0c330"))
        if self.battle:
            marks.append(mark(self.battle.target, "!", N_("under attack"), "black"))
        return view

    def redeal(self, dealer: Dealer) -> None:
        for seat, player in enumerate(self.players):
            if seat != dealer.seat:
                size = len(player.mission)
                player.mission = []
                player.mission = sorted(dealer.deal(self.mission_cards(seat), size))

    def validate(self) -> None:
        for cell, seat in self.owners.items():
            if cell not in self.options.board.cells or seat not in range(self.seats):
                raise BadData(f"owners.{cell}", _("It needs a cell and a seat that exist."))
        for cell in sorted({*self.owners, *self.armies}):
            if cell not in self.owners or not 1 <= self.armies.get(cell, 0) <= FULL:
                raise BadData(f"armies.{cell}", _("A bank has an owner, and from 1 to 9 armies."))
        if not all(cell in self.owners for player in self.players for cell in player.mission):
            raise BadData("players", _("A mission names a cell that is no bank."))
        if self.battle and not {self.battle.source, self.battle.target} <= {*self.owners}:
            raise BadData("battle", _("A battle is between two banks."))
