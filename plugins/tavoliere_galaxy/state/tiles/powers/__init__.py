"""What a tile goes on doing once it is in a tableau: G31. Each kind of power is one class."""

from .assign import DictateAgain, DictateMore, Reassign, ReassignPair
from .base import Power
from .build import Discount, Keep, Rebate
from .explore import ExtraTile, Rearrange, ScoutToTop, StockBonus
from .phased import Income, Lend
from .ship import BuyChip, ConsumeBonus, ExtraGood, TradeBonus

POWERS: dict[str, type[Power]] = {
    "reassign": Reassign,
    "reassign_pair": ReassignPair,
    "dictate_again": DictateAgain,
    "dictate_more": DictateMore,
    "lend": Lend,
    "stock_bonus": StockBonus,
    "scout_to_top": ScoutToTop,
    "rearrange": Rearrange,
    "extra_tile": ExtraTile,
    "discount": Discount,
    "keep": Keep,
    "rebate": Rebate,
    "extra_good": ExtraGood,
    "trade_bonus": TradeBonus,
    "consume_bonus": ConsumeBonus,
    "buy_chip": BuyChip,
    "income": Income,
}
