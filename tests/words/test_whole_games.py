"""Random games, read as text from every seat."""

import random
import re
import textwrap
from functools import cache

import pytest

import tavoliere
from tavoliere.display import Scene, Words
from tavoliere.language import LANGUAGES, speaking

TABLES = [("alligators", seats) for seats in (2, 4, 6)] + [("galaxy", seats) for seats in (2, 3, 5)]
# A gap that was not filled, or Python's own spelling of a value.
GAP = re.compile(r"[{}\[\]]|\?.|None|\('| [,.:]|  |\(\)")


@cache
def played(game, seats, seed):
    """A finished random game, and a scene from every fifth choice."""
    match, rng, scenes = tavoliere.start(game, players=seats, seed=seed), random.Random(seed), []
    while match.result is None:
        seat = rng.choice(match.to_move)
        if rng.random() < 0.2:
            scenes.append(Scene.of(match, seat))
        match.play(seat, rng.choice(match.moves(seat)))
    return match, Words.of(match.game, match.options), scenes


def is_silent(event):
    passes = event.kind == "move" and event.data["move"] == "done" and event.phase != "turns"
    return event.kind in ("phase", "turn") or passes


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_event_is_a_whole_sentence(game, seats, language):
    for seed in range(4):
        match, words, _scenes = played(game, seats, seed)
        for onlooker in (0, tavoliere.PUBLIC):
            for event in words.merged(match.events(onlooker)):
                with speaking(language):
                    text = words.event(event, ["Anna"] * seats)
                if is_silent(event):
                    assert text is None
                else:
                    assert text[0].isupper() and text.endswith("."), text
                    assert not GAP.search(text), text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_choice_has_a_question_distinct_moves_and_groups(game, seats, language):
    _match, words, scenes = played(game, seats, 0)
    with speaking(language):
        for scene in scenes:
            moves = [words.move(move, scene) for move in scene.moves]
            assert len(set(moves)) == len(moves)
            groups = words.groups(scene)
            listed = [move for group in groups for move, _ in group.moves]
            assert sorted(listed) == sorted(scene.moves)
            # The numbers count up, unless there are so many reassignments that they are merged.
            assert listed == list(scene.moves) or " = " in words.question(scene.prompt, scene)
            for group in groups:
                assert len({label for _move, label in group.moves}) == len(group.moves)
            for text in (words.question(scene.prompt, scene), *moves):
                assert not GAP.search(text), text


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_grouped_moves_fit_a_screen(game, seats):
    _match, words, scenes = played(game, seats, 0)
    for scene in scenes:
        rows = (
            f"{title}: " + "  ".join(f"99_{label}" for _move, label in moves)
            for title, moves in words.groups(scene)
        )
        assert sum(len(textwrap.wrap(row, 80)) for row in rows) <= 22


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_forced_move_is_said_to_be_forced(game, seats):
    match, words, _scenes = played(game, seats, 1)
    events = [event for event in match.events() if not is_silent(event)]
    forced = sum(event.kind == "move" and event.data["forced"] for event in events)
    told = [line for line in words.story(match.events(), match.names) if "(no choice)" in line.text]
    assert sum(len(line.event.data.get("run", "x")) for line in told) == forced > 0


def test_another_seat_never_reads_which_card_was_drawn():
    match, words, _scenes = played("alligators", 6, 0)
    draws = [
        line for line in words.story(match.events(0), match.names) if line.event.kind == "drew"
    ]
    others = [line for line in draws if line.event.seat != 0]
    assert others
    assert all(line.text == f"Player {line.event.seat + 1} draws a card." for line in others)


@pytest.mark.parametrize("seats", [2, 5])
def test_another_seat_never_reads_a_roll_an_assignment_or_a_scouted_tile(seats):
    match, words, _scenes = played("galaxy", seats, 0)
    names = [face.name for face in match.options.tile_set.faces.values()]
    others = [line for line in words.story(match.events(0), match.names) if line.event.seat]
    assert not [line for line in others if line.event.phase in ("roll", "assign")]
    hidden = [line.text for line in others if line.event.kind in ("drew", "placed")]
    assert hidden
    assert not [text for text in hidden if any(name in text for name in names)]
