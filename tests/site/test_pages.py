"""What the built site holds."""

import inspect
import re
from html import unescape
from urllib.parse import urldefrag

import pytest

import tavoliere
from tavoliere import hooks
from tavoliere_cli.app import command_line

RULES = {"alligators": [f"a{n}" for n in range(1, 25)], "galaxy": [f"g{n}" for n in range(1, 33)]}


def text(html):
    html = re.sub(r"</?(span|button)\b[^>]*>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def rule(html, anchor):
    """From a rule's heading to the next."""
    return re.search(rf'<h3 id="{anchor}">.*?(?=<h[23]|</article>)', html, re.DOTALL)[0]


def test_the_strict_build_passes(site):
    assert site.status == 0, site.messages


def test_every_link_and_picture_leads_somewhere_in_the_site(site):
    pages = {path: path.read_text("utf-8") for path in site.folder.rglob("*.html")}
    anchors = {path: set(re.findall(r'\sid="([^"]+)"', html)) for path, html in pages.items()}
    broken = set()
    for path, html in pages.items():
        for element, link in set(re.findall(r'<(\w+)[^<>]*?\s(?:href|src)="([^"]+)"', html)):
            if element == "a" and link.startswith("https://"):
                continue
            name, anchor = urldefrag(unescape(link))
            target = (path.parent / name).resolve() if name else path
            found = target.exists() and (not anchor or anchor in anchors[target])
            if link.startswith("/") or not found:
                broken.add((path.name, link))
    assert broken == set()


def test_every_page_of_the_rules_is_in_both_languages(site):
    english, italian = (
        {path.relative_to(folder) for path in folder.glob("*/*.html")}
        for folder in (site.folder / "rules", site.folder / "it/rules")
    )
    assert english == italian
    assert {path.parts[0] for path in english} == {*tavoliere.games(), "odd"}


@pytest.mark.parametrize("language", ["", "it/"])
@pytest.mark.parametrize("game", RULES)
def test_every_rule_has_its_anchor_and_an_example(site, game, language):
    html = site.read(f"{language}rules/{game}/rules.html")
    assert re.findall(r'<h3 id="([^"]+)"', html) == RULES[game]
    assert [number for number in RULES[game] if "example-" not in rule(html, number)] == []


def test_an_example_has_pictures_a_story_and_refusals_beside_a_marked_ruling(site):
    html = site.read("rules/alligators/rules.html")
    jump = rule(html, "a12")
    assert re.search(r'Our ruling .* jump = "straight"', text(jump))
    assert re.search("Before After .* jumps the citizen on 63 and lands on 64. A12", text(jump))
    assert re.search(r"Not allowed now Step to \d+\. .+ A10", text(rule(html, "a10")))


def test_a_variant_shows_what_differs_from_its_parent(site):
    overview = site.read("rules/village/index.html")
    assert "Longest alligator 4 12" in text(overview)
    assert 'id="a2"' in overview
    assert 'id="a12"' not in overview
    rules = site.read("rules/village/rules.html")
    assert re.search("Changed Turn over 7 cards .* Turn over 12 cards", text(rule(rules, "a2")))
    assert "Changed" not in rule(rules, "a12")
    assert site.read("rules/village/print-deck.html").count('id="card-') == 36
    shared = {path.stem for path in (site.folder / "rules/quiet-streets").iterdir()}
    assert shared == {"index", "learn", "rules", "glossary", "aid"}


def test_the_odds_are_those_of_the_dice(site):
    odds = text(site.read("rules/galaxy/dice.html"))
    assert "Home 33% 17% 17% 17% 17% –" in odds
    assert "Alien – 17% 17% 17% – 50%" in odds
    assert "Alien 50% 67% 67% 67% 50%" in odds


def test_a_tile_links_to_its_other_side_or_half(site):
    tiles = text(site.read("rules/galaxy/tiles.html"))
    assert tiles.count("Other side:") == 2 * 55
    assert tiles.count("Other half of the faction:") == 2 * 9


def test_every_hook_is_documented(site):
    specified = [value for value in vars(hooks).values() if hasattr(value, "tavoliere_spec")]
    specified = [value for value in specified if inspect.isfunction(value)]
    assert specified
    reference = site.read("reference.html")
    for hook in specified:
        assert hook.__doc__, hook.__name__
        assert f'id="tavoliere.hooks.{hook.__name__}"' in reference


def test_every_public_name_is_in_the_reference(site):
    documented = set(
        re.findall(r'id="tavoliere\.(?:bots\.|components\.)?(\w+)"', site.read("reference.html"))
    )
    assert set(tavoliere.__all__) - documented == {"hookimpl"}  # the hooks' section explains it


def test_every_command_is_in_the_manual(site):
    commands = text(site.read("commands.html"))
    assert [name for name in command_line().commands if f"tavoliere {name}" not in commands] == []
    assert "--out DIR" in commands
