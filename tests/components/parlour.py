"""A card game and a dice game that try every way of hiding, and say nothing of secrets."""

from typing import Annotated

import attrs

import tavoliere as tv
from tavoliere import Deck, Dice, Die, ScoreSheet
from tavoliere.components import (
    D6,
    CardFace,
    Counters,
    FaceDown,
    Hand,
    Internal,
    Label,
    Pack,
    Pile,
    Rolled,
    Screened,
    SeatNumber,
    Stack,
    handfuls,
)
from tavoliere.components import FrenchCard as Card

LAST_ROUND = 4


@attrs.define
class Guest:
    hand: Hand[Card]
    laid: Pile[Card]
    buried: FaceDown[Card]
    chips: Counters


@attrs.define
class Parlour(tv.State[tv.Options]):
    stock: Deck[Card]
    heap: Stack[Card]
    players: list[Guest]
    thief: Annotated[SeatNumber | None, Label("last thief")] = None
    moves_made: Internal[int] = 0

    def score(self):
        sheet = ScoreSheet(self.seats)
        sheet.add("Laid", (len(guest.laid) for guest in self.players))
        aces = (sum("ace" in card for card in guest.hand) for guest in self.players)
        sheet.add("Aces in hand", aces)
        return sheet


cards = tv.Rules(__name__)
PLAY = cards.move("play {cards}", None, "Play {cards}", cards=list[Card])
BURY = cards.move("bury {card}", None, "Bury {card}", card=Card)
DISCARD = cards.move("discard {card}", None, "Discard {card}", card=Card)
GIVE = cards.move("give {card} {to}", None, "Give {card} to {to}", card=Card, to=SeatNumber)
SHOW = cards.move("show {card}", None, "Show {card}", card=Card)
CALL = cards.move("call {card}", None, "Call {card}", card=Card)
TAKE = cards.move("take", None, "Take the top card")
DRAW = cards.move("draw", None, "Draw")
STEAL = cards.move("steal", None, "Steal")
SWAP = cards.move("swap", None, "Swap hands")
BOAST = cards.move("boast", None, "Boast")
HOLDS = cards.event("holds", None, "{player} holds {hand}.")
OVER = cards.ending("over")


def left_of(parlour, seat):
    return parlour.players[(seat + 1) % parlour.seats]


@cards.luck(lambda parlour, seat: parlour.stock)
def draw(parlour, seat, card):
    parlour.players[seat].hand.append(card)


@cards.luck(lambda parlour, seat: Deck(left_of(parlour, seat).hand))
def pick_pocket(parlour, seat, card):
    left_of(parlour, seat).hand.remove(card)
    parlour.players[seat].hand.append(card)
    parlour.thief = seat


@cards.choice(None, "Your move.")
def act(parlour, seat):
    hand = sorted(parlour.players[seat].hand)
    others = [other for other in range(parlour.seats) if other != seat]
    moves = [kind[card] for kind in (BURY, DISCARD, SHOW) for card in hand]
    moves += [GIVE[card, other] for card in hand for other in others]
    moves += [PLAY[some] for some in handfuls(hand) if len(some) < 3]
    moves += [CALL["ace-spades"], DRAW[()], STEAL[()], SWAP[()], BOAST[()]]
    return moves + [TAKE[()]] * bool(parlour.heap)


@cards.on(act, PLAY)
def play(parlour, seat, played):
    for card in played:
        parlour.players[seat].hand.remove(card)
    parlour.players[seat].laid += played
    parlour.players[seat].chips += 1
    parlour.moves_made += 1


@cards.on(act, BURY)
def bury(parlour, seat, card):
    parlour.players[seat].hand.remove(card)
    parlour.players[seat].buried.append(card)


@cards.on(act, DISCARD)
def discard(parlour, seat, card):
    parlour.players[seat].hand.remove(card)
    parlour.heap.append(card)


@cards.on(act, GIVE)
def give(parlour, seat, card, to):
    parlour.players[seat].hand.remove(card)
    parlour.players[to].hand.append(card)


@cards.on(act, SHOW)
def show(parlour, seat, card):
    parlour.show([card])


@cards.on(act, TAKE)
def take(parlour, seat):
    parlour.players[seat].hand.append(parlour.heap.pop())


@cards.on(act, SWAP)
def swap(parlour, seat):
    own, other = parlour.players[seat], left_of(parlour, seat)
    own.hand, other.hand = other.hand, own.hand


@cards.on(act, BOAST)
def boast(parlour, seat):
    parlour.emit(HOLDS, seat, hand=sorted(parlour.players[seat].hand))


@cards.on(act, DRAW)
def draw_one(parlour, seat):
    return [draw()]


@cards.on(act, STEAL)
def steal(parlour, seat):
    return [pick_pocket()]


cards.decline(act, CALL)

PARLOUR = tv.Game(
    id="parlour",
    title="Parlour",
    rules=cards,
    state=Parlour,
    players=(2, 3),
    flow=tv.rounds(
        tv.phase("turns", tv.in_turn(act)),
        setup=tv.phase("deal", tv.in_turn(draw, draw, draw)),
        until=lambda parlour: OVER if parlour.round >= LAST_ROUND else None,
    ),
)

WEATHER = Die("weather", ("sun", "sun", "rain"))
Sky = Annotated[str, WEATHER]


@attrs.define
class Bluffer:
    dice: Screened[D6]
    shown: Rolled[D6]


@attrs.define
class Tavern(tv.State[tv.Options]):
    sky: Rolled[Sky]
    players: list[Bluffer]

    def score(self):
        sheet = ScoreSheet(self.seats)
        sheet.add("Pips", (sum(player.dice + player.shown) for player in self.players))
        return sheet


dice = tv.Rules(__name__)
UNCOVER = dice.move("uncover {die}", None, "Uncover {die}", die=D6)
REROLL = dice.move("reroll {dice}", None, "Roll {dice} again", dice=list[D6])
CLOSED = dice.ending("closed")


@dice.luck(Dice([WEATHER]))
def look_up(tavern, seat, faces):
    tavern.sky = list(faces)


@dice.luck(lambda tavern, seat, count: Dice.numbered(count))
def shake(tavern, seat, faces, count):
    tavern.players[seat].dice += faces


@dice.choice()
def bluff(tavern, seat):
    own = tavern.players[seat].dice
    return [UNCOVER[face] for face in sorted(set(own))] + [REROLL[some] for some in handfuls(own)]


@dice.on(bluff, UNCOVER)
def uncover(tavern, seat, face):
    tavern.players[seat].dice.remove(face)
    tavern.players[seat].shown.append(face)


@dice.on(bluff, REROLL)
def reroll(tavern, seat, faces):
    for face in faces:
        tavern.players[seat].dice.remove(face)
    return [shake(len(faces))]


TAVERN = tv.Game(
    id="tavern",
    title="Tavern",
    rules=dice,
    state=Tavern,
    players=(2, 3),
    flow=tv.rounds(
        tv.phase("turns", look_up, tv.in_turn(bluff)),
        setup=tv.phase("shake", tv.in_turn(shake(3))),
        until=lambda tavern: CLOSED if tavern.round >= 3 else None,
    ),
)

NAMES = ["Anna", "Ugo", "Bea"]
HANDS = [["2-clubs", "ace-hearts"], ["3-clubs", "king-spades"], ["4-clubs", "9-diamonds"]]


def parlour(*moves, game=PARLOUR, draws=(), **position):
    """Three players with the `HANDS`, after these moves."""
    position = {"players": [{"hand": hand} for hand in HANDS]} | position
    match = tv.start(game, players=NAMES, position=position, draws=draws)
    for move in moves:
        match.play(match.to_move[0], move)
    return match


COLOURS = Pack([CardFace(colour, f"a {colour} card") for colour in ("red", "blue")] * 3)
Colour = Annotated[str, COLOURS]


def small_game(rules, *steps, player, **fields):
    """The first seat takes the steps, and then the second is asked."""
    wait = rules.move("wait {count}", count=int)

    @rules.choice()
    def idle(state, seat):
        return [wait[1], wait[2]]

    rules.decline(idle, wait)
    player_class = attrs.define(type("Player", (), {"__annotations__": player}))
    body = {
        "__annotations__": fields | {"players": list[player_class]},
        "score": lambda state: ScoreSheet(2),
    }
    turns = tv.phase(
        "turns",
        tv.in_turn(*steps, order=lambda state: [0]),
        tv.in_turn(idle, order=lambda state: [1]),
    )
    state = attrs.define(type("Small", (tv.State,), body))
    return tv.Game(id="small", title="Small", rules=rules, state=state, flow=tv.rounds(turns))
