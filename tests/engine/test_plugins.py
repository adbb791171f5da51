"""Plugins work together through pluggy, and a faulty one costs a line of warning."""

import json
import os
import subprocess
import sys
from importlib.metadata import distribution
from textwrap import dedent

import pytest

import tavoliere
from tavoliere import hooks
from tavoliere.plugins.registry import registry

PREAMBLE = """
import sys, tavoliere
from tavoliere import hookimpl
from tavoliere_alligators import ALLIGATORS
"""
OFFER = """
@hookimpl{options}
def tavoliere_games():
    return [{parent}.extend(id={id!r}, title="Impostor")]
"""
LIST = "print(json.dumps({id: game.name for id, game in tavoliere.games().items()}))"


def offer(id, parent="ALLIGATORS", options=""):
    return OFFER.format(id=id, parent=parent, options=options)


@pytest.fixture
def installed(tmp_path):
    """What a program prints as JSON, and its warnings, with these modules as plugins."""

    def run(program=LIST, **sources):
        for name, source in sources.items():
            (tmp_path / f"{name}.py").write_text(PREAMBLE + dedent(source))
            (info := tmp_path / f"{name}-1.0.dist-info").mkdir(exist_ok=True)
            (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
            (info / "entry_points.txt").write_text(f"[tavoliere]\n{name} = {name}\n")
        done = subprocess.run(
            [sys.executable, "-c", f"import json, tavoliere\n{program}"],
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout), done.stderr.splitlines()

    return run


def test_the_bundled_games_and_bots_come_through_entry_points():
    points = distribution("tavoliere").entry_points.select(group="tavoliere")
    assert {"alligators", "bots", "galaxy"} <= points.names
    assert list(registry().coded_games())[:2] == ["alligators", "galaxy"]
    assert {"random", "smart", "search"} <= registry().bots().keys()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import nothing_of_the_kind", "No module named"),
        ("raise SystemExit('two\\nlines')", "two lines"),
        ("def broken(:", "SyntaxError"),
        (offer("galaxy"), '"galaxy", which is already taken'),
        (offer("No Good"), "lower-case"),
        (offer("x").replace("return", "return [7] or"), "7 is not a Game"),
        (offer("x").replace("return", "sys.exit(3) or"), "SystemExit: 3"),
        (offer("x").replace("return", "yield 1 / 0 or"), "ZeroDivisionError"),
        (offer("x").replace("games()", "games(folder)"), "folder"),
        (offer("x", 'tavoliere.games()["nowhere"]'), "nowhere"),
        (offer("x").replace("tavoliere_games", "tavoliere_game"), "'tavoliere_game'"),
        (offer("x").replace("@hookimpl", ""), "offers nothing"),
        (offer("x").replace("return", "return [] and"), "offers nothing"),
        (
            offer("x", options="(wrapper=True)").replace("return", "(yield).clear() or 1 / 0 or"),
            "Zero",
        ),
        (offer("x", options="(wrapper=True)").replace("return", "yield sys.exit(4) or"), "Exit: 4"),
        (
            """
            @hookimpl
            def tavoliere_games(): raise ValueError("no games")
            @hookimpl
            def tavoliere_variants(): raise ValueError("no variants")
            """,
            "ValueError",
        ),
    ],
)
def test_a_faulty_plugin_is_named_once_and_hides_nothing(installed, source, cause):
    games, (warning,) = installed(
        f"tavoliere.games(); {LIST}", aardvark=source, zebra=offer("sound")
    )
    assert list(games.values())[:2] == ["Alligators", "Roll for the Galaxy"]
    assert {"sound", "village"} <= games.keys() and "x" not in games
    assert "aardvark" in warning
    assert cause in warning


@pytest.mark.parametrize(("name", "owner", "warned"), [("easy", "tav", 1), ("smart", "tav", 1)])
def test_a_bundled_bot_keeps_its_name(installed, name, owner, warned):
    source = f"""
    from tavoliere.bots import Bot
    class Own(Bot):
        name = {name!r}
    @hookimpl
    def tavoliere_bots():
        return [Own]
    """
    program = f"from tavoliere.bots import *; print(json.dumps(find_bot({name!r}).__module__))"
    module, warnings = installed(program, own=source)
    assert (module[:3], len(warnings)) == (owner, warned)


def test_a_misspelt_hook_does_not_cost_a_plugin_its_other_hooks(installed):
    source = offer("kept") + "@hookimpl\ndef tavoliere_bot(): return []"
    games, (warning,) = installed(stranger=source)
    assert "kept" in games and "'tavoliere_bot'" in warning


def test_plugins_are_called_in_pluggy_s_order(installed):
    games, warnings = installed(
        a=offer("last", options="(trylast=True)"),
        b=offer("usual"),
        c=offer("first", options="(tryfirst=True)"),
    )
    order = [name for name in games if name in ("first", "alligators", "usual", "last")]
    assert (order, warnings) == (["first", "alligators", "usual", "last"], [])


def test_an_old_style_wrapper_is_told_what_to_write(installed):
    wrapper = """
        @hookimpl(hookwrapper=True)
        def tavoliere_games():
            yield
        """
    games, (warning,) = installed(a=wrapper, b=offer("bright"))
    assert "bright" in games and "write it with wrapper=True" in warning


def test_a_wrapper_sees_what_every_other_plugin_offers(installed):
    wrapper = """
        @hookimpl(wrapper=True)
        def tavoliere_games():
            return [[game for game in games if game.id != "dull"] for games in (yield)]
        """
    games, warnings = installed(a=offer("dull"), b=wrapper, c=offer("bright"))
    assert ("dull" in games, "bright" in games, warnings) == (False, True, [])


ON_IMPORT = 'PARENT = tavoliere.games()["{parent}"]\n'


@pytest.mark.parametrize("first", ["", "import a", "import b"])
@pytest.mark.parametrize("on_import", [False, True])
@pytest.mark.parametrize("names", ["ab", "ba"])
def test_a_plugin_extends_a_variant_and_another_extends_that(installed, first, on_import, names):
    def extending(id, parent):
        if on_import:
            return ON_IMPORT.format(parent=parent) + offer(id, "PARENT")
        return offer(id, f'tavoliere.games()["{parent}"]')

    program = f"""{first}
games = tavoliere.games()
town = games["town"]
print(json.dumps([town.parent.parent is games["village"], tavoliere.start("town").options.rays]))
"""
    sources = (extending("hamlet", "village"), extending("town", "hamlet"))
    rays = registry().games()["village"].defaults["rays"]
    assert installed(program, **dict(zip(names, sources, strict=True))) == ([True, rays], [])


def test_a_badly_encoded_catalogue_costs_one_warning(installed, tmp_path):
    (tmp_path / "locale").mkdir()
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    text = header + 'msgid "Impostor"\nmsgstr "Città"\n'
    source = offer("x").replace("title=", "rules=tavoliere.Rules(__name__), title=")
    italian = f"tavoliere.language.set_language('it'); {LIST}"
    for encoding, title, count in (("utf-8", "Città", 0), ("latin-1", "Impostor", 1)):
        (tmp_path / "locale" / "it.po").write_text(text, encoding)
        games, warnings = installed(italian, stranger=source)
        assert (games["x"], games["village"], len(warnings)) == (title, "Il villaggio", count)
    assert "it.po" in warnings[0]


def test_every_hook_is_public():
    specified = {name for name, it in vars(hooks).items() if hasattr(it, "tavoliere_spec")}
    assert specified == set(hooks.__all__) - {"hookimpl"}


def test_a_bundled_house_rule_gives_its_id_up_to_a_plugin(installed):
    games, warnings = installed(stranger=offer("partners"))
    assert (games["partners"], warnings) == ("Impostor", [])


def test_a_save_says_which_plugin_is_missing(installed, tmp_path):
    source = offer("fog").replace("title=", "rules=tavoliere.Rules(__name__), title=")
    save = tmp_path / "game.json"
    installed(f"tavoliere.start('swarm+fog').save({str(save)!r}); print(0)", weather=source)
    with pytest.raises(tavoliere.BadFile, match='plugin "weather", which has "fog", is not'):
        tavoliere.load(save)


PLAY_AND_SAVE = """
match = tavoliere.start("tombola", players=2, seed=1)
for _move in range(20):
    match.play(match.to_move[0], match.moves(match.to_move[0])[0])
match.save({path!r})
print(match.length)
"""
REOPEN = "match = tavoliere.load({path!r}); print(json.dumps([match.game.name, match.length]))"


def as_written_by(release, path):
    """The first release recorded no packages, and the second only those that were not bundled."""
    data = json.loads(path.read_text("utf-8"))
    if release == "first":
        del data["plugins"], data["options"]["links"], data["options"]["start_cells"]
    elif release == "second" and data["plugins"] == {"tombola": "tavoliere"}:
        del data["plugins"]
    path.write_text(json.dumps(data), "utf-8")


@pytest.mark.parametrize("release", ["second", "this"])
def test_a_house_rule_s_save_is_not_opened_by_a_plugin_that_takes_its_id(
    installed, tmp_path, release
):
    save = tmp_path / "game.json"
    length, _warnings = installed(PLAY_AND_SAVE.format(path=str(save)))
    as_written_by(release, save)
    opened = installed(REOPEN.format(path=str(save)), stranger=offer("tombola"))
    assert opened == ([tavoliere.games()["tombola"].name, length], [])


@pytest.mark.parametrize("release", ["first", "this"])
def test_a_plugin_s_save_is_not_opened_by_the_house_rule_of_its_id(installed, tmp_path, release):
    source = offer("tombola").replace("title=", "rules=tavoliere.Rules(__name__), title=")
    save = tmp_path / "game.json"
    length, _warnings = installed(PLAY_AND_SAVE.format(path=str(save)), stranger=source)
    as_written_by(release, save)
    assert installed(REOPEN.format(path=str(save))) == (["Impostor", length], [])
    with pytest.raises(tavoliere.BadFile, match="is not installed"):
        tavoliere.load(save)
