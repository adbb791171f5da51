"""The one model behind every start form, and the four forms that are drawn from it."""

import asyncio
import io
import json
import sys
import tomllib

import pytest

import tavoliere
from fullscreen.driving import sitting
from tavoliere.session.setup import Setup, SetupError
from tavoliere_cli import main
from tavoliere_web.table import setup as page_form
from tavoliere_web.worker.shelf import Shelf
from tavoliere_web.worker.workshop.workshop import Workshop

TYPED = {"blocked": "6-10, 20", "links": "16-64", "manholes": "1, 23"}
MEANT = {"blocked": (6, 7, 8, 9, 10, 20), "links": ((16, 64),), "manholes": (1, 23)}


def alligators(**texts):
    return Setup([tavoliere.games()["alligators"]], texts)


# Each form gives the options of the game that it has started, or else what it shows.


def line_mode(texts, monkeypatch, capsys, tmp_path):
    numbers = list(Setup([tavoliere.games()["alligators"]], reads_files=True).fields)
    lines = ["options"]
    for name, text in texts.items():
        lines += [str(numbers.index(name) + 1), text]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join([*lines, "", "2", ""])))
    save = tmp_path / "game.json"
    main(["play", "alligators", "--save", str(save)])
    return tavoliere.load(save).options if save.exists() else capsys.readouterr().out


def full_screen(texts, *_fixtures):
    async def fill_in():
        async with sitting(size=(120, 60)) as person:
            await person.press("enter")
            for name, text in texts.items():
                person.screen.query_one(f"#option-{name}").value = text
            await person.pilot.click("#begin")
            await person.pilot.pause()
            return person.match.options if person.at_table else person.sees

    return asyncio.run(fill_in())


def page(texts, *_fixtures):
    form = page_form.answer(page_form.Describe(game="alligators", options=texts))
    start = page_form.Start(game="alligators", options=texts, players=2)
    return form["problem"] or page_form.match_for(start).options


def workshop(texts, *_fixtures):
    sent = []
    shelf = Shelf({"alligators": {"game": {"shipped": "alligators"}, "examples": {}}})
    worker = Workshop(sent.append, shelf=shelf)
    worker.receive(json.dumps({"do": "restore", "draft": {"extends": ["alligators"]}}))
    for name, text in texts.items():
        worker.receive(json.dumps({"do": "set", "option": name, "text": text}))
    sheet = json.loads(sent[-2])
    if sheet["clash"]:
        return " ".join(sheet["clash"].values())
    values = tomllib.loads(sheet["file"]["text"])["options"]
    return tavoliere.games()["alligators"].configure(values)


@pytest.fixture(params=[line_mode, full_screen, page, workshop])
def form(request, monkeypatch, capsys, tmp_path):
    return lambda texts: request.param(texts, monkeypatch, capsys, tmp_path)


def test_every_form_takes_lists_ranges_and_links(form):
    options = form(TYPED)
    assert {name: getattr(options, name) for name in MEANT} == MEANT


def test_every_form_names_the_field_that_is_wrong(form):
    assert "Look again at “Blocked cells”. The range 10-6 runs" in form({"blocked": "10-6"})


@pytest.mark.parametrize("text", ["6, 7", "6 7", " 6;7, ", "6-7", "6 – 7", "[6, 7]"])
def test_a_list_can_be_spelt_in_many_ways(text):
    assert alligators(blocked=text).options.blocked == (6, 7)


@pytest.mark.parametrize("text", ["16-64, 3-20", "16 - 64 3-20", "[[16, 64], [3, 20]]"])
def test_a_dash_joins_a_pair_where_the_option_takes_pairs(text):
    assert alligators(links=text).values == {"links": [[16, 64], [3, 20]]}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("blocked", "6, seven"),
        ("blocked", "6-"),
        ("blocked", "1-2-3"),
        ("blocked", "1-999999999999"),
        ("blocked", "9" * 5000),
        ("blocked", "999"),
        ("links", "16, 64"),
        ("citizens", "many"),
        ("jump", "sideways"),
    ],
    ids=lambda value: value[:16],
)
def test_a_wrong_text_stays_in_its_field_and_the_rest_of_the_form_works(name, text):
    setup = alligators(rays="20", **{name: text})
    with pytest.raises(SetupError) as refused:
        setup.check()
    assert name in refused.value.at_fault
    assert (setup.fields[name].text, setup.options.rays) == (text, 20)
    assert setup.player_counts == alligators(rays="20").player_counts


@pytest.mark.parametrize("game", ["alligators", "roadworks", "galaxy"])
def test_typing_back_what_a_field_shows_changes_nothing(game):
    setup = Setup([tavoliere.games()[game]])
    for name, field in setup.fields.items():
        assert setup.changed(name, field.text).texts == {}


def test_player_counts_follow_the_house_rules():
    games = tavoliere.games()
    counts = Setup([games["alligators"], games["partners"]]).player_counts
    assert 4 in counts and 3 not in counts
