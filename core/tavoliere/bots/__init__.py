"""Bots. Those that come with Tavoliere are a plugin like any other."""

import re
from collections.abc import Iterable

from ..errors import TavoliereError
from ..hooks import hookimpl
from ..language import _
from ..match import Match
from ..plugins.registry import registry
from ..rules.moves import Move
from ..text import did_you_mean, quoted
from .base import Bot, Decision
from .built_in import Advice, Easy, Random, Search, Smart
from .heuristic import Heuristic
from .plans import follow

__all__ = [
    "Advice",
    "Bot",
    "Decision",
    "Easy",
    "Heuristic",
    "Search",
    "Smart",
    "advise",
    "find_bot",
]


@hookimpl
def tavoliere_bots() -> list[type[Bot]]:
    return [Random, Easy, Smart, Search]


def installed_bots() -> dict[str, type[Bot]]:
    """The installed bots, by name."""
    return registry().bots()


def find_bot(spec: str | Bot) -> Bot:
    """The bot that a name such as `smart`, `@smart` or `@search:200` stands for.

    A `Bot` stands for itself.
    """
    if isinstance(spec, Bot):
        return spec
    name, colon, budget = str(spec).removeprefix("@").partition(":")
    known = installed_bots()
    if name not in known:
        names = [f"@{name}" for name in known]
        listing = _("The bots are: {names}.").format(names=", ".join(names))
        raise TavoliereError(
            _("No bot called {name} is installed.").format(name=quoted(f"@{name}"))
            + did_you_mean(f"@{name}", names, otherwise=listing)
        )
    if colon and not re.fullmatch("[1-9][0-9]{0,8}", budget):
        message = _("A bot's budget is a whole number from 1, as in @{name}:200, not {budget}.")
        raise TavoliereError(message.format(name=name, budget=quoted(budget)))
    return known[name](int(budget) if colon else None)


def choose(match: Match, seat: int, spec: str | Bot, seed: int) -> Move:
    """The move of a bot, for a seat that is to move."""
    return find_bot(spec).choose(Decision(match, seat, seed))


def moves_in_a_row(match: Match, seat: int, bot: Bot, seed: int) -> Iterable[Move]:
    """What a bot plays before it thinks again. Play each move before asking for the next."""
    decision = Decision(match, seat, seed)
    if type(bot) is Smart:  # a subclass may have a `choose` of its own
        return follow(match, seat, bot.plan_ahead(decision))
    return [bot.choose(decision)]


def advise(match: Match, seat: int, seed: int = 0) -> Advice:
    """A hint for a seat that is to move: the move of `@smart`, and why.

    Examples:
        >>> position = {"citizens": [70], "players": [{"column": [15, 14]}, {}]}
        >>> advise(tavoliere.start("alligators", position=position, dice=[1]), 0).move
        'rescue 14'
    """
    if seat not in match.to_move:
        match.suggest(seat)  # raises the error that says why not
    return Smart().advise(Decision(match, seat, seed))
