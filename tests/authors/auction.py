"""A sound little game with every kind of secret, and broken versions of it for `check` to catch."""

import random
from itertools import count

import attrs

from tavoliere import (
    BadData,
    Deck,
    Dice,
    Game,
    Refusal,
    Rules,
    ScoreSheet,
    State,
    in_turn,
    phase,
    rounds,
    together,
)

rules = Rules(__name__)
BID = rules.move("bid {card}", card=int)
GRAB = rules.move("grab {prize}", prize=int)
DREW = rules.event("drew", secret=["card"])
TIME = rules.ending("time")
CARDS = range(1, 31)


@attrs.define
class Bidder:
    hand: list[int] = attrs.Factory(list)
    bid: int = 0
    points: int = 0


@attrs.define
class Hall(State):
    deck: Deck[int]
    players: list[Bidder]
    discards: list[int] = attrs.Factory(list)
    prizes: list[int] = attrs.Factory(list)

    derived = frozenset({"hand_size"})

    @classmethod
    def new(cls, options, seats):
        return cls(Deck(CARDS), [Bidder() for _seat in range(seats)])

    def score(self):
        sheet = ScoreSheet(self.seats)
        sheet.add("Points", [player.points for player in self.players])
        return sheet

    def view(self, viewer):
        view = super().view(viewer)
        if not viewer.sees_all:
            del view["deck"]
        for seat, player in enumerate(view["players"]):
            player["hand_size"] = len(player["hand"])
            if not viewer.sees(seat):
                del player["hand"], player["bid"]
        return view

    def redeal(self, dealer):
        others = [player for seat, player in enumerate(self.players) if seat != dealer.seat]
        for player in others:
            self.deck.put_back(player.hand)
        for player in others:
            player.hand = sorted(dealer.deal(self.deck, len(player.hand)))

    def validate(self):
        held = [card for player in self.players for card in (*player.hand, player.bid) if card]
        if sorted([*self.deck, *held, *self.discards]) != list(CARDS):
            raise BadData("deck", "Each card is in one place.")


@rules.luck(lambda hall, seat: hall.deck)
def draw(hall, seat, card):
    hall.players[seat].hand = sorted([*hall.players[seat].hand, card])
    hall.emit(DREW, seat, card=card)


@rules.choice(secret=True)
def choose_bid(hall, seat):
    return [BID[card] for card in hall.players[seat].hand]


@rules.on(choose_bid, BID)
def bid(hall, seat, card):
    hall.players[seat].hand.remove(card)
    hall.players[seat].bid = card


@rules.luck(Dice.numbered())
def reveal(hall, seat, faces):
    for player in hall.players:
        hall.discards.append(player.bid)
        player.points, player.bid = player.points + player.bid, 0
    hall.prizes = [faces[0] + extra for extra in range(hall.seats + 1)]


@rules.choice()
def choose_prize(hall, seat):
    return [GRAB[prize] for prize in hall.prizes]


@rules.on(choose_prize, GRAB)
def grab(hall, seat, prize):
    hall.prizes.remove(prize)
    hall.players[seat].points += prize
    hall.relist()


AUCTION = Game(
    id="auction",
    title="Auction",
    rules=rules,
    state=Hall,
    players=(2, 3),
    flow=rounds(
        phase("bids", together(choose_bid, secret=True), reveal),
        phase("prizes", together(choose_prize)),
        phase("refill", in_turn(draw)),
        setup=phase("setup", in_turn(draw, draw, draw)),
        until=lambda hall: TIME if hall.round == 6 else None,
    ),
)


def changed(name, **changes):
    """Auction with the rule of this name replaced by the function that is decorated."""

    def build(replacement):
        layer = Rules(__name__)
        layer.override(name)(replacement)
        return AUCTION.extend(id="broken", title="Broken", rules=layer, **changes)

    return build


def restated(state):
    """Auction with the state that is decorated."""
    return AUCTION.extend(id="broken", title="Broken", state=attrs.define(slots=False)(state))


@changed("grab")
def crashes_late(grab, hall, seat, prize):
    hall.players[seat].points //= 0 if hall.round == 5 else 1
    return grab(hall, seat, prize)


never_ends = AUCTION.extend(
    id="broken",
    title="Broken",
    flow=rounds(phase("refill", in_turn(draw))),
)


@changed("grab")
def goes_in_a_circle(grab, hall, seat, prize):
    return [choose_prize()]


@changed("grab")
def rolls_its_own_dice(grab, hall, seat, prize):
    hall.players[seat].points += random.randrange(1000)
    return grab(hall, seat, prize)


@changed("grab")
def depends_on_set_order(grab, hall, seat, prize):
    hall.players[seat].points += len(next(iter({"x" * size for size in range(1, 60)})))
    return grab(hall, seat, prize)


@changed("draw")
def loses_a_card(draw, hall, seat, card):
    return None if hall.round == 4 else draw(hall, seat, card)


@restated
class shows_a_set(Hall):
    def view(self, viewer):
        return super().view(viewer) | {"prizes": set(self.prizes)}


@restated
class shows_its_own_list(Hall):
    def view(self, viewer):
        return super().view(viewer) | {"discards": self.discards}


@changed("grab")
def does_not_relist(grab, hall, seat, prize):
    grab(hall, seat, prize)
    hall.stale = False


@changed("grab")
def leaves_nothing_to_grab(grab, hall, seat, prize):
    hall.prizes = []


@changed("choose_prize")
def lists_a_move_twice(choose_prize, hall, seat):
    return choose_prize(hall, seat) * 2


@changed("reveal")
def has_negative_prizes(reveal, hall, seat, faces):
    reveal(hall, seat, faces)
    hall.prizes = [-prize for prize in hall.prizes]


@restated
class shares_its_discards(Hall):
    def copy(self):
        twin = super().copy()
        twin.discards = self.discards
        return twin


_grabs = count()


@changed("grab")
def counts_outside_the_state(grab, hall, seat, prize):
    hall.players[seat].points += next(_grabs)
    return grab(hall, seat, prize)


@attrs.define
class _Forgetful(Hall):
    grabbed: int = attrs.field(init=False, default=0)


@changed("grab", state=_Forgetful)
def does_not_save_a_field(grab, hall, seat, prize):
    hall.grabbed += 1
    hall.players[seat].points += hall.grabbed
    return grab(hall, seat, prize)


@changed("refusal")
def fines_a_refused_move(refusal, hall, seat, move, prompt):
    hall.players[seat].points -= 1


@changed("refusal")
def crashes_in_refusing(refusal, hall, seat, move, prompt):
    return Refusal(None, f"It is at {hall.prizes.index(move.args[0])}.")


@changed("bid")
def rewards_the_first_bid(bid, hall, seat, card):
    hall.players[seat].points += not any(player.bid for player in hall.players)
    return bid(hall, seat, card)


@changed("draw")
def announces_each_draw(draw, hall, seat, card):
    hall.emit(DREW._replace(secret=()), seat, card=card)
    return draw(hall, seat, card)


@restated
class redeals_the_real_hand(Hall):
    def redeal(self, dealer):
        pass


_open = Rules(__name__)


@_open.choice()
def bid_in_turn(hall, seat):
    return choose_bid.run(hall, seat)


_open.decline(bid_in_turn, BID)
lists_a_hand_in_public = AUCTION.extend(
    id="broken",
    title="Broken",
    rules=_open,
    flow=AUCTION.flow.insert(phase("boast", in_turn(bid_in_turn)), before="bids"),
)


@restated
class redeals_the_discards(Hall):
    def redeal(self, dealer):
        discards = len(self.discards)
        self.deck.put_back(self.discards)
        super().redeal(dealer)
        self.discards = dealer.deal(self.deck, discards)


@restated
class redeals_from_a_full_deck(Hall):
    def redeal(self, dealer):
        for seat, player in enumerate(self.players):
            if seat != dealer.seat:
                player.hand = sorted(dealer.deal(Deck(CARDS), len(player.hand)))


_garbled = Rules(__name__)
_garbled.event("drew", text="{player} draws {card.", secret=["card"])
has_a_broken_sentence = AUCTION.extend(id="broken", title="Broken", rules=_garbled)

_citing = Rules(__name__)
_citing.event("unheard_of", "Z9")
declares_an_unknown_rule = AUCTION.extend(id="broken", title="Broken", rules=_citing)


@changed("refusal")
def refuses_by_an_unknown_rule(refusal, hall, seat, move, prompt):
    return Refusal("Z9", "No.")


@attrs.define
class _Burning(Hall):
    burnt: list[int] = attrs.Factory(list)

    def view(self, viewer):
        return {k: v for k, v in super().view(viewer).items() if k != "burnt" or viewer.sees_all}

    def validate(self):
        pass


class _Forgetting(_Burning):
    def redeal(self, dealer):
        self.deck.put_back(self.burnt)
        super().redeal(dealer)
        self.burnt = dealer.deal(self.deck, len(self.burnt))


_burning = Rules(__name__)
BURNT = _burning.event("burnt")


@_burning.luck(lambda hall, seat: hall.deck)
def burn(hall, seat, card):
    hall.burnt.append(card)
    hall.emit(BURNT, card=card)


# This one is sound, although only its events say which cards were burnt face up.
BURNING = AUCTION.extend(
    id="burning",
    title="Burning",
    rules=_burning,
    state=_Burning,
    flow=AUCTION.flow.insert(phase("burn", burn)),
)
deals_a_burnt_card = BURNING.extend(id="broken", title="Broken", state=_Forgetting)


class _Wagering(_Burning):
    """The burnt card is in no view and no re-deal, but it counts for the first seat."""

    def view(self, viewer):
        return {key: it for key, it in super().view(viewer).items() if key != "burnt"}

    def score(self):
        sheet = super().score()
        sheet.add("Wager", [sum(self.burnt)] + [0] * (self.seats - 1))
        return sheet


_face_down = Rules(__name__)
_face_down.override("burn")(lambda burn, hall, seat, card: hall.burnt.append(card))
scores_a_burnt_card = BURNING.extend(id="broken", title="Broken", rules=_face_down, state=_Wagering)


class _Turning(_Burning):
    """A burnt card lies face down until the next prize is taken, and no re-deal touches it."""

    def view(self, viewer):
        is_turned = len(self.prizes) == self.seats
        return super().view(viewer) | {"burnt": self.burnt[-1:] if is_turned else []}


turns_a_burnt_card_up = BURNING.extend(
    id="broken",
    title="Broken",
    rules=_face_down,
    state=_Turning,
    flow=AUCTION.flow.insert(phase("burn", burn), before="prizes"),
)
