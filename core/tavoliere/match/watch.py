"""`Watch`: it follows a declared game's steps, to work out what each seat sees of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ..components import Deck, Dice
from ..components.cards import Pack
from ..components.kinds import UNSEEN_CARD, UNSEEN_DIE, AnyDice, LikeDice
from ..declared.memory import Looker, remembered
from ..declared.schema import Place
from ..rules import events
from ..rules.events import Event, Record
from ..rules.moves import Move
from ..rules.rule_table import Rule
from ..rules.state import State, has_own_redeal
from .transfers import Lookers, Transfer, everybody, find_transfers, in_sight_of, memory_after

# Numbers could be anything, so in an event only these keys are taken for numbered cards.
_CARD_KEYS = ("card", "cards")


class Watch:
    """One run of a seat's steps. It keeps the state's memory, and edits the events of each step."""

    def __init__(self, state: State[Any], seat: int | None, record: Record | None) -> None:
        self._state = state
        self._seat = seat
        self._record = record
        self._recorded = len(record or ())
        self._places = [
            place for place in state.table.schema.places(state.seats) if place.field.zone
        ]
        self._contents = [place.items(state) for place in self._places]
        self._changed: list[Place] = []
        self._transfers: list[Transfer] = []

    def after_step(self, rule: Rule, move: Move | None = None) -> None:
        self._look(move)
        self._veil_events(rule, None, None)

    def after_luck(self, rule: Rule, source: Dice | Deck[Any], outcome: Any) -> None:
        self._look(None, drawn=outcome if isinstance(source, Deck) else None)
        if self._record is not None and len(self._record) == self._recorded:
            self._tell_luck(rule, source, outcome)
        self._veil_events(rule, source, outcome)

    def _look(self, move: Move | None, drawn: Any = None) -> None:
        """Take in what a step has done to the state."""
        state = self._state
        contents = [place.items(state) for place in self._places]
        before = {}
        after = {}
        self._changed = []
        for place, old, new in zip(self._places, self._contents, contents, strict=True):
            if old != new:
                self._changed.append(place)
                if isinstance(place.field.component, Pack):
                    before[place] = old
                    after[place] = new
        self._contents = contents
        self._transfers = []
        if any(place.field.hides for place in after):
            watchers = everybody(state)
            if move is not None and move.kind.private and self._seat is not None:
                watchers = frozenset([self._seat])
            self._transfers = find_transfers(state, before, after, watchers, drawn)
            state.memory = memory_after(state, self._transfers, before, after)

    def _tell_luck(self, rule: Rule, source: Dice | Deck[Any], outcome: Any) -> None:
        """What the table deals to a player is told as that player's draw."""
        if has_own_redeal(self._state) and not self._has_place_for(source):
            return  # it may be one of the secrets that the game keeps by hand
        owners = {place.seat for place in self._changed if place.field.form != "deck"}
        seat = owners.pop() if self._seat is None and len(owners) == 1 else self._seat
        if isinstance(source, Deck):
            self._state.emit(events.DRAW._replace(rule=rule.step.rule), seat, card=outcome)
        else:
            self._state.emit(events.ROLL._replace(rule=rule.step.rule), seat, faces=outcome)

    def _has_place_for(self, source: Dice | Deck[Any]) -> bool:
        if isinstance(source, Deck):
            return any(place.field.form != "deck" for place in self._changed)
        return all(self._trays(LikeDice(die)) for die in source)

    def _trays(self, dice: AnyDice) -> list[Place]:
        return [place for place in self._places if place.field.component == dice]

    def _veil_events(self, rule: Rule, source: Dice | Deck[Any] | None, outcome: Any) -> None:
        """Give each of the step's events a version for whoever may not know all of it."""
        record = self._record
        if record is None:
            return
        roll_seen_by = everybody(self._state)
        if isinstance(source, Dice) and outcome is not None:
            roll_seen_by = self._who_sees_roll(source)
        for index in range(self._recorded, len(record)):
            length, event = record[index]
            versions = {}
            for looker in everybody(self._state):
                data = self._as_seen(event, rule, looker, outcome, looker in roll_seen_by)
                if data != event.data:
                    versions[looker] = data
            if versions:
                record[index] = length, event._replace(versions=versions)
        self._recorded = len(record)

    def _as_seen(
        self, event: Event, rule: Rule, looker: Looker, outcome: Any, sees_roll: bool
    ) -> Mapping[str, Any]:
        if event.kind == events.MOVE.name:
            if looker == event.seat:
                return event.data
            # That a move was the only one would tell what else a hand holds.
            is_forced = event.data["forced"] and not rule.is_secret
            return {"move": self._move_as_seen(event.data["move"], looker), "forced": is_forced}
        if not sees_roll:
            faces = event.data["faces"] if event.kind == events.ROLL.name else None
            return {} if faces is None else {"faces": (UNSEEN_DIE,) * len(faces)}
        can_place = partial(self._can_place, looker, event.seat)
        return {key: _veiled(value, key, outcome, can_place) for key, value in event.data.items()}

    def _move_as_seen(self, move: Move, looker: Looker) -> Move:
        """A move may name any card, as a call does. Only one that it moves in secret is hidden."""
        unseen = [transfer.card for transfer in self._transfers if looker not in transfer.seen_by]
        args = []
        for gap, value in move.fields.items():
            component = move.kind.components.get(gap)
            is_list = isinstance(value, tuple)
            items = list(value) if is_list else [value]
            if isinstance(component, AnyDice):
                if looker not in self._who_sees_dice(component, are_picked=is_list):
                    items = [UNSEEN_DIE] * len(items)
            elif isinstance(component, Pack) or component is None:
                may_be_cards = component is not None or gap in _CARD_KEYS
                hidden = [
                    item
                    for item in items
                    if item in unseen and (may_be_cards or isinstance(item, str))
                ]
                items = [item for item in items if item not in hidden] + [UNSEEN_CARD] * len(hidden)
            args.append(tuple(items) if is_list else items[0])
        return move if tuple(args) == move.args else move.kind.spell(tuple(args))

    def _can_place(self, looker: Looker, seat: int | None, card: Any) -> bool:
        """Does a looker know the place of a card in this seat's event? Any other value is open."""
        moved = [transfer for transfer in self._transfers if transfer.card == card]
        if moved:
            return all(looker in transfer.seen_by for transfer in moved)
        state = self._state
        lying = [
            (place, cards)
            for place, cards in zip(self._places, self._contents, strict=True)
            if isinstance(place.field.component, Pack) and card in cards
        ]
        if not lying:
            return True
        if looker != seat and any(_has_copies(place, card) for place, _cards in lying):
            # To see a copy of it somewhere else is not to see this one.
            lying = [(place, cards) for place, cards in lying if place.seat == seat]
        return any(
            looker in in_sight_of(state, place, cards, card)
            or card in remembered(state, looker, place)
            for place, cards in lying
        )

    def _who_sees_roll(self, dice: Dice) -> Lookers:
        lookers = everybody(self._state)
        for die in set(dice):
            lookers &= self._who_sees_dice(LikeDice(die), are_picked=True)
        if not self._has_place_for(dice):  # its faces may have gone into a tray for other dice
            for place in self._places:
                if isinstance(place.field.component, AnyDice) and place in self._changed:
                    lookers &= self._who_sees_dice(place.field.component, are_picked=True)
        return lookers

    def _who_sees_dice(self, dice: AnyDice, *, are_picked: bool) -> Lookers:
        """Dice may fall as they lay, so even a screen that has not changed may hide them."""
        state = self._state
        trays = self._trays(dice)
        changed = [place for place in trays if place in self._changed]
        if any(not place.is_hidden(state) for place in changed):
            return everybody(state)
        screens: Sequence[Place] = changed
        if are_picked and not changed:
            hidden = [place for place in trays if place.is_hidden(state)]
            screens = [place for place in hidden if self._seat in (place.seat, None)]
        lookers = everybody(state)
        for place in screens:
            lookers &= frozenset(place.insiders(state))
        return lookers


def _veiled(value: Any, key: str, outcome: Any, can_place: Callable[[Any], bool]) -> Any:
    """One value of an event, without the cards that its reader cannot place."""
    if isinstance(value, list | tuple | set | frozenset):
        items = [_veiled(item, key, outcome, can_place) for item in value]
        if items == list(value):
            return value
        # The places of the unseen ones in a sorted list would tell something of them.
        return sorted(items, key=lambda item: item is UNSEEN_CARD)
    if isinstance(value, Mapping):
        return {name: _veiled(item, key, outcome, can_place) for name, item in value.items()}
    is_numbered_card = type(value) is int and (key in _CARD_KEYS or value == outcome)
    if (isinstance(value, str) or is_numbered_card) and not can_place(value):
        return UNSEEN_CARD
    return value


def _has_copies(place: Place, card: Any) -> bool:
    pack = place.field.component
    return isinstance(pack, Pack) and pack.has_copies(card)
