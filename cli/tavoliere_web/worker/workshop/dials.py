"""What the workshop's questions can be asked about: things to give, and numbers to vary."""

import attrs

from tavoliere.lab import Measures, Verdict
from tavoliere.lab.gifts import gifts_of
from tavoliere.lab.rule_numbers import is_rule_number, numbers_in
from tavoliere.text import plain

from ...language import _
from ...table.messages import Json
from .titles import shown
from .variant import Variant, VariantDraft

_STEPS_EACH_WAY = 2


def things(variant: Variant) -> dict[str, str]:
    if variant.error:
        return {}
    game = variant.game()
    gifts = gifts_of(game, variant.player_counts[0], Measures.of(game))
    return {
        gift.name: plain(gift.title) for gift in sorted(gifts.values(), key=lambda gift: gift.title)
    }


def dials(variant: Variant) -> list[Json]:
    """The numbers in its own rules, and then its options, each with a few values to try."""
    if variant.error:
        return []
    found = []
    own = variant.draft.written.get("rules", ())
    inherited = sum(len(table.get("rules", ())) for table in variant.setup.game.written)
    for number, rule in enumerate(own, inherited + 1):
        title = plain(shown(rule.get("title", ""))) or f"V{number}"
        for path, value in numbers_in(rule).items():
            label = _("The {value} in “{rule}”").format(value=value, rule=title)
            least = value - _STEPS_EACH_WAY
            least = max(least, 0) if value >= 0 else least
            found.append(_dial(f"V{number}.{path}", label, least, value + _STEPS_EACH_WAY))
    for name, field in variant.setup.fields.items():
        option = field.option
        if option.type is int and not field.rare:
            value = getattr(variant.setup.options, name)
            least = max(value - _STEPS_EACH_WAY, option.low)
            found.append(_dial(name, field.label, least, min(value + _STEPS_EACH_WAY, option.high)))
    return found


def _dial(key: str, label: str, least: int, most: int) -> Json:
    return {"key": key, "label": label, "least": least, "most": most}


def with_best_value(variant: Variant, found: Verdict) -> VariantDraft:
    ((key, value),) = found.options.items()
    if is_rule_number(key):
        return attrs.evolve(variant.draft, written=dict(found.setup.game.written[-1]))
    return variant.with_option(key, str(value))
