"""Whatever users type or keep in files, only a `TavoliereError` may come out."""

import json
import os
import tomllib
from contextlib import suppress
from copy import deepcopy
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

import tavoliere
from playing import pauses, played, standing
from tavoliere import BadFile, IllegalMove, TavoliereError
from tavoliere.files.loader import from_data
from tavoliere.files.saves import to_data
from tavoliere.files.scenarios import run_scenario

ROOT = Path(__file__).parent.parent.parent
GAMES = ["alligators", "galaxy"]
WORDS = ["home", "alien", "wild", "ship", "explore", "assign", "gem-world", "old-earth", "walk"]
scalars = st.one_of(
    st.integers(-2, 100), st.sampled_from([*WORDS, "", 10**30, 1.5, True]), st.text(max_size=4)
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)


def places(data):
    """Each container in some data, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in list(keys)[:14]:
        yield data, key
        yield from places(data[key])


def damage(draw, data, replacements=values):
    container, key = draw(st.sampled_from(list(places(data))))
    if draw(st.integers(0, 3)):
        container[key] = draw(replacements)
    else:
        del container[key]


def use(match):
    for count, _ in enumerate(pauses(match)):
        if count == 30:
            break
    standing(match)
    to_data(match)


@cache
def moments(game):
    """A match at each different choice of one game."""
    found = {}
    for match in pauses(tavoliere.start(game, players=3, seed=2)):
        found.setdefault(match.prompt(match.to_move[0]).name, match.copy())
    return list(found.values())


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=400)
@given(st.data())
def test_any_text_is_played_or_refused(game, data):
    match = data.draw(st.sampled_from(moments(game))).copy()
    seat = match.to_move[0]
    kind = data.draw(st.sampled_from(match.game.table.moves))
    near = [str(arg) for move in match.moves(seat) for arg in move.args]
    word = st.sampled_from([*near, *WORDS, "dictate"]) | st.integers(0, 95)
    gaps = {k: word if isinstance(v, type) else st.sampled_from(v) for k, v in kind.gaps.items()}
    text = data.draw(st.fixed_dictionaries(gaps).map(kind.notation.format_map) | st.text())
    before = standing(match)
    try:
        match.play(seat, text)
    except IllegalMove as refusal:
        assert standing(match) == before
        assert not any(ord(char) < 32 for char in str(refusal))
    else:
        assert " ".join(text.lower().split()) in before[2][seat]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=200)
@given(st.data())
def test_a_damaged_save_opens_or_is_refused(game, data):
    saved = deepcopy(to_data(data.draw(st.sampled_from(moments(game)))))
    part = data.draw(st.sampled_from([saved, saved["state"], saved["state"]["pieces"]]))
    damage(data.draw, part, values | st.none())
    with suppress(TavoliereError):
        use(from_data(saved))


@settings(max_examples=400)
@given(st.data())
def test_a_damaged_scenario_runs_or_is_refused(tmp_path_factory, data):
    source = data.draw(st.sampled_from(sorted(ROOT.glob("plugins/*/scenarios/*.toml"))))
    table = tomllib.loads(source.read_text("utf-8"))
    damage(data.draw, table)
    path = tmp_path_factory.getbasetemp() / "damaged.toml"
    path.write_text(tomli_w.dumps(table), "utf-8")
    with suppress(TavoliereError):
        use(run_scenario(path).match)


@pytest.mark.parametrize("reader", [tavoliere.load, run_scenario, tavoliere.start])
@given(content=st.binary(max_size=30) | st.text('{}[]"=:,.a1\n\\', max_size=20).map(str.encode))
def test_rubbish_is_refused_with_the_files_name(reader, content, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / "rubbish.toml"
    path.write_bytes(content)
    with pytest.raises(BadFile, match=r"rubbish\.toml"):
        reader(path)


def changed(*route):
    *keys, last, value = route

    def change(text):
        data = inner = json.loads(text)
        for key in keys:
            inner = inner[key]
        inner[last] = value
        return json.dumps(data)

    return change


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: "", "It is empty"),
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: f"```json\n{text}```", "Line 1 is a Markdown fence"),
        (lambda text: "[]", "not a saved game"),
        (lambda text: "[" * 100_000, "nested more than 32 levels"),
        (lambda text: text + " " * 2**24, "limit of 16 MB"),
        (changed("format", 3), "format: It is in format 3, from a newer"),
        (changed("game", "chess"), 'game: No game called "chess" is installed'),
        (changed("players", "Anna"), "players: It must be a list"),
        (changed("options", "cards", "deck.csv"), "options.cards: It must be a list"),
        (
            changed("state", "pieces", "game", "citizens", [91]),
            "state.pieces.game.citizens: There is no 91",
        ),
        (changed("state", "round", "two"), "state.round: It must be a whole number"),
    ],
)
def test_a_bad_save_is_explained_and_left_alone(change, message, tmp_path):
    path = tmp_path / "game.json"
    played("alligators", 5, players=2).save(path)
    path.write_text(text := change(path.read_text()))
    with pytest.raises(BadFile, match=message) as error:
        tavoliere.load(path)
    assert str(error.value).startswith(f"{path}: ")
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a." * 400_000 + "a = 1", "nested more than 32"),
        ("a = " + "[" * 5000, "nested more than 32"),
        ("#" * 2**20 + "\n", "limit of 1 MB"),
        ('game =\u00a0"galaxy"', "Line 1 has a no-break space"),
        ('```toml\ngame = "galaxy"\n```', "Line 1 is a Markdown fence"),
        ('game = "chess"', 'game: No game called "chess"'),
        ('game = "alligators"\ndice = [7]', "dice: The d6 die cannot show 7"),
        ('game = "alligators"\ndraws = [5, 5]', "5 cannot be drawn"),
        (
            'game = "alligators"\nuntil = "turns"\nmoves = ["to 1"]',
            r'moves\[0\]: "to 1" is left over',
        ),
        ('game = "alligators"\n[position]\ncitizens = [12]', "position.citizens: Two pieces"),
        ('game = "alligators"\n"\\u001b[2J" = 1', r"\\x1b\[2J: There is no such key"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_scenario_is_explained(text, message, tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text(text)
    with pytest.raises(BadFile, match=message):
        run_scenario(path)


@pytest.mark.parametrize(
    "call",
    [
        lambda match: match.play(True, match.moves(1)[0]),
        lambda match: match.play([], "done"),
        lambda match: match.moves(0.0),
        lambda match: match.view("Anna"),
        lambda match: match.imagine(0, None),
        lambda match: match.suggest(0, "random", "x"),
        lambda match: match.rename(0, None),
        lambda match: match.save(None),
        lambda match: tavoliere.load(5),
        lambda match: tavoliere.start("galaxy", dice=["ship", 1.5]),
        lambda match: tavoliere.start("galaxy", seed=10**5000),
        lambda match: tavoliere.start("alligators", position={"steps": {5}}),
    ],
)
def test_an_argument_of_the_wrong_type_is_refused(call):
    with pytest.raises(TavoliereError):
        call(tavoliere.start("galaxy"))


def test_numpys_integers_are_whole_numbers(tmp_path):
    match = tavoliere.start("alligators", players=np.int64(2), seed=np.int64(3), dice=[np.int8(6)])
    match.play(np.int64(0), match.moves(np.int64(0))[0])
    match.save(tmp_path / "game.json")
    assert standing(tavoliere.load(tmp_path / "game.json")) == standing(match)


def test_a_save_does_not_replace_a_special_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(BadFile, match="not an ordinary file"):
        tavoliere.start("galaxy").save(pipe)
    assert pipe.is_fifo()


def test_a_huge_number_in_one_variant_hides_no_other(home, caplog):
    (home / "huge.toml").write_text(f'extends = "alligators"\n[options]\nspeeds = [0x{"f" * 4000}]')
    (home / "village.toml").write_text('extends = "village"\n[options]\nsides = 4')
    options = tavoliere.games()["village"].configure()
    assert (options.sides, options.rings) == (4, 3)
    assert "huge.toml: It holds a number that is absurdly long" in caplog.text
