"""`WrittenRules`: a file's rules as a layer of steps, some parts and a changed flow."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any

from ...components import ScoreSheet
from ...errors import BadData
from ...flow import Block, Flow, Phase, phase, stack_of
from ...language import N_, Phrase, _
from ...steps import Call, Steps, again, ask
from ...text import quoted
from ..declarations import Rules
from ..vocabulary import Vocabulary
from . import parts
from .decks import Decks
from .facts import Changes
from .foresight import Foresight, turns_ahead
from .general import BOARD, GENERAL, TURNS
from .log import Log
from .model import Card, Writing
from .moments import MomentCatcher
from .reader import read_writing
from .sentences import Sentences
from .triggers import Triggers, named
from .values import field_name

ROUND_START = "round_start"
ROUND_END = "round_end"


def vocabulary_of(layers: Sequence[Rules], flow: Flow, options: type) -> Vocabulary:
    """The engine's words, and then those of any kit, the game and its extensions."""
    vocabulary = Vocabulary()
    vocabulary.update(GENERAL)
    if hasattr(options, "board"):
        vocabulary.update(BOARD)
    for ancestor in reversed(options.__mro__):
        if "vocabulary" in vars(ancestor):
            vocabulary.update(vars(ancestor)["vocabulary"])
    for layer in layers:
        vocabulary.update(layer.vocabulary)
    if vocabulary.has_extra_turns and any(phase.has_turns for phase in flow.phases):
        vocabulary.update(TURNS)
    return vocabulary


class WrittenRules:
    """All that a game gains from the rules in its files.

    Attributes:
        writing: What they say.
        layer: Their steps, to lie over the game's own rules.
        parts: Their state.
        changes: The rules for each quantity that has any.
        fired: The ids of the rules that have applied so far, in any match of this game.
    """

    def __init__(
        self,
        tables: Sequence[Mapping[str, Any]],
        things: Mapping[str, Any],
        vocabulary: Vocabulary,
        cell_type: type,
        translate: Callable[[str], str],
    ) -> None:
        self.vocabulary = vocabulary
        self.writing = writing = read_writing(tables, things, vocabulary)
        self.sentences = Sentences(writing, translate)
        self.fired: set[str] = set()
        self.terrain_fields = [(name, field_name(name)) for name in writing.terrains]
        self.layer = Rules(__name__)
        self.log = Log(writing, self.layer, self.sentences)
        self.packs = packs = {name: parts.pack_of(deck) for name, deck in writing.decks.items()}
        self.parts = parts.parts_for(writing, cell_type, packs)
        self.changes = _changes(writing, vocabulary, self.fired)
        self.triggers = Triggers(self.layer, writing, vocabulary, self.sentences, self.fired)
        self._decks = Decks(self.layer, writing, packs, self.triggers)
        moments = [vocabulary.moments[name] for name in self.triggers.by_moment]
        self.catcher = MomentCatcher(moments, self.triggers.at)
        self.endings = self.triggers.endings
        self._foresights: dict[tuple[str, ...], Foresight] = {}
        self._declare_flow_steps()
        self._declare_score()

    # What bots and forecasts ask

    def asks(self, choice: str) -> bool:
        """Is this choice a rule's question, or the offer of a player's actions?"""
        return choice in self.layer.steps

    def action(self, key: str) -> tuple[str, Card]:
        """The card that a move uses, and the name of its deck."""
        decks = (self.writing.decks[name] for name in self._decks.of_use("action"))
        return next((deck.name, card) for deck in decks for card in deck.cards if card.key == key)

    def foresight(self, *quantities: str) -> Foresight:
        """What follows the rules that bear on these quantities."""
        if quantities not in self._foresights:
            self._foresights[quantities] = Foresight(self.writing, self.triggers, quantities)
        return self._foresights[quantities]

    def turns_ahead(self, state: Any) -> tuple[int | None, Sequence[int]]:
        """Whose turn is under way in this phase, and whose are still to start."""
        return turns_ahead(state, self._flow)

    # The flow

    def _declare_flow_steps(self) -> None:
        triggers, decks = self.triggers, self._decks

        def end_setup(state: Any, seat: None) -> Steps:
            return [*decks.deal_roles(state), self._moment("setup")]

        def moment(state: Any, seat: int | None, name: str) -> Steps:
            return triggers.at(name, seat, {})

        def start_round(state: Any, seat: None) -> Steps:
            return [*decks.start_round(state), self._moment(ROUND_START)]

        def start_turn(state: Any, seat: int) -> Steps:
            """A turn that the game's own rules repeat has not reached its last step yet."""
            account = state.parts[parts.LEDGER].players[seat]
            ending = [self._moment("turn_end")] if account.is_in_turn else []
            account.is_in_turn = True
            account.last_turn_in = parts.stage(state)
            return [*ending, self._moment("turn_start"), *decks.offer_actions()]

        def end_turn(state: Any, seat: int) -> Steps:
            account = state.parts[parts.LEDGER].players[seat]
            if not account.is_in_turn:
                return None
            account.is_in_turn = False
            return [self._moment("turn_end"), take_extra_turn_step()]

        def take_extra_turn(state: Any, seat: int) -> Steps:
            account = state.parts[parts.LEDGER].players[seat]
            account.is_in_extra_turn = account.extra_turns > 0
            if not account.extra_turns:
                return None
            account.extra_turns -= 1
            return [again()]

        def for_each_seat(state: Any, seat: None, step: str) -> Steps:
            return [ask(player, (step, ())) for player in range(state.seats)]

        step = self.layer.step
        self._moment = step(named("moment", moment))
        self._end_setup = step(named("end setup", end_setup))
        self._start_round = step(named("start round", start_round))
        self._start_turn = step(named("start turn", start_turn))
        self._end_turn = step(named("end turn", end_turn))
        self._for_each_seat = step(named("for each seat", for_each_seat))
        take_extra_turn_step = step(named("take extra turn", take_extra_turn))

    def changed_flow(self, flow: Flow) -> Flow:
        """The flow with a place for each moment that some rule or deck needs, and no others."""
        moments, decks = self.triggers.by_moment, self._decks
        opening: list[Call] = []
        closing: list[Call] = []
        if ROUND_START in moments or decks.of_use("event") or decks.of_use("action"):
            opening.append(self._start_round())
        if self._follows_turns():
            if any(phase.has_turns for phase in flow.phases):
                flow = flow._replace(phases=tuple(map(self._with_turn_steps, flow.phases)))
            else:  # where all play at once, the whole round is everybody's turn
                opening.append(self._for_each_seat(self._start_turn.name))
                closing.append(self._for_each_seat(self._end_turn.name))
        if ROUND_END in moments:
            closing.append(self._moment(ROUND_END))
        phases = [old for old in flow.phases if not _is_ours(old)]
        taken = {old.name for old in phases}
        if opening:
            name = _free_name(ROUND_START, taken)
            phases.insert(0, phase(name, *opening, title=N_("Start of the round")))
        if closing:
            name = _free_name(ROUND_END, taken)
            phases.append(phase(name, *closing, title=N_("End of the round")))
        setup = flow.setup
        if "setup" in moments or decks.of_use("role"):
            setup = setup or phase("setup", title=N_("Set-up"))
            blocks = [block for block in setup.blocks if block.calls != (self._end_setup(),)]
            setup = setup._replace(blocks=(*blocks, Block("table", [self._end_setup])))
        self._flow = Flow(setup, tuple(phases), flow.until)
        return self._flow

    def _follows_turns(self) -> bool:
        moments = self.triggers.by_moment
        if "turn_start" in moments or "turn_end" in moments:
            return True
        if self._decks.of_use("action") or self.writing.uses("extra_turn"):
            return True
        # A forecast needs to know which turns are still to come.
        of_players = (name for name in moments if self.vocabulary.moments[name].has_player)
        return self.foresight(*self.changes).matters_at(*of_players)

    def _with_turn_steps(self, old: Phase) -> Phase:
        """A phase's turns are its first part that is played in turn."""
        if not old.has_turns:
            return old
        blocks = list(old.blocks)
        index = [block.who for block in blocks].index("in_turn")
        block = blocks[index] = copy(blocks[index])
        own = [call for call in block.calls if call not in (self._start_turn(), self._end_turn())]
        block.calls = (self._start_turn(), *own, self._end_turn())
        block.stack = stack_of(block.calls)
        return old._replace(blocks=tuple(blocks))

    # The score

    def _declare_score(self) -> None:
        lines = {
            rule.source: (rule, Phrase(partial(self.sentences.name, rule)))
            for rule in self.writing.all_rules()
            if any(deed.effect.name == "points" for deed in rule.deeds)
        }
        teams = self.writing.teams

        def score(usual: Callable[[Any], ScoreSheet], state: Any) -> ScoreSheet:
            sheet = usual(state)
            accounts = state.parts[parts.LEDGER].players
            for source, (rule, label) in lines.items():
                points = [account.points.get(source, 0) for account in accounts]
                if rule.source == rule.number or any(points):  # a card's line comes with its points
                    sheet.add(label, points, rule.number)
            if teams:
                seated = ([seat for seat in team if seat < state.seats] for team in teams)
                sheet.teams = [team for team in seated if team]
            return sheet

        if lines or teams:
            self.layer.override("score")(score)

    # What the options and the number of players must allow

    def check_options(self, options: Any) -> None:
        for name, terrain in self.writing.terrains.items():
            cells = options.board.cells
            for cell in terrain.cells:
                if cell not in cells:
                    cause = _("There is no cell {cell} on a board of {size} cells.")
                    field = f"terrain.{name}.cells"
                    raise BadData(field, cause.format(cell=quoted(cell), size=len(cells)))

    def check_players(self, count: int) -> None:
        for name in self._decks.of_use("role"):
            cards = sum(card.copies for card in self.writing.decks[name].cards)
            if cards < count:
                cause = _("Each of {count} players needs a role, but the deck has {cards}.")
                raise BadData(f"decks.{name}", cause.format(count=count, cards=cards))


def _changes(writing: Writing, vocabulary: Vocabulary, fired: set[str]) -> dict[str, Changes]:
    changes = {}
    for name, quantity in vocabulary.quantities.items():
        if rules := [rule for rule in writing.all_rules() if rule.quantity is quantity]:
            changes[name] = Changes(quantity, rules, vocabulary, fired)
    return changes


def _is_ours(old: Phase) -> bool:
    """An extension may have built its own flow on one that was compiled."""
    names = [name for block in old.blocks for name, _args in block.calls]
    is_named_so = old.name.startswith((ROUND_START, ROUND_END))
    return is_named_so and all(name.startswith("@") for name in names)


def _free_name(name: str, taken: set[str]) -> str:
    return f"{name}_rules" if name in taken else name
