"""What a start screen is given, in any medium: unfinished games, and options by their meaning."""

import os

import attrs
import pytest

import tavoliere
from tavoliere import Options, option
from tavoliere.files.folder import fresh_path, remember, unfinished_games
from tavoliere.language import speaking
from tavoliere.session.setup import Setup

BUNDLED = [
    game for game in tavoliere.games().values() if game.options.__module__.startswith("tavoliere")
]


def fields(game, given=None):
    return list(Setup([game], given=given, reads_files=True).fields.values())


def saved(path, modified):
    tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=1).save(path)
    os.utime(path, (modified, modified))
    remember(path)


def test_games_that_are_alike_have_different_stamps(monkeypatch, tmp_path):
    monkeypatch.setenv("TAVOLIERE_HOME", str(tmp_path / "home"))
    noon = 1_500_000_000  # on the minute
    for modified in (noon + 60, noon + 7, noon + 7, noon + 5):
        saved(fresh_path("galaxy"), modified)
    saved(tmp_path / "evening.json", noon - 60)
    games = unfinished_games()
    assert [game.stamp.removeprefix(game.save.when) for game in games] == [
        "",
        ":07",
        ":07 (2)",
        ":05",
        "",
    ]
    assert {game.label for game in games} == {"Roll for the Galaxy, round 1"}
    assert [game.table for game in games] == [*["Anna, Ugo"] * 4, "Anna, Ugo (evening.json)"]


def test_options_are_shown_by_their_meaning_with_the_rare_ones_last():
    found = fields(tavoliere.games()["alligators"], {"jump": "straight"})
    named = {field.option.name: field for field in found}
    assert (named["jump"].label, named["jump"].shown) == ("A jump lands", "straight beyond")
    assert [named[name].shown for name in ("diagonals", "citizens", "blocked", "cards")] == [
        "no",
        "12",
        "none",
        "as usual",
    ]
    assert [field.rare for field in found] == sorted(field.rare for field in found)
    assert named["max_rounds"].rare and not named["citizens"].rare


def test_what_a_variant_has_set_is_not_folded_away():
    rare = {
        field.option.name: field.rare
        for field in fields(tavoliere.games()["roadworks"], {"sides": 8})
    }
    assert (rare["blocked"], rare["sides"], rare["speeds"]) == (False, False, True)


@pytest.mark.parametrize("game", BUNDLED, ids=lambda game: game.id)
def test_every_bundled_option_has_a_short_label_in_both_languages(game):
    assert all(option.label for option in game.declared_options.values())
    english = fields(game)
    with speaking("it"):
        for mine, other in zip(fields(game), english, strict=True):
            assert mine.label != other.label
            assert max(len(mine.label), len(other.label)) <= 27


def test_an_option_without_a_label_goes_by_its_name():
    @attrs.frozen(slots=False, kw_only=True)
    class Plain(Options):
        dry_rounds: int = option(1, "The rounds before the water rises.")

    first = fields(attrs.evolve(tavoliere.games()["galaxy"], options=Plain))[0]
    assert (first.label, first.rare) == ("Dry rounds", False)
