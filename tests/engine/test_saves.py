"""Saves: they go on as the unbroken game would, and outlive changes to the rules."""

import json
import pickle
from pathlib import Path

import pytest

import tavoliere
from playing import pauses, played, standing
from tavoliere import BadFile, TavoliereError
from tavoliere.files.scenarios import run_scenario, scenario_text

FIXTURES = sorted(Path(__file__).parent.parent.glob("saves/format-*/*.json"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def edit(match, path, change):
    match.save(path)
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))
    return path


def finished(match):
    for _ in pauses(match, seed=9):
        pass
    return standing(match)


@pytest.mark.parametrize(
    ("game", "plays"),
    [
        ("alligators", 0),
        ("alligators", 61),
        ("galaxy", 1),
        ("galaxy", 9),
        ("galaxy", 250),
        ("galaxy", None),
    ],
)
def test_a_reloaded_game_goes_on_as_the_unbroken_one(game, plays, path, caplog):
    match = played(game, plays, players=["Anna", "Ugo", "@random"])
    match.rename(0, "La Contessa")
    match.save(path)
    loaded = tavoliere.load(path)
    assert (loaded.players, standing(loaded)) == (match.players, standing(match))
    if plays != 0:
        loaded.undo()
        match.undo()
    assert finished(loaded) == finished(match)
    assert caplog.text == ""


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_the_stored_state_alone_is_enough_at_every_kind_of_choice(game, path, caplog):
    seen = set()
    for match in pauses(tavoliere.start(game, players=3, seed=2)):
        asked = frozenset(match.prompt(seat).name for seat in match.to_move)
        if asked not in seen and any(entry.given for entry in match.history):
            seen.add(asked)
            loaded = tavoliere.load(edit(match, path, lambda data: data["history"].clear()))
            assert standing(loaded) == standing(match)
            last = loaded, match.copy()
    assert finished(last[0]) == finished(last[1])
    assert "undo stops there" in caplog.text


def test_a_history_that_no_longer_replays_is_kept_and_undo_stops_there(path, caplog):
    def break_a_move(data):
        chosen = (entry for entry in data["history"] if "move" in entry and "forced" not in entry)
        next(chosen)["move"] = "to 0"

    match = played("alligators", 30, players=2)
    loaded = tavoliere.load(edit(match, path, break_a_move))
    assert f"{path}: Its history no longer replays" in caplog.text
    loaded.play(loaded.to_move[0], loaded.moves(loaded.to_move[0])[0])
    loaded.save(path)
    assert len(json.loads(path.read_text())["earlier_history"]) == len(match.history)

    caplog.clear()
    reloaded = tavoliere.load(path)
    reloaded.undo()
    assert (standing(reloaded), caplog.text) == (standing(match), "")
    with pytest.raises(TavoliereError, match="nothing to undo"):
        reloaded.undo()


def test_a_step_that_no_longer_fits_goes_back_to_the_opening_of_its_phase(path, caplog):
    def rename_the_step(data):
        data["history"].clear()
        for stack in data["state"]["steps"].values():
            stack[0][0] = "stroll"

    match = tavoliere.start("alligators", players=3, seed=1)
    for _ in pauses(match):
        if match.round == 12:
            break
    opening = standing(match)
    match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    assert match.round == 12
    assert standing(tavoliere.load(edit(match, path, rename_the_step))) == opening
    assert "from the start of that phase" in caplog.text


def test_a_save_opens_after_its_phase_has_gained_a_step(path):
    def forget_a_step(data):
        data["history"].clear()
        data["state"]["block"].remove(["new_citizen"])

    match = played("alligators", 20, players=2)
    assert standing(tavoliere.load(edit(match, path, forget_a_step))) == standing(match)


def test_a_save_needs_none_of_the_files_that_it_was_made_from(tmp_path, path):
    rows = [f"{n},c{n % 2},a{n},b{n},c{n},d{n}" for n in range(1, 25)]
    deck = tmp_path / "deck.csv"
    deck.write_text("\n".join(["number,colour,corner1,corner2,corner3,corner4", *rows]))
    variant = tmp_path / "tiny.toml"
    variant.write_text(
        'id = "tiny"\ntitle = "Tiny"\nextends = "alligators"\n'
        '[options]\nrays = 8\nrings = 3\ncitizens = 4\ncards = "deck.csv"'
    )
    match = played(variant, 2, players=2)
    match.save(path)
    deck.unlink()
    variant.unlink()
    loaded = tavoliere.load(path)
    assert (loaded.game.id, loaded.game.title, loaded.options.deck[3].colour) == (
        "tiny",
        "Tiny",
        "c1",
    )
    assert finished(loaded) == finished(match)

    exported = tmp_path / "moment.toml"
    exported.write_text(scenario_text(loaded))
    assert run_scenario(exported).failures == []


@pytest.mark.parametrize("broken", [False, True])
def test_a_referees_game_is_saved_while_it_waits_for_dice(path, broken):
    match = tavoliere.start("galaxy", players=2, referee=True)
    while not match.to_move:
        match.supply(match.luck.source[0])
    for seat in (0, 1):
        match.play(seat, match.moves(seat)[0])
    match.supply([die.faces[0] for die in match.luck.source])
    loaded = tavoliere.load(edit(match, path, lambda data: broken and data["history"].clear()))
    assert (loaded.luck.seat, loaded.luck.source) == (1, match.luck.source)
    assert standing(loaded) == standing(match)


def test_an_imagined_match_and_a_long_one_can_be_pickled():
    match = played("galaxy", 700, players=4)
    for version in (match, match.imagine(1, 5)):
        assert finished(pickle.loads(pickle.dumps(version))) == finished(version)


def test_a_failed_write_leaves_the_old_save_and_no_litter(path, monkeypatch):
    def full_disk(_handle):
        raise OSError(28, "No space left on device")

    played("alligators", 3, players=2).save(path)
    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(BadFile, match="No space left"):
        played("alligators", 9, players=2).save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_save_opens_whole(fixture, caplog):
    stored = json.loads(fixture.read_text())
    match = tavoliere.load(fixture)
    assert caplog.text == ""
    assert (match.round, match.phase) == (stored["state"]["round"], stored["state"]["phase"])
    assert len(match.history) == len(stored["history"])
    match.undo()
    assert match.to_move
    finished(match)
    assert match.luck if stored["start"]["referee"] else match.result.reason != "unfinished"


def test_there_is_a_released_save_from_every_phase_with_a_choice():
    galaxy = ("setup", "assign", "explore", "develop", "settle", "produce", "ship", "manage")
    wanted = {"alligators-turns", *(f"galaxy-{phase}" for phase in galaxy)}
    assert wanted <= {fixture.stem for fixture in FIXTURES}
