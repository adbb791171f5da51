"""The signs on the board: where each stands, and what it means."""

from typing import NamedTuple

from tavoliere import N_
from tavoliere.display import Scene

from ..state.options import AlligatorsOptions


class Sign(NamedTuple):
    """A character and its name. A player's pieces have their `seat`, and its letter."""

    symbol: str
    label: str
    seat: int | None = None


BLOCKED = Sign("#", N_("blocked"))
CLOSED = Sign("#", N_("closed"))
SAFE = Sign("⌂", N_("safe"))
CITIZEN = Sign("☺", N_("citizen"))
JAWS = Sign("►", N_("alligator"))
TAIL = Sign("≈", N_("its tail"))
PASSES = Sign("!", N_("its path"))
STOPS = Sign("×", N_("its stop"))
HEAD = Sign("*", N_("convoy's head"))
HEAD_IN_DANGER = Sign("‡", N_("head in danger"))
TOUCHED = Sign("·", N_("touched"))

IN_A_SET = (
    "[5] 2/3",
    N_("A card of a set, which buys another turn; two cards of three."),
)
KEY = (
    ("☺13", N_("A citizen, waiting on cell 13. Jump it to collect it.")),
    ("A13 a14", N_("Player A's character, and a citizen in its convoy.")),
    ("a14* a14‡", N_("A convoy's head; a head in an alligator's way.")),
    ("►13 ≈8", N_("An alligator's head, pointing its way, and its tail.")),
    ("18! 23×", N_("An alligator will cross this cell; will stop on it.")),
    ("○13 ¹8 ²9", N_("A cell for your next step; the path so far.")),
    IN_A_SET,
    ("✚", N_("A wounded character, who misses a turn.")),
)


def pieces(scene: Scene, options: AlligatorsOptions) -> dict[int, Sign]:
    """What stands on each cell."""
    view = scene.view
    signs = dict.fromkeys(view.get("closed", ()), CLOSED)
    signs |= dict.fromkeys(options.blocked, BLOCKED) | dict.fromkeys(view["citizens"], CITIZEN)
    for seat, player in enumerate(view["players"]):
        letter = chr(ord("A") + seat)
        signs |= dict.fromkeys(player["column"], Sign(letter.lower(), N_("convoy"), seat))
        if player["column"]:
            signs[player["character"]] = Sign(letter, "", seat)
    for (head, *body), turn in zip(view["alligators"], headings(scene, options), strict=True):
        signs[head] = JAWS if turn > 0 else JAWS._replace(symbol="◄")
        signs |= dict.fromkeys(body, TAIL)
    return signs


def headings(scene: Scene, options: AlligatorsOptions) -> list[int]:
    """The way that each alligator will go: 1 for counter-clockwise, or -1."""
    heads = [body[0] for body in scene.view["alligators"]]
    ahead = scene.view.get("alligators_ahead") or [options.ahead[head] for head in heads]
    return [_heading(options, *cells) for cells in zip(heads, ahead, strict=True)]


def _heading(options: AlligatorsOptions, head: int, ahead: int) -> int:
    """The shorter way round, counting only the cells that alligators enter."""
    board = options.board
    closed = options.closed_to_alligators
    ring = [cell for cell in board.ring(board.depth(head)) if cell not in closed]
    if ahead in ring:
        forwards = (ring.index(ahead) - ring.index(head)) % len(ring)
        backwards = (ring.index(head) - ring.index(ahead)) % len(ring)
        if forwards != backwards:
            return 1 if forwards < backwards else -1
    return -1 if options.ahead[head] == board.along(head, -1) else 1


def die_sign(face: int) -> str:
    """A die in a sentence."""
    return f"[{face}]"


def threatened(scene: Scene) -> list[int]:
    """The cells that the alligators will cross, if the player is to be told."""
    return scene.view["threatened"] if scene.aids and not scene.result else []


def warnings(scene: Scene) -> dict[int, Sign]:
    """Where the alligators will go, and where each convoy's head is."""
    view = scene.view
    signs: dict[int, Sign] = {}
    if scene.aids and not scene.result:
        # An alligator's present cells are no danger, so those that it keeps go unmarked.
        covered = {cell for body in view["alligators"] for cell in body}
        ends = (cell for body in view["alligators_next"] for cell in body if cell not in covered)
        signs = dict.fromkeys(view["threatened"], PASSES) | dict.fromkeys(ends, STOPS)
    for seat, player in enumerate(view["players"]):
        if len(column := player["column"]) > 1:
            signs[column[0]] = HEAD_IN_DANGER if column[0] in signs else HEAD._replace(seat=seat)
    return signs
