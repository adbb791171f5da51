"""`Triggers`: the steps that run a file's `when` rules and its cards' effects."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...components import Deck, Dice
from ...language import N_, Phrase, _
from ...steps import GIVE_UP, Call, Step, Steps, ask
from ..declarations import Rules
from ..events import EventKind
from ..moves import Move
from ..vocabulary import Given, Named, Vocabulary
from . import parts
from .endings import Endings
from .facts import Test, amount_reader, reader_of
from .general import cells_to_change, clamped
from .log import DONE
from .model import Deed, Roll, Rule, Writing
from .moments import quietly
from .parts import Pairs
from .rule_reader import facts_needed
from .sentences import Sentences
from .values import field_name

# No file may keep the program busy for long, so a game whose rules do more work stops unfinished.
# Testing a rule counts 1. Starting it, each effect and each step that follows count for more.
_MOST_WORK = 900_000
_WORK_OF_EFFECT = 10


def named(name: str, function: Callable[..., Any]) -> Any:
    """A function under the name by which its step is saved. No game's own name starts so."""
    function.__name__ = f"@{name}"
    return function


def literal(say: Callable[[], str]) -> Phrase:
    """A template with no gaps, whatever braces a user's title has."""
    return Phrase(lambda: say().replace("{", "{{").replace("}", "}}"))


class Triggers:
    """A step runs on the stack of whoever caused its moment, which may not be its `player`."""

    def __init__(
        self,
        layer: Rules,
        writing: Writing,
        vocabulary: Vocabulary,
        sentences: Sentences,
        fired: set[str],
    ) -> None:
        self._layer = layer
        self._writing = writing
        self._vocabulary = vocabulary
        self._sentences = sentences
        self._fired = fired
        self.yes = layer.move("yes", None, N_("Yes"))
        self.no = layer.move("no", None, N_("No"))
        self.draw: dict[str, Step[[]]] = {}
        """The step that draws from each deck of actions. The decks fill it in."""
        self._done = layer.events[DONE] = EventKind(DONE)
        self._rules = {rule.id: rule for rule in writing.all_rules() if rule.deeds}
        self._tests = {id: Test(rule, vocabulary) for id, rule in self._rules.items()}
        self.by_moment: dict[str, list[Rule]] = {}
        self.endings = Endings(layer, writing, sentences, self.at)
        self.questions: dict[str, Rule] = {}
        """The rule that each choice asks about, by the choice's name."""
        self._asking: dict[str, Step[[Pairs]]] = {}
        self._luck: dict[tuple[str, int], Step[[int | None, Pairs]]] = {}
        self._declare_steps()
        for rule in self._rules.values():
            self._declare(rule)

    def at(self, moment: str, player: int | None, given: Given) -> list[Call]:
        """The step that goes through a moment's rules, if it has any."""
        if moment not in self.by_moment:
            return []
        return [self._go_through(moment, 0, player, tuple(given.items()))]

    def trying(self, rule: Rule, state: Any, player: int | None) -> list[Call]:
        """The steps that run a card's own effects."""
        players = self.players_for(rule, state, player) if rule.deeds else ()
        return [self._try(rule.id, seat, ()) for seat in players]

    def players_for(self, rule: Rule, state: Any, player: int | None) -> Sequence[int | None]:
        """Those for whom a rule is tried at this player's moment, once for each card in play."""
        everybody = range(state.seats)
        if rule.holder is None:
            return everybody if rule.each else (player,)
        copies_held = self._tests[rule.id].copies_held
        # A card's rule for a moment that has no player is for whoever holds the card.
        is_for_holders = rule.holder.is_personal and rule.moment and not rule.moment.has_player
        holders = [
            seat
            for seat in (everybody if is_for_holders else (player,))
            for _copy in range(copies_held(state, seat))
        ]
        return [*everybody] * len(holders) if rule.each else holders

    def is_due(self, rule: Rule, state: Any, player: int | None, given: Given) -> bool:
        """Would it happen now, or be offered, for one of the `players_for` it?"""
        if rule.once and rule.id in _used_by(state, player):
            return False
        return self._tests[rule.id].facts_hold(state, player, given)

    # Declaring the steps

    def _declare_steps(self) -> None:
        def try_rule(
            state: Any, seat: int | None, id: str, player: int | None, given: Pairs
        ) -> Steps:
            return self._start(state, seat, self._rules[id], player, given)

        def do(
            state: Any, seat: int | None, id: str, index: int, player: int | None, given: Pairs
        ) -> Steps:
            return self._do(state, seat, self._rules[id], index, player, given)

        def go_through(
            state: Any, seat: int | None, moment: str, first: int, player: int | None, given: Pairs
        ) -> Steps:
            return self._next_rule(state, moment, first, player, given)

        self._go_through = self._layer.step(named("rules", go_through))
        self._try = self._layer.step(named("try", try_rule))
        self._do_step = self._layer.step(named("do", do))

    def _declare(self, rule: Rule) -> None:
        if rule.moment:
            self.by_moment.setdefault(rule.moment.name, []).append(rule)
        if rule.ask:
            self._declare_question(rule)
        for index, deed in enumerate(rule.deeds):
            if needs_luck(deed):
                self._declare_luck(rule, index)

    def _declare_question(self, rule: Rule) -> None:
        def choose(state: Any, seat: int, given: Pairs) -> list[Move]:
            return [self.yes[()], self.no[()]]

        def agree(state: Any, seat: int, given: Pairs) -> Steps:
            return self._happen(state, rule, seat, given)

        question = literal(lambda: self._sentences.question(rule))
        declare = self._layer.choice(rule.number, question, secret=False)
        choice = self._asking[rule.id] = declare(named(f"ask {rule.id}", choose))
        self.questions[choice.name] = rule
        self._layer.on(choice, self.yes)(named(f"agree {rule.id}", agree))
        self._layer.decline(choice, self.no)

    def _declare_luck(self, rule: Rule, index: int) -> None:
        deed = rule.deeds[index]
        roll = roll_in(deed)

        def source(
            state: Any, seat: int | None, player: int | None, given: Pairs
        ) -> Dice | Deck[Any]:
            return luck_for(deed, state)

        def receive(
            state: Any, seat: int | None, luck: Any, player: int | None, given: Pairs
        ) -> Steps:
            outcome = roll.sign * sum(luck) if roll else luck
            return _as_player(seat, player, self.apply(state, rule, index, player, given, outcome))

        def request() -> str:
            text = _("Roll for {rule}.") if roll else _("Draw a cell for {rule}.")
            return text.format(rule=self._sentences.name(rule))

        declare = self._layer.luck(source, rule.number, literal(request))
        self._luck[rule.id, index] = declare(named(f"luck {rule.id} {index + 1}", receive))

    # Running a rule

    def _next_rule(
        self, state: Any, moment: str, first: int, player: int | None, given: Pairs
    ) -> Steps:
        """The steps of just the next rule that is due, so that few ever wait on a stack."""
        rules = self.by_moment[moment]
        facts = dict(given)
        ledger = state.parts[parts.LEDGER]
        ledger.under_way = None
        if _is_overworked(state):
            return [GIVE_UP()]
        for index in range(first, len(rules)):
            rule = rules[index]
            players = self.players_for(rule, state, player)
            ledger.work += len(players) or 1
            for seat in players:
                if self.is_due(rule, state, seat, facts):
                    ledger.under_way = moment, index, player, given
                    tries = [self._try(rule.id, each, given) for each in players]
                    return [*tries, self._go_through(moment, index + 1, player, given)]
        return None

    def _start(
        self, state: Any, seat: int | None, rule: Rule, player: int | None, given: Pairs
    ) -> Steps:
        if not self.is_due(rule, state, player, dict(given)):
            return None
        ledger = state.parts[parts.LEDGER]
        ledger.last_rule_in = parts.stage(state)
        ledger.work += _WORK_OF_EFFECT
        if _is_overworked(state):
            return [GIVE_UP()]
        if not rule.ask:
            return self._happen(state, rule, player, given)
        assert player is not None
        return _as_player(seat, player, [self._asking[rule.id](given)])

    def _happen(self, state: Any, rule: Rule, player: int | None, given: Pairs) -> Steps:
        self._fired.add(rule.id)
        use_up(rule, state, player)
        return [self._do_step(rule.id, index, player, given) for index in range(len(rule.deeds))]

    def _do(
        self, state: Any, seat: int | None, rule: Rule, index: int, player: int | None, given: Pairs
    ) -> Steps:
        luck = self._luck.get((rule.id, index))
        calls = [luck(player, given)] if luck else self.apply(state, rule, index, player, given)
        return _as_player(seat, player, calls)

    def apply(
        self, state: Any, rule: Rule, index: int, player: int | None, pairs: Pairs, luck: Any = None
    ) -> Steps:
        """Do one effect, now that any roll or draw that it needs has been made."""
        given = dict(pairs)
        deed = rule.deeds[index]
        effect = deed.effect
        outcome = {}
        for key, value in deed.values.items():
            if (effect.takes if key == effect.name else effect.keys[key][0]) is int:
                read = amount_reader(luck if isinstance(value, Roll) else value, self._vocabulary)
                outcome[key] = clamped(read(state, player, given), effect.least, effect.most)
        facts = {
            name: reader_of(self._vocabulary.facts[name], self._vocabulary)(state, player, given)
            for name in facts_needed(deed)
        }
        if deed.values.get("at") in ("here", "random"):
            outcome["at"] = facts.pop("cell", luck)
        values = dict(deed.values) | outcome
        state.emit(
            self._done._replace(rule=rule.number), player, id=rule.id, index=index, **outcome
        )
        calls = self._run(state, rule, deed, player, values | facts)
        state.relist()  # it may change the moves of a seat that is waiting at a choice
        state.parts[parts.LEDGER].work += _WORK_OF_EFFECT * (1 + len(calls or ()))
        return calls

    def _run(
        self, state: Any, rule: Rule, deed: Deed, player: int | None, values: dict[str, Any]
    ) -> Steps:
        effect = deed.effect
        value = values.pop(effect.name)
        ledger = state.parts[parts.LEDGER]
        if effect.name == "points":
            points = ledger.players[player].points
            points[rule.source] = clamped(points.get(rule.source, 0) + value)
        elif effect.takes is Named.COUNTER:
            self._count(state, player, value, values)
        elif effect.name == "draw":
            return [self.draw[value]()]
        elif effect.name == "end":
            return [self.endings.end(state, rule, value, player)]
        elif effect.name in ("cover", "clear"):
            _change_terrain(state, value, values["at"], covers=effect.name == "cover")
        else:
            value = parts.cells_of(state, value) if effect.takes is Named.TERRAIN else value
            return quietly(effect.run(state, player, value, **values))
        return None

    def _count(self, state: Any, player: int | None, name: str, values: Mapping[str, int]) -> None:
        counter = self._writing.counters[name]
        part = state.parts[parts.COUNTERS]
        holder = part.players[player] if counter.each else part
        old = getattr(holder, field_name(name))
        new = values["to"] if "to" in values else old + values["by"]
        setattr(holder, field_name(name), clamped(new, counter.least, counter.most))


def needs_luck(deed: Deed) -> bool:
    return bool(roll_in(deed)) or deed.values.get("at") == "random"


def luck_for(deed: Deed, state: Any) -> Dice | Deck[Any]:
    if roll := roll_in(deed):
        return Dice.numbered(roll.dice, roll.sides)
    return cells_to_change(state, deed.values[deed.effect.name], deed.effect.name == "cover")


def use_up(rule: Rule, state: Any, player: int | None) -> None:
    if rule.once:
        _used_by(state, player).add(rule.id)


def _is_overworked(state: Any) -> bool:
    return bool(state.parts[parts.LEDGER].work > _MOST_WORK)


def roll_in(deed: Deed) -> Roll | None:
    return next((value for value in deed.values.values() if isinstance(value, Roll)), None)


def _used_by(state: Any, player: int | None) -> set[str]:
    ledger = state.parts[parts.LEDGER]
    used: set[str] = ledger.used if player is None else ledger.players[player].used
    return used


def _as_player(seat: int | None, player: int | None, calls: Steps) -> Steps:
    """Steps that take the player for their seat must be on that player's own stack."""
    if not calls or player is None or player == seat:
        return calls
    return [ask(player, *calls)]


def _change_terrain(state: Any, terrain: str, at: Any, *, covers: bool) -> None:
    on_board = state.options.board.cells
    changed = set(on_board) if at == "all" else {at}.intersection(on_board)
    cells = parts.cells_of(state, terrain)
    if covers:
        cells |= changed
    else:
        cells -= changed
