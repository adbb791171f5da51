"""H6: a bag of numbers in place of the deck, so that there are no hands and no sets."""

import attrs

from tavoliere import N_, Rules
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions

rules = Rules(__name__)
rules.drop("draw_reward", "play_cards")


@attrs.frozen(slots=False, kw_only=True)
class TombolaOptions(AlligatorsOptions):
    @property
    def draws_from_bag(self) -> bool:
        return True


TOMBOLA = ALLIGATORS.extend(
    id="tombola",
    title=N_("Tombola"),
    description=N_("A bag of numbers takes the deck's place: no hands, and no extra turns."),
    house_rule=True,
    rules=rules,
    options=TombolaOptions,
    words="tavoliere_houserules.tombola.words:TombolaWords",
)
