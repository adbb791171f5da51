import re

import pytest

from tavoliere.language import LANGUAGES, speaking
from tavoliere_galaxy.state.tiles import powers as p
from tavoliere_galaxy.state.tiles.bonuses import Bonus
from tavoliere_galaxy.state.tiles.tile_file import base_set
from tavoliere_galaxy.words.tiles import describe

FACES = base_set().faces


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_face_has_a_sentence_for_each_thing_printed_on_it(language):
    assert len(FACES) == 137
    for face in FACES.values():
        with speaking(language):
            full, terse, phases = describe(face)
        printed = len(face.effects) + len(face.powers) + bool(face.bonus)
        assert len(full) >= printed
        assert all(re.fullmatch(r"[A-Z][^{}]+\.", sentence) for sentence in full), full
        assert bool(terse) == bool(printed)
        assert bool(phases) == bool(face.powers or face.bonus)


def test_each_terse_part_fits_forty_columns():
    parts = [part for face in FACES.values() for part in describe(face).terse.split("; ")]
    assert max(map(len, parts)) <= 40


def test_a_built_tile_leaves_out_its_effects():
    assert describe(FACES["gem-world"]).full == ["When built: add a novelty die to your cup."]
    assert describe(FACES["gem-world"], built=True) == ([], "", ())


def test_phases_come_in_the_order_of_play():
    assert describe(FACES["system-diversification"]).phases == ("assign", "end")
    assert describe(FACES["mining-league"]).phases == ("produce", "end")


def made(kind, **values):
    return kind(tile="home-made", index=0, **values)


@pytest.mark.parametrize(
    ("thing", "english", "italian"),
    [
        (
            made(p.Reassign, count=3, dice=("home", "military"), from_="ship", to=("selected",)),
            "Reassign up to 3 home or military workers from Ship to your selected phase.",
            "Riassegna fino a 3 lavoratori Nativi o Militari verso la fase che hai scelto,"
            " lasciando Spedisci.",
        ),
        (
            made(p.Discount, stack="world", amount=2, worlds=("alien", "gray")),
            "Completing an alien world or a grey world takes 2 dice fewer.",
            "Per completare un Mondo Tecnologia Aliena o un Mondo grigio"
            " ti servono 2 dadi in meno.",
        ),
        (
            made(p.Keep, stack="development", dice=("home",), count=1),
            "When you complete a development, the home dice that paid for it go to your cup."
            " So does 1 other die.",
            "Quando completi uno Sviluppo, i dadi Nativi usati per pagare vanno nella tua Coppa."
            " Ci va anche 1 altro dado.",
        ),
        (
            made(p.TradeBonus, credits=1, chips=2, dice=("home",), worlds=("rare",)),
            "When you trade a home die from a rare world, gain $1 and 2 chips more.",
            "Quando Scambi un dado Nativo da un Mondo Elementi Rari, guadagni $1 e 2 PV in più.",
        ),
        (
            made(p.Rebate, stack="development", credits=1, worlds=("rare",)),
            "This power has no effect.",
            "Questo potere non ha alcun effetto.",
        ),
        (
            Bonus(count="worlds", color="gray", every=2, points=3),
            "At the end, score 3 points for every 2 grey worlds of yours, rounding up.",
            "A fine partita, ottieni 3 punti ogni 2 tuoi Mondi grigi, arrotondando per eccesso.",
        ),
    ],
)
def test_a_home_made_tile_is_described_truly(thing, english, italian):
    assert " ".join(thing.describe().full) == english
    with speaking("it"):
        assert " ".join(thing.describe().full) == italian
