"""Tiny games with other kinds of turn than the bundled ones have."""

import attrs

from tavoliere import (
    Deck,
    Dice,
    Game,
    Rules,
    ScoreSheet,
    State,
    ask,
    in_turn,
    phase,
    rounds,
    together,
)


def sheet_of(points, teams=None):
    sheet = ScoreSheet(len(points), teams=teams)
    sheet.add("Points", points)
    return sheet


# Tricks: the highest card takes the trick, and leads the next. Partners see each other's hands.

tricks = Rules(__name__)
PLAY = tricks.move("play {card}", card=int)
DEALT = tricks.event("dealt", secret=["card"])
PLAYED_OUT = tricks.ending("played_out")


@attrs.define
class CardTable(State):
    hands: list[list[int]]
    taken: list[int]
    deck: Deck[int]
    trick: list[int] = attrs.Factory(list)
    leader: int = 0

    @classmethod
    def new(cls, options, seats):
        return cls([[] for _ in range(seats)], [0] * seats, Deck(range(1, 13)))

    def view(self, viewer):
        hands = [
            sorted(hand) if viewer.sees(seat, seat ^ 2) else len(hand)
            for seat, hand in enumerate(self.hands)
        ]
        deck = {"deck": list(self.deck)} if viewer.sees_all else {}
        shown = {"trick": [*self.trick], "leader": self.leader, "taken": [*self.taken]}
        return {"hands": hands, **shown, **deck}

    def redeal(self, dealer):
        hidden = [hand for seat, hand in enumerate(self.hands) if (seat - dealer.seat) % 2]
        for hand in hidden:
            self.deck.put_back(hand)
        for hand in hidden:
            hand[:] = sorted(dealer.deal(self.deck, len(hand)))

    def score(self):
        return sheet_of(self.taken, teams=[[0, 2], [1, 3]])


@tricks.luck(lambda table, seat: table.deck)
def deal(table, seat, card):
    table.hands[seat] = sorted([*table.hands[seat], card])
    table.emit(DEALT.shared_with([seat ^ 2]), seat, card=card)


@tricks.choice(secret=True)
def follow(table, seat):
    return [PLAY[card] for card in table.hands[seat]]


@tricks.on(follow, PLAY)
def play_card(table, seat, card):
    table.hands[seat].remove(card)
    table.trick.append(card)


@tricks.step
def take_trick(table, seat):
    table.leader = (table.leader + table.trick.index(max(table.trick))) % 4
    table.taken[table.leader] += 1
    table.trick = []


TRICKS = Game(
    id="tricks",
    title="Tricks",
    rules=tricks,
    state=CardTable,
    players=(4, 4),
    flow=rounds(
        phase(
            "trick",
            in_turn(follow, order=lambda table: [(table.leader + n) % 4 for n in range(4)]),
            take_trick,
            repeat=lambda table: any(table.hands),
        ),
        setup=phase("deal", in_turn(deal, deal, deal)),
        until=lambda table: PLAYED_OUT,
    ),
)

# Bidding: raise by one or pass for good, until one bidder is left. Three lots are sold.

bidding = Rules(__name__)
RAISE, PASS = bidding.move("raise"), bidding.move("pass")
SOLD_OUT = bidding.ending("sold_out")


@attrs.define
class Saleroom(State):
    coins: list[int]
    lots: list[int]
    passed: set[int] = attrs.Factory(set)
    bid: int = 0
    bidder: int | None = None

    @classmethod
    def new(cls, options, seats):
        return cls([4] * seats, [0] * seats)

    def score(self):
        return sheet_of(self.lots)


@bidding.choice()
def bid(room, seat):
    return [PASS[()], RAISE[()]] if room.coins[seat] > room.bid else [PASS[()]]


@bidding.on(bid, RAISE)
def raise_bid(room, seat):
    room.bid, room.bidder = room.bid + 1, seat


@bidding.on(bid, PASS)
def pass_bid(room, seat):
    room.passed.add(seat)


@bidding.step
def sell(room, seat):
    if room.bidder is not None:
        room.coins[room.bidder] -= room.bid
        room.lots[room.bidder] += 1
    room.passed, room.bid, room.bidder = set(), 0, None


def all_have_passed(room):
    return len(room.passed) + (room.bidder is not None) == room.seats


BIDDING = Game(
    id="bidding",
    title="Bidding",
    rules=bidding,
    state=Saleroom,
    players=(2, 4),
    flow=rounds(
        phase(
            "auction",
            in_turn(bid, skip=lambda room, seat: seat in room.passed, until=all_have_passed),
            sell,
        ),
        until=lambda room: SOLD_OUT if room.round == 3 else None,
    ),
)

# Draft: there and back, and then once more from the last seat to the first.

draft = Rules(__name__)
PICK = draft.move("pick {card}", card=int)
DRAFTED = draft.ending("drafted")


@attrs.define
class Market(State):
    points: list[int]
    cards: list[int]

    @classmethod
    def new(cls, options, seats):
        return cls([0] * seats, list(range(1, 3 * seats + 2)))

    def score(self):
        return sheet_of(self.points)


@draft.choice()
def pick(market, seat):
    return [PICK[card] for card in market.cards]


@draft.on(pick, PICK)
def take(market, seat, card):
    market.cards.remove(card)
    market.points[seat] += card


DRAFT = Game(
    id="draft",
    title="Draft",
    rules=draft,
    state=Market,
    players=(2, 4),
    flow=rounds(
        phase(
            "draft",
            in_turn(pick, order=lambda state: [*range(state.seats), *reversed(range(state.seats))]),
            in_turn(pick, order=lambda state: reversed(range(state.seats))),
        ),
        until=lambda market: DRAFTED,
    ),
)

# Spells: a spell scores a roll unless it is countered, and a counter can be countered. After the
# turns, those who have mana wager it in secret, and a lone highest wager scores. Three rounds
# are played, but whoever reaches 8 points wins at once.

spells = Rules(__name__)
CAST, COUNTER, REST = spells.move("cast"), spells.move("counter"), spells.move("rest")
WAGER = spells.move("wager {mana}", mana=int)
DAWN = spells.ending("dawn")
MASTERY = spells.ending(
    "mastery", winners=lambda duel: [n for n, it in enumerate(duel.players) if it.points >= 8]
)


@attrs.define
class Mage:
    mana: int = 4
    points: int = 0
    wager: int = 0


@attrs.define
class Duel(State):
    players: list[Mage]
    chain: int = 0  # the spell, and the counters on it

    @classmethod
    def new(cls, options, seats):
        return cls([Mage() for _ in range(seats)])

    def score(self):
        return sheet_of([player.points for player in self.players])


@spells.choice()
def cast(duel, seat):
    return [REST[()], CAST[()]] if duel.players[seat].mana else []


@spells.choice()
def respond(duel, seat, caster: int):
    return [REST[()], COUNTER[()]] if duel.players[seat].mana else []


@spells.on(cast, CAST)
def cast_spell(duel, seat):
    duel.players[seat].mana -= 1
    duel.chain = 1
    return [ask((seat + 1) % duel.seats, respond(seat)), resolve()]


@spells.on(respond, COUNTER)
def counter(duel, seat, caster):
    duel.players[seat].mana -= 1
    duel.chain += 1
    return [ask(caster, respond(seat))]


spells.decline(cast, REST)
spells.decline(respond, REST)


@spells.step
def resolve(duel, seat):
    stands, duel.chain = duel.chain % 2, 0
    return [strike()] if stands else None


@spells.luck(Dice.numbered())
def strike(duel, seat, faces):
    duel.players[seat].points += faces[0]
    return [MASTERY()] if duel.players[seat].points >= 8 else None


@spells.choice()
def wager(duel, seat):
    return [WAGER[0], WAGER[1]]


@spells.on(wager, WAGER)
def stake(duel, seat, mana):
    duel.players[seat].wager = mana


@spells.step
def call_wagers(duel, seat):
    return [ask([n for n, it in enumerate(duel.players) if it.mana], wager, secret=True), pay()]


@spells.step
def pay(duel, seat):
    stakers = [player for player in duel.players if player.wager]
    for mage in stakers:
        mage.mana, mage.wager, mage.points = mage.mana - 1, 0, mage.points + (len(stakers) == 1)


SPELLS = Game(
    id="spells",
    title="Spells",
    rules=spells,
    state=Duel,
    players=(2, 3),
    flow=rounds(
        phase("spells", in_turn(cast)),
        phase("wagers", call_wagers),
        until=lambda duel: DAWN if duel.round == 3 else None,
    ),
)
# The same wagers, as a block of the flow.
WAGERS = SPELLS.extend(
    id="wagers",
    title="Wagers",
    flow=SPELLS.flow.replace(
        phase(
            "wagers",
            together(wager, secret=True, skip=lambda duel, seat: not duel.players[seat].mana),
            pay,
        )
    ),
)

GAMES = [TRICKS, BIDDING, DRAFT, SPELLS, WAGERS]
