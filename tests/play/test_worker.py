"""The page's Python, on CPython."""

import asyncio
import json

from tavoliere_web.worker.play import Play
from tavoliere_web.worker.shelf import Shelf

SHELF = {"galaxy": {"game": {"shipped": "galaxy"}, "examples": {}}}


def answers(message):
    """What is sent before the worker next waits."""
    sent = []

    async def talk():
        Play(sent.append, shelf=Shelf(SHELF)).receive(json.dumps(message))
        return {it["kind"]: it for it in map(json.loads, sent)}

    return asyncio.run(talk())


def test_a_quick_bot_has_moved_before_the_person_is_asked():
    sent = answers({"do": "start", "game": "galaxy", "players": ["Anna", "@smart"], "seed": "3"})
    assert [it["to_move"] for it in sent["table"]["players"]] == [True, False]


def test_a_long_seed_is_kept_whole_and_a_bad_one_is_refused():
    start = {"do": "start", "game": "galaxy", "players": 2}
    kept = answers(start | {"seed": "18446744073709551557"})["kept"]
    assert json.loads(kept["text"])["start"]["seed"] == 18446744073709551557
    assert "seed" in answers(start | {"seed": "three"})["refusal"]["text"]
    assert "example" in answers({"do": "example", "game": "galaxy", "name": "x"})["refusal"]["text"]
