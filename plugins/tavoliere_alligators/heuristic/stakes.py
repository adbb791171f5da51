"""What is at stake under changed rules, found by asking them and by trying walks out."""

from collections.abc import Iterable, Sequence

from tavoliere import Match, Move
from tavoliere.match.history import Entry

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
    for case in (town, ahead, behind):
        sheet = table.functions["score"](case)
        if len(sheet.lines) != 1 or seat in sheet.unranked:
            return False
        ranked = [member for side in sheet.sides for member in side]
        if any(sheet.scores[member] != case.players[member].saved for member in ranked):
            return False
    endings = {ending.name for ending in table.endings}
    won = {ending for ending in endings if _wins(ahead, seat, ending)}
    if not won:
        return False
    lost = endings - won
    return all(ending in _USUAL_ENDINGS and not _wins(behind, seat, ending) for ending in lost)


def at_the_beasts(town: Town) -> list[int] | None:
    """Who would win if the beasts ate the last citizen now; `None` if that would end nothing."""
    return None if BEASTS.name in town.table.dropped else town.table.winners(town, BEASTS.name)


def moves_by(seat: int, history: Iterable[Entry]) -> list[Move]:
    return [entry.value for entry in history if entry.kind == "move" and entry.seat == seat]


def rehearsed(match: Match, seat: int, moves: Sequence[Move]) -> Match:
    """A copy in which the seat has played these moves, as far as the rules allow them."""
    trial = match.copy()
    for number, move in enumerate(moves):
        # A move that had no alternative has been played already.
        if len(moves_by(seat, trial.since(match.length))) == number:
            if move not in trial.moves(seat):
                break
            trial.play(seat, move)
    return trial


def outcome(match: Match, seat: int) -> int:
    """1 if the seat's side has won alone, -1 if the seat has lost, and otherwise 0."""
    if match.result is None:
        return 0
    share = match.score_sheet().shares(match.result.winners)[seat]
    if share == 1:
        return 1
    return -1 if share == 0 else 0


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
