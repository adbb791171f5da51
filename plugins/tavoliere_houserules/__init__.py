"""House rules for Alligators: small extensions that play alone, and combine with each other.

They are ours, and not the author's. Each has a folder, with its rule pages and its examples.
"""

from tavoliere import Game, hookimpl

from .all_together import ALL_TOGETHER
from .beast_master import BEAST_MASTER
from .crosscurrents import CROSSCURRENTS
from .partners import PARTNERS
from .sanctuaries import SANCTUARIES
from .swarm import SWARM
from .taking_turns import TAKING_TURNS
from .tombola import TOMBOLA

HOUSE_RULES = (
    PARTNERS,
    ALL_TOGETHER,
    SANCTUARIES,
    CROSSCURRENTS,
    SWARM,
    TOMBOLA,
    TAKING_TURNS,
    BEAST_MASTER,
)


@hookimpl
def tavoliere_games() -> list[Game]:
    return list(HOUSE_RULES)
