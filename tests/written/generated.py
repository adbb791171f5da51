"""Variant files that Hypothesis makes up from a game's own vocabulary. Most are sound."""

from hypothesis import strategies as st

from tavoliere.rules.vocabulary import Named

COUNTERS = {"gems": {"each": True, "start": 1}, "fury": {"min": -2, "max": 7}}
TERRAINS = ("mud", "house")
NAMES = {Named.COUNTER: [*COUNTERS], Named.TERRAIN: TERRAINS, Named.ACTION_DECK: ["tricks"]}
# A game that rules keep from ending is their author's mistake, and has a test of its own.
DEADLINE = {"when": "round_end", "if": {"round": 4}, "do": [{"end": "points"}]}
TITLES = ["Fog", "L'età dell'oro", "<b>{player}</b>", "50% *off*", "no", {"it": "Però", "en": "7"}]
WRONG = [None, -1, 10**7, 1.5, True, "", "x", "-d6", "0d0", [], [[]], {}, {"min": "a"}, ["x", 1]]


def seldom(draw, one_in):
    return draw(st.sampled_from([False] * (one_in - 1) + [True]))


class Maker:
    def __init__(self, draw, game):
        self.draw = draw
        self.words = game.vocabulary
        self.board = getattr(game.configure(), "board", None)

    def pick(self, items):
        return self.draw(st.sampled_from(list(items)))

    def several(self, make, least, most):
        return [make() for _item in range(self.draw(st.integers(least, most)))]

    def facts(self, given, has_player):
        """The names of those that are known, with what each takes."""
        known = {"fury": int} | ({"gems": int} if has_player else {})
        for name, fact in self.words.facts.items():
            is_known = name in given or fact.of == "table" or (has_player and fact.of == "player")
            if is_known or fact.of in known:
                known[name] = fact.takes
        return known

    def amount(self, facts, least=-3, rolls=()):
        named = [name for name, takes in facts.items() if takes is int]
        if seldom(self.draw, 3):
            sign = self.pick(["", "-"]) if least < 0 else ""
            return sign + self.pick([*rolls, *rolls, "fury", *named])
        return self.draw(st.integers(least, 4)) if not seldom(self.draw, 10) else 20

    def value(self, takes, facts, least):
        if takes is int:
            return self.amount(facts, least, rolls=("d6", "2d4"))
        return (
            True
            if takes is bool
            else self.pick(NAMES[takes] if isinstance(takes, Named) else takes)
        )

    def conditions(self, facts):
        def condition():
            name = self.pick(facts)
            if facts[name] is bool:
                return name, self.pick([True, False])
            if facts[name] is not int:
                word = self.value(facts[name], facts, 0)
                return name, self.pick([word, [word], {"not": word}])
            number = self.pick([1, 2, 3])
            tests = [{key: number} for key in ("min", "max", "every", "not")]
            return name, self.pick([*tests, number, [0, number]])

        return dict(self.several(condition, 0, 1))

    def deed(self, moment, facts, has_player, each):
        effects = [
            effect
            for effect in self.words.effects.values()
            if (has_player or not effect.needs_player or effect.takes is Named.COUNTER)
            and (not effect.moments or (moment in effect.moments and not each))
            and (effect.name != "end" or seldom(self.draw, 4))
        ]
        effect = self.pick(effects)
        least = max(effect.least, -3)
        deed = {effect.name: self.value(effect.takes, facts, least)}
        deed |= {key: self.value(takes, facts, least) for key, (takes, _) in effect.keys.items()}
        if deed.get("at") == "here" and "cell" not in facts:
            deed["at"] = "random"
        if not has_player and deed[effect.name] in ("gems", "player"):
            deed[effect.name] = "nobody" if effect.name == "end" else "fury"
        return deed

    def doing(self, moment, has_player):
        each = seldom(self.draw, 8 if has_player else 2)
        facts = self.facts(self.words.moments[moment].given, has_player or each)
        do = self.several(lambda: self.deed(moment, facts, has_player or each, each), 1, 3)
        return {"each": each, "do": do}, facts

    def rule(self, is_personal=False):
        if self.words.quantities and seldom(self.draw, 3):
            quantity = self.pick(self.words.quantities.values())
            facts = self.facts(quantity.given, is_personal or quantity.has_player)
            rule = {"change": quantity.name}
            if quantity.is_flag:
                rule["to"] = not seldom(self.draw, 5)
            else:
                rule[self.pick(["by", "to"])] = self.amount(facts)
        else:
            moment = self.pick(self.words.moments.values())
            rule, facts = self.doing(moment.name, is_personal or moment.has_player)
            rule |= {"when": moment.name, "once": seldom(self.draw, 5)}
            rule["ask"] = "gems" in facts and seldom(self.draw, 3)
        return rule | {"title": self.pick(TITLES), "if": self.conditions(facts)}

    def deck(self, use, moment):
        is_personal = use != "event"
        cards = [
            {"title": title, "copies": 3, **self.doing(moment, is_personal)[0]}
            | {"rules": self.several(lambda: self.rule(is_personal), 0, 1)}
            for title in self.draw(st.permutations(TITLES))[:2]
        ]
        return {"use": use, "cards": cards}

    def file(self):
        table = {"counters": COUNTERS, "rules": [*self.several(self.rule, 2, 6), DEADLINE]}
        if self.board:
            cells = st.lists(st.sampled_from(list(self.board.cells)[:30]), max_size=12)
            table["terrain"] = {name: {"cells": self.draw(cells)} for name in TERRAINS}
        table["decks"] = {"tricks": self.deck("action", "turn_start")}
        if seldom(self.draw, 2):
            table["rules"].append({"when": "turn_end", "do": [{"draw": "tricks"}]})
        for use, moment in (("event", "round_start"), ("role", "setup")):
            if seldom(self.draw, 3):
                table["decks"][use] = self.deck(use, moment)
        if seldom(self.draw, 4):
            table["teams"] = self.pick([[[0, 1], [2]], [[0, 1, 2, 3]], [[0, 2], [1, 3]]])
        return table


@st.composite
def rule_files(draw, game):
    return Maker(draw, game).file()


@st.composite
def spoilt(draw, value):
    """The same data with one value, somewhere, replaced by a wrong one or left out."""
    if not value or not isinstance(value, dict | list) or seldom(draw, 6):
        return draw(st.sampled_from(WRONG))
    key = draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    changed = value.copy()
    changed[key] = draw(spoilt(value[key]))
    if changed[key] is None:
        del changed[key]
    return changed
