"""The endings that a variant's rules add, as far as they are a number to reach."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tavoliere.rules.written.compiler import WrittenRules

# The points that the whole way to a winning number is worth.
_PRIZE = 30.0


class Goals(NamedTuple):
    """Both go by the name of a fact."""

    limits: dict[str, int]  # the value at which the game ends; for `round`, the last to be played
    prizes: dict[str, float]  # what one more is worth, where reaching the limit wins


@lru_cache(maxsize=32)
def goals_of(written: "WrittenRules") -> Goals:
    goals = Goals({}, {})
    for rule in written.writing.rules:
        verdicts = [deed.values["end"] for deed in rule.deeds if deed.effect.name == "end"]
        for condition in rule.conditions if verdicts and rule.moment else ():
            name = condition.fact.name
            least = min(condition.among) if condition.among else condition.least or condition.every
            if type(least) is not int or least < 1:
                continue
            if verdicts[0] in ("player", "everybody"):
                goals.prizes[name] = max(goals.prizes.get(name, 0), _PRIZE / least)
            if len(rule.conditions) == 1 and not rule.ask:
                assert rule.moment is not None
                if name == "round" and rule.moment.name in ("round_start", "turn_start"):
                    least -= 1
                goals.limits[name] = min(goals.limits.get(name, least), least)
    return goals
