"""A rule's text, apart from its asides."""

import pytest

import tavoliere
from tavoliere.language import LANGUAGES, speaking
from tavoliere.plugins.registry import find_game
from tavoliere.rules.markdown import Asides, read_parts
from tavoliere.rules.rulebook import annotated


def test_asides_leave_the_text_and_its_rulings():
    _introduction, rule = read_parts(
        "### M2 Hop\nHop.\n\n> Ours.\n> [!Summary] Hop\n> once.\n>[!TERM] hop: A move.\n\n"
        "Then rest.\n\n> [!SEE] m1,M3 and M4.\n> [!NOTE] One.\n>\n> Two.\n\n> [!WARNING] Kept."
    )
    assert rule.text == "Hop.\n\nThen rest."
    assert rule.rulings == ("Ours.", "[!WARNING] Kept.")
    assert rule.asides == Asides(
        "Hop\nonce.", ("One.\n\nTwo.",), ("hop: A move.",), ("M1", "M3", "M4")
    )


def test_code_in_a_rule_holds_no_headings_rulings_or_asides():
    code = "```\n## Board\n\n### M9 Cells\n\n> hop 3\n\n\n> [!NOTE] Typed.\n```"
    _introduction, rule = read_parts(f"### M1 Hop\n\n{code}\n")
    assert (rule.heading, rule.text, rule.rulings, rule.asides) == ("M1 Hop", code, (), Asides())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_headings_and_quotes_need_no_blank_lines_round_them(line_end):
    lines = ["# Moth", "Fly.", "## Moves ##", "<br>", "### M1 Hop", "Hop.", "> Ours,", "too."]
    parts = read_parts(line_end.join(lines))
    assert [(part.heading, part.text, part.rulings) for part in parts] == [
        ("Moth", "Fly.", ()),
        ("Moves", "<br>", ()),
        ("M1 Hop", "Hop.", ("Ours,\ntoo.",)),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_bundled_rule_has_a_summary_and_a_text_free_of_asides(language):
    with speaking(language):
        for game in tavoliere.games():
            book, asides = annotated(find_game(game))
            for number, rule in book.rules.items():
                assert asides[number].summary, (game, number)
                text = rule.text + "".join(rule.rulings)
                assert "[!" not in text and "`" not in text, (game, number)
                assert ">" not in asides[number].summary, (game, number)
