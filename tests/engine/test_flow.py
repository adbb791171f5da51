"""The engine's own behaviour, on a game of auctions that is neither of the bundled ones."""

import attrs
import pytest

import tavoliere
from authors import auction
from tavoliere import (
    PUBLIC,
    Deck,
    Dice,
    Game,
    IllegalMove,
    ImpossibleLuck,
    MalformedMove,
    Part,
    Rules,
    ScoreSheet,
    State,
    TavoliereError,
    in_turn,
    phase,
    rounds,
    together,
)

rules = Rules(__name__)
BID = rules.move("bid {coins}", "X2", coins=int)
WON = rules.event("won", "X3", secret=["lot"])
SOLD_OUT = rules.ending("sold_out")


@attrs.define
class Bidder:
    coins: int = 0
    bid: int = 0
    lots: list[int] = attrs.Factory(list)


@attrs.define
class Saleroom(State):
    players: list[Bidder]
    lots: Deck[int]

    @classmethod
    def new(cls, options, seats):
        return cls([Bidder() for _ in range(seats)], Deck([1, 2, 4]))

    def score(self):
        sheet = ScoreSheet(self.seats)
        sheet.add("Lots", (sum(bidder.lots) for bidder in self.players))
        sheet.break_ties("Coins", (bidder.coins for bidder in self.players))
        return sheet


@rules.query
def wage(room, pips):
    return pips - 1


@rules.luck(Dice.numbered())
def earn(room, seat, faces):
    room.players[seat].coins += wage(room, faces[0])


@rules.choice("X2")
def bid(room, seat):
    return [BID[coins] for coins in range(room.players[seat].coins + 1)]


@rules.on(bid, BID)
def seal(room, seat, coins):
    room.players[seat].bid = coins


@rules.luck(lambda room, seat: room.lots)
def sell(room, seat, lot):
    buyer = max(range(room.seats), key=lambda other: room.players[other].bid)
    room.players[buyer].coins -= room.players[buyer].bid
    room.players[buyer].lots.append(lot)
    room.emit(WON, buyer, lot=lot)


AUCTION = Game(
    id="auction",
    title="Auction",
    rules=rules,
    state=Saleroom,
    players=(2, 3),
    flow=rounds(
        phase("wages", in_turn(earn)),
        phase("bids", together(bid, secret=True)),
        phase("sale", sell, when=lambda room: any(bidder.bid for bidder in room.players)),
        until=lambda room: None if room.lots else SOLD_OUT,
    ),
)


def start(game=AUCTION, **arguments):
    return tavoliere.start(game, **{"players": 2, "dice": [4, 3], **arguments})


def coins(match, seat=None):
    return [player["coins"] for player in match.view(seat)["players"]]


def test_all_seats_move_at_once_in_a_simultaneous_phase():
    match = start()
    assert (match.round, match.phase, match.to_move) == (1, "bids", [0, 1])
    assert match.moves(1) == ["bid 0", "bid 1", "bid 2"]


def test_a_secret_move_shows_to_its_own_seat_alone():
    match = start()
    match.play(1, "bid 2")
    bids = {who: match.view(who)["players"][1]["bid"] for who in (0, 1, PUBLIC, None)}
    assert bids == {0: 0, 1: 2, PUBLIC: 0, None: 2}
    assert [event.kind for event in match.events(0)].count("move") == 0
    assert [event.kind for event in match.events(1)].count("move") == 1


def test_a_single_legal_move_is_played_and_reported():
    match = start(dice=[1, 3])
    assert match.to_move == [1]
    assert [e.data for e in match.events() if e.kind == "move"] == [
        {"move": "bid 0", "forced": True}
    ]


def test_secret_data_is_left_out_of_other_seats_events():
    match = start(draws=[4])
    match.play(0, "bid 0")
    match.play(1, "bid 1")
    won = [[e.data for e in match.events(seat) if e.kind == "won"] for seat in (0, 1)]
    assert won == [[{}], [{"lot": 4}]]


def test_imagining_rewinds_the_others_to_the_opening_of_a_secret_phase():
    match = start(players=3, dice=[4, 4, 4])
    match.play(0, "bid 1")
    match.play(1, "bid 3")
    imagined = match.imagine(0, seed=1)
    assert imagined.to_move == [1, 2]
    assert [player["bid"] for player in imagined.view()["players"]] == [1, 0, 0]
    with pytest.raises(TavoliereError, match="nothing to undo"):
        imagined.undo()


def test_until_halts_at_a_phase_that_would_be_skipped():
    match = start(dice=[1, 1], until="sale")
    assert (match.phase, match.to_move, match.result) == ("sale", [], None)


def test_until_does_not_count_the_starting_phase():
    match = start(dice=[1, 1], until="wages")
    assert (match.round, match.phase) == (2, "wages")


def test_forced_moves_stop_at_max_rounds_with_no_winner():
    match = start(dice=[1] * 6, options={"max_rounds": 3})
    assert match.result == ([0, 0], [], "unfinished")
    assert (match.round, match.phase) == (3, "sale")


def test_the_last_round_may_still_end_the_game():
    position = {"lots": [2], "players": [{"lots": [1]}, {"lots": [3]}]}
    match = start(position=position, options={"max_rounds": 1})
    match.play(0, "bid 3")
    match.play(1, "bid 0")
    assert match.result == ([3, 3], [1], "sold_out")  # the tie goes to 2 coins over none


def test_a_position_can_start_in_the_middle_of_the_turns():
    assert coins(start(position={"phase": "wages", "seat": 1})) == [0, 3]


@pytest.mark.parametrize(
    ("seat", "move", "error", "rule"),
    [
        (0, "bid 9", IllegalMove, "X2"),
        (0, "bid nine", MalformedMove, None),
        (0, None, MalformedMove, None),
        (2, "bid 0", IllegalMove, None),
        (-1, "bid 0", IllegalMove, None),
    ],
)
def test_refusals(seat, move, error, rule):
    with pytest.raises(error) as refusal:
        start().play(seat, move)
    assert refusal.value.rule == rule


def test_case_and_spacing_do_not_matter():
    match = start()
    match.play(0, "  BID   02 ")
    assert match.view()["players"][0]["bid"] == 2


def test_changing_a_list_of_moves_does_not_change_the_match():
    match = start()
    match.moves(0).clear()
    match.to_move.clear()
    assert len(match.moves(0)) == 4
    assert match.to_move == [0, 1]


def test_impossible_scripted_luck_takes_the_move_back():
    match = start(draws=[3])
    match.play(0, "bid 1")
    with pytest.raises(ImpossibleLuck, match="3 cannot be drawn"):
        match.play(1, "bid 0")
    assert match.to_move == [1]
    assert coins(match) == [3, 2]


def test_undo_takes_back_the_events_too():
    match = start()
    match.play(0, "bid 1")
    before = match.events()
    match.play(1, "bid 0")
    match.undo()
    assert match.events() == before


def test_a_referee_supplies_each_roll_and_can_take_it_back():
    match = start(dice=[], referee=True)
    assert (match.to_move, match.luck.seat, match.luck.prompt.name) == ([], 0, "earn")
    with pytest.raises(ImpossibleLuck, match="cannot show 7"):
        match.supply(7)
    with pytest.raises(IllegalMove, match="waiting for a roll"):
        match.play(0, "bid 0")
    match.supply(6)
    match.undo()
    match.supply(2)
    match.supply([5])
    assert (match.luck, match.to_move, coins(match)) == (None, [0, 1], [1, 4])


def test_a_variant_wraps_a_rule_inserts_a_phase_and_keeps_its_own_part():
    @attrs.define
    class Treasury(Part):
        coins: int = 0

    taxed = Rules(__name__)

    @taxed.override("wage")
    def doubled(usual, room, pips):
        return 2 * usual(room, pips)

    @taxed.step
    def pay_tax(room, seat):
        room.players[seat].coins -= 1
        room.part(Treasury).coins += 1

    flow = AUCTION.flow.insert(phase("tax", in_turn(pay_tax)), before="bids")
    game = AUCTION.extend(id="t", title="T", rules=taxed, flow=flow, parts={"treasury": Treasury})
    match = start(game, position={"treasury": {"coins": 10}})
    assert (coins(match), match.view(0)["treasury"]) == ([5, 3], {"coins": 12})
    assert coins(start()) == [3, 2]


def test_a_step_that_loops_for_ever_is_stopped():
    looping = Rules(__name__)

    @looping.step
    def spin(room, seat):
        return [spin()]

    game = AUCTION.extend(id="l", title="L", rules=looping, flow=rounds(phase("spin", spin)))
    with pytest.raises(RuntimeError, match="spin never stops"):
        start(game)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 4}, "takes 2 to 3 players, not 4"),
        ({"players": ["Anna", "anna"]}, "Two players are called"),
        ({"players": "Anna"}, "players: It must be a number or a list"),
        ({"seed": "7"}, "seed: It must be a whole number"),
        ({"until": "sael"}, 'Did you mean "sale"'),
        ({"options": {"max_round": 3}}, 'Did you mean "max_rounds"'),
        ({"options": {"max_rounds": True}}, "whole number from 1"),
        ({"position": {"players": [{"coins": "3"}, {}]}}, r"position.players\[0\].coins"),
        ({"position": {"players": [{}]}}, "2 players, but it describes 1"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(TavoliereError, match=message):
        start(**arguments)


def test_a_round_whose_choices_go_in_a_circle_stops_unfinished():
    match = tavoliere.start(auction.goes_in_a_circle)
    while match.result is None:
        match.play(seat := match.to_move[0], match.moves(seat)[0])
    assert (match.result.reason, match.round, match.length) == ("unfinished", 1, 100_000)
