"""The pages of games from outside, and the commands that build and serve them."""

import io
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from engine import small_games
from tavoliere import BadFile
from tavoliere.lab.check import check
from tavoliere.plugins.registry import find_game, registry
from tavoliere_cli import main
from tavoliere_cli.commands import docs
from tavoliere_site.contents import Contents
from tavoliere_site.generated import flow
from tavoliere_site.publishing import MANIFEST, publish

EXAMPLES = Path(__file__).parents[2] / "examples"
MAGPIE = Path(__file__).parents[1] / "authors/magpie"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Offer a copy of an example's game, and return it. Its folder is free to be spoilt."""

    def install(name):
        package = MAGPIE if name == "magpie" else EXAMPLES / name
        folder = shutil.copytree(package / f"tavoliere_{name}", tmp_path / name)
        spec = spec_from_file_location(f"stranger_{name}", folder / "__init__.py")
        module = module_from_spec(spec)
        monkeypatch.setitem(sys.modules, spec.name, module)
        spec.loader.exec_module(module)
        game = getattr(module, name.upper())
        for known in (registry().shipped_games(), registry().coded_games()):
            monkeypatch.setitem(known, name, game)
        return game

    monkeypatch.chdir(tmp_path)
    return install


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_bare_game_gets_english_pages_and_warnings(install, capsys):
    folder = install("magpie").rules.folder
    for part in ("pages", "scenarios", "lessons"):
        shutil.rmtree(folder / part)
    assert main(["docs", "build", "magpie"]) == 0
    warnings = capsys.readouterr().err
    assert re.findall(r"Warning: Magpie has no (\w+)", warnings) == ["pages", "examples", "Italian"]
    assert warnings.count("Warning") == 3
    for language in ("", "it"):
        rules = Path("site", language, "rules/magpie/rules.html").read_text()
        assert 'id="m2"' in rules
        assert "Take the trinket worth TRINKET" in rules
    assert "hop = 3" in Path("site/rules/magpie/reference.html").read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("scenarios/m2-hop.toml", "[32, 9]", "[33, 9]", "m2-hop.toml fails"),
        ("scenarios/m2-hop.toml", '"M3"', '"M7"', "m2-hop.toml cites the rule M7"),
        ("pages/en/rules.md", "### M3", "See M8.\n\n### M3", "cites the rule M8"),
        ("pages/en/rules.md", "### M3", "> [!SEE] M8\n\n### M3", "M2, cites the rule M8"),
        ("pages/en/rules.md", "### M3", "> [!TERM] nest\n\n### M3", "a term of M2"),
        ("pages/en/rules.md", "### M3", "### M4", "cites the rule M3"),
        ("pages/en/rules.md", "### M3", "![](scenario:lost)\n\n### M3", "scenario lost"),
        ("pages/en/rules.md", "### M3", "![](picture:lost)\n\n### M3", "picture lost"),
    ],
)
def test_a_page_that_disagrees_with_the_engine_fails_the_build(
    install, capsys, file, old, new, cause
):
    edit(install("magpie").rules.folder / file, old, new)
    assert main(["docs", "build", "magpie"]) == 1
    assert cause in capsys.readouterr().err
    assert not Path("site").exists()


@pytest.mark.parametrize("command", ["docs build magpie", "rules magpie"])
def test_a_faulty_template_is_named(install, capsys, command):
    edit(install("magpie").rules.folder / "pages/en/rules.md", "### M3", "{{ hopp }}\n\n### M3")
    assert main(command.split()) == 2
    assert "rules.md: It is not a valid template: 'hopp' is undefined" in capsys.readouterr().err


def test_any_other_page_is_published_with_its_files(install):
    game = install("magpie")
    pages = game.rules.folder / "pages"
    (pages / "en/notes.md").write_text("# Notes\n\nHop {{ hop }} (M2), `M9`.\n\n![A](a.svg)\n")
    (pages / "a.svg").write_text("<svg/>")
    contents = Contents([game])
    notes = contents.documents["rules/magpie/notes.md"]
    assert "Hop 3 ([M2](rules.md#m2)), `M9`." in notes.markdown
    assert list(contents.pictures.values()).count(b"<svg/>") == 2  # one for each language


def test_an_extension_marks_only_its_own_changes_in_every_language(install):
    contents = Contents([install("flood")])
    for language in ("", "it/"):
        rules = contents.documents[f"{language}rules/flood/rules.md"].markdown
        marked = re.findall(r'\{ #(\w+) \}\n\n!!! change "(\w+)"', rules)
        # Flood rewrites A9, and its own speeds change the figures in A19.
        assert marked == [("a9", "Changed"), ("a19", "Changed"), ("f1", "New"), ("f2", "New")]
        assert re.findall(r'\{ #(\w+) \}\n\n!!! change "In this game"', rules) == ["a5", "a6"]
        assert "{ #a24 }" in rules


def test_an_extension_never_teaches_the_rule_that_it_replaced(install):
    game = install("flood")
    edit(
        game.rules.folder / "pages/en/rules.md", "### A9", "### A7 A stroll\n\nTake two.\n\n### A9"
    )
    contents = Contents([game])
    learn, aid, glossary, questions = (
        re.sub("<[^>]*>", "", contents.store.filled(contents.documents[path].markdown))
        for path in (f"rules/flood/{name}.md" for name in ("learn", "aid", "glossary", "questions"))
    )
    rest, summaries = learn.split("## What differs from Alligators")
    assert re.findall(r"(?m)^    (\w+) \*\*", summaries) == ["A7", "A9", "A19", "F1", "F2"]
    assert re.search(
        r'kinds of step.\s+!!! change "In Flood"\s+A7 \*\*A stroll.\*\* Take two', rest
    )
    assert re.search(r'all walls.*\n.*\s+!!! change "In Flood"\s+A9 .*\n.*water', questions)
    assert "Alligators swim" in aid  # with no summary, the whole rule
    assert "exactly that many steps" not in aid
    assert "nor under water" in glossary
    assert "no citizen, character or alligator" not in glossary


def test_variant_files_get_all_their_pages_even_if_they_share_an_id(install):
    install("magpie")
    for hop in (4, 5):
        Path(f"{hop}.toml").write_text(f'id = "long"\nextends = "magpie"\noptions.hop = {hop}\n')
    contents = Contents([find_game(f"{hop}.toml") for hop in (4, 5)], named=True)
    for folder, hop in (("magpie", 3), ("long", 4), ("long-2", 5)):
        reference = contents.documents[f"rules/{folder}/reference.md"]
        assert f"hop = {hop}" in contents.store.filled(reference.markdown)


def test_a_missing_extra_says_how_to_install_it(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(docs, "find_spec", lambda name: None)
    assert main(["docs", "build", "--out", str(tmp_path)]) == 2
    error = capsys.readouterr().err
    assert sys.executable in error and "pip install" in error and "'tavoliere[docs]'" in error


@pytest.mark.parametrize("out", [".", "thesis.txt"])
def test_other_peoples_files_are_refused_and_kept(monkeypatch, tmp_path, capsys, out):
    monkeypatch.chdir(tmp_path)
    Path("thesis.txt").write_text("mine")
    assert main(["docs", "build", "--out", out]) == 2
    assert capsys.readouterr().err.startswith(out)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("thesis.txt", "mine")
    ]


def folder_of(path, *names):
    for name in names:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(path.name)
    return path


def test_a_second_build_replaces_only_what_the_first_wrote(tmp_path):
    out = tmp_path / "out"
    publish(folder_of(tmp_path / "old", "index.html", "gone/page.html"), out)
    folder_of(out, "CNAME")
    publish(folder_of(tmp_path / "new", "index.html"), out)
    assert {path.name for path in out.iterdir()} == {"index.html", "CNAME", MANIFEST}
    assert (out / "index.html").read_text() == "new"

    with pytest.raises(BadFile, match=r"CNAME.*in the way"):
        publish(folder_of(tmp_path / "newer", "index.html", "CNAME"), out)
    assert [(out / name).read_text() for name in ("index.html", "CNAME")] == ["new", "out"]


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["docs", "serve", "--port", str(port)]) == 2
    assert f"Port {port} cannot be used" in capsys.readouterr().err


def test_serve_shows_an_installed_game_and_follows_its_edits_until_ctrl_c(tmp_path):
    source = shutil.copytree(MAGPIE, tmp_path / "source")
    record = tmp_path / "magpie-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: magpie\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[tavoliere]\nmagpie = tavoliere_magpie\n")
    paths = os.pathsep.join([str(tmp_path), str(source)])
    with subprocess.Popen(
        [sys.executable, "-m", "tavoliere_cli", "docs", "serve", "magpie", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            read = partial(build_opener(ProxyHandler({})).open, f"{address}rules/magpie/rules.html")
            with read() as page:
                assert b"Taking less to get more" in page.read()
            for path in [*source.rglob("*.md"), *source.rglob("*.toml")]:
                path.write_text(path.read_text("utf-8").replace("Taking less", "Giving"), "utf-8")
            assert any("up to date" in line for line in server.stderr)
            with read() as page:
                assert b"Giving to get more" in page.read()
        finally:
            server.send_signal(signal.SIGINT)
        assert server.wait() == 0


def test_a_variant_of_several_has_all_their_rules_and_examples_and_no_games_between(install):
    install("flood")
    Path("mix.toml").write_text('extends = ["flood", "village", "sanctuaries"]')
    contents = Contents([find_game("mix.toml")])
    assert {path.split("/")[1] for path in contents.documents if path.startswith("rules/")} == {
        "alligators",
        "mix",
    }
    rules = contents.documents["rules/mix/rules.md"].markdown
    assert ">F2<" in rules and ">H3<" in rules
    examples = contents._evidence["mix"].examples.values()
    assert {example.scenario.game.id for example in examples} == {"flood", "sanctuaries"}


@pytest.mark.parametrize(
    ("game", "notes"),
    [
        (small_games.TRICKS, "in turn, in an order of its own, may be repeated"),
        (small_games.BIDDING, "in turn, round and round"),
        (small_games.WAGERS, "all at once, not always everybody, in secret"),
    ],
)
def test_the_flow_diagram_tells_each_kind_of_turn(game, notes):
    contents = Contents([game])
    assert notes in str(flow(contents._english[contents._evidence[game.id]]))


def test_a_game_brings_its_players_words(install):
    words = '[words]\ntrinket = ["bauble"]\n[rules]\nm2 = ["fly far"]\n'
    (install("magpie").rules.folder / "pages/en/search.toml").write_text(words)
    assert main(["docs", "build", "magpie"]) == 0
    index = Path("site/search/search_index.js").read_text()
    assert '"magpie":{"trinket":["bauble"]}' in index
    assert '"rule":"M2","cites":[],"words":"fly far"' in index


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ('[rules]\nM9 = ["fly"]', 1, "search.toml cites the rule M9"),
        ('[words]\ntrinket = ["shiny thing"]', 2, '"shiny thing" is not a single word'),
        ('[words]\ntrinket = "bauble"', 2, "words.trinket: It must be a list"),
    ],
)
def test_a_fault_in_players_words_is_named(install, capsys, words, status, cause):
    (install("magpie").rules.folder / "pages/en/search.toml").write_text(words)
    assert main(["docs", "build", "magpie"]) == status
    assert capsys.readouterr().err.count(cause) == 1


def test_a_strangers_lesson_is_proven_and_taught(install, monkeypatch, capsys):
    assert check(install("magpie"), games=1, only=["scenarios"]).failures == []
    monkeypatch.setattr(sys, "stdin", io.StringIO("take 9\ntake 30\ntake 2\n1\n1\n"))
    assert main(["learn", "magpie"]) == 0
    said = " ".join(capsys.readouterr().out.split())
    for words in ("another way. Take the 2.", "(M2)", "by 32 to 9", "Now for a real game"):
        assert words in said


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('["take 30"]', '["take 31"]', "steps[1].moves[0]"),
        ("[32, 9]", "[31, 9]", "expect.result.scores"),
        ('["M3"]', '["M9"]', "steps[2].rules: There is no rule"),
        ('rules = ["M2"]', 'spots = ["nest"]', "steps[0].spots"),
        ('do = "Take the 2."', 'doo = "Take the 2."', "steps[0].doo"),
        ('say = "The line', 'do = "The line', "steps[2].say"),
    ],
)
def test_a_faulty_lesson_fails_the_check_and_stops_the_build(install, capsys, old, new, cause):
    game = install("magpie")
    edit(game.rules.folder / "lessons/magpie.toml", old, new)
    (failure,) = check(game, games=1, only=["scenarios"]).failures
    assert cause in failure.message and "magpie.toml" in failure.message
    assert main(["docs", "build", "magpie"]) != 0
    assert cause in capsys.readouterr().err
