"""Partners for learning agents, which see their partners' cards too."""

from collections.abc import Mapping, Sequence
from typing import Any

from tavoliere_alligators.encoding import AlligatorsEncoding


class PartnersEncoding(AlligatorsEncoding):
    def observe(self, view: Mapping[str, Any], seat: int) -> dict[str, Sequence[float]]:
        others = self.round_the_table(view, seat)[1:]
        cards = (card for player in others for card in player.get("hand", ()))
        seen = self.counts(cards, self.places(self.options.board.cells))
        return super().observe(view, seat) | {"partners_hands": seen}
