"""Views, re-deals, and the secrecy of choices, moves and events follow from the fields' types."""

import json
from typing import Annotated

import attrs
import pytest

import tavoliere as tv
from components.parlour import (
    NAMES,
    PARLOUR,
    TAVERN,
    Colour,
    Guest,
    Parlour,
    parlour,
    small_game,
)
from tavoliere import PUBLIC, BadData, Deck, Dice, Die, Rules
from tavoliere.components import (
    D6,
    FRENCH,
    Cell,
    Counters,
    Discards,
    FaceDown,
    Hand,
    Pile,
    Screened,
)
from tavoliere.components import FrenchCard as Card
from tavoliere.display import Words
from tavoliere.lab.check import PROPERTIES, check

ANNA, UGO, BEA = range(3)
PASS = "call ace-spades"


def told(match, reader):
    return [line.text for line in Words.of(match.game).story(match.events(reader), match.names)]


def sure_of(match, seat, owner, field="hand"):
    """The cards that are in a field in every match that the seat imagines."""
    views = (match.imagine(seat, seed).view() for seed in range(40))
    tables = (view if owner is None else view["players"][owner] for view in views)
    return set.intersection(*(set(table[field]) for table in tables))


def test_a_view_shows_what_each_kind_of_field_shows():
    players = [
        {"hand": ["ace-hearts", "2-clubs"], "laid": ["5-clubs"], "buried": ["6-clubs"], "chips": 2},
        {"hand": ["3-clubs"]},
        {},
    ]
    match = parlour(players=players, heap=["7-clubs", "8-clubs"])
    view = match.view(ANNA)
    anna, ugo, _bea = view.pop("players")
    assert view == {
        "phase": "turns",
        "seat": 0,
        "stock_size": 52 - 7,
        "heap": ["8-clubs"],
        "heap_size": 2,
        "thief": None,
    }
    open_to_all = {"hand_size": 2, "laid": ["5-clubs"], "buried_size": 1, "chips": 2}
    assert anna == open_to_all | {"hand": ["2-clubs", "ace-hearts"]}
    assert ugo == {"hand_size": 1, "laid": [], "buried_size": 0, "chips": 0}
    assert match.view(PUBLIC)["players"][ANNA] == open_to_all
    assert match.view()["players"][ANNA]["buried"] == ["6-clubs"]


def test_a_whole_view_is_a_position():
    view = parlour("bury 2-clubs", "discard 3-clubs", "draw").view()
    assert tv.start(PARLOUR, position=view).view() == view


def test_a_draw_is_told_to_the_others_without_its_card():
    match = parlour("draw", draws=["queen-hearts"])
    assert told(match, ANNA)[-1] == "Anna draws the queen of hearts."
    assert told(match, UGO)[-1] == told(match, PUBLIC)[-1] == "Anna draws a card."
    assert "queen" not in repr(match.events(UGO))


def test_a_deal_is_one_sentence_for_each_player():
    match = tv.start(PARLOUR, players=NAMES[:2], draws=["2-clubs", "3-clubs", "ace-spades"])
    own = "Anna draws the two of clubs, the three of clubs and the ace of spades."
    assert told(match, ANNA) == [own, "Ugo draws 3 cards."]


@pytest.mark.parametrize(
    ("move", "to_ugo", "to_bea"),
    [
        ("play 2-clubs", "Anna plays the two of clubs.", None),
        ("discard 2-clubs", "Anna: Discard the two of clubs", None),
        ("bury 2-clubs", "Anna: Bury a card", None),
        ("give 2-clubs 1", "Anna: Give the two of clubs to Ugo", "Anna: Give a card to Ugo"),
        ("call ace-spades", "Anna: Call the ace of spades", None),
    ],
)
def test_a_move_names_only_the_cards_that_the_reader_saw_move(move, to_ugo, to_bea):
    match = parlour(move)
    assert told(match, UGO) == [to_ugo]
    assert told(match, BEA) == told(match, PUBLIC) == [to_bea or to_ugo]


def test_a_games_own_event_names_only_the_cards_that_the_reader_has_seen():
    match = parlour("show ace-hearts", PASS, PASS, "boast")
    assert told(match, ANNA)[-1] == "Anna holds the two of clubs and the ace of hearts."
    assert told(match, UGO)[-1] == "Anna holds the ace of hearts and a card."


def test_a_choice_is_secret_where_there_are_hands():
    assert parlour().prompt(ANNA).secret


def test_the_others_are_not_told_that_a_move_was_forced():
    only = Rules(__name__)
    only.override("act")(lambda act, state, seat: act(state, seat)[: 1 if seat == ANNA else None])
    match = parlour(game=PARLOUR.extend(id="forced", title="Forced", rules=only))
    assert told(match, ANNA) == ["Anna, with no choice: Bury the two of clubs"]
    assert told(match, UGO) == ["Anna: Bury a card"]


def test_nothing_hidden_stays_put_in_imagined_matches():
    match = parlour("bury 2-clubs")
    assert sure_of(match, BEA, ANNA) == sure_of(match, BEA, ANNA, "buried") == set()
    assert sure_of(match, ANNA, ANNA, "buried") == {"2-clubs"}


def test_a_card_that_was_seen_to_enter_a_hand_stays_there():
    match = parlour("discard ace-hearts", "take")
    assert sure_of(match, ANNA, UGO) == sure_of(match, BEA, UGO) == {"ace-hearts"}


def test_only_the_giver_knows_a_card_that_was_passed():
    match = parlour("give ace-hearts 1")
    assert (sure_of(match, ANNA, UGO), sure_of(match, BEA, UGO)) == ({"ace-hearts"}, set())


def test_a_known_card_outlasts_open_plays_but_not_a_hidden_one():
    start = ("discard ace-hearts", "take", PASS, PASS)
    assert sure_of(parlour(*start, "play 3-clubs"), BEA, UGO) == {"ace-hearts"}
    assert sure_of(parlour(*start, "play ace-hearts"), BEA, UGO) == set()
    for card in ("3-clubs", "ace-hearts"):
        match = parlour(*start, f"bury {card}")
        assert sure_of(match, BEA, UGO) == sure_of(match, BEA, UGO, "buried") == set()


def test_a_known_card_goes_along_when_a_whole_hand_does():
    match = parlour("show ace-hearts", PASS, PASS, "swap")
    assert sure_of(match, BEA, UGO) == {"ace-hearts"}
    assert sure_of(match, ANNA, UGO) == {"2-clubs", "ace-hearts"}


def test_a_theft_is_seen_by_the_thief_and_the_victim():
    match = parlour("steal", draws=["king-spades"])
    assert told(match, UGO)[-1] == "Anna draws the king of spades."
    assert told(match, BEA)[-1] == "Anna draws a card."
    assert (sure_of(match, UGO, ANNA), sure_of(match, BEA, ANNA)) == ({"king-spades"}, set())


def test_a_stack_keeps_the_cards_that_were_seen_on_top():
    match = parlour("discard 2-clubs", heap=["7-clubs", "8-clubs"])
    assert sure_of(match, BEA, None, "heap") == {"8-clubs", "2-clubs"}


def test_what_was_seen_outlasts_an_undo_and_a_save_of_the_bare_state(install, tmp_path):
    install(PARLOUR)
    match = parlour("discard ace-hearts", "take", "draw")
    match.undo()
    match.imagine(BEA, 1).save(tmp_path / "state.json")  # which has no history to replay
    assert sure_of(match, BEA, UGO) == {"ace-hearts"}
    assert sure_of(tv.load(tmp_path / "state.json"), BEA, UGO) == {"ace-hearts"}


def test_an_imagined_match_holds_no_other_seats_memory(install, tmp_path):
    install(PARLOUR)
    saves = []
    for card in ("2-clubs", "ace-hearts"):
        parlour(f"give {card} 1").imagine(BEA, 1).save(tmp_path / "guess.json")
        saves.append(json.loads((tmp_path / "guess.json").read_text("utf-8"))["state"])
    assert saves[0] == saves[1]


def test_partners_who_share_hands_see_and_keep_them():
    partners = Rules(__name__)

    @partners.method
    def witnesses(state, seat):
        return [BEA] if seat == ANNA else []

    game = PARLOUR.extend(id="pairs", title="Pairs", rules=partners)
    match = parlour("draw", game=game, draws=["queen-hearts"])
    assert sure_of(match, BEA, ANNA) == set(match.view(BEA)["players"][ANNA]["hand"])
    assert told(match, BEA)[-1] == "Anna draws the queen of hearts."
    assert "hand" not in match.view(UGO)["players"][ANNA]


def test_a_part_hides_its_fields_and_is_dealt_from_the_same_stock():
    @attrs.define
    class Sleeve:
        card: Hand[Card]

    @attrs.define
    class Sleeves(tv.Part):
        players: list[Sleeve]

    game = PARLOUR.extend(id="cheats", title="Cheats", parts={"sleeves": Sleeves})
    match = parlour(game=game, sleeves={"players": [{"card": ["ace-clubs"]}, {}, {}]})
    assert "ace-clubs" not in match.view()["stock"]
    assert match.view(UGO)["sleeves"]["players"][ANNA] == {"card_size": 1}
    guesses = {match.imagine(UGO, seed).state.part(Sleeves).players[0].card[0] for seed in range(9)}
    assert len(guesses) > 4


def test_dice_behind_a_screen():
    match = tv.start(TAVERN, players=NAMES[:2], dice=[1, 2, 3, 6, 6, 5, "rain", 1, 2])
    match.play(ANNA, "reroll 2 1")
    match.play(UGO, "uncover 6")
    assert told(match, ANNA)[:2] == ["Anna rolls 1, 2, 3.", "Ugo rolls 3 dice."]
    assert told(match, PUBLIC)[2:6] == [
        "Rolled: rain.",
        "Anna: Roll 2 dice again",
        "Anna rolls 2 dice.",
        "Ugo: Uncover 6",
    ]
    assert match.view(ANNA)["players"][UGO] == {"dice_size": 2, "shown": [6]}
    assert sure_of(match, ANNA, UGO, "dice") == set()


@pytest.mark.parametrize("game", [PARLOUR, TAVERN], ids=["cards", "dice"])
def test_check_passes_a_game_that_says_nothing_of_secrets(game):
    only = [name for name in PROPERTIES if name != "processes"]
    assert check(game, games=6, only=only).failures == []


@pytest.mark.parametrize(
    ("handler", "broken", "words"),
    [
        (
            lambda bury, state, seat, card: state.players[seat].hand.remove(card),
            "pieces",
            "no field",
        ),
        (lambda bury, state, seat, card: state.players[seat].laid.append(card), "state", "already"),
    ],
    ids=["lost", "doubled"],
)
def test_check_finds_a_card_that_is_lost_or_doubled(handler, broken, words):
    careless = Rules(__name__)
    careless.override("bury")(handler)
    game = PARLOUR.extend(id="careless", title="Careless", rules=careless)
    (failure,) = check(game, only=[broken]).failures
    assert words in failure.message


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"heap": ["ace-herts"]}, 'heap: The game has no "ace-herts". Did you mean "ace-hearts"'),
        ({"heap": ["2-clubs"]}, r'players\[0\].hand: Card "2-clubs" is already in heap'),
        ({"thief": 3}, "thief: It must be a whole number from 0 to 2"),
        ({"players": [{}, {}]}, "There are 3 players"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(BadData, match=message):
        parlour(**position)


def test_discards_are_whatever_is_in_no_field():
    @attrs.define
    class Wasteful(Parlour):
        stock: Annotated[Deck[Card], Discards()] = attrs.field(kw_only=True)

    match = parlour(game=attrs.evolve(PARLOUR, state=Wasteful), discards=["jack-clubs"])
    assert (match.view(UGO)["discards"], match.view(UGO)["stock_size"]) == (["jack-clubs"], 45)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hand": Hand[Card]}, "has no owner"),
        ({"hands": list[Hand[Card]]}, "hidden cards or dice inside"),
        ({"piles": dict[str, FaceDown[Card]]}, "hidden cards or dice inside"),
        ({"guests": list[Guest]}, "hidden cards or dice inside"),
        ({"stock": Deck[str], "players": list[Guest]}, "must say what it holds"),
        ({"cup": Screened[int]}, "must say which dice"),
        ({"mines": FaceDown[Cell]}, "only cards or dice"),
    ],
)
def test_a_secret_that_could_not_be_kept_is_refused(fields, message):
    state = attrs.define(type("Odd", (tv.State,), {"__annotations__": fields}))
    with pytest.raises(TypeError, match=message):
        tv.start(attrs.evolve(PARLOUR, state=state))


def test_a_plain_deck_is_hidden_only_beside_a_secret():
    def view_with(**fields):
        state = type("Plain", (tv.State,), {"__annotations__": {"deck": Deck[int], **fields}})
        state.new = classmethod(lambda cls, options, seats: cls(Deck([1, 2]), []))
        state.score = lambda self: tv.ScoreSheet(2)
        flow = tv.rounds(tv.phase("idle"))
        game = tv.Game(
            id="p", title="P", rules=Rules(__name__), state=attrs.define(state), flow=flow
        )
        return tv.start(game, options={"max_rounds": 1}).view(ANNA)

    assert view_with(row=Pile[int])["deck"] == [1, 2]
    assert "deck" not in view_with(row=FaceDown[int])


def test_a_copy_in_sight_does_not_give_away_the_one_in_a_hand():
    rules = Rules(__name__)
    holds = rules.event("holds", None, "{player} holds {card}.")
    lies = rules.event("lies", None, "On the table is {card}.")

    @rules.step
    def boast(state, seat):
        state.emit(holds, seat, card=state.players[seat].hand[0])
        state.emit(lies, card=state.pile[0])

    game = small_game(rules, boast, player={"hand": Hand[Colour]}, pile=Pile[Colour])
    position = {"pile": ["red"], "players": [{"hand": ["red"]}, {"hand": ["red"]}]}
    match = tv.start(game, players=NAMES[:2], position=position)
    assert told(match, ANNA) == ["Anna holds a red card.", "On the table is a red card."]
    assert told(match, UGO) == ["Anna holds a card.", "On the table is a red card."]


def test_showing_a_card_shows_no_other_copy():
    def after_showing(**whose):
        rules = Rules(__name__)

        @rules.step
        def show(state, seat):
            state.show(["red"], **whose)

        game = small_game(rules, show, player={"hand": Hand[Colour]}, stock=Deck[Colour])
        return tv.start(game, position={"players": [{"hand": ["red"]}, {"hand": ["red"]}]})

    match = after_showing(held_by=ANNA)
    assert (sure_of(match, UGO, ANNA), sure_of(match, ANNA, UGO)) == ({"red"}, set())
    with pytest.raises(ValueError, match="held_by"):
        after_showing()


def test_a_hand_is_hidden_and_dealt_again_though_the_state_keeps_no_deck():
    rules = Rules(__name__)

    @rules.luck(lambda state, seat: Deck(FRENCH.keys))
    def draw(state, seat, card):
        state.players[seat].hand.append(card)

    match = tv.start(small_game(rules, draw, player={"hand": Hand[Card]}), players=NAMES[:2])
    assert told(match, UGO) == ["Anna draws a card."]
    assert sure_of(match, UGO, ANNA) == set()


def test_a_screen_hides_a_roll_of_dice_that_it_does_not_name():
    rules = Rules(__name__)

    @rules.luck(Dice([Die("mine", (1, 2, 3, 4, 5, 6))]))
    def shake(state, seat, faces):
        state.players[seat].dice = list(faces)

    game = small_game(rules, shake, player={"dice": Screened[D6]})
    match = tv.start(game, players=NAMES[:2], dice=[4])
    assert (told(match, ANNA), told(match, UGO)) == (["Anna rolls 4."], ["Anna rolls a die."])


@pytest.mark.parametrize("source", [Deck([4]), Dice.numbered()], ids=["draw", "roll"])
def test_luck_is_not_told_if_it_may_be_a_secret_that_is_kept_by_hand(source):
    rules = Rules(__name__)

    @rules.luck(lambda state, seat: source.copy() if isinstance(source, Deck) else source)
    def plot(state, seat, outcome):
        pass

    @rules.method
    def redeal(state, dealer):
        pass

    match = tv.start(small_game(rules, plot, player={"chips": Counters}))
    assert told(match, UGO) == []


def test_two_decks_of_a_pack_are_dealt_again_even_if_no_hand_is_hidden():
    rules = Rules(__name__)

    @rules.step
    def cut(state, seat):
        state.stock, state.talon = Deck(FRENCH.keys[:50]), Deck(FRENCH.keys[50:])

    decks = dict.fromkeys(("stock", "talon"), Deck[Annotated[str, FRENCH]])
    match = tv.start(small_game(rules, cut, player={"chips": Counters}, **decks))
    talons = {tuple(sorted(match.imagine(ANNA, seed).state.talon)) for seed in range(5)}
    assert len(talons) > 1 and {len(talon) for talon in talons} == {2}
