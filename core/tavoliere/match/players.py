"""Who sits at the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from ..errors import BadData, TavoliereError
from ..language import LANGUAGES, _, speaking
from ..text import did_you_mean, normal_form, plain, quoted

LONGEST_NAME = 200
_LONGEST_SHOWN = LONGEST_NAME + 3  # with the number of a repeated bot


class Player(NamedTuple):
    """A person, or a `bot` such as `smart` or `search:200`.

    `name` is empty for the default. `persona` is the name that they gave their own piece.
    """

    name: str = ""
    bot: str | None = None
    persona: str | None = None


def _compared(name: str) -> str:
    return normal_form(name, caseless=True)


def seated(names: Sequence[str], key: Callable[[str], str] = _compared) -> tuple[Player, ...]:
    """The players that a list of names and `@bots` stands for. No two people share a `key`."""
    counts = Counter(key(name.strip()) for name in names)
    players = []
    for seat, name in enumerate(name.strip() for name in names):
        repeated = counts[key(name)] > 1
        if not 0 < len(name) <= LONGEST_NAME:
            cause = _("A name has from 1 to {most} characters.").format(most=LONGEST_NAME)
            raise BadData("players", cause)
        if name.startswith("@"):
            players.append(Player(f"{name} {seat + 1}" if repeated else name, bot=name[1:]))
        elif repeated:
            raise BadData("players", _("Two players are called {name}.").format(name=quoted(name)))
        else:
            players.append(Player(name))
    return tuple(players)


def told_apart(names: Sequence[str]) -> list[str]:
    """Add the seat's number to a repeated name: an old save may seat two spellings of one."""
    keys = list(map(_compared, names))
    distinct = []
    for seat, name in enumerate(names):
        if keys[seat] in keys[:seat] and not name.startswith("@"):
            distinct.append(f"{name[: LONGEST_NAME - 3]} {seat + 1}")
        else:
            distinct.append(name)
    return distinct


def shown_names(players: Sequence[Player]) -> list[str]:
    """Each seat's name, safe to print."""
    return [
        plain(player.name[:_LONGEST_SHOWN]) or _("Player {number}").format(number=seat + 1)
        for seat, player in enumerate(players)
    ]


def no_such_seat(seat: object, seats: int) -> str:
    """The sentence for a seat that the table does not have."""
    message = _("There is no seat {seat}: seats go from 0 to {last}.")
    return message.format(seat=quoted(seat), last=seats - 1)


def find_seat(players: Sequence[Player], name: str) -> int:
    """The seat of the player with this name, in any language, or with this number from 1."""
    wanted = plain(name.strip())
    # The very spelling comes first, since an old save may seat two spellings of one name.
    for key, language in product((str.casefold, _compared), LANGUAGES):
        with speaking(language):
            keys = [key(shown) for shown in shown_names(players)]
        if key(wanted) in keys:
            return keys.index(key(wanted))
    numbers = [str(seat + 1) for seat in range(len(players))]
    if wanted in numbers:
        return numbers.index(wanted)
    names = shown_names(players)
    listing = _("The players are: {names}.").format(names=", ".join(names))
    raise TavoliereError(
        _("Nobody here is called {name}.").format(name=quoted(name))
        + did_you_mean(name, names, otherwise=listing)
    )
