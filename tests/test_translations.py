"""Every text and page has its translation. `python tools/translations.py` lists the new texts."""

import errno
import os
import re
import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from tavoliere.language import LANGUAGES, set_language, speaking
from tavoliere.lists import all_of, one_of
from tavoliere.text import cause_of
from tavoliere_cli.language import _
from tavoliere_galaxy.terms import COLOURS
from tavoliere_galaxy.words.legend import dice_signs

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "tools/translations.py")))
texts, read = cache(tool.texts), cache(tool.read)

each_language = pytest.mark.parametrize("language", tool.TRANSLATED)
each_package = pytest.mark.parametrize("package", tool.PACKAGES, ids=lambda package: package.name)
PAGES = [page for package in tool.PACKAGES for page in sorted(package.glob("**/pages/en/*.md"))]


def ids(catalogue):
    return {tool.forms(message.id) for message in catalogue if message.id}


def placeholders(text):
    return set(re.findall(r"\{\w*[^{}\s]*\}|%\(\w+\)\w", text))


def rule_numbers(page):
    return re.findall(r"(?m)^### ([A-Z]+\d+) ", page.read_text("utf-8"))


@each_language
@each_package
def test_every_text_is_translated(package, language):
    catalogue = read(package, language)
    assert ids(texts(package)) - ids(catalogue) == set()
    assert tool.unfinished(catalogue) == []


@each_language
@each_package
def test_no_translation_is_stale(package, language):
    catalogue = read(package, language)
    assert ids(catalogue) - ids(texts(package)) == set()
    assert not catalogue.obsolete


@each_package
def test_a_singular_has_one_plural(package):
    assert tool.clashes(package) == []


@each_language
@each_package
def test_translations_keep_their_placeholders(package, language):
    differing = [
        (english, translated)
        for message in read(package, language)
        if message.id
        for english, translated in zip(
            tool.forms(message.id), tool.forms(message.string), strict=True
        )
        if translated and placeholders(english) != placeholders(translated)
    ]
    assert differing == []


@each_language
@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parents[2].name}/{page.name}")
def test_every_page_has_a_twin_with_the_same_rules(page, language):
    assert rule_numbers(page.parents[1] / language / page.name) == rule_numbers(page)


def test_an_update_keeps_translations_and_changes_nothing_the_second_time(tmp_path):
    (tmp_path / "game.py").write_text('_("Roll")\nngettext("{n} die", "{n} dice", n)\n')
    (tmp_path / "scenarios/edge").mkdir(parents=True)
    (tmp_path / "scenarios/shown.toml").write_text('title = "Shown"')
    (tmp_path / "scenarios/edge/hidden.toml").write_text('title = "Hidden"')
    (tmp_path / "locale").mkdir()
    file = tmp_path / "locale/it.po"
    file.write_text('msgid "Roll"\nmsgstr "Tira"\n\nmsgid "Gone by"\nmsgstr "Passato"\n')

    tool.main([str(tmp_path)])
    catalogue, first = tool.read(tmp_path, "it"), file.read_text()
    assert ids(catalogue) == {("Roll",), ("{n} die", "{n} dice"), ("Shown",)}
    assert tool.unfinished(catalogue) == ["{n} die", "Shown"]
    tool.main([str(tmp_path)])
    assert file.read_text() == first


def test_texts_inside_f_strings_are_found(tmp_path):
    source = """f"{error} {_('Try again.')} {ngettext('die', 'dice', n)} {_(name)}"\n"""
    (tmp_path / "game.py").write_text(source)
    assert ids(tool.texts(tmp_path)) == {("Try again.",), ("die", "dice")}


def test_a_common_refusal_by_the_system_is_told_in_italian():
    refusal, odd = OSError(errno.EACCES, os.strerror(errno.EACCES)), OSError(0, "Gremlins")
    assert cause_of(refusal) == "Permission denied"
    set_language("it")
    try:
        assert (cause_of(refusal), cause_of(odd)) == ("permesso negato", "Gremlins")
    finally:
        set_language("en")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Anna", "ad Anna"),
        ("anna", "ad anna"),
        ("Àlvaro", "ad Àlvaro"),
        ("Elena", "a Elena"),
        ("Ugo", "a Ugo"),
        ("@smart", "a @smart"),
        ("Leo a Ancona {x}", "a Leo a Ancona {x}"),
        ("", "a "),
    ],
)
def test_italian_puts_a_d_between_two_of_the_same_vowel(name, expected):
    with speaking("it"):
        template = _("Pass the keyboard to {name}, then press Enter. ")
    for text in (template.format(name=name), template.format_map({"name": name})):
        assert text.startswith(f"Passa la tastiera {expected},")


def test_an_italian_list_joins_with_ed_before_an_e():
    with speaking("it"):
        lists = [all_of(["Ugo", "Elena"]), all_of(["Ugo", "Anna"]), one_of(["Ugo", "Olga"])]
    assert lists == ["Ugo ed Elena", "Ugo e Anna", "Ugo o Olga"]
    assert all_of(["Ugo", "Elena"]) == "Ugo and Elena"


@each_package
def test_no_italian_article_depends_on_what_fills_a_gap(package):
    """It would be "all'8" but "alla 9", and "dello Zio" but "del Nonno"."""
    article = r"(?i)\b(lo|la|i|gli|un|una|(de|da|a|ne|su)(l|llo|lla|i|gli|lle)) \{"
    forms = (form for message in read(package, "it") for form in tool.forms(message.string))
    assert [form for form in forms if re.search(article, form)] == []


def test_a_die_has_the_same_sign_in_every_language():
    for language in LANGUAGES:
        with speaking(language):
            assert dice_signs(COLOURS) == "[H][M][C][N][R][G][A]"
