"""Events and scores as HTML."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from tavoliere import Event, Match
from tavoliere.display import Words
from tavoliere.display.scores import score_rows, verdict
from tavoliere.display.story import chapters

from .markup import joined, table, tag

# Turns the number of a rule into a reference to it.
Cite = Callable[[str | None], Markup]


def unlinked(rule: str | None) -> Markup:
    return tag("span.cite", rule) if rule else Markup()


def story(match: Match, events: Sequence[Event], cite: Cite, *, headed: bool = False) -> Markup:
    """What happened, under a heading for each phase if there are several."""
    words = Words.of(match.game, match.options)
    phases = chapters(words, events, match.names)
    parts = []
    for heading, sentences in phases:
        if headed or len(phases) > 1:
            parts.append(tag("p.moment", heading))
        lines = [tag("li", line.text, " ", cite(line.event.rule)) for line in sentences]
        parts.append(tag("ul.story", lines))
    return joined(parts)


def final_score(match: Match, cite: Cite) -> Markup:
    """Who has won a finished game, and the score line by line."""
    if match.result is None:
        return Markup()
    sheet = match.score_sheet()
    words = Words.of(match.game, match.options)
    rows: list[list[object]] = []
    lines = score_rows(sheet, match.game)
    # The total of a single line would only repeat it.
    needless_total = lines[1].label if len(sheet.lines) == 1 else None
    for label, values, rule, is_total in lines:
        if not is_total:
            rows.append([[label, " ", cite(rule)], *values])
        elif label != needless_total:
            cells = [label, *values]
            rows.append([None if cell is None else tag("strong", cell) for cell in cells])
    outcome = tag("p", tag("strong", verdict(match.result, sheet, match.names, words)))
    return outcome + table(["", *match.names], rows)
