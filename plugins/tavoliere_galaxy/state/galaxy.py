"""The state of a game of Roll for the Galaxy."""

from collections.abc import Mapping
from typing import Self

import attrs

from tavoliere import N_, Deck, Move, ScoreSheet, State
from tavoliere.components import Internal

from ..notation import BY_DICTATE, DONE, PLACE, REASSIGN
from ..terms import Phase
from .empire import Empire
from .options import GalaxyOptions
from .pieces import Open, Tile
from .tiles.faces import Face
from .tiles.powers.base import Powers


@attrs.define
class Galaxy(State[GalaxyOptions]):
    players: list[Empire]
    pool: int
    bag: Deck[Tile]
    factions: Internal[Deck[str]]
    home_worlds: Internal[Deck[str]]
    set_aside: Open[Tile] = attrs.Factory(list)
    selected: list[Phase] = attrs.Factory(list)

    is_watched = False  # its moves and events are marked secret, and `covered` is its memory
    unordered = frozenset({"selected"})
    derived = frozenset({"score", "rates"})

    @classmethod
    def new(cls, options: GalaxyOptions, seats: int) -> Self:
        tiles = options.tile_set
        decks = (Deck(tiles.tiles), Deck(tiles.factions), Deck(tiles.home_worlds))
        return cls([Empire() for _seat in range(seats)], options.chips_per_player * seats, *decks)

    def derive(self) -> None:
        for seat, empire in enumerate(self.players):
            powers = (power for face in self.tableau(seat) for power in face.powers)
            empire.powers = Powers().plus(powers)

    @property
    def faces(self) -> Mapping[str, Face]:
        return self.options.tile_set.faces

    def tableau(self, seat: int) -> list[Face]:
        faces = self.faces
        return [faces[key] for key in self.players[seat].tableau]

    def rule_behind(self, move: Move) -> str | None:
        if move.kind is REASSIGN and move.fields["power"] == BY_DICTATE:
            return "G8"
        if move.kind is PLACE and self.phase == "setup":
            return "G3"
        if move.kind is DONE:  # in any other phase, it declines a power
            return {"assign": "G9", "manage": "G26"}.get(self.phase, "G31")
        return move.kind.rule

    def pay(self, seat: int, credits: int) -> int:  # G4
        """Give a player credits, and return how many they could hold."""
        empire = self.players[seat]
        gained = min(credits, self.options.max_credits - empire.credits)
        empire.credits += gained
        return gained

    def award(self, seat: int, chips: int) -> None:  # G23
        self.players[seat].chips += chips
        self.pool -= chips

    def scores(self) -> list[int]:
        """Everybody's, with the points of any rules in a file."""
        sheet = self.table.functions["score"](self) if self.table.written else self.score()
        return list(sheet.scores)

    def score(self) -> ScoreSheet:  # G28, G29
        sheet = ScoreSheet(self.seats)
        tableaux = [self.tableau(seat) for seat in range(self.seats)]
        sheet.add(N_("Victory chips"), (empire.chips for empire in self.players), "G28")
        for label, stack in ((N_("Developments"), "development"), (N_("Worlds"), "world")):
            costs = (sum(face.cost for face in own if face.stack == stack) for own in tableaux)
            sheet.add(label, costs, "G28")
        for seat, tableau in enumerate(tableaux):
            for face in tableau:
                if face.bonus:
                    points = face.bonus.score(self.players[seat], self.faces)
                    line = (points if other == seat else None for other in range(self.seats))
                    sheet.add(face.name, line, "G32")
        reserves = (len(empire.cup) + empire.credits for empire in self.players)
        sheet.break_ties(N_("Dice in the cup plus credits"), reserves, "G29")
        return sheet
