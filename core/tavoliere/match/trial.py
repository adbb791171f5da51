"""Trying a restored match, since a snapshot's steps can be well formed and still make no sense."""

from ..components import Deck
from ..components.chance import Chance
from ..rules.state import settle
from .match import Match
from .probes import replace_luck

_GAMES = 24
_MOST_MOVES = 250
_VALIDATED_MOVES = 3  # the moves after which the state is validated too


def try_out(match: Match) -> None:
    """Play copies on at random, into the next round. Whatever the rules raise comes through."""
    for game in range(_GAMES):
        trial = match.copy()
        picker = Chance(game)
        replace_luck(trial, Chance(game, manual=match.luck is not None))
        trial.view()
        for move in range(_MOST_MOVES):
            if trial.round > match.round + 1:
                break
            if luck := trial.luck:
                source = luck.source
                if isinstance(source, Deck):
                    trial.supply(picker.pick(None, list(source)))
                else:
                    trial.supply(picker.roll(None, source))
            elif seats := trial.to_move:
                seat = picker.pick(None, seats)
                trial.play(seat, picker.pick(None, trial.moves(seat)))
            else:
                break
            if move < _VALIDATED_MOVES:
                settle(trial.state.copy())
        trial.view()
