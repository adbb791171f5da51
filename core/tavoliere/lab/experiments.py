"""Two experiments beside a simulation's one row: gifts to a seat, and the bots' ladder."""

from collections.abc import Sequence
from itertools import pairwise

from ..errors import BadData, TavoliereError
from ..language import _
from ..text import did_you_mean, quoted
from .figures import GiftEffect, Rung
from .intervals import FEWEST_GAMES, RISK, Estimate, mean, rate, within
from .setups import Setup
from .totals import UNIT, Contrast, ContrastTotals, RowTotals, Totals

EVERY_GIFT = "all"
LADDER = ("@random", "@easy", "@smart", "@search")
_OF_HOLDER = ("holder_wins", "holder_score")


class Experiments:
    """The setups and contrasts that they add, after the run's own first `rows` and `contrasts`."""

    def __init__(
        self, usual: Setup, give: Sequence[str], skill: bool, rows: int, contrasts: int
    ) -> None:
        self.setups: list[Setup] = []
        self.contrasts: list[Contrast] = []
        self._usual = usual
        self._first_row = rows
        self._first_contrast = contrasts
        # Where each gift's and each rung's totals are: a row, and a contrast if it has one.
        self._gifts: dict[str, tuple[int, int]] = {}
        self._rungs: dict[tuple[str, str], tuple[int, int | None]] = {}
        for name in _gift_names(usual, give):
            row = self._add(usual.changed(gift=name))
            self._gifts[name] = row, self._compare(row, baseline=0)
        if skill and self._rivals():
            self._add_duels()
        elif skill:
            self._add_tables_of_one_bot()

    def _add(self, setup: Setup) -> int:
        self.setups.append(setup)
        return self._first_row + len(self.setups) - 1

    def _compare(self, row: int, baseline: int) -> int:
        self.contrasts.append(Contrast((row,), (baseline,), "", ""))
        return self._first_contrast + len(self.contrasts) - 1

    def _rivals(self) -> int:
        """How many sides the first has against it."""
        return len(self._usual.lineup.sides or self._usual.players) - 1

    def _first_side(self) -> tuple[int, ...]:
        ranked = self._usual.lineup.ranked
        is_even = not self._usual.lineup.unranked and len(set(map(len, ranked))) == 1
        return ranked[0] if is_even else (0,)

    def _add_duels(self) -> None:
        """The stronger bot has one side, and the weaker all the others."""
        seats = range(len(self._usual.players))
        for weaker, stronger in pairwise(LADDER):
            players = [stronger if seat in self._first_side() else weaker for seat in seats]
            self._rungs[weaker, stronger] = self._add(self._usual.changed(players=players)), None

    def _add_tables_of_one_bot(self) -> None:
        """With nobody to beat, each bot plays the same seeds by itself."""
        seats = len(self._usual.players)
        rows = {bot: self._add(self._usual.changed(players=[bot] * seats)) for bot in LADDER}
        for weaker, stronger in pairwise(LADDER):
            contrast = self._compare(rows[stronger], rows[weaker])
            self._rungs[weaker, stronger] = rows[stronger], contrast

    def gifts(self, totals: Totals) -> list[GiftEffect]:
        """The most valuable first."""
        effects = []
        for name, (row, contrast) in self._gifts.items():
            compared = totals.contrasts[contrast]
            wins = _change(compared, "holder_wins")
            strict = [_change(compared, key, RISK / (2 * len(self._gifts))) for key in _OF_HOLDER]
            games = compared.differences.games
            effects.append(
                GiftEffect(
                    name=name,
                    title=self._usual.gifts[name].title,
                    wins=wins and within(wins, least=-1, most=1),
                    score=_change(compared, "holder_score"),
                    significant=games >= FEWEST_GAMES and any(map(_is_clear, strict)),
                    games=games,
                    error=_first_error(totals.rows[row]),
                )
            )
        return sorted(effects, key=_worth, reverse=True)

    def skill(self, totals: Totals) -> list[Rung]:
        rungs = []
        risk = RISK / (len(LADDER) - 1)
        for (weaker, stronger), (row, contrast) in self._rungs.items():
            sums = totals.rows[row].sums
            won = sums.totals["bot_wins", stronger] / UNIT
            if contrast is None:
                decided = round(won + sums.totals["bot_wins", weaker] / UNIT)
                fair = len(self._first_side()) / len(self._usual.players)
                wins = rate(min(won, decided), decided) if decided else None
                is_clear = bool(wins) and rate(min(won, decided), decided, risk).low > fair
                score = None
            else:
                compared = totals.contrasts[contrast]
                wins = rate(won, sums.games) if sums.games else None
                score = _change(compared, "score")
                gain = _change(compared, "score", risk / 2)
                losses = _change(compared, "nobody_wins", risk / 2)
                is_clear = bool(gain and losses and (gain.low > 0 or losses.high < 0))
                fair = None
            rungs.append(
                Rung(
                    stronger=stronger,
                    weaker=weaker,
                    wins=wins,
                    fair=fair,
                    score=score,
                    significant=is_clear and sums.games >= FEWEST_GAMES,
                    error=_first_error(totals.rows[row]),
                )
            )
        return rungs


def _gift_names(usual: Setup, give: Sequence[str]) -> list[str]:
    if isinstance(give, str):
        give = [give]
    if not give:
        return []
    if usual.scenario:
        raise TavoliereError(_("A gift comes with set-up, so it cannot be given in a scenario."))
    if not usual.gifts:
        message = _("{game} has no tile, role or card that a player could hold from the start.")
        raise TavoliereError(message.format(game=usual.game.name))
    if EVERY_GIFT in give:
        return list(usual.gifts)
    by_title = {gift.title.casefold(): name for name, gift in usual.gifts.items()}
    names = [name if name in usual.gifts else by_title.get(name.casefold(), name) for name in give]
    for name in names:
        if name not in usual.gifts:
            message = _("{game} has nothing called {name} to give.")
            cause = message.format(game=usual.game.name, name=quoted(name))
            raise BadData("give", cause + did_you_mean(name, usual.gifts))
    return list(dict.fromkeys(names))


def _change(compared: ContrastTotals, figure: str, risk: float = RISK) -> Estimate | None:
    sums = compared.differences
    if not sums.games:
        return None
    return mean(sums.totals[figure,], sums.squares[figure,], sums.games, UNIT, risk)


def _is_clear(change: Estimate | None) -> bool:
    return change is not None and change.excludes(0)


def _worth(effect: GiftEffect) -> tuple[float, ...]:
    return (effect.wins.mean, effect.score.mean) if effect.wins and effect.score else ()


def _first_error(totals: RowTotals) -> str | None:
    return next((failure.error for failure in totals.failures if failure.error), None)
