"""A forecast in the view comes true, unless somebody's move or luck comes in between."""

from random import Random

from ...language import _
from ...match import Match
from ...match.probes import halt_at
from ...rules.declarations import Forecast
from .faults import require_same
from .script import ENDLESS


def forecasts_come_true(match: Match, random: Random) -> None:
    for layer in match.game.layers:
        for forecast in layer.forecasts:
            if forecast.after in match.game.flow.by_name and match.phase != forecast.after:
                _follow(match.copy(), forecast, random)


def _follow(match: Match, forecast: Forecast, random: Random) -> None:
    """Play on to the end of the phase, and compare it with the earliest forecast that holds."""
    promise = None
    while match.phase != forecast.after:
        length = match.length
        _finish_phase(match, random)
        if match.result or match.to_move or match.luck:
            return
        if promise is None or match.length > length:
            promise = match.view().get(forecast.key)
    _finish_phase(match, random)
    if promise and not (match.to_move or match.luck):
        message = _("The forecast {key} lies about {of} after the phase {after}.")
        truth = match.view().get(forecast.of)
        require_same(
            {forecast.of: promise}, {forecast.of: truth}, message.format(**forecast._asdict())
        )


def _finish_phase(match: Match, random: Random) -> None:
    flow = match.game.flow
    names = [*flow.by_name, flow.phases[0].name]
    halt_at(match, names[names.index(match.phase) + 1])
    for _move in range(ENDLESS):
        if not match.to_move:
            break
        seat = match.to_move[0]
        match.play(seat, random.choice(match.moves(seat)))
