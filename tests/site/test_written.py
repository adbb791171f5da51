"""The pages of a variant that has rules in its file."""

import markdown

from tavoliere.plugins.registry import find_game
from tavoliere_site.aid import aid_page
from tavoliere_site.book import Book
from tavoliere_site.evidence import Evidence
from tavoliere_site.generated import reference_page
from tavoliere_site.rules_page import rule_heading
from tavoliere_site.store import Store

FILE = """
extends = "alligators"
[[rules]]
title = "<img src=x> [here](http://example.org) V99"
when = "round_end"
if = { round = 2 }
do = [{ end = "nobody" }]
"""


def test_its_pages_are_written_and_a_title_stays_text(tmp_path):
    (tmp_path / "mine.toml").write_text(FILE)
    game, store = find_game(tmp_path / "mine.toml"), Store()
    parent = Book(Evidence(game.parent, None), None, "alligators", store)
    book = Book(Evidence(game, parent.evidence), parent, "mine", store)
    assert book.evidence.folders == []
    assert reference_page(book).markdown
    assert "V1" in book.evidence.rules_by_phase["round_end"]
    source = f"{rule_heading(book.rulebook.rules['V1'])}\n\n{aid_page(book).markdown}"
    html = markdown.markdown(source, extensions=["md_in_html"])
    assert "As round 2 ends, the game ends, and nobody wins." in html
    assert "<img src=x" not in html
    assert 'href="http' not in html
