"""What the rules conserve, in random games. `tests/authors` runs `check` for the generic faults."""

from collections import Counter
from itertools import pairwise

import pytest

import tavoliere
from playing import pauses, played
from tavoliere_galaxy.state.tiles.packs import BASE_FILE


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("seed", range(3))
def test_alligators_conserves_cards_and_citizens(players, seed):
    match = tavoliere.start("alligators", players=players, seed=seed)
    for _ in pauses(match, seed):
        view, events = match.view(), match.events()
        kinds = Counter(event.kind for event in events)
        hands = [card for player in view["players"] for card in player["hand"]]
        assert sorted(view["deck"] + view["discards"] + hands) == list(range(1, 91))

        came = kinds["stranded"] + kinds["arrived"]
        removed = sum(event.data["citizen"] for event in events if event.kind == "surfaced")
        convoyed = sum(len(player["column"][1:]) for player in view["players"])
        saved = sum(player["saved"] for player in view["players"])
        assert came - removed - kinds["eaten"] - saved == len(view["citizens"]) + convoyed <= 12
    assert match.result.reason in ("beasts", "deck", "cleared")


def dice_of(player):
    piles = [player[place] for place in ("cup", "citizenry", "developers", "settlers", "paid")]
    piles += [*player["workers"].values(), *player["goods"].values()]
    return Counter(die for pile in piles for die in pile)


@pytest.mark.parametrize("players", range(2, 6))
def test_galaxy_conserves_dice_tiles_and_chips(players):
    match = tavoliere.start("galaxy", players=players, seed=players)
    tiles = match.options.tile_set
    owned, told = [Counter(home=5) for _ in range(players)], 0
    for count, _ in enumerate(pauses(match)):
        if count % 5:
            continue
        view, events = match.view(), match.events()
        for event in events[told:]:
            if event.kind == "gained_dice":
                owned[event.seat].update(event.data["dice"])
            elif event.kind == "move" and event.data["move"].startswith("remove"):
                owned[event.seat][event.data["move"].fields["die"]] -= 1
        told = len(events)
        assert [dice_of(player) for player in view["players"]] == owned

        places = ("tableau", "developments", "worlds", "hand")
        faces = [face for player in view["players"] for place in places for face in player[place]]
        drawn = [tiles.tile_of[face] for face in faces if face in tiles.tile_of]
        assert sorted(view["bag"] + view["set_aside"] + drawn) == sorted(tiles.tiles)
        assert view["pool"] + sum(player["chips"] for player in view["players"]) == 12 * players
        assert all(0 <= player["credits"] <= 10 for player in view["players"])
    assert match.result.reason in ("tableau", "pool")


@pytest.mark.parametrize(("players", "share"), [(2, 0.83), (3, 0.57), (4, 0.30), (6, 0.07)])
def test_the_beasts_win_their_share_of_random_games(players, share):
    games = 400
    results = [played("alligators", players=players, seed=seed).result for seed in range(games)]
    measured = sum(result.reason == "beasts" for result in results) / games
    assert abs(measured - share) < 3 * (share * (1 - share) / games) ** 0.5


def test_a_view_at_the_start_of_a_phase_is_a_position():
    match = played("galaxy", players=3, until="manage")
    again = tavoliere.start("galaxy", position=match.view(), until="roll")
    assert [player["tableau"] for player in again.view()["players"]] == [
        player["tableau"] for player in match.view()["players"]
    ]


def test_undo_goes_back_through_a_whole_game():
    match = tavoliere.start("alligators", players=4, seed=3)
    views = [pause.view() for pause in pauses(match)]
    assert all(before != after for before, after in pairwise(views))
    for view in reversed(views):
        match.undo()
        assert match.view() == view


def test_the_base_tiles_pass_the_checks_of_a_home_made_set():
    options = tavoliere.games()["galaxy"].configure({"tiles": BASE_FILE})
    assert len(options.tile_set.faces) == 137


def test_imagining_keeps_a_tile_that_was_seen_before_it_was_covered():
    scout = {
        "tableau": ["improved-reconnaissance"],
        "developments": ["space-docks"],
        "workers": {"explore": ["home", "home"]},
    }
    position = {"phase": "explore", "players": [{}, scout]}
    match = tavoliere.start("galaxy", position=position, draws=["public-works"])
    match.play(1, "scout home")
    match.play(1, "place public-works top")
    stacks = {
        tuple(match.imagine(0, seed).view()["players"][1]["developments"]) for seed in range(5)
    }
    assert stacks == {("public-works", "space-docks")}


def test_imagining_keeps_a_set_that_was_declined():
    position = {"seat": 1, "players": [{"column": [8]}, {"column": [77], "hand": [1, 6, 11]}]}
    match = tavoliere.start("alligators", position=position, dice=[1, 1], draws=[60, 61])
    match.play(1, "to 78")
    match.play(1, "done")
    for seed in range(20):
        hand = match.imagine(0, seed).view()["players"][1]["hand"]
        assert any(len({card % modulus for card in hand}) == 1 for modulus in (5, 6, 7, 11, 13))
