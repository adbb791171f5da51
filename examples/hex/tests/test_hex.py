from tavoliere.lab.check import check


def test_the_game_keeps_the_engines_contract():
    assert check("hex", games=2).failures == []
