"""The verdicts on values, on a gift and on skill. Each has the parts of `verdict.verdict`."""

import attrs

from tavoliere.lab import Summary, Verdict
from tavoliere.lab.experiment_findings import gift_findings, skill_findings
from tavoliere.lab.numbers import figure, percent, whole
from tavoliere.lab.rows import DRAMA
from tavoliere.lab.targets import is_rate

from ...language import _
from ...table.messages import Json
from .dials import dials, with_best_value
from .variant import Variant


def on_gift(summary: Summary) -> Json:
    *faults, sentence = gift_findings(summary.gifts)
    return {"headline": sentence, "findings": faults, "figures": []}


def on_skill(summary: Summary) -> Json:
    *findings, sentence = skill_findings(summary.skill)
    for rung in summary.skill:
        if rung.wins and rung.fair:
            message = _("{stronger} takes {share} of the wins against {weaker}.")
            share = percent(rung.wins.mean, places=0)
            findings.append(message.format(stronger=rung.stronger, weaker=rung.weaker, share=share))
    row = summary.rows[0]
    for name in DRAMA:
        if estimate := getattr(row, name):
            findings.append(f"{row.titles[name]}: {figure(estimate.mean, is_rate(name))}")
    return {"headline": sentence, "findings": findings, "figures": []}


def on_values(found: Verdict | None, variant: Variant) -> Json:
    """There is nothing to be said until the best value has been confirmed."""
    said: Json = {"kind": "verdict", "findings": [], "basis": "", "columns": [], "figures": []}
    if found is None:
        return said | {"headline": _("The search was stopped before it found a value.")}
    ((key, value),) = found.options.items()
    ((name, estimate),) = found.figures.items()
    label = next((dial["label"] for dial in dials(variant) if dial["key"] == key), key)
    headline = _("{what}: {value} gives what you want.")
    if not found.met:
        headline = _("{what}: no value gives what you want. The nearest is {value}.")
    outcome = f"{found.titles[name]}: {figure(estimate.mean, is_rate(name))}"
    broken = (
        [_("It needs more work: some of its games do not reach an end.")] if found.broken else []
    )
    basis = _("The bots played {count} games. The figure is from fresh ones, after the choice.")
    return said | {
        "headline": headline.format(what=label, value=value),
        "findings": [outcome, *broken],
        "basis": basis.format(count=whole(found.games)),
        "draft": attrs.asdict(with_best_value(variant, found)),
    }
