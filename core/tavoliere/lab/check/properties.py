"""The properties, each as a test of one whole game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

import attrs

from ...language import N_, _
from ...match import Match
from ...match.machine import UNFINISHED
from ...match.probes import scripted_luck
from ...rules.moves import MoveKind
from . import documents, forecasts, pauses, peeking, round_trips, secrets, seeds
from .faults import Fault, crashed
from .script import Script

PROPERTIES = {
    "crash": N_("No legal move makes the rules crash."),
    "ends": N_("Every game ends by its own rules."),
    "seed": N_("One seed gives one game."),
    "state": N_("The state is always valid."),
    "pieces": N_("No card is lost."),
    "view": N_("Views are fresh, plain JSON."),
    "moves": N_("A player who is asked has moves, and they are up to date."),
    "notation": N_("Every move reads back from its notation."),
    "copy": N_("A copy shares nothing with its original."),
    "undo": N_("Undo restores the match."),
    "save": N_("A save forgets nothing."),
    "refusal": N_("A refused move leaves no trace."),
    "order": N_("The order of secret moves does not matter."),
    "secrets": N_("No secret leaks through events, listed moves or a re-deal."),
    "scores": N_("The running scores give no secret away."),
    "peeking": N_("No undo is free after a move that showed a secret."),
    "redeal": N_("A re-deal fits what the player has seen."),
    "forecast": N_("What the view foretells comes true."),
    "display": N_("The game can be told in words and drawn."),
    "rules": N_("Every rule that is cited exists."),
    "processes": N_("One seed gives one game in every process."),
    "scenarios": N_("The game's own scenarios pass."),
}

# A script of up to so many moves is tested at every pause.
SHORT = 30


@attrs.frozen
class Probe:
    """A test of one pause, tried at about so many `times` in a game, and always at its last.

    It is tried as well when a kind of move is first offered, however rare that is.
    """

    test: Callable[[Match, Random], None]
    times: int

    def __call__(self, script: Script) -> None:
        met: set[MoveKind] = set()
        last = len(script.moves)
        stride = 1 if last <= SHORT else last // self.times + 1
        for moves, match in enumerate(_pauses(script)):
            if any(scripted_luck(match)):
                continue  # scripted luck would not fit other moves than the script's
            kinds = {move.kind for seat in match.to_move for move in match.moves(seat)}
            if (last - moves) % stride == 0 or not kinds <= met:
                self._try(match, moves)
                met |= kinds

    def _try(self, match: Match, moves: int) -> None:
        # Seeded by the pause itself, so that a shorter way to it finds the same fault.
        random = Random(repr([match.moves(seat) for seat in match.to_move]))
        try:
            self.test(match, random)
        except Fault as fault:
            raise Fault(fault.message, moves) from None
        except Exception as error:
            raise Fault(crashed(error), moves) from None


def _pauses(script: Script) -> Iterator[Match]:
    with suppress(Exception):  # `never_crashes` reports it
        yield from script.pauses()


def never_crashes(script: Script) -> None:
    reached = 0
    try:
        for _match in script.pauses():
            reached += 1
    except Exception as error:
        raise Fault(crashed(error), reached) from None


def ends(script: Script) -> None:
    matches = list(_pauses(script))
    if len(matches) <= len(script.moves):
        return
    match = matches[-1]
    if match.result is None:
        message = _("Round {round} never ends: its choices go round in a circle.")
    elif match.result.reason != UNFINISHED:
        return
    elif match.game.written_rules and match.round < match.options.max_rounds:
        message = _("In round {round} the file's rules had done more than one game allows.")
    else:
        message = _("A random game reached max_rounds ({round}) without ending.")
        message += " " + _(
            "If the variant's options or rules can keep it from ending, give it a deadline: "
            'a rule with when = "round_end", if = {{ round = 20 }} and do = [{{ end = "points" }}].'
        )
    raise Fault(message.format(round=match.round), len(script.moves))


TESTS: dict[str, Callable[[Script], None]] = {
    "crash": never_crashes,
    "ends": ends,
    "seed": seeds.seed_repeats,
    "state": Probe(pauses.state_is_valid, times=300),
    "pieces": Probe(pauses.no_card_is_lost, times=100),
    "view": Probe(pauses.views_are_plain, times=5),
    "moves": Probe(pauses.moves_are_fresh, times=300),
    "notation": Probe(pauses.notation_round_trips, times=100),
    "copy": Probe(round_trips.copies_are_independent, times=8),
    "undo": Probe(round_trips.undo_restores, times=6),
    "save": Probe(round_trips.saves_restore, times=6),
    "refusal": Probe(pauses.refusals_leave_no_trace, times=5),
    "order": Probe(secrets.order_does_not_matter, times=30),
    "secrets": Probe(secrets.secrets_do_not_leak, times=6),
    "scores": Probe(secrets.scores_keep_secrets, times=4),
    "peeking": peeking.undo_is_not_free_after_a_peek,
    "redeal": Probe(secrets.redeals_fit_what_is_known, times=8),
    "forecast": Probe(forecasts.forecasts_come_true, times=12),
    "display": Probe(pauses.game_can_be_shown, times=1),
    "rules": Probe(documents.rules_cited_in_play_exist, times=2),
}
