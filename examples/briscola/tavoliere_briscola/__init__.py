"""Briscola: take tricks with the Italian pack, for the points that are in them."""

from typing import Literal, Self

import attrs

import tavoliere as tv
from tavoliere import N_, Deck, Game, Move, Options, ScoreSheet, Step, Steps
from tavoliere.components import ITALIAN, FaceDown, Hand, Pile, SeatNumber
from tavoliere.components import ItalianCard as Card

RANKS = ("2", "4", "5", "6", "7", "knave", "knight", "king", "3", "ace")  # the weakest first
POINTS = {"ace": 11, "3": 10, "king": 4, "knight": 3, "knave": 2}

rules = tv.Rules(__name__)
PLAY = rules.move("play {card}", "B2", N_("Play {card}"), card=Card)
TOOK = rules.event("took", "B3", N_("{player} takes the trick. Points in it: {points}."))
TOOK_TRUMP = rules.event("took_trump", "B4", N_("{player} picks up {card}."))
PLAYED_OUT = rules.ending("played_out", "B5", N_("Every card has been played."))


@attrs.define
class Player:
    hand: Hand[Card]
    played: Pile[Card]
    won: FaceDown[Card]


@attrs.define
class Table(tv.State[Options]):
    """The last trick is the leader's, and lies face up until the next is taken."""

    stock: Deck[Card]
    briscola: Pile[Card]
    last_trick: Pile[Card]
    players: list[Player]
    trumps: Literal["coins", "cups", "swords", "batons"] | None = None
    leader: SeatNumber = 0

    @classmethod
    def new(cls, options: Options, seats: int) -> Self:
        table = super().new(options, seats)
        if seats == 3:  # so that the cards come out even
            table.stock.take("2-cups")
        return table

    def score(self) -> ScoreSheet:
        sheet = ScoreSheet(self.seats, teams=[[0, 2], [1, 3]] if self.seats == 4 else None)
        points = [points_in(player.won) for player in self.players]
        points[self.leader] += points_in(self.last_trick)
        sheet.add(N_("Cards taken"), points, "B5")
        return sheet


def points_in(cards: list[Card]) -> int:
    return sum(POINTS.get(ITALIAN[card].rank, 0) for card in cards)


def from_the_leader(table: Table) -> list[int]:
    return [(table.leader + step) % table.seats for step in range(table.seats)]


def the_stock(table: Table, seat: int | None) -> Deck[Card]:
    return table.stock


@rules.luck(the_stock, "B1", N_("Draw a card."))
def draw(table: Table, seat: int, card: Card) -> None:
    table.players[seat].hand.append(card)


@rules.luck(the_stock, "B1", N_("Turn up the briscola."))
def turn_up(table: Table, seat: None, card: Card) -> None:
    table.briscola.append(card)
    table.trumps = ITALIAN[card].suit


@rules.choice("B2", N_("Play a card."))
def choose_card(table: Table, seat: int) -> list[Move]:
    return [PLAY[card] for card in sorted(table.players[seat].hand, key=ITALIAN.keys.index)]


@rules.on(choose_card, PLAY)
def play(table: Table, seat: int, card: Card) -> None:
    table.players[seat].hand.remove(card)
    table.players[seat].played.append(card)


@rules.step
def take_trick(table: Table, seat: None) -> None:
    table.players[table.leader].won += table.last_trick
    order = from_the_leader(table)
    table.last_trick = [table.players[player].played.pop() for player in order]
    led = ITALIAN[table.last_trick[0]].suit

    def strength(card: Card) -> tuple[bool, bool, int]:
        face = ITALIAN[card]
        return face.suit == table.trumps, face.suit == led, RANKS.index(face.rank)

    best = max(table.last_trick, key=strength)
    table.leader = order[table.last_trick.index(best)]
    table.emit(TOOK, table.leader, points=points_in(table.last_trick))


@rules.step
def refill(table: Table, seat: int) -> Steps:
    if table.stock:
        return [draw()]
    if table.briscola:
        card = table.briscola.pop()
        table.players[seat].hand.append(card)
        table.emit(TOOK_TRUMP, seat, card=card)
    return None


def played_out(table: Table) -> Step[[]] | None:
    return None if all(player.hand for player in table.players) else PLAYED_OUT


BRISCOLA = Game(
    id="briscola",
    title=N_("Briscola"),
    description=N_("Take the tricks that have aces and threes in them, alone or in pairs."),
    rules=rules,
    state=Table,
    players=(2, 4),
    flow=tv.rounds(
        tv.phase(
            "trick",
            tv.in_turn(choose_card, order=from_the_leader),
            take_trick,
            tv.in_turn(refill, order=from_the_leader),
            title=N_("Trick"),
        ),
        setup=tv.phase("deal", tv.in_turn(draw, draw, draw), turn_up, title=N_("Deal")),
        until=played_out,
    ),
)


@tv.hookimpl
def tavoliere_games() -> list[Game]:
    return [BRISCOLA]
