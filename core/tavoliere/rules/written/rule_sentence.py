"""One rule as a sentence: when it holds, on what conditions, and what comes of it."""

from collections.abc import Iterator

from ...language import _
from ...lists import all_of, one_of
from .clauses import (
    PLAYER,
    Clauses,
    capitalised,
    is_about_player,
    joined,
    predicate,
    with_shared_subjects,
)
from .model import Condition, Rule


class RuleSentence:
    """`holder` is what to call whoever has the rule's card, if it is one player's.

    A condition that the subject or the time can say is taken out of the "if".
    """

    def __init__(self, rule: Rule, clauses: Clauses, holder: str, *, is_for_a_round: bool) -> None:
        self._rule = rule
        self._clauses = clauses
        self._holder = holder
        self._is_for_a_round = is_for_a_round
        self._conditions = {condition.fact.name: condition for condition in rule.conditions}
        self._effects = [clauses.deed(deed, {}, {}) for deed in rule.deeds]
        self._has_own_player = bool(rule.moment and rule.moment.has_player)

    def text(self) -> str:
        rule = self._rule
        times = list(self._times())
        seated = self._seated(times)
        subject = seated or self._holder or _("a player")
        if rule.quantity:
            return _sentence(_named(", ".join([*times, self._change()]), subject))
        if rule.each:
            opening = [_named(time, subject) for time in times]
            sentences = [", ".join([*opening, self._for_each(seated)])]
        else:
            sentences = [_named(", ".join([*times, self._consequence(times)]), subject)]
        if rule.ask:
            sentences.append(self._if_used())
        if rule.once:
            sentences.append(self._once(is_one_player=bool(self._holder)))
        return " ".join(map(_sentence, sentences))

    # When, and to whom

    def _times(self) -> Iterator[str]:
        moment = self._rule.moment
        if self._is_for_a_round:
            yield _("this round")
        rounds = self._conditions.get("round")
        if rounds and rounds.among and moment and moment.name in ("round_start", "round_end"):
            del self._conditions["round"]
            starts = moment.name == "round_start"
            text = _("as round {number} starts") if starts else _("as round {number} ends")
            yield text.format(number=one_of(map(str, rounds.among)))
            return
        # After a moment, "if the round is…" reads better than a second time.
        if rounds and not moment and (span := _span(rounds)):
            del self._conditions["round"]
            yield span
        if moment:
            is_personal = self._holder or (self._rule.needs_player and not self._rule.each)
            yield self._clauses.word((is_personal and moment.of_player) or moment.text)

    def _seated(self, times: list[str]) -> str:
        """Such as "player 1", for a rule that holds only for some seats."""
        rule, seats = self._rule, self._conditions.get("seat")
        if not seats or not seats.among or self._holder:
            return ""
        if rule.each and (self._has_own_player or not self._are_effects_personal()):
            return ""
        if rule.moment and not rule.each and PLAYER not in "".join(times):
            return ""
        del self._conditions["seat"]
        text = _("player {number}") if len(seats.among) == 1 else _("a player in place {number}")
        return text.format(number=one_of(str(seat + 1) for seat in seats.among))

    def _tests(self) -> str:
        occasion = self._rule.quantity or self._rule.moment
        has_cell = occasion is not None and "cell" in occasion.given
        conditions = self._conditions.values()
        tests = (self._clauses.condition(one, has_cell=has_cell) for one in conditions)
        return all_of(with_shared_subjects(tests))

    # Changes

    def _change(self) -> str:
        rule = self._rule
        assert rule.quantity is not None
        change = self._clauses.change(rule.quantity, rule.amount, is_added=rule.is_added)
        if change.startswith(_("a cell") + " "):
            change = self._cells() + change.removeprefix(_("a cell"))
        tests = self._tests()
        is_personal = bool(self._holder) or rule.needs_player
        says_whose = PLAYER in self._clauses.word(rule.quantity.text)
        if is_personal and rule.quantity.has_player and not says_whose:
            text = _("{change} for {player}") if tests else _("for {player}, {change}")
            change = text.format(player=PLAYER, change=change)
        return _with_tests(tests, change)

    def _cells(self) -> str:
        """Those of which a change speaks."""
        on = self._conditions.get("on")
        if on and on.among:
            del self._conditions["on"]
            return _("every cell of {terrain}").format(terrain=self._clauses.terrains(on.among))
        is_tested = any("cell" in (name, one.fact.of) for name, one in self._conditions.items())
        return _("that cell") if is_tested else _("every cell")

    # Triggers

    def _are_effects_personal(self) -> bool:
        return self._rule.ask or all(PLAYER in effect for effect in self._effects)

    def _consequence(self, times: list[str]) -> str:
        """The conditions and the effects, which do not repeat a subject if they need not."""
        tests = self._tests()
        last_time = times[-1].partition(" ")[2] if times else ""  # without its "when"
        outcome = joined(self._effects)
        if self._rule.ask and PLAYER in "".join([*times, tests]):
            outcome = _("they may use this rule")
        elif self._rule.ask:
            outcome = _("{player} may use this rule").format(player=PLAYER)
        elif is_about_player(tests or last_time):
            outcome = _with_same_subject(outcome)
        if is_about_player(last_time):
            tests = _with_same_subject(tests)
        return _with_tests(tests, outcome)

    def _for_each(self, seated: str) -> str:
        consequence = self._consequence([])
        if self._are_effects_personal() and PLAYER not in self._tests():
            return _named(consequence, seated or _("each player"))
        if self._are_effects_personal() and not self._has_own_player and not self._holder:
            return _named(consequence, seated or _("a player"))
        text = _("for each player in turn, {outcome}")
        return text.format(outcome=_named(consequence, _("that player")))

    def _if_used(self) -> str:
        effects = joined(self._effects)
        if is_about_player(effects):
            return _named(effects, _("whoever does so"))
        return _("if they do, {outcome}").format(outcome=_named(effects, _("that player")))

    def _once(self, *, is_one_player: bool) -> str:
        rule = self._rule
        if not is_one_player and (rule.each or rule.needs_player or self._has_own_player):
            return _("this happens only once a game for each player")
        return _("this happens only once a game")


def _span(rounds: Condition) -> str:
    """Such as "from round 5 on", or nothing if the condition is not as simple as that."""
    if rounds.every or rounds.excluded:
        return ""
    if rounds.among:
        text = _("in round {number}") if len(rounds.among) == 1 else _("in rounds {number}")
        return text.format(number=all_of(map(str, rounds.among)))
    if rounds.most is None:
        return _("from round {number} on").format(number=rounds.least)
    if rounds.least is None:
        return _("until round {number} is over").format(number=rounds.most)
    return _("in rounds {least} to {most}").format(least=rounds.least, most=rounds.most)


def _with_tests(tests: str, outcome: str) -> str:
    if not tests:
        return outcome
    return _("if {conditions}, {outcome}").format(conditions=tests, outcome=outcome)


def _with_same_subject(clause: str) -> str:
    if not is_about_player(clause):
        return clause
    # Translators: the player was the subject of the clause before, and may go unsaid.
    return _("that player {does}").format(does=predicate(clause))


def _named(text: str, first: str) -> str:
    """The player is introduced once, and is "that player" from then on."""
    return text.replace(PLAYER, first, 1).replace(PLAYER, _("that player"))


def _sentence(text: str) -> str:
    return capitalised(text) + "."
