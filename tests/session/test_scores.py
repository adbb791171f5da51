"""Running scores show no point that depends on another's secret."""

import attrs
import pytest

import tavoliere
from authors.auction import AUCTION, Hall
from tavoliere import PUBLIC
from tavoliere.display.scores import score_rows
from tavoliere.lab.check import check
from tavoliere.plugins.registry import coded_games
from tavoliere.session import Session
from tavoliere_cli import main


@attrs.define
class Hoard(Hall):
    def score(self):
        sheet = super().score()
        sheet.add("Cards held", [sum(player.hand) for player in self.players])
        for seat, player in enumerate(self.players):
            lowest = [1 if other == seat else None for other in range(self.seats)]
            sheet.add(f"Holds {min(player.hand, default=0)}", lowest)
        return sheet


HOARD = AUCTION.extend(id="hoard", title="Hoard", state=Hoard)


def dealt():
    match = tavoliere.start(HOARD, players=["Anna", "Ugo"], seed=1)
    return match, [player.hand for player in match.state.players]


def test_a_seat_sees_its_own_secret_points_and_the_public_nobody_s():
    match, (annas, ugos) = dealt()

    def rows(reader):
        sheet = Session(match).seat(reader).score_sheet()
        return {row.label: list(row.values) for row in score_rows(sheet, HOARD)}

    assert rows(0) == {
        "Points": [0, 0],
        "Cards held": [sum(annas), None],
        f"Holds {min(annas)}": [1, None],
        "Total, without secret points": [sum(annas) + 1, 0],
    }
    assert rows(PUBLIC)["Cards held"] == [None, None] and len(rows(PUBLIC)) == 3
    assert rows(None)["Total"] == [sum(annas) + 1, sum(ugos) + 1]
    assert check(HOARD, games=1, only=["scores"]).failures == []


@pytest.mark.parametrize(
    ("flags", "known"), [([], ()), (["--as", "Ugo"], (1,)), (["--all"], (0, 1))]
)
def test_the_score_command_keeps_secrets_too(tmp_path, monkeypatch, capsys, flags, known):
    monkeypatch.setitem(coded_games(), "hoard", HOARD)
    match, hands = dealt()
    match.save(path := tmp_path / "hoard.json")
    assert main(["score", str(path), "--json", *flags]) == 0
    expected = [sum(hand) + 1 if seat in known else 0 for seat, hand in enumerate(hands)]
    assert f'"scores": {expected}' in capsys.readouterr().out


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_the_bundled_games_have_no_secret_points(game):
    match = tavoliere.start(game, players=3, seed=2)
    while match.round < 5 and match.to_move:
        match.play(seat := match.to_move[0], match.suggest(seat, "random", match.length))
    for reader in (0, PUBLIC):
        sheet = match.score_sheet(reader)
        assert (sheet.lines, sheet.is_partial) == (match.score_sheet().lines, False)
