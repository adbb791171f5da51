"""The site changes a page's prose, and leaves its code, links and headings alone."""

import re

import pytest

from tavoliere_site.markdown import parse, split_title, with_page_addresses

RULE_NUMBER = re.compile(r"\bM\d\b")


@pytest.mark.parametrize(
    "elsewhere",
    [
        "`M9`",
        "``a ` M9``",
        "`a\nM9`",
        "```\nM9\n\nM9\n```",
        "~~~\nM9\n~~~",
        "    M9",
        "## M9",
        "M9\n--",
        "[see [M9] there](a.md)",
        "[M9][there]\n\n[there]: M9.md",
        "![M9](M9.svg)",
        '<img alt="M9">',
        "<code>M9</code>",
        "<!-- M9 -->",
        "<https://example.org/M9>",
    ],
)
def test_what_is_not_prose_is_passed_over(elsewhere):
    source = parse(f"See M1.\n\n{elsewhere}\n\nSee M2.")
    assert [match[0] for match in source.find_in_prose(RULE_NUMBER)] == ["M1", "M2"]


@pytest.mark.parametrize(
    "markdown",
    [
        "*a* **M1**",
        "1 < 2, so M1, and 3 > 2",
        "A lone ` and M1",
        "- a\n    - M1",
        "> a\n> M1",
        "| a |\n| --- |\n| M1 |",
        '!!! note "Title"\n\n    M1',
        '??? note "Title"\n\n    M1',
        "<div markdown>\nM1\n</div>",
        "è 🎲 &amp; \\* a\r\nM1",
    ],
)
def test_prose_is_found_wherever_it_is_nested(markdown):
    (match,) = parse(markdown).find_in_prose(RULE_NUMBER)
    assert match[0] == "M1"


def test_only_links_get_new_addresses():
    markdown = "[a](learn.md#hop), `[b](learn.md)` and [c](https://example.org/learn.md)"
    assert with_page_addresses(markdown, "../moth/{}.md".format) == (
        "[a](../moth/learn.md#hop), `[b](learn.md)` and [c](https://example.org/learn.md)"
    )


def test_a_picture_counts_only_on_its_own_line_and_outside_code():
    source = parse("![A](a.svg)\n\nSee ![B](b.svg)\n\n```\n![C](c.svg)\n```")
    assert [(image.caption, image.address) for image in source.lone_images()] == [("A", "a.svg")]


def test_a_title_is_the_heading_that_opens_a_page():
    assert split_title("# Moth\nFly.") == ("# Moth", "\nFly.")
    assert split_title("```\n# Moth\n```") == ("", "```\n# Moth\n```")
