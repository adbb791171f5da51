"""The page's Python, on CPython."""

import asyncio
import json
from base64 import b64encode

import tavoliere
from tavoliere.files.saves import to_data
from tavoliere_web.worker.play import Play
from tavoliere_web.worker.shelf import Shelf

SHELF = {"galaxy": {"game": {"shipped": "galaxy"}, "examples": {}}}


def answers(*messages):
    """What is sent before the worker next waits."""
    sent = []

    async def talk():
        worker = Play(sent.append, shelf=Shelf(SHELF))
        for message in messages:
            worker.receive(json.dumps(message))
        return {answer["kind"]: answer for answer in map(json.loads, sent)}

    return asyncio.run(talk())


def test_a_quick_bot_has_moved_before_the_person_is_asked():
    sent = answers({"do": "start", "game": "galaxy", "players": ["Anna", "@smart"], "seed": "3"})
    assert [player["to_move"] for player in sent["table"]["players"]] == [True, False]


def test_the_bots_wait_while_the_page_watches_another_tab():
    match = tavoliere.start("galaxy", players=["Anna", "@smart"], seed=3)
    contents = b64encode(json.dumps(to_data(match)).encode()).decode()
    load = {"do": "load", "name": "galaxy.json", "contents": contents, "watching": True}
    for messages, is_bot_to_move in [([load], True), ([load, {"do": "wake"}], False)]:
        players = answers(*messages)["table"]["players"]
        assert [player["to_move"] for player in players] == [True, is_bot_to_move]


def test_a_long_seed_is_kept_whole_and_a_bad_one_is_refused():
    start = {"do": "start", "game": "galaxy", "players": 2}
    kept = answers(start | {"seed": "18446744073709551557"})["kept"]
    assert json.loads(kept["text"])["start"]["seed"] == 18446744073709551557
    assert "seed" in answers(start | {"seed": "three"})["refusal"]["text"]
    assert "example" in answers({"do": "example", "game": "galaxy", "name": "x"})["refusal"]["text"]
