"""Saying in plain words what stands out. Every claim is corrected for multiple tests."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..language import _, ngettext
from ..text import plain
from .figures import Comparison, Difference, Row
from .intervals import FEWEST_GAMES, RISK, rate
from .lineups import side_name
from .numbers import figure, percent, whole

_FEW_GAMES = 100
_NEARLY_ALWAYS = 0.8
_OFTEN_SHARED = 0.25
_MOST_DIFFERENCES = 4


def findings(rows: list[Row], against: Row | None, comparisons: list[Comparison]) -> list[str]:
    found = []
    risk = RISK / len(rows)
    for row in [*rows, against] if against else rows:
        sentences = list(_failures(row))
        if row is not against and row.played >= FEWEST_GAMES:
            sentences += [*_outcomes(row), *_seats(row, risk), *_bots(row, risk), *_ties(row)]
            if len(rows) == 1:
                sentences += _holdings(row)
        prefix = f"{row.label}: " if len(rows) > 1 or row is against else ""
        found += [prefix + sentence for sentence in sentences]
    contested = [row for row in rows if _is_contested(row, _FEW_GAMES)]
    if rows[0].games < _FEW_GAMES:
        message = ngettext(
            "With only {count} game, little can be told from luck.",
            "With only {count} games, little can be told from luck.",
            rows[0].games,
        )
        found.append(message.format(count=rows[0].games))
    elif contested and not any(_seats(row, risk) for row in contested):
        if any(len(seats) > 1 for row in contested for seats in _rivals(row)):
            found.append(_("No team has an edge that these games can show."))
        elif any(row.sides for row in contested):
            found.append(_("Of the seats that play for points, none has an edge that shows."))
        else:
            found.append(_("No seat has an edge that these games can show."))
    return found + [
        _compared(comparison) for comparison in comparisons if comparison.games >= FEWEST_GAMES
    ]


def _failures(row: Row) -> Iterator[str]:
    crashes = ngettext("{count} game crashed.", "{count} games crashed.", row.crashed)
    endless = ngettext("{count} game did not end.", "{count} games did not end.", row.unfinished)
    for reason, message in (("crashed", crashes), ("unfinished", endless)):
        if first := next((failure for failure in row.failures if failure.reason == reason), None):
            cause = first.error or _("It reached max_rounds.")
            example = _("The first was game {number}. {cause}")
            count = message.format(count=whole(row.reasons[reason]))
            yield f"{count} {example.format(number=first.number, cause=cause)}"


def _outcomes(row: Row) -> Iterator[str]:
    if row.is_cooperative:
        message = _("The players are one team, which wins {share} of its games.")
        yield message.format(share=percent(row.sides[0].wins.mean, places=0))
        return
    rest = percent(sum(_rivals(row).values()) / row.played, 0)
    for side in (side for side in row.sides if not side.ranked):
        message = _("{seat} plays against the rest: it wins {share} of games, and they win {rest}.")
        yield message.format(
            seat=side_name(side.seats), share=percent(side.wins.mean, places=0), rest=rest
        )
    lost = row.nobody_wins
    if lost and lost.low > 0.5:
        message = _("This table loses more often than not: nobody wins {share} of its games.")
        if lost.mean >= _NEARLY_ALWAYS:
            message = _("This table nearly always loses: nobody wins {share} of its games.")
        yield message.format(share=percent(lost.mean, places=0))


def _rivals(row: Row) -> dict[tuple[int, ...], float]:
    """The seats or teams that compete on equal terms, with the games that each won."""
    if row.sides:
        return {tuple(side.seats): side.wins.mean * row.played for side in row.sides if side.ranked}
    return {(seat,): standing.wins.mean * row.played for seat, standing in enumerate(row.seats)}


def _decided(row: Row) -> int:
    """How many games somebody won."""
    return round(sum(seat.wins.mean for seat in row.seats) * row.played)


def _is_contested(row: Row, fewest: int = FEWEST_GAMES) -> bool:
    rivals = _rivals(row)
    return len(rivals) > 1 and round(sum(rivals.values())) >= fewest


def _seats(row: Row, risk: float) -> list[str]:
    if not _is_contested(row):
        return []
    rivals = _rivals(row)
    found = []
    count = len(rivals)
    decided = round(sum(rivals.values()))
    tests = 1 if count == 2 else count  # of two seats, one's gain is the other's loss
    shares = {
        seats: rate(min(won, decided), decided, risk / tests) for seats, won in rivals.items()
    }
    for pick in (max, min)[:tests]:
        seats = pick(shares, key=shares.__getitem__)
        if shares[seats].excludes(1 / count):
            figures = {"share": percent(shares[seats].mean), "fair": percent(1 / count)}
            message = _edge(is_team=len(seats) > 1, is_ahead=pick is max)
            found.append(message.format(number=seats[0] + 1, seats=side_name(seats), **figures))
    return found


def _edge(is_team: bool, is_ahead: bool) -> str:
    if is_team and is_ahead:
        return _("{seats} have an advantage: they take {share} of the wins, and {fair} is fair.")
    if is_team:
        return _(
            "{seats} are at a disadvantage: they take {share} of the wins, and {fair} is fair."
        )
    if is_ahead:
        return _(
            "Seat {number} has an advantage: it takes {share} of the wins, and {fair} is fair."
        )
    return _(
        "Seat {number} is at a disadvantage: it takes {share} of the wins, and {fair} is fair."
    )


def _bots(row: Row, risk: float) -> Iterator[str]:
    if len(row.bots) < 2:
        return
    if row.keeps_seats:
        yield _("The bots kept their seats, so an edge may be the seat's or the bot's.")
        return
    mixes = [Counter(row.players[seat] for seat in side.seats) for side in row.sides]
    if mixes and all(mix == mixes[0] for mix in mixes):
        yield _("Every team has the same mix of bots, so its wins cannot tell them apart.")
        return
    if _decided(row) < FEWEST_GAMES:
        return
    best = max(row.bots, key=lambda bot: row.bots[bot].wins.mean / row.players.count(bot))
    share = rate(row.bots[best].wins.mean * row.played, _decided(row), risk / len(row.bots))
    fair = row.players.count(best) / len(row.players)
    if share.low > fair:
        message = _("{bot} does best: it takes {share} of the wins, from {fair} of the seats.")
        yield message.format(
            bot=plain(best), share=percent(share.mean), fair=percent(fair, places=0)
        )
    else:
        yield _("No bot is clearly stronger than the others.")


def _ties(row: Row) -> Iterator[str]:
    if (ties := row.ties or row.shared_wins) and ties.low > _OFTEN_SHARED:
        message = _("Ties are common: the win is shared in {share} of games.")
        yield message.format(share=percent(ties.mean, places=0))


def _holdings(row: Row) -> Iterator[str]:
    for measure in (measure for measure in row.declared if measure.kind == "wins"):
        holdings = row.measures[measure.name]
        if not (held := sum(holding.held for holding in holdings.values())):
            continue
        usual = sum(holding.mean * holding.held for holding in holdings.values()) / held
        strict = {
            key: rate(holding.mean * holding.held, holding.held, RISK / len(holdings))
            for key, holding in holdings.items()
            if key not in row.seldom_held[measure.name]
        }
        above = [key for key in strict if strict[key].low > usual]
        below = [key for key in strict if strict[key].high < usual]
        highest = _("{title}: {name} stands out with {share}, where {usual} is usual.")
        lowest = _("{title}: {name} trails with {share}, where {usual} is usual.")
        for keys, pick, message in ((above, max, highest), (below, min, lowest)):
            if keys:
                key = pick(keys, key=strict.__getitem__)
                shares = {
                    "share": percent(strict[key].mean, places=0),
                    "usual": percent(usual, places=0),
                }
                yield plain(message.format(title=measure.title, name=measure.labels[key], **shares))


def _compared(comparison: Comparison) -> str:
    sides = {"subject": comparison.subject, "baseline": comparison.baseline}
    real = [difference for difference in comparison.differences if difference.significant]
    if not real:
        return _("From {baseline} to {subject}, no difference is more than noise.").format(**sides)
    changes = "; ".join(map(_change, _most_important(real)))
    message = _("From {baseline} to {subject}, these change by more than noise. {changes}.")
    return message.format(changes=changes, **sides)


def _most_important(real: Sequence[Difference]) -> list[Difference]:
    """The few that a designer asks about first. When all lose less, every seat wins more."""
    first = ("nobody_wins", "rounds", "score", "margin", "side_margin")

    def importance(difference: Difference) -> int:
        return first.index(difference.figure) if difference.figure in first else len(first)

    ranked = sorted(real, key=importance)
    if any(difference.figure == "nobody_wins" for difference in real):
        implied = ("seat_wins", "side_wins", "endings")
        ranked = [difference for difference in ranked if not difference.figure.startswith(implied)]
    return ranked[:_MOST_DIFFERENCES]


def _change(difference: Difference) -> str:
    scale = max(difference.baseline, difference.value)
    before, after = (
        figure(value, difference.is_rate, scale)
        for value in (difference.baseline, difference.value)
    )
    return plain(f"{difference.title}: {before} → {after}")
