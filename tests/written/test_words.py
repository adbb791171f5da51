"""A file's titles as text, and its mistakes as messages."""

import pytest

import tavoliere
from tavoliere import BadFile
from tavoliere.rules.rulebook import rulebook
from written.files import variant
from written.test_rules import rule


def test_titles_stay_text():
    title = "<b>*{player}* [x](y) {{ 1/0 }}"
    text = f'[decks.d]\nuse = "event"\ncards = [{{ title = "{title}" }}]\n'
    text += rule(title=f'"{title}"', when='"turn_start"', ask="true", do="[{ points = 1 }]")
    match = tavoliere.start(variant(text))
    words = tavoliere.display.Words.of(match.game)
    assert words.question(match.prompt(0), None).startswith(f"Use “{title}")
    assert not set("<*[{") & set(rulebook(match.game).rules["W1"].text.partition("**")[2][:-22])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            rule(title='"Ouch"', when='"wonded"', do="[{ points = 1 }]"),
            r'rules\[0\].when: In V1 "Ouch": There is no moment "wonded". Did you mean "wounded"',
        ),
        (rule(change='"sped"', by=1), 'no quantity "sped". Did you mean "speed"'),
        (rule(when='"rolled"', do="[{ pionts = 1 }]"), 'no effect "pionts". Did you mean "points"'),
        (rule(when='"rolled"', if_="{ rond = 1 }", do="[{ points = 1 }]"), 'Did you mean "round"'),
        (
            rule(when='"wounded"', if_="{ roll = 6 }", do="[{ points = 1 }]"),
            '"wounded" has no fact "roll". That is known only at "rolled" or "steps"',
        ),
        (
            rule(when='"round_end"', do="[{ points = 1 }]"),
            'needs a player, and "round_end" has none. Add each = true',
        ),
        (rule(change='"speed"', by=1, if_="{ seat = 0 }"), '"seat" needs a player'),
        (rule(change='"speed"', by='"d6"'), "A change cannot roll dice"),
        (rule(change='"speed"', by=1, to=2), "either by or to"),
        (rule(change='"closed"', by=1), "to = true"),
        (rule(change='"speed"', by=1, ask="true"), "goes with when"),
        (rule(title='"Idle"'), "either change"),
        (rule(when='"wounded"', do="[{ reroll = true }]"), 'only at "rolled"'),
        (rule(when='"rolled"', each="true", do="[{ steps = 1 }]"), "Leave out each"),
        (
            '[decks.d]\nuse = "event"\ncards = ['
            + "".join(f'{{ title = "{number}", copies = 100 }}, ' for number in range(21))
            + "]",
            "at most 2000 cards",
        ),
        (rule(when='"rolled"', do="[{ points = 1, steps = 1 }]"), "a table of its own"),
        (rule(when='"rolled"', do='[{ add = "fury" }]'), 'no counter "fury"'),
        (rule(when='"rolled"', do='[{ points = "99d6" }]'), "1 to 20 dice"),
        (rule(when='"rolled"', do="[{ cards = 21 }]"), "from 0 to 20"),
        (rule(when='"rolled"', do='[{ end = "me" }]'), "points, nobody, everybody, player"),
        (rule(change='"speed"', by=1, if_="{ round = { min = 3, max = 2 } }"), "more than its max"),
        ('[rules]\nchange = "speed"', "double brackets"),
        ("[counters.round]", "has a fact of this name"),
        ('[counters."a b"]', "one word"),
        ("[counters.x]\nstart = 5\nmax = 3", "from -1000000 to 3"),
        ("[terrain.bog]\ncells = [91]", "no cell 91"),
        ('[terrain.bog]\nsymbol = "~~"', "one character"),
        ('[decks.d]\nuse = "events"\ncards = []', 'Did you mean "event"'),
        ('[decks.d]\nuse = "role"\ncards = [{ title = "A" }, { title = "a!" }]', "give copies"),
        ("teams = [[0, 1], [1]]", "in a team already"),
        ("teams = 2", "under \\[options\\]"),
        (rule(change='"speed"', by=1) * 501, "at most 500"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_and_what_would_be_right(text, message):
    with pytest.raises(BadFile, match=f"(?s)mine.toml: .*{message}"):
        variant(text, name="mine")


def test_a_game_with_no_board_has_no_terrain():
    with pytest.raises(BadFile, match="no board"):
        variant("[terrain.bog]", extends="galaxy")


def test_a_secret_score_may_not_steer_a_rule(install):
    from components.parlour import PARLOUR

    install(PARLOUR)
    text = rule(when='"turn_end"', if_="{ leading = true }", do="[{ points = -1 }]")
    with pytest.raises(BadFile, match="can depend on a secret"):
        variant(text, extends="parlour")
    assert variant(text).written_rules


def test_only_a_game_that_allows_it_has_extra_turns(install):
    from engine.small_games import TRICKS

    install(TRICKS)
    with pytest.raises(BadFile, match='no effect "extra_turn"'):
        variant(rule(when='"turn_end"', do="[{ extra_turn = true }]"), extends=TRICKS.id)


def test_a_player_is_shown_their_own_die_and_set():
    from tavoliere.display import Scene
    from tavoliere_alligators.layout import hand_tray, roll_tray

    text = rule(change='"sides"', to=8) + rule(change='"set_size"', to=4)
    position = {"players": [{"hand": [1, 6]}, {}], "citizens": [13]}
    match = tavoliere.start(variant(text), position=position, options={"citizens": 1}, referee=True)
    words = tavoliere.display.Words.of(match.game)
    question = words.question(match.luck.prompt, Scene.of(match, 0))
    assert question == "Roll a die with 8 sides, for steps."
    match = tavoliere.start(match.game, position=position, dice=[8])
    scene = Scene.of(match, 0)
    assert "2/4" in hand_tray(scene, match.options, 0).text
    assert roll_tray(scene, match.options).pieces[0].glyph.text == "[8]"
