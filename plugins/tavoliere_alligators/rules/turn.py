"""A player's turn: A6 to A18, and the turns that a wound costs (A21)."""

from bisect import insort
from collections.abc import Sequence

from tavoliere import N_, Call, Dice, Move, Steps, again
from tavoliere.rules.vocabulary import notes
from tavoliere_damabianca import CENTRE, advance, the_deck

from .. import notation
from ..notation import DONE, JUMP, PLAY, RESCUE, REVERSE, TO, rules
from ..state.town import Town
from .quantities import (
    CLOSED,
    DICE,
    FROM_THE_ROLL,
    MOST_CITIZENS,
    MOST_STEPS,
    SET_SIZE,
    SIDES,
    STEPS,
)


def the_dice(town: Town, seat: int) -> Dice:
    options = town.options
    if not town.table.changes:
        return options.step_dice
    return Dice.numbered(DICE(town, options.dice, seat), SIDES(town, options.sides, seat))


def set_size(town: Town, seat: int) -> int:  # A18
    return SET_SIZE(town, town.options.set_size, seat)


@rules.query
def is_free(town: Town, cell: int) -> bool:  # A9
    """May a citizen, a character or a convoy be put on this cell?"""
    if cell in town.held or cell in town.citizens:
        return False
    if town.table.changes and CLOSED(town, False, cell=cell):
        return False
    return not town.options.blocked or cell not in town.options.obstacles


@rules.query
def landings(town: Town, head: int, citizen: int) -> tuple[int, ...]:  # A12
    """Where a jump over this citizen could land, on an empty board."""
    board = town.options.board
    if town.options.jump == "any":
        return board.neighbours[citizen]
    beyond = board.beyond(head, citizen)
    return () if beyond is None else (beyond,)


@rules.query
def hand_witnesses(town: Town, seat: int) -> list[int]:  # A17
    """The other seats that see this seat's cards."""
    return []


@rules.query
def sits_out(town: Town, seat: int) -> bool:  # A21
    """Does this player miss the turn? Any missed turn counts towards recovery from a wound."""
    return town.players[seat].wounded > 0


def miss_turn(town: Town, seat: int) -> bool:  # A21
    """Open a turn. True if it is missed, which counts towards a wounded player's recovery."""
    if seat not in town.rescuer_seats:
        return True
    if not sits_out(town, seat):
        return False
    rescuer = town.players[seat]
    if rescuer.wounded:
        rescuer.wounded -= 1
        town.emit(notation.MISSED, seat, turns=rescuer.wounded)
    return True


@rules.step
def new_citizen(town: Town, seat: int) -> Steps:  # A6
    """Call for a new citizen, if the board has fewer than it may hold."""
    most = MOST_CITIZENS(town, town.options.citizens, seat)
    return [draw_newcomer()] if town.population < most else None


@rules.luck(the_deck, "A6", N_("Draw a card for a new citizen."))
def draw_newcomer(town: Town, seat: int, card: int) -> Steps:
    """Put a new citizen on the cell of a drawn card, if that is free."""
    comes = is_free(town, card)
    if comes:
        town.citizens.add(card)
    if town.listener:
        town.emit(notation.ARRIVED if comes else notation.NOBODY_CAME, seat, cell=card)
    return None


@rules.luck(the_dice, "A7", N_("Roll for steps."))
def roll_steps(town: Town, seat: int, faces: tuple[int, ...]) -> Steps:
    """Roll for the turn's steps, and start the walk."""
    if town.table.written:
        count_roll(town, seat, sum(faces))
    else:
        town.steps = sum(faces)
    town.touched.update(town.players[seat].column)
    if town.listener:
        town.emit(notation.ROLLED, seat, faces=faces, steps=town.steps)
    return _FIRST_STEP


def count_roll(town: Town, seat: int, roll: int) -> None:
    """Add a roll's steps to those that a file's rules gave or took. It replaces an earlier roll."""
    others = town.steps - notes(town).get(FROM_THE_ROLL, 0)
    town.steps = min(max(others + STEPS(town, roll, seat, roll=roll), 0), MOST_STEPS)
    notes(town)[FROM_THE_ROLL] = town.steps - others


@rules.choice("A7", N_("Take a step."))
def walk(town: Town, seat: int, may_reverse: bool) -> list[Move]:
    """List the steps that the player can take next."""
    if town.steps <= 0 and town.table.written:  # a rule has taken the rest away
        return []
    rescuer = town.players[seat]
    column = rescuer.column
    moves = _steps_from(town, column[0] if column else CENTRE)
    if len(column) > 1:
        inner_ring = town.options.board.inner_ring
        head, tail = column[0], column[-1]
        if tail in inner_ring and head != rescuer.character:  # A16
            moves.append(RESCUE[head])
        if head in inner_ring and tail != rescuer.character:
            moves.append(RESCUE[tail])
        if may_reverse and _steps_from(town, tail):  # A15
            moves.append(REVERSE[()])
    return moves


# A step's arguments go by position: this one is `may_reverse`.
_FIRST_STEP = (walk(True),)
_NEXT_STEP = (walk(False),)


def _steps_from(town: Town, head: int) -> list[Move]:  # A8 to A14
    moves = []
    touched, citizens = town.touched, town.citizens
    free = town.table.functions["is_free"]  # looked up once, since this is the hottest loop
    for cell in town.options.board.neighbours[head]:
        if cell in touched:
            continue
        if cell in citizens:
            for landing in landings(town, head, cell):
                if landing not in touched and free(town, landing):
                    moves.append(JUMP[cell, landing])
        elif free(town, cell):
            moves.append(TO[cell])
    return moves


@rules.on(walk, TO)
def step_to(town: Town, seat: int, may_reverse: bool, cell: int) -> Steps:
    """Walk, or bring the convoy's rear piece, to a neighbour of the head."""
    return _advance(town, seat, cell, ())


@rules.on(walk, JUMP)
def jump(town: Town, seat: int, may_reverse: bool, citizen: int, cell: int) -> Steps:
    """Jump a waiting citizen, who joins the convoy."""
    town.citizens.remove(citizen)
    town.touched.add(citizen)
    town.held[citizen] = seat
    return _advance(town, seat, cell, (citizen,))


def _advance(town: Town, seat: int, cell: int, over: tuple[int, ...]) -> Steps:  # A13
    rescuer = town.players[seat]
    if town.listener:
        jumped = over[0] if over else 0
        convoy = {"rear": rescuer.column[-1]} if len(rescuer.column) > 1 else {}
        town.emit(notation.STEPPED, seat, start=rescuer.head, over=jumped, cell=cell, **convoy)
    vacated = advance(rescuer.column, cell, over)
    if vacated is not None:
        del town.held[vacated]
    if vacated is None or vacated == rescuer.character:
        rescuer.character = cell
    town.held[cell] = seat
    town.touched.add(cell)
    return _walk_on(town)


def _walk_on(town: Town) -> Sequence[Call]:
    town.steps -= 1
    return _NEXT_STEP if town.steps > 0 else ()


@rules.on(walk, REVERSE)
def reverse(town: Town, seat: int, may_reverse: bool) -> Steps:
    """Swap the convoy's head and tail, at no cost."""
    town.players[seat].column.reverse()
    return _NEXT_STEP


@rules.on(walk, RESCUE)
def rescue(town: Town, seat: int, may_reverse: bool, citizen: int) -> Steps:
    """Take a citizen from the convoy to the centre, and earn a card."""
    rescuer = town.players[seat]
    rescuer.column.remove(citizen)
    del town.held[citizen]
    rescuer.saved += 1
    town.emit(notation.RESCUED, seat, cell=citizen, saved=rescuer.saved)
    if town.options.stop_when_cleared and not town.population:  # A24
        town.steps = 0
        town.touched = set()
        return [draw_reward(), notation.CLEARED()]
    return [draw_reward(), *_walk_on(town)]


@rules.luck(the_deck, "A17", N_("Draw a card for the rescue."))
def draw_reward(town: Town, seat: int, card: int) -> Steps:
    """Add the card that a rescue earns to the player's hand."""
    insort(town.players[seat].hand, card)
    if town.listener:
        town.emit(notation.DREW.shared_with(hand_witnesses(town, seat)), seat, card=card)
    return None


@rules.step
def end_turn(town: Town, seat: int) -> Steps:
    """Give up any steps that are left, and end the game if the deck is empty."""
    if town.table.written:
        if town.steps and town.table.functions["walk"](town, seat, False):
            return [*_NEXT_STEP, end_turn()]  # a rule has given more steps after the last one
        notes(town).pop(FROM_THE_ROLL, None)
    if town.steps > 0:
        town.emit(notation.STUCK, seat, steps=town.steps)
    town.steps = 0
    town.touched.clear()
    return None if town.deck else [notation.DECK()]  # A23


@rules.choice("A18", N_("Play a set of cards for another turn?"), secret=True)
def play_cards(town: Town, seat: int) -> list[Move]:
    """List the sets of cards that would buy another turn."""
    hand, size = town.players[seat].hand, set_size(town, seat)
    if len(hand) < size:
        return []
    sets = town.options.deck.sets(hand, size, town.referee)
    return [*(PLAY[cards] for cards in sets), DONE[()]] if sets else []


@rules.on(play_cards, PLAY)
def play_set(town: Town, seat: int, cards: tuple[int, ...]) -> Steps:
    """Discard a set of cards, and take another turn."""
    rescuer = town.players[seat]
    rescuer.hand = [card for card in rescuer.hand if card not in cards]
    rescuer.kept_set = False
    return [again()]


@rules.on(play_cards, DONE)
def keep_cards(town: Town, seat: int) -> Steps:
    """Decline to play a set."""
    town.players[seat].kept_set = True
    return None
