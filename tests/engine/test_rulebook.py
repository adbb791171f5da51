"""A rule's text, apart from its asides."""

import pytest

import tavoliere
from tavoliere.language import LANGUAGES, speaking
from tavoliere.plugins.registry import find_game
from tavoliere.rules.rulebook import Asides, annotated, without_asides


def test_asides_leave_the_text_and_its_rulings():
    text, asides = without_asides(
        "Hop.\n\n> Ours.\n> [!Summary] Hop\n> once.\n>[!TERM] hop: A move.\n\n"
        "Then rest.\n\n> [!SEE] m1,M3 and M4.\n> [!NOTE] One.\n>\n> Two.\n\n> [!WARNING] Kept."
    )
    assert text == "Hop.\n\n> Ours.\n\nThen rest.\n\n> [!WARNING] Kept."
    assert asides == Asides("Hop\nonce.", ("One.\n\nTwo.",), ("hop: A move.",), ("M1", "M3", "M4"))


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
