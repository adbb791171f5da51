"""What must hold whenever a game waits: its moves, its state, its views and its words."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from ...declared.validity import cards_in_play
from ...display import Drawing, Scene, Screen, Words
from ...errors import BadData, IllegalMove, MalformedMove
from ...language import _
from ...match import Match, snapshots
from ...match.probes import listed_afresh, waiting_steps
from ...rules.events import PUBLIC, Onlooker
from ...rules.moves import Gap, parse_move
from ...rules.state import settle
from ...text import quoted
from .faults import Fault, frozen, require_same, whole

_MOVES_DESCRIBED = 8


def onlookers(match: Match) -> list[Onlooker]:
    """Everybody from whom something may be hidden."""
    return [*range(len(match.players)), PUBLIC]


def moves_are_fresh(match: Match, random: Random) -> None:
    before = frozen(snapshots.pieces(match.state))
    for seat in match.to_move:
        where = {"seat": seat, "choice": waiting_steps(match)[seat]}
        listed = match.moves(seat)
        fresh = listed_afresh(match, seat)
        if not fresh:
            message = _("Seat {seat} is asked at {choice}, but has no move. Call state.relist().")
            raise Fault(message.format_map(where))
        message = _("The moves of seat {seat} at {choice} have gone stale. Call state.relist().")
        require_same(listed, fresh, message.format_map(where))
        if len(set(listed)) < len(listed):
            message = _("The choice {choice} lists {move} twice.")
            raise Fault(message.format(**where, move=quoted(max(listed, key=listed.count))))
    after = frozen(snapshots.pieces(match.state))
    require_same(before, after, _("Listing the moves changed the state."))


def notation_round_trips(match: Match, random: Random) -> None:
    for seat in match.to_move:
        for move in match.moves(seat):
            try:
                read: str = parse_move(str(move), match.game.table.moves)
            except MalformedMove as error:
                read = error.reason
            if read != move:
                message = _("The move {move} does not read back as itself: {read}")
                raise Fault(message.format(move=quoted(move), read=read))


def no_card_is_lost(match: Match, random: Random) -> None:
    """A card may also be on its way, as the argument of a waiting step."""
    lost = cards_in_play(match.opening().state) - cards_in_play(match.state)
    lost -= Counter(_leaves(snapshots.snapshot(match)["steps"]))
    if lost:
        message = _("The card {card} is in no field. Put it in one, or declare Discards.")
        raise Fault(message.format(card=quoted(min(lost, key=str))))


def state_is_valid(match: Match, random: Random) -> None:
    try:
        settle(match.state.copy())
    except BadData as error:
        message = _("Play has reached a state that the game calls impossible. {cause}")
        raise Fault(message.format(cause=error)) from None


def views_are_plain(match: Match, random: Random) -> None:
    before = whole(match)
    for onlooker in (None, *onlookers(match)):
        view = match.view(onlooker)
        try:
            read = json.loads(json.dumps(view, allow_nan=False))
        except (TypeError, ValueError) as error:
            raise Fault(_("A view is not JSON: {cause}.").format(cause=error)) from None
        require_same(view, read, _("A view is not plain JSON."))
        _empty(view)
    require_same(before, whole(match), _("Making a view, or changing one, changed the match."))


def _empty(data: Any) -> None:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            _empty(item)
        data.clear()


def refusals_leave_no_trace(match: Match, random: Random) -> None:
    before = whole(match)
    told = len(match.events())
    for _refusal in refusals(match, random):
        pass
    require_same(before, whole(match), _("A refused move changed the match."))
    if len(match.events()) > told:
        raise Fault(_("A refused move left an event."))


def refusals(match: Match, random: Random) -> Iterator[IllegalMove]:
    """Try moves of every kind that are well written but not legal, for every seat."""
    words = sorted({str(leaf) for leaf in _leaves(match.view()) if isinstance(leaf, str)})
    for seat in range(len(match.players)):
        legal = match.moves(seat)
        near = sorted({word for move in legal for word in move.split()[1:]}) or ["1"]
        kinds = match.game.table.moves
        if not legal:  # one kind shows that a seat which is not to move is refused
            kinds = kinds[:1]
        for kind in kinds:
            for _attempt in range(3 if kind.gaps else 1):
                gaps = {name: _filling(gap, near, words, random) for name, gap in kind.gaps.items()}
                text = kind.notation.format_map(gaps)
                if text in legal or text.lower() in legal or kind.parse(text) in legal:
                    continue
                try:
                    match.play(seat, text)
                except IllegalMove as refusal:
                    yield refusal
                else:
                    message = _("The move {move} is not listed, but was accepted.")
                    raise Fault(message.format(move=quoted(text)))


def _filling(gap: Gap, near: list[str], words: list[str], random: Random) -> str:
    """A word for a gap: from the legal moves, from the position, or from nowhere."""
    if not isinstance(gap, type):
        return str(random.choice(sorted(gap)))
    if gap is str:
        return random.choice(random.choice([near, words or near, ["nothing"]]))
    numbers = [int(word) for word in near if word.isdecimal()] or [1]
    pools = [numbers, numbers, range(10), range(100), [0, 9999]]
    count = random.randint(1, 4) if gap is list else 1
    return " ".join(str(random.choice(random.choice(pools))) for _number in range(count))


def _leaves(data: Any) -> Iterator[Any]:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _leaves(item)
    else:
        yield data


def game_can_be_shown(match: Match, random: Random) -> None:
    """Words and pictures fail only by raising an exception."""
    game = match.game
    options = match.options
    words = Words.of(game, options)
    readers: list[Onlooker] = [*match.to_move[:1], PUBLIC]
    for onlooker in readers:
        scene = Scene.of(match, onlooker)
        if scene.prompt:
            words.question(scene.prompt, scene)
            words.groups(scene)
        for move in scene.moves[:_MOVES_DESCRIBED]:
            words.move(move, scene)
        Screen.of(game, options).picture(scene, 80, 24)
        if match.result:
            words.story(match.events(onlooker), match.names)
    Drawing.of(game, options).svg(scene)
