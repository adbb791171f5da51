"""A face's own rules, as they are written on its tile."""

from typing import TYPE_CHECKING, Any

from tavoliere import N_

from ..notation import _
from ..state.tiles.faces import Face
from ..state.tiles.phrases import Description, gain, limited, phase_name
from ..terms import PHASE_OF, PHASES

if TYPE_CHECKING:
    from tavoliere.rules.written.model import Rule
    from tavoliere.rules.written.sentences import Sentences

# The phases in which each moment comes, or each quantity is used.
_PHASES_OF: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("stocked", "scouted", "stock_income", "scout_tiles"), ("explore",)),
    **dict.fromkeys(("completed", "cost"), ("develop", "settle")),
    "produced": ("produce",),
    **dict.fromkeys(("traded", "consumed", "trade_price", "consume_chips"), ("ship",)),
    "phase_end": PHASES,
    "game_end": ("end",),
}
# The short forms, which are those of the powers that do the same.
_BRIEF = {
    "stocked": N_("Stock {gain}"),
    "scouted": N_("Scout {gain}"),
    "completed": N_("{phase}: {gain} a tile"),
    "produced": N_("Produce: {gain} a good"),
    "traded": N_("Trade {gain}"),
    "consumed": N_("Consume {gain}"),
    "phase_end": "{phase}: {gain}",
}


def describe_rule(rule: "Rule", face: Face, sentences: "Sentences") -> Description:
    sentence = sentences.rule(rule)
    name = sentences.name(rule)
    full = sentence if name.split() == face.name.split() else f"{name}. {sentence}"
    phases = _phases(rule)
    return Description([full], _in_brief(rule, phases) or full.removesuffix("."), phases)


def _phases(rule: "Rule") -> tuple[str, ...]:
    occasion = rule.moment or rule.quantity
    phases = _PHASES_OF.get(occasion.name, ()) if occasion else ()
    for condition in rule.conditions:
        named: dict[Any, Any] = {"phase": {phase: phase for phase in PHASES}, "stack": PHASE_OF}
        if phase_of := named.get(condition.fact.name):
            wanted = set(condition.among or phase_of).difference(condition.excluded)
            phases = tuple(phase for phase in phases if phase in map(phase_of.get, wanted))
    return phases


def _in_brief(rule: "Rule", phases: tuple[str, ...]) -> str:
    """A few words for a rule that only pays its owner, if they can say all of it."""
    brief = _BRIEF.get(rule.moment.name) if rule.moment else None
    if not brief or not phases or rule.each or rule.ask or rule.once:
        return ""
    colours: tuple[str, ...] = ()
    for condition in rule.conditions:
        if condition.fact.name == "colour" and condition.among:
            colours = condition.among
        elif condition.fact.name not in ("phase", "stack") or "{phase}" not in brief:
            return ""
    pay = {"credits": 0, "chips": 0}
    for deed in rule.deeds:
        amount = deed.values[deed.effect.name]
        if deed.effect.name not in pay or not isinstance(amount, int) or amount < 0:
            return ""
        pay[deed.effect.name] += amount
    phase = "/".join(map(phase_name, phases))
    return limited(_(brief).format(phase=phase, gain=gain(**pay)), colours)
