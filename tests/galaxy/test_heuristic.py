"""Galaxy's `@smart`: plain cases, blindness to names and secrets, and whole games."""

import random
import tomllib
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import pytest
import tomli_w

import tavoliere
from tavoliere.bots import advise
from tavoliere.bots.plans import follow
from tavoliere_galaxy.heuristic import GalaxyHeuristic
from tavoliere_galaxy.heuristic.forecast import forecast
from tavoliere_galaxy.heuristic.weights import TUNED
from tavoliere_galaxy.terms import PHASES

SMART = GalaxyHeuristic()
ELEVEN_TILES = [
    *("old-earth", "new-sparta", "doomed-world", "separatist-colony", "epsilon-eridani"),
    *("fifth-column", "outlaw-world", "hidden-fortress", "sentient-robots", "destroyed-colony"),
    "aquatic-uplift-world",
]
ENDING = {"tableau": [*ELEVEN_TILES, "gateway-station"], "cup": ["home"]}


def start(phase, mine, theirs=None, options=None, **position):
    players = [mine, theirs or {"cup": ["home"]}]
    position |= {"phase": phase, "players": players}
    return tavoliere.start("galaxy", position=position, options=options)


def play_phase(match):
    """Let `@smart` play the first seat to the end of the phase, and return its moves."""
    phase, moves = match.phase, []
    while match.phase == phase and 0 in match.to_move:
        moves.append(match.suggest(0))
        match.play(0, moves[-1])
    return moves


def standard_tiles():
    return tomllib.loads(files("tavoliere_galaxy").joinpath("galaxy-tiles.toml").read_text("utf-8"))


def home_made(folder, tiles):
    path = folder / "tiles.toml"
    path.write_text(tomli_w.dumps(tiles), encoding="utf-8")
    return {"tiles": str(path)}


def turns(match):
    """Play a whole game by the heuristic, and pause before each move."""
    for _move in range(20_000):
        if match.result:
            return
        seat = match.to_move[0]
        move = SMART.rank(match, seat)[0]
        yield seat, move
        match.play(seat, move)
    pytest.fail("the game goes on for ever")


def shipping(world, good, shippers, **mine):
    return {"tableau": [world], "goods": {world: [good]}, "workers": {"ship": shippers}, **mine}


def test_in_the_last_round_it_consumes_with_the_shipper_that_matches():
    match = start("ship", shipping("jungle-world", "genes", ["home", "genes"]), ENDING)
    assert match.suggest(0) == "consume jungle-world genes genes"


def test_with_no_room_for_credits_it_consumes():
    match = start("ship", shipping("alien-sentinels", "home", ["home"], credits=10))
    assert match.suggest(0) == "consume alien-sentinels home home"


def test_with_idle_dice_and_no_money_it_takes_six_dollars_over_one_chip():
    match = start("ship", shipping("alien-sentinels", "home", ["home"], citizenry=["home"] * 4))
    assert match.suggest(0) == "trade alien-sentinels home home"
    assert "$6" in advise(match, 0).reason


def test_in_the_last_round_it_buys_a_chip_if_it_must_trade():
    mine = shipping("gem-world", "home", ["home"])
    mine["tableau"].append("galactic-bankers")
    match = start("ship", mine, ENDING)
    assert "trade gem-world home home" not in SMART.rank(match, 0)
    play_phase(match)
    assert match.view()["players"][0]["chips"] == 1


def test_it_produces_on_the_dearer_world_with_the_die_that_matches():
    mine = {"tableau": ["gem-world", "jungle-world"], "workers": {"produce": ["genes"]}}
    assert start("produce", mine).suggest(0) == "produce genes jungle-world"


def test_it_selects_the_phase_that_finishes_a_tile():
    mine = {"credits": 6, "worlds": ["plague-world"], "workers": {"settle": ["home"] * 3}}
    match = start("assign", mine)
    assert match.suggest(0) == "select settle home@settle"
    assert "Plague World" in advise(match, 0).reason


def test_it_uses_a_wild_die_and_a_power_to_finish_a_tile():
    workers = {"settle": ["home"], "wild": ["alien"], "produce": ["home"], "ship": ["home"]}
    mine = {"credits": 8, "tableau": ["colonial-affinity"], "worlds": ["distant-world"]}
    match = start("assign", mine | {"workers": workers})
    play_phase(match)
    assert "distant-world" in match.view()["players"][0]["tableau"]


def test_it_dictates_workers_that_have_nothing_to_do():
    workers = {"settle": ["home"], "ship": ["home"] * 3}
    match = start("assign", {"credits": 8, "worlds": ["plague-world"], "workers": workers})
    assert "dictate home@ship" in play_phase(match)
    assert "plague-world" in match.view()["players"][0]["tableau"]


def test_with_nothing_to_build_and_a_full_purse_it_scouts():
    match = start("explore", {"credits": 10, "workers": {"explore": ["home"]}})
    assert match.suggest(0) == "scout home"


def test_it_stocks_with_the_die_that_earns_a_bonus():
    mine = {"tableau": ["alien-archaeology"], "workers": {"explore": ["home", "alien"]}}
    match = start("explore", mine | {"citizenry": ["home"] * 4}, bag=[])
    assert match.suggest(0) == "stock alien"


def test_it_abandons_a_tile_that_takes_more_dice_than_it_owns():
    mine = {"credits": 10, "worlds": ["alien-sentinels"], "workers": {"explore": ["home"]}}
    assert start("explore", mine).suggest(0) == "abandon alien-sentinels"


def test_it_recruits_the_die_with_most_wild_faces():
    assert start("manage", {"citizenry": ["home", "alien"]}).suggest(0) == "recruit alien"


def test_it_gives_up_a_home_die_from_the_citizenry():
    mine = {"worlds": ["former-penal-colony"], "workers": {"settle": ["home"]}}
    match = start("settle", mine | {"cup": ["home", "alien"], "citizenry": ["genes"]})
    assert match.suggest(0) == "remove home@citizenry"


def test_it_leaves_dice_on_a_tile_and_recalls_them_from_an_empty_stack():
    mine = {"cup": ["home"] * 5, "worlds": ["alien-sentinels"], "settlers": ["home"] * 5}
    match = start("manage", mine | {"developers": ["home"], "tableau": ELEVEN_TILES[:9]})
    assert play_phase(match) == ["recall home@developers", "done"]


@pytest.mark.parametrize(("tableau", "cup"), [([], 3), (["galactic-reserves"], 2)])
def test_at_the_end_it_recalls_for_the_tie_break_but_keeps_goods_that_score(tableau, cup):
    mine = {"tableau": ["gem-world", *tableau], "goods": {"gem-world": ["home"]}}
    mine |= {"cup": ["home"], "worlds": ["plague-world"], "settlers": ["home"]}
    match = start("manage", mine, ENDING)
    play_phase(match)
    assert len(match.view()["players"][0]["cup"]) == cup


def last_tile(their_chips):
    """Eleven tiles, and the dice for a twelfth, against a rival who is far from the end."""
    mine = {"credits": 6, "tableau": ELEVEN_TILES, "worlds": ["gem-world"]}
    mine |= {"workers": {"settle": ["home"] * 2, "explore": ["home"] * 2}}
    theirs = {"workers": {"explore": ["home"] * 5}, "chips": their_chips}
    return start("assign", mine, theirs, {"spare_die": False, "chips_per_player": 99})


def test_it_ends_the_game_when_it_leads_and_not_when_it_trails():
    leading, trailing = last_tile(0), last_tile(40)
    assert "behind" in advise(trailing, 0).reason
    for match in (leading, trailing):
        play_phase(match)
        while match.round == 1 and match.to_move:
            seat = match.to_move[0]
            match.play(seat, match.suggest(seat))
    assert leading.result.winners == [0]
    assert trailing.result is None


def test_in_the_last_round_it_produces_what_its_shippers_can_consume_at_once():
    workers = {"produce": ["novelty", "genes"], "ship": ["novelty", "genes"]}
    mine = {"tableau": ["gem-world", "jungle-world"], "workers": workers}
    goods = {"spice-world": ["novelty"], "plague-world": ["genes"], "comet-zone": ["rare"]}
    theirs = {"tableau": list(goods), "goods": goods, "workers": {"ship": ["home"] * 5}}
    match = start("assign", mine, theirs, {"max_rounds": 1})
    assert match.suggest(0).startswith("select produce")


@pytest.mark.parametrize(
    ("phase", "theirs"),
    [
        ("explore", {}),
        ("develop", {"credits": 6, "developments": ["galactic-influence"]}),
        ("settle", {"credits": 6, "worlds": ["plague-world"]}),
    ],
)
def test_it_guesses_a_rivals_phase_from_their_empire(phase, theirs):
    dice = {"workers": {"produce": ["home"] * 7}}
    match = start("assign", dice, theirs | dice, {"spare_die": False})
    chances = forecast(match.state, 0, TUNED, left=6).chances
    assert max(zip(chances, PHASES, strict=True))[1] == phase
    assert sum(chances) == pytest.approx(1)


def test_a_good_that_pays_more_is_worth_more():
    worlds = ["gem-world", "alien-sentinels"]
    appraisal = SMART.appraise(start("manage", {"tableau": worlds, "cup": ["home"] * 5}), 0)
    cyan, yellow = (appraisal.tiles.faces[key] for key in worlds)
    assert appraisal.good_worth(cyan, "home") < appraisal.good_worth(yellow, "home")
    assert appraisal.good_worth(cyan, "home") < appraisal.good_worth(cyan, "novelty")


def test_a_tile_is_priced_with_what_it_adds_to_a_bonus():
    # Galactic Bankers scores a point for each development.
    quotes = [
        SMART.appraise(match, 0).quote(match.state.faces["galactic-influence"])
        for tableau in ([], ["galactic-bankers"])
        for match in [start("manage", {"tableau": tableau, "cup": ["home"] * 5})]
    ]
    assert [quote.points for quote in quotes] == [3, 4]


def test_the_tuning_knows_every_asset_and_fits_every_table(monkeypatch):
    pytest.importorskip("numpy")
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    tuning = import_module("tune_galaxy")
    fitted = tuning.batch(tuning.Fit(list(TUNED.prices)), TUNED, range(4))
    assert fitted.prices.keys() == fitted.crowded.keys() == TUNED.prices.keys()
    assert fitted.prices != TUNED.prices
    match = tavoliere.start("galaxy", players=2, seed=1, options={"max_rounds": 3})
    tuning.play(match, [GalaxyHeuristic(fitted)] * 2)
    assert match.result


@pytest.mark.parametrize("extra", [{"chips": 5}, {"credits": 6}, {"cup": ["home"] * 7}])
def test_more_of_a_good_thing_is_a_better_chance(extra):
    even = {"cup": ["home"] * 5}
    position = {"players": [even | extra, even]}
    chances = SMART.evaluate(tavoliere.start("galaxy", position=position, referee=True))
    assert chances[0] > chances[1]
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (2, 2), (4, 3)])
def test_renaming_every_tile_changes_no_decision(tmp_path, players, seed):
    tiles = standard_tiles()
    aliases = [f"tile-{number}" for number in range(len(tiles["faces"]))]
    random.Random(seed).shuffle(aliases)
    alias = dict(zip(tiles["faces"], aliases, strict=True))
    tiles["faces"] = {alias[k]: face | {"name": alias[k]} for k, face in tiles["faces"].items()}
    tiles["home_worlds"] = [alias[key] for key in tiles["home_worlds"]]
    for pairs in ("tiles", "factions"):
        tiles[pairs] = [[alias[key] for key in pair] for pair in tiles[pairs]]

    match = tavoliere.start("galaxy", players=players, seed=seed)
    moves = list(turns(match))
    dice, draws = [], []
    for event in match.events():
        match event.kind:
            case "rolled":
                dice += event.data["faces"]
            case "spare_die":
                dice.append(event.data["phase"])
            case "founded":
                draws.append(alias[event.data["tiles"][0]])
            case "drew":
                draws.append(alias[event.data["tile"]])
    options = home_made(tmp_path, tiles)
    twin = tavoliere.start("galaxy", players=players, options=options, dice=dice, draws=draws)
    renamed = [
        (seat, move.kind, [alias.get(arg, arg) for arg in move.args]) for seat, move in moves
    ]
    assert [(seat, move.kind, list(move.args)) for seat, move in turns(twin)] == renamed


@pytest.mark.parametrize("players", [2, 4])
def test_secrets_change_no_ranking(players):
    match = tavoliere.start("galaxy", players=players, seed=5)
    for number, (seat, move) in enumerate(turns(match)):
        assert SMART.rank(match.imagine(seat, number), seat) == SMART.rank(match, seat)
        assert match.suggest(seat, seed=number) == move


def test_every_move_has_a_reason_and_every_play_out_starts_with_it():
    match = tavoliere.start("galaxy", players=5, seed=6)
    for seat, move in turns(match):
        reason = SMART.explain(match, seat, move)
        assert reason.endswith(".") and "{" not in reason and len(reason) < 110
        assert SMART.play_out(match, seat)[0] == move


@pytest.mark.parametrize(
    "options",
    [
        {"consume": "independent", "spare_die": False},
        {"max_credits": 1},
        {"max_credits": 99, "chips_per_player": 1},
        {"tableau_size": 4},
        {"tableau_size": 40, "chips_per_player": 60},
    ],
)
def test_it_brings_the_game_to_an_end_with_any_options(options):
    match = tavoliere.start("galaxy", players=2, seed=7, options=options)
    list(turns(match))
    assert match.result.reason in ("tableau", "pool")


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_a_jumbled_home_made_set(tmp_path, seed):
    chance, tiles = random.Random(seed), standard_tiles()
    powers = [power for face in tiles["faces"].values() for power in face.get("powers", ())]
    for face in tiles["faces"].values():
        face["cost"] = chance.choice([0, 0, 1, 2, 3, 5, 8, 99])
        face["powers"] = chance.choices(powers, k=chance.randrange(4))
    tiles["tiles"] = tiles["tiles"][: chance.choice([6, 20, 55])]
    tiles["dice"]["home"] = chance.choices([*tiles["dice"]["home"], "wild"], k=4)
    options = home_made(tmp_path, tiles) | {"max_rounds": 60}
    match = tavoliere.start("galaxy", players=3, seed=seed, options=options)
    for seat, move in turns(match):
        assert SMART.explain(match, seat, move)
    assert match.result.reason in ("tableau", "pool")


def test_plans_are_legal_to_their_last_move_and_most_moves_need_no_new_one():
    match, plans, moves = tavoliere.start("galaxy", players=4, seed=8), 0, 0
    while match.to_move:
        seat, plans = match.to_move[0], plans + 1
        plan, stage = SMART.plan_ahead(match, seat), (match.round, match.phase)
        for move in follow(match, seat, plan):
            match.play(seat, move)
            moves += 1
        if stage == (match.round, "assign") == (match.round, match.phase):
            assert seat not in match.to_move
    assert moves > 2 * plans


def test_it_beats_random_play():
    for seed in range(6):
        match, mine = tavoliere.start("galaxy", players=2, seed=seed), seed % 2
        while match.to_move:
            seat = match.to_move[0]
            match.play(seat, match.suggest(seat, "smart" if seat == mine else "random", seed))
        assert match.result.winners == [mine]
