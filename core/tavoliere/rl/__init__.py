"""Games as PettingZoo environments, for learning agents. `env` needs the extra `rl`."""

from collections.abc import Mapping
from importlib.util import find_spec
from os import PathLike
from typing import Any

from ..data.pip import pip_install
from ..errors import TavoliereError
from ..language import _
from ..rules.game import Game
from .encoding import Encoding

__all__ = ["Encoding", "env"]


def env(
    game: str | PathLike[str] | Game,
    *,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment, whose agents are `player_0` and so on.

    Args:
        game: An id, the path of a variant file, or a `Game`. It must declare its components, or
            name an `Encoding`.
        players: How many play. By default, the fewest that the game takes.
        options: Values for the game's options.
        render_mode: `ansi`, for `render` to return the board as text.
    """
    if find_spec("pettingzoo") is None:
        message = _("Learning agents need PettingZoo. Install it with: {command}")
        raise TavoliereError(message.format(command=pip_install("tavoliere[rl]")))
    from pettingzoo.utils import OrderEnforcingWrapper

    from .environment import Environment

    return OrderEnforcingWrapper(Environment(game, players, options, render_mode))
