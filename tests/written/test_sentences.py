"""A file's rules as the rulebook and the log say them."""

import pytest

from tavoliere.language import speaking
from tavoliere.rules.rulebook import rulebook
from written.files import told, town, variant
from written.test_rules import STORM

THINGS = "[counters.breath]\neach = true\nstart = 2\n[terrain.flood]\ncells = [7]\n"


def said(text, number):
    game = variant(text)
    english = rulebook(game).rules[number].text
    with speaking("it"):
        return english, rulebook(game).rules[number].text


@pytest.mark.parametrize(
    ("rule", "english", "italian"),
    [
        (
            'change = "speed", by = 1, if = { round = { min = 5 } }',
            "From round 5 on, an alligator's speed goes up by 1.",
            "Dal round 5 in poi, la velocità di un alligatore aumenta di 1.",
        ),
        (
            'change = "sides", to = 8, if = { seat = 0 }',
            "For player 1, the number of sides on each die is 8.",
            "Per chi siede al posto 1, il numero di facce di ogni dado è 8.",
        ),
        (
            'change = "dice", by = 1, if = { trailing = true }',
            "If a player is last, the number of dice to roll goes up by 1 for that player.",
            "Se un giocatore è in coda, il numero di dadi da lanciare aumenta di 1 "
            "per quel giocatore.",
        ),
        (
            'change = "closed", to = true, if = { on = "flood" }',
            "Every cell of “Flood” is closed.",
            "Ogni casa di «Flood» è chiusa.",
        ),
        (
            'when = "wounded", do = [{ points = -1 }, { cards = 2 }]',
            "When a player is wounded, that player loses 1 point and draws 2 cards.",
            "Quando un giocatore viene ferito, perde 1 punto e pesca 2 carte.",
        ),
        (
            'when = "eaten", do = [{ points = -1 }]',
            "When a citizen in a player's convoy is eaten, that player loses 1 point.",
            "Quando viene mangiato un cittadino del convoglio di un giocatore, "
            "quel giocatore perde 1 punto.",
        ),
        (
            'when = "eaten", each = true, do = [{ points = -1 }]',
            "When a citizen is eaten, each player loses 1 point.",
            "Quando un cittadino viene mangiato, ogni giocatore perde 1 punto.",
        ),
        (
            'when = "round_end", if = { round = 8 }, do = [{ end = "nobody" }]',
            "As round 8 ends, the game ends, and nobody wins.",
            "Alla fine del round 8, la partita finisce, e non vince nessuno.",
        ),
        (
            'when = "rolled", ask = true, if = { breath = { min = 1 } }, '
            'do = [{ add = "breath", by = -1 }, { steps = 2 }]',
            "When a player has rolled, if that player has at least 1 “Breath”, they may use this "
            "rule. Whoever does so loses 1 “Breath” and gets 2 more steps.",
            "Quando un giocatore ha lanciato, se ha almeno 1 di «Breath», può usare questa "
            "regola. Chi lo fa perde 1 di «Breath» e ha 2 passi in più.",
        ),
    ],
    ids=range(9),
)
def test_a_rule_is_a_sentence_in_both_languages(rule, english, italian):
    assert said(f"rules = [{{ {rule} }}]\n{THINGS}", "V1") == (english, italian)


def test_a_card_speaks_of_its_holder():
    card = '{ title = "Nurse", rules = [{ when = "rescued", do = [{ points = 1 }] }] }'
    english, italian = said(f'[decks.roles]\nuse = "role"\ncards = [{card}]', "W1")
    assert english.endswith("When its holder rescues a citizen, that player gains 1 point.")
    assert italian.endswith("Quando chi ha questa carta salva un cittadino, guadagna 1 punto.")


def test_the_log_tells_each_thing_once():
    match = town(STORM, "yes", dice=[3], draws=["downpour"])
    story = told(match)
    assert story[:2] == ["Weather: “Downpour”.", "“Flood” moves 1 ray counter-clockwise."]
    assert story[-2:] == ["Anna rolls 3.", "Sprint: Anna loses 1 “Breath” and gets 2 more steps."]


def test_what_happens_to_everybody_is_one_sentence():
    text = 'rules = [{ title = "Wages", when = "round_start", each = true, do = [{ points = 2 }] }]'
    assert told(town(text))[0] == "Wages: each player gains 2 points."
