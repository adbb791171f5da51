"""What is at stake under changed rules, found by asking them and by trying walks out."""

from collections.abc import Sequence

from tavoliere import Match, Move

from ..notation import BEASTS, CLEARED, DECK
from ..state.town import Town

# The planner asks the game's queries, but takes its steps and these rules for granted.
_ASSUMED = frozenset({"jump", "rescue", "reverse", "score", "step_to", "winners"})
_USUAL_ENDINGS = (BEASTS.name, CLEARED.name, DECK.name)


def is_predictable(town: Town, changed: frozenset[str]) -> bool:
    """Does a walk do what the planner expects, although these rules have changed?"""
    return not any(name in _ASSUMED or name in town.table.steps for name in changed)


def rescues_win(town: Town, seat: int) -> bool:
    """Are rescues all that scores, and is it good for this seat to have the most?"""
    table = town.table
    ahead = _with_rescues(town, seat, own=2 * town.seats + 1, others=2)
    behind = _with_rescues(town, seat, own=1, others=town.seats + 1)
    for it in (town, ahead, behind):
        sheet = table.functions["score"](it)
        if len(sheet.lines) != 1 or seat in sheet.unranked:
            return False
        if any(sheet.scores[n] != it.players[n].saved for side in sheet.sides for n in side):
            return False
    won = {it.name for it in table.endings if _wins(ahead, seat, it.name)}
    lost = {it.name for it in table.endings} - won
    return bool(won) and all(it in _USUAL_ENDINGS and not _wins(behind, seat, it) for it in lost)


def at_the_beasts(town: Town) -> list[int] | None:
    """Who would win if the beasts ate the last citizen now; `None` if that would end nothing."""
    return None if BEASTS.name in town.table.dropped else town.table.winners(town, BEASTS.name)


def rehearsed(match: Match, seat: int, moves: Sequence[Move]) -> Match:
    """A copy in which the seat has played these moves, as far as the rules allow them."""
    trial = match.copy()
    for number, move in enumerate(moves):
        # A move that had no alternative has been played already.
        played = sum(it.kind == "move" and it.seat == seat for it in trial.since(match.length))
        if played == number:
            if move not in trial.moves(seat):
                break
            trial.play(seat, move)
    return trial


def outcome(match: Match, seat: int) -> int:
    """1 if the seat's side has won alone, -1 if the seat has lost, and otherwise 0."""
    if match.result is None:
        return 0
    share = match.score_sheet().shares(match.result.winners)[seat]
    return (share == 1) - (share == 0)


def _with_rescues(town: Town, seat: int, own: int, others: int) -> Town:
    twin = town.copy()
    for other, rescuer in enumerate(twin.players):
        rescuer.saved = own if other == seat else others
    return twin


def _wins(town: Town, seat: int, ending: str) -> bool:
    try:
        return seat in town.table.winners(town, ending)
    except Exception:  # an ending's own `winners` may make sense only once that ending has come
        return False
