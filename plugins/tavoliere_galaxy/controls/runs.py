"""Runs of small moves that are offered as one: all the dice of a payment, or every shipment."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from tavoliere import Match, Move, MoveKind
from tavoliere.display import Offer, Scene

from .. import notation
from ..notation import CONSUME, DONE, KEEP, PRODUCE, RECRUIT, SPEND, STOCK, TRADE, _
from ..rules.build import may_keep_fewer
from ..state.tiles.phrases import gain
from ..terms import PHASE_OF, PLACE_OF, Colour, colours_of
from ..words.legend import dice_signs
from .holdings import Holdings

_MOST_OFFERS = 40
_PAYING_EVENTS = (notation.STOCKED.name, notation.TRADED.name, notation.CONSUMED.name)


class Handful(NamedTuple):
    """An offer of some dice, and the `whole` of its moves, with those that would be forced."""

    offer: Offer
    whole: tuple[Move, ...]


def handfuls_of(scene: Scene, imagined: Match, own: Holdings) -> list[Handful]:
    """Each way to pick all the dice that are wanted, where dice are picked one at a time."""
    assert scene.prompt is not None
    player, args = own.player, scene.prompt.args
    match scene.prompt.name:
        case "spend":
            waiting = player[PLACE_OF[args["stack"]]]
            pool = waiting or player["workers"][PHASE_OF[args["stack"]]]
            kind = SPEND
            count = args["owed"]
            label = _("Pay with")
        case "keep" | "keep_more":
            kind = KEEP
            pool = player["paid"]
            label = _("Keep")
            count = min(args["count"], len(pool))
        case "pick_recruit":
            kind = RECRUIT
            pool = player["citizenry"]
            count = player["credits"]
            label = _("Recruit")
        case _:
            return []
    fewest = 1 if kind is KEEP and may_keep_fewer(own.options, own.tariff.empire.powers) else count
    offers: list[Handful] = []
    for dice in _selections(pool, range(fewest, count + 1)):
        moves = _picks(imagined, scene, kind, dice)
        if not moves or len(offers) == _MOST_OFFERS:
            return []
        whole = tuple(kind[die] for die in dice)
        if len(dice) < count:
            text = _("Keep only {dice}").format(dice=dice_signs(dice))
            moves += (DONE[()],)
            whole += (DONE[()],)
        else:
            text = f"{label} {dice_signs(dice)}"
        offers.append(Handful(Offer(text, moves), whole))
    # Plain dice are the first to be spent, and the last to be wanted back.
    return offers if kind is SPEND else offers[::-1]


def advised_dice(handfuls: Sequence[Handful], advice: Iterator[tuple[Move, str]]) -> Offer | None:
    """Of the handfuls on offer, the one that some advice picks a die at a time."""
    picked: Counter[Move] = Counter()
    reasons = []
    for move, reason in advice:
        picked[move] += 1
        reasons.append(reason)
        left = [offer for offer, whole in handfuls if picked <= Counter(whole)]
        if len(left) < 2:
            return left[0]._replace(note=reasons[0]) if left else None
    return None


def _selections(pool: Sequence[Colour], counts: range) -> Iterator[tuple[Colour, ...]]:
    for count in counts:
        for dice in combinations_with_replacement(colours_of(pool), count):
            if all(dice.count(die) <= pool.count(die) for die in set(dice)):
                yield dice


def _picks(
    imagined: Match, scene: Scene, kind: MoveKind, dice: Sequence[Colour]
) -> tuple[Move, ...]:
    """The moves that pick these dice, without the last few if those are forced."""
    assert scene.seat is not None
    match = imagined.copy()
    moves = []
    start = match.length
    for number, die in enumerate(dice):
        own = [entry for entry in match.since(start) if entry.seat == scene.seat]
        played = [entry for entry in own if entry.kind == "move"]
        if len(played) > number:
            break
        if kind[die] not in match.moves(scene.seat):
            return ()
        moves.append(kind[die])
        match.play(scene.seat, kind[die])
    return tuple(moves)


def bulk_offers(scene: Scene, imagined: Match, own: Holdings) -> list[Offer]:
    """One offer for each way to give all the phase's workers the same job."""
    tariff = own.tariff
    faces = own.faces

    def matching(move: Move) -> tuple[object, ...]:
        die, world = move.args[0], faces[move.args[1]]
        return die == world.colour, tariff.trade_pay(world, die).credits

    def consumed(move: Move) -> tuple[object, ...]:
        world, good, shipper = move.args
        pay = tariff.consume_pay(faces[world], good, shipper)
        return pay.chips, pay.credits, shipper != "consumption"

    def traded(move: Move) -> tuple[object, ...]:
        return tariff.trade_pay(faces[move.args[0]], move.args[1])

    jobs = (
        (STOCK, _("Stock with every explorer ({gain})"), lambda move: ()),
        (PRODUCE, _("Produce with every worker, matching colours"), matching),
        (CONSUME, _("Consume all you can ({gain})"), consumed),
        (TRADE, _("Trade all you can ({gain})"), traded),
    )
    offers = []
    for kind, label, worth in jobs:
        moves, credits, chips = _repeat_best(imagined, scene, kind, worth)
        if len(moves) > 1:
            offers.append(Offer(label.format(gain=gain(credits, chips)), moves))
    return offers


def _repeat_best(
    imagined: Match, scene: Scene, kind: MoveKind, worth: Callable[[Move], tuple[object, ...]]
) -> tuple[tuple[Move, ...], int, int]:
    """The best move of a kind for as long as there is one, and the credits and chips earned."""
    seat = scene.seat
    moves = []
    assert seat is not None
    match = imagined.copy()
    while (match.round, match.phase) == (scene.round, scene.phase):
        if not (alike := [move for move in match.moves(seat) if move.kind is kind]):
            break
        moves.append(max(alike, key=worth))
        match.play(seat, moves[-1])
    events = match.events(seat) if len(moves) > 1 else []
    pays = [event.data for event in events if event.seat == seat and event.kind in _PAYING_EVENTS]
    credits = sum(pay["credits"] for pay in pays)
    chips = sum(pay.get("chips", 0) for pay in pays)
    return tuple(moves), credits, chips
