"""Assigning as a gesture: pick a die, then a column, until it is all confirmed."""

from collections.abc import Iterator
from functools import partial

from tavoliere import Move, Refusal
from tavoliere.display import Controls, Gesture, Offer, Preview, Scene

from ..notation import BY_DICTATE, DICTATE, DONE, REASSIGN, REASSIGN_PAIR, SELECT, WILD, _, ngettext
from ..state.tiles.phrases import all_of, colour_name, phase_name
from ..terms import PHASES, Colour
from ..words.gaps import by_power
from ..words.legend import die_sign, sides_of
from .allocation import CUP, Allocation
from .holdings import Holdings

_ASSIGN_MOVES = (WILD, SELECT, DICTATE, REASSIGN, REASSIGN_PAIR, DONE)
_KEYS: dict[str, str] = {phase: str(number) for number, phase in enumerate(PHASES, 1)}


class AssignmentGestures:
    def __init__(self, controls: Controls, scene: Scene, own: Holdings) -> None:
        self.controls = controls
        self.scene = scene
        self.own = own

    def overview(self, allocation: Allocation) -> Gesture:
        """Confirm the allocation, select a phase, or pick up a die."""
        offers = []
        places = allocation.outcome.places
        question = _("Select a phase, or pick a die and then its column.")
        if allocation.phase and allocation.moves:
            count = allocation.selected_workers
            label = ngettext(
                "Confirm: {phase}, with {count} worker",
                "Confirm: {phase}, with {count} workers",
                count,
            ).format(phase=phase_name(allocation.phase), count=count)
            offers.append(Offer(label, allocation.moves, note=self._prospects(allocation)))
            question = _("Confirm, or go on rearranging: nobody sees this yet.")
        for phase in allocation.selectable_phases:
            if phase != allocation.phase:
                label = _("Select {phase}").format(phase=phase_name(phase))
                after = allocation.selecting(self._selector(allocation, phase), phase)
                offers.append(self._to_column(label, phase, after))
        for die in range(len(places)):
            then = partial(self._holding, allocation, die)
            offers.append(Offer(self._named(allocation, die), then=then, spot=f"worker {die}"))
        for move in allocation.outcome.match.moves(allocation.seat):  # a variant's own
            if move.kind not in _ASSIGN_MOVES and allocation.outcome.match.phase == "assign":
                offer = self.controls.offer(move, self.scene)
                offers.append(offer._replace(moves=(*allocation.outcome.moves, move)))
        preview = self._preview(allocation, offers)
        return Gesture(offers, question, preview, partial(self._refusal, allocation, None))

    def advised(self, start: Allocation, advice: Iterator[tuple[Move, str]]) -> Offer:
        """The whole assignment that some advice comes to, with the reason for its selection."""
        match = start.imagined.copy()
        reasons: dict[object, str] = {}
        moves: list[Move] = []
        for move, reason in advice:
            moves.append(move)
            reasons.setdefault(move.kind, reason)
            match.play(start.seat, move)
            if (match.round, match.phase) != (self.scene.round, self.scene.phase):
                break
        reason = reasons.get(SELECT) or reasons[moves[0].kind]
        allocation = start.following(moves)
        if allocation.phase is None or any(move.kind not in _ASSIGN_MOVES for move in moves):
            return self.controls.offer(moves[0], self.scene)._replace(note=reasons[moves[0].kind])
        count = allocation.selected_workers
        label = ngettext(
            "{phase}, with {count} worker", "{phase}, with {count} workers", count
        ).format(phase=phase_name(allocation.phase), count=count)
        note = f"{reason} {self._prospects(allocation)}"
        return Offer(label, tuple(moves), note=note, picture=self._preview(allocation, []))

    def _holding(self, allocation: Allocation, die: int) -> Gesture:
        """Where a die can go. A column that it can reach freely has no other meaning at first."""
        here = allocation.outcome.places[die]
        lifted = allocation.without(die)
        offers: list[Offer] = []
        rarer: list[Offer] = []
        free_columns = set()
        for phase in PHASES:
            for offer, dictates in self._ways(allocation, die, phase) if phase != here else ():
                if not dictates:
                    free_columns.add(phase)
                (rarer if dictates and phase in free_columns else offers).append(offer)
        for phase in allocation.selectable_phases:
            label = _("Select {phase} with it").format(phase=phase_name(phase))
            offer = self._to_column(label, phase, allocation.selecting(die, phase))
            (rarer if allocation.phase and phase in free_columns else offers).append(offer)
        if rarer:
            then = partial(self._columns_for, allocation, die, rarer)
            offers.append(Offer(_("Select or Dictate instead…"), then=then))
        if (
            lifted.outcome.places != allocation.outcome.places
            or die == allocation.selector
            or not offers
        ):
            offers.append(Offer(_("Put it back"), then=partial(self.overview, lifted)))
        return self._columns_for(allocation, die, offers)

    def _columns_for(self, allocation: Allocation, die: int, offers: list[Offer]) -> Gesture:
        """The die in hand, with these offers. A column's key goes to the first that it has."""
        keys = [offer.key for offer in offers]
        offers = [
            offer if keys.index(offer.key) == at else offer._replace(key="")
            for at, offer in enumerate(offers)
        ]
        question = _("Choose a column for this {colour} die.")
        if not allocation.phase:
            question = _("Choose a column for this {colour} die. Powers work once you select.")
        question = question.format(colour=colour_name(allocation.colours[die]))
        preview = self._preview(allocation, offers, die)
        return Gesture(offers, question, preview, partial(self._refusal, allocation, die))

    def _refusal(self, allocation: Allocation, die: int | None, spot: str) -> Refusal | None:
        """What the rules have against selecting a column, or moving a die to it."""
        kind, _space, phase = spot.partition(" ")
        if kind in ("player", "tile"):
            return None
        places = allocation.outcome.places
        moves = []
        if kind == "column" and phase in PHASES and die is None:
            moves = [SELECT[phase, allocation.colours[0], allocation.rolled[0]]]
        elif kind == "column" and phase in PHASES and die is not None and places[die] != CUP:
            colour, here = allocation.colours[die], places[die]
            powers = [face.key for face in self.own.tableau if face.reassigns]
            moves = [REASSIGN[colour, here, phase, power] for power in powers]
            if here == phase:
                moves.append(REASSIGN[colour, here, phase, BY_DICTATE])
            moves = moves or [DICTATE[colour, here]]
        if (
            allocation.outcome.match.phase != "assign"
            or allocation.seat not in allocation.outcome.match.to_move
        ):
            moves = []
        return self.controls.refused(moves, self.scene, allocation.outcome.match)

    def _ways(self, allocation: Allocation, die: int, phase: str) -> Iterator[tuple[Offer, bool]]:
        """Each way to move a die to a column, and whether it Dictates. Those come last."""
        name = phase_name(phase)
        lifted = allocation.without(die)
        faces = self.own.faces
        if die == allocation.selector:
            return
        if allocation.rolled[die] == "wild":
            label = _("To {phase}: it is wild").format(phase=name)
            yield self._to_column(label, phase, allocation.placing(die, phase)), False
            return
        if allocation.rolled[die] == phase:
            yield self._to_column(_("Back to {phase}").format(phase=name), phase, lifted), False
            return
        # A die that has moved gets its power back first, but it may also be moved a second time.
        ways: dict[tuple[str, bool], list[Allocation]] = {}
        for start in (lifted, allocation):
            found: dict[tuple[str, bool], list[Allocation]] = {}
            for shift in start.shifts_of(die):
                if shift.to == phase:
                    way = shift.power, shift.returned is not None
                    found.setdefault(way, []).append(start.shifting(shift))
            ways = found | ways
        for (power, returns), allocations in sorted(ways.items(), key=lambda item: item[0][1]):
            label = _("To {phase}, by {power}").format(phase=name, power=by_power(power, faces))
            offer = self._to_column(label, phase, allocations[0])
            if returns and len(allocations) > 1:
                offer = offer._replace(then=partial(self._returning, allocations))
            yield offer, returns

    def _returning(self, allocations: list[Allocation]) -> Gesture:
        """Which other die a Dictate sends back to the cup."""
        offers = []
        for allocation in sorted(allocations, key=self._usefulness):
            shift = allocation.shifts[-1]
            before = allocation.before_last_shift()
            assert shift.returned is not None
            label = self._named(before, shift.returned)
            then = partial(self.overview, allocation)
            offers.append(Offer(label, then=then, spot=f"worker {shift.returned}"))
        question = _("To Dictate, choose another die to return to your cup.")
        reason = _("A Dictate returns one of your other workers, but not the selecting die.")
        preview = self._preview(before, offers, shift.dice[0])
        return Gesture(offers, question, preview, lambda _spot: Refusal("G8", reason))

    def _to_column(self, label: str, phase: str, after: Allocation) -> Offer:
        then = partial(self.overview, after)
        return Offer(label, then=then, spot=f"column {phase}", key=_KEYS[phase])

    def _selector(self, allocation: Allocation, phase: str) -> int:
        """The die that can best be spared: an idle one, or else one that need not move."""
        moved = {die for shift in allocation.shifts for die in (*shift.dice, shift.returned)}
        moved.update(allocation.wilds)
        room = self.own.prospects.room
        there = allocation.rolled.count(phase)
        wanted = not there or there < room(phase)

        def cost(die: int) -> tuple[bool, ...]:
            column = allocation.rolled[die]
            idle = wanted and column != phase and allocation.rolled.count(column) > room(column)
            return die in moved, not idle, column != phase, column != "wild"

        return min(range(len(allocation.rolled)), key=cost)

    def _usefulness(self, allocation: Allocation) -> tuple[bool, bool]:
        """How much the die that the last Dictate returned would be missed."""
        die = allocation.shifts[-1].returned
        assert die is not None
        column = allocation.before_last_shift().outcome.places[die]
        return column == allocation.phase, self._has_work(column)

    def _has_work(self, column: str) -> bool:
        return self.own.prospects.room(column) > 0

    def _prospects(self, allocation: Allocation) -> str:
        assert allocation.phase is not None
        columns: dict[str, list[Colour]] = {}
        if selection := self.own.player.get("selection"):
            columns[allocation.phase] = [selection["die"]]
        for colour, place in zip(allocation.colours, allocation.outcome.places, strict=True):
            columns.setdefault(place, []).append(colour)
        return self.own.prospects.told(allocation.phase, columns)

    def _named(self, allocation: Allocation, die: int) -> str:
        place = allocation.outcome.places[die]
        elsewhere = {CUP: _("returned to the cup"), "wild": _("in no column yet")}
        where = elsewhere.get(place) or phase_name(place)
        colour = allocation.colours[die]
        text = _("{colour} die, {place}").format(colour=colour_name(colour), place=where)
        shifts = (shift for shift in allocation.outcome.shifts if die in shift.dice)
        if powers := [by_power(shift.power, self.own.faces) for shift in shifts]:
            text += f" ({all_of(powers)})"
        sides = sides_of(allocation.rolled[die], selects=die == allocation.selector)
        return f"{die_sign(colour, sides)} {text}"

    def _preview(
        self, allocation: Allocation, offers: list[Offer], held: int | None = None
    ) -> Preview:
        dice = [
            {
                "colour": allocation.colours[die],
                "face": allocation.rolled[die],
                "place": place,
                "selects": die == allocation.selector,
            }
            for die, place in enumerate(allocation.outcome.places)
        ]
        players = list(self.scene.view["players"])
        players[allocation.seat] = players[allocation.seat] | {"draft": dice}
        selected = [allocation.phase] if allocation.phase else []
        view = self.scene.view | {"players": players, "selected": selected}
        lit = tuple(dict.fromkeys(offer.spot for offer in offers if offer.spot))
        picked = () if held is None else (f"worker {held}",)
        return Preview(self.scene._replace(view=view), lit, picked=picked)
