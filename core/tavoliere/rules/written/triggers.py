"""`Triggers`: the steps that run a file's `when` rules and its cards' effects."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...components import Deck, Dice
from ...components.dice import Face
from ...language import N_, Phrase, _
from ...steps import Call, Step, Steps, ask
from ..declarations import Rules
from ..events import Event, EventKind
from ..moves import Move
from ..vocabulary import Given, Named, Vocabulary
from . import parts
from .facts import Test, amount_reader, reader_of
from .general import cells_to_change, clamped
from .model import Deed, Roll, Rule, Writing
from .moments import quietly
from .rule_reader import facts_needed
from .sentences import Sentences, capitalised
from .values import field_name

# The facts that a moment has brought, as a step's argument.
Pairs = tuple[tuple[str, Face], ...]

_DONE = "@done"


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
        self._done = layer.events[_DONE] = EventKind(_DONE, tell=self._tell)
        self._rules = {rule.id: rule for rule in writing.all_rules() if rule.deeds}
        self._tests = {id: Test(rule, vocabulary) for id, rule in self._rules.items()}
        self._by_moment: dict[str, list[Rule]] = {}
        self._questions: dict[str, Step[[Pairs]]] = {}
        self._luck: dict[tuple[str, int], Step[[int | None, Pairs]]] = {}
        self._endings: dict[str | None, Step[[]]] = {}
        self._declare_steps()
        for rule in self._rules.values():
            self._declare(rule)

    @property
    def moments(self) -> list[str]:
        """Those for which there are rules."""
        return list(self._by_moment)

    def at(self, moment: str, state: Any, player: int | None, given: Given) -> list[Call]:
        """The steps that try a moment's rules, in order."""
        calls = []
        for rule in self._by_moment.get(moment, ()):
            calls += self.trying(rule, state, player, given)
        return calls

    def trying(self, rule: Rule, state: Any, player: int | None, given: Given) -> list[Call]:
        if not rule.deeds:
            return []
        # A card's rule for a moment that has no player is for whoever holds the card.
        is_personal = bool(rule.holder and rule.holder.is_personal)
        is_for_holders = is_personal and rule.moment is not None and not rule.moment.has_player
        players = range(state.seats) if rule.each or is_for_holders else [player]
        if rule.each and is_personal:
            holders = range(state.seats) if is_for_holders else [player]
            test = self._tests[rule.id]
            players = players if any(test.is_held(state, seat) for seat in holders) else []
        return [self._try(rule.id, seat, tuple(given.items())) for seat in players]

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

        self._try = self._layer.step(named("try", try_rule))
        self._do_step = self._layer.step(named("do", do))

    def _declare(self, rule: Rule) -> None:
        if rule.moment:
            self._by_moment.setdefault(rule.moment.name, []).append(rule)
        if rule.ask:
            self._declare_question(rule)
        for index, deed in enumerate(rule.deeds):
            if _roll_in(deed) or deed.values.get("at") == "random":
                self._declare_luck(rule, index)
            if deed.effect.name == "end" and rule.number not in self._endings:
                self._declare_ending(rule, deed.values["end"])

    def _declare_question(self, rule: Rule) -> None:
        def question() -> str:
            effects = self._sentences.deeds(rule, _("that player"))
            text = _("{rule}: shall this happen? {effects}.")
            return text.format(rule=self._sentences.name(rule), effects=capitalised(effects))

        def choose(state: Any, seat: int, given: Pairs) -> list[Move]:
            return [self.yes[()], self.no[()]]

        def agree(state: Any, seat: int, given: Pairs) -> Steps:
            return self._happen(state, rule, seat, given)

        declare = self._layer.choice(rule.number, literal(question), secret=False)
        choice = self._questions[rule.id] = declare(named(f"ask {rule.id}", choose))
        self._layer.on(choice, self.yes)(named(f"agree {rule.id}", agree))
        self._layer.decline(choice, self.no)

    def _declare_luck(self, rule: Rule, index: int) -> None:
        deed = rule.deeds[index]
        roll = _roll_in(deed)

        def source(
            state: Any, seat: int | None, player: int | None, given: Pairs
        ) -> Dice | Deck[Any]:
            if roll:
                return Dice.numbered(roll.dice, roll.sides)
            return cells_to_change(
                state, deed.values[deed.effect.name], deed.effect.name == "cover"
            )

        def receive(
            state: Any, seat: int | None, luck: Any, player: int | None, given: Pairs
        ) -> Steps:
            outcome = roll.sign * sum(luck) if roll else luck
            return self._apply(state, seat, rule, index, player, dict(given), outcome)

        def request() -> str:
            text = _("Roll for {rule}.") if roll else _("Draw a cell for {rule}.")
            return text.format(rule=self._sentences.name(rule))

        declare = self._layer.luck(source, rule.number, literal(request))
        self._luck[rule.id, index] = declare(named(f"luck {rule.id} {index + 1}", receive))

    def _declare_ending(self, rule: Rule, usual_verdict: str) -> None:
        def winners(state: Any) -> list[int]:
            ledger = state.parts[parts.LEDGER]
            verdict = ledger.ending or usual_verdict
            if verdict == "nobody":
                return []
            if verdict == "everybody":
                return list(range(state.seats))
            sheet = state.table.functions["score"](state)
            if verdict != "player" or ledger.ended_by is None:
                return list(sheet.leaders)
            teams = [team for team in sheet.teams if ledger.ended_by in team]
            return list(teams[0]) if teams else [ledger.ended_by]

        text = Phrase(
            lambda: _("{rule} has ended the game.").format(rule=self._sentences.name(rule))
        )
        reason = (rule.number or "rule").lower()
        self._endings[rule.number] = self._layer.ending(reason, rule.number, text, winners=winners)

    # Running a rule

    def _start(
        self, state: Any, seat: int | None, rule: Rule, player: int | None, given: Pairs
    ) -> Steps:
        if rule.once and rule.id in _used_by(state, player):
            return None
        if not self._holds(rule, state, player, dict(given)):
            return None
        if not rule.ask:
            return self._happen(state, rule, player, given)
        assert player is not None
        return _as_player(seat, player, [self._questions[rule.id](given)])

    def _holds(self, rule: Rule, state: Any, player: int | None, given: Given) -> bool:
        """With `each`, one player's card is enough for all, and `trying` has looked for it."""
        test = self._tests[rule.id]
        is_shared = rule.each and rule.holder is not None and rule.holder.is_personal
        return test.facts_hold(state, player, given) if is_shared else test(state, player, given)

    def _happen(self, state: Any, rule: Rule, player: int | None, given: Pairs) -> Steps:
        self._fired.add(rule.id)
        if rule.once:
            _used_by(state, player).add(rule.id)
        return [self._do_step(rule.id, index, player, given) for index in range(len(rule.deeds))]

    def _do(
        self, state: Any, seat: int | None, rule: Rule, index: int, player: int | None, given: Pairs
    ) -> Steps:
        luck = self._luck.get((rule.id, index))
        if luck is None:
            return self._apply(state, seat, rule, index, player, dict(given), None)
        return _as_player(seat, player, [luck(player, given)])

    def _apply(
        self,
        state: Any,
        seat: int | None,
        rule: Rule,
        index: int,
        player: int | None,
        given: Given,
        luck: Any,
    ) -> Steps:
        """Do one effect, now that any roll or draw that it needs has been made."""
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
        return _as_player(seat, player, self._run(state, rule, deed, player, values | facts))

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
            ledger.ending = value
            ledger.ended_by = player
            return [self._endings[rule.number]()]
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

    def _tell(self, event: Event, names: Sequence[str]) -> str:
        outcome = dict(event.data)
        rule = self._rules[outcome.pop("id")]
        deed = rule.deeds[outcome.pop("index")]
        if deed.effect.name in ("end", "draw"):  # the ending, or the draw, tells itself
            return ""
        player = "" if event.seat is None else names[event.seat]
        told = self._sentences.deed(deed, player, outcome)
        return _("{rule}: {effect}.").format(rule=self._sentences.name(rule), effect=told)


def _roll_in(deed: Deed) -> Roll | None:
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
