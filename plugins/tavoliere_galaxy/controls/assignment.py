"""Assigning as a gesture: pick a die, then a column, until the draft is confirmed."""

from collections.abc import Iterator
from functools import partial

from tavoliere import Move, Refusal
from tavoliere.display import Controls, Gesture, Offer, Preview, Scene

from ..notation import BY_DICTATE, DICTATE, DONE, REASSIGN, REASSIGN_PAIR, SELECT, WILD, _, ngettext
from ..state.tiles.phrases import all_of, colour_name, phase_name
from ..terms import PHASES, Colour
from ..words.gaps import by_power
from ..words.legend import die_sign, sides_of
from .draft import CUP, Draft
from .holdings import Holdings

_ASSIGN_MOVES = (WILD, SELECT, DICTATE, REASSIGN, REASSIGN_PAIR, DONE)
_KEYS: dict[str, str] = {phase: str(number) for number, phase in enumerate(PHASES, 1)}


class AssignmentGestures:
    def __init__(self, controls: Controls, scene: Scene, own: Holdings) -> None:
        self.controls = controls
        self.scene = scene
        self.own = own

    def overview(self, draft: Draft) -> Gesture:
        """Confirm the draft, select a phase, or pick up a die."""
        offers, places = [], draft.outcome.places
        question = _("Select a phase, or pick a die and then its column.")
        if draft.phase and draft.moves:
            count = places.count(draft.phase) + (not draft.may_select)
            label = ngettext(
                "Confirm: {phase}, with {count} worker",
                "Confirm: {phase}, with {count} workers",
                count,
            ).format(phase=phase_name(draft.phase), count=count)
            offers.append(Offer(label, draft.moves, note=self._prospects(draft)))
            question = _("Confirm, or go on rearranging: nobody sees this yet.")
        for phase in PHASES if draft.may_select else ():
            if phase != draft.phase:
                label = _("Select {phase}").format(phase=phase_name(phase))
                after = draft.selecting(self._selector(draft, phase), phase)
                offers.append(self._to_column(label, phase, after))
        for die in range(len(places)):
            then = partial(self._holding, draft, die)
            offers.append(Offer(self._named(draft, die), then=then, spot=f"worker {die}"))
        for move in draft.outcome.match.moves(draft.seat):  # a variant's own
            if move.kind not in _ASSIGN_MOVES and draft.outcome.match.phase == "assign":
                offer = self.controls.offer(move, self.scene)
                offers.append(offer._replace(moves=(*draft.outcome.moves, move)))
        preview = self._preview(draft, offers)
        return Gesture(offers, question, preview, partial(self._refusal, draft, None))

    def advised(self, start: Draft, advice: Iterator[tuple[Move, str]]) -> Offer:
        """The whole assignment that some advice comes to, with the reason for its selection."""
        match, reasons = start.imagined.copy(), dict[object, str]()
        moves: list[Move] = []
        for move, reason in advice:
            moves.append(move)
            reasons.setdefault(move.kind, reason)
            match.play(start.seat, move)
            if (match.round, match.phase) != (self.scene.round, self.scene.phase):
                break
        reason = reasons.get(SELECT) or reasons[moves[0].kind]
        draft = start.following(moves)
        if draft.phase is None or any(move.kind not in _ASSIGN_MOVES for move in moves):
            return self.controls.offer(moves[0], self.scene)._replace(note=reasons[moves[0].kind])
        count = draft.outcome.places.count(draft.phase) + (not draft.may_select)
        label = ngettext(
            "{phase}, with {count} worker", "{phase}, with {count} workers", count
        ).format(phase=phase_name(draft.phase), count=count)
        note = f"{reason} {self._prospects(draft)}"
        return Offer(label, tuple(moves), note=note, picture=self._preview(draft, []))

    def _holding(self, draft: Draft, die: int) -> Gesture:
        """Where a die can go, and by which power."""
        here, lifted = draft.outcome.places[die], draft.without(die)
        offers = [it for phase in PHASES if phase != here for it in self._ways(draft, die, phase)]
        taken = {offer.key for offer in offers}
        for phase in PHASES if draft.may_select else ():
            label = _("Select {phase} with it").format(phase=phase_name(phase))
            offer = self._to_column(label, phase, draft.selecting(die, phase))
            offers.append(offer._replace(key="") if offer.key in taken else offer)
        if lifted.outcome.places != draft.outcome.places or die == draft.selector or not offers:
            offers.append(Offer(_("Put it back"), then=partial(self.overview, lifted)))
        question = _("Choose a column for this {colour} die.")
        if not draft.phase:
            question = _("Choose a column for this {colour} die. Powers work once you select.")
        question = question.format(colour=colour_name(draft.colours[die]))
        preview = self._preview(draft, offers, die)
        return Gesture(offers, question, preview, partial(self._refusal, draft, die))

    def _refusal(self, draft: Draft, die: int | None, spot: str) -> Refusal | None:
        """What the rules have against selecting a column, or moving a die to it."""
        kind, _space, phase = spot.partition(" ")
        if kind == "player":
            return None
        places, moves = draft.outcome.places, []
        if kind == "column" and phase in PHASES and die is None:
            moves = [SELECT[phase, draft.colours[0], draft.rolled[0]]]
        elif kind == "column" and phase in PHASES and die is not None and places[die] != CUP:
            colour, here = draft.colours[die], places[die]
            powers = [face.key for face in self.own.tableau if face.reassigns]
            moves = [REASSIGN[colour, here, phase, power] for power in powers]
            moves += [REASSIGN[colour, here, phase, BY_DICTATE]] if here == phase else []
            moves = moves or [DICTATE[colour, here]]
        if draft.outcome.match.phase != "assign" or draft.seat not in draft.outcome.match.to_move:
            moves = []
        return self.controls.refused(moves, self.scene, draft.outcome.match)

    def _ways(self, draft: Draft, die: int, phase: str) -> Iterator[Offer]:
        name, lifted, faces = phase_name(phase), draft.without(die), self.own.faces
        if die == draft.selector:
            return
        if draft.rolled[die] == "wild":
            label = _("To {phase}: it is wild").format(phase=name)
            yield self._to_column(label, phase, draft.placing(die, phase))
            return
        if draft.rolled[die] == phase:
            yield self._to_column(_("Back to {phase}").format(phase=name), phase, lifted)
            return
        # A die that has moved gets its power back first, but it may also be moved a second time.
        ways: dict[tuple[str, bool], list[Draft]] = {}
        for start in (lifted, draft):
            found: dict[tuple[str, bool], list[Draft]] = {}
            for shift in start.shifts_of(die):
                if shift.to == phase:
                    way = shift.power, shift.returned is not None
                    found.setdefault(way, []).append(start.shifting(shift))
            ways = found | ways
        for (power, returns), drafts in sorted(ways.items(), key=lambda item: item[0][1]):
            label = _("To {phase}, by {power}").format(phase=name, power=by_power(power, faces))
            offer = self._to_column(label, phase, drafts[0])
            if returns and len(drafts) > 1:
                offer = offer._replace(then=partial(self._returning, drafts))
            yield offer

    def _returning(self, drafts: list[Draft]) -> Gesture:
        """Which other die a Dictate sends back to the cup."""
        offers = []
        for draft in sorted(drafts, key=self._usefulness):
            shift, before = draft.shifts[-1], draft.before_last_shift()
            assert shift.returned is not None
            label, then = self._named(before, shift.returned), partial(self.overview, draft)
            offers.append(Offer(label, then=then, spot=f"worker {shift.returned}"))
        question = _("To Dictate, choose another die to return to your cup.")
        reason = _("A Dictate returns one of your other workers, but not the selecting die.")
        preview = self._preview(before, offers, shift.dice[0])
        return Gesture(offers, question, preview, lambda _spot: Refusal("G8", reason))

    def _to_column(self, label: str, phase: str, after: Draft) -> Offer:
        then = partial(self.overview, after)
        return Offer(label, then=then, spot=f"column {phase}", key=_KEYS[phase])

    def _selector(self, draft: Draft, phase: str) -> int:
        """The die that can best be spared: an idle one, or else one that need not move."""
        moved = {die for it in draft.shifts for die in (*it.dice, it.returned)} | {*draft.wilds}
        room, there = self.own.prospects.room, draft.rolled.count(phase)
        wanted = not there or there < room(phase)

        def cost(die: int) -> tuple[bool, ...]:
            column = draft.rolled[die]
            idle = wanted and column != phase and draft.rolled.count(column) > room(column)
            return die in moved, not idle, column != phase, column != "wild"

        return min(range(len(draft.rolled)), key=cost)

    def _usefulness(self, draft: Draft) -> tuple[bool, bool]:
        """How much the die that the last Dictate returned would be missed."""
        die = draft.shifts[-1].returned
        assert die is not None
        column = draft.before_last_shift().outcome.places[die]
        return column == draft.phase, self._has_work(column)

    def _has_work(self, column: str) -> bool:
        return self.own.prospects.room(column) > 0

    def _prospects(self, draft: Draft) -> str:
        assert draft.phase is not None
        columns: dict[str, list[Colour]] = {}
        if selection := self.own.player.get("selection"):
            columns[draft.phase] = [selection["die"]]
        for colour, place in zip(draft.colours, draft.outcome.places, strict=True):
            columns.setdefault(place, []).append(colour)
        return self.own.prospects.told(draft.phase, columns)

    def _named(self, draft: Draft, die: int) -> str:
        place = draft.outcome.places[die]
        where = _("returned to the cup") if place == CUP else phase_name(place)
        colour = draft.colours[die]
        text = _("{colour} die, {place}").format(colour=colour_name(colour), place=where)
        shifts = (it for it in draft.outcome.shifts if die in it.dice)
        if powers := [by_power(shift.power, self.own.faces) for shift in shifts]:
            text += f" ({all_of(powers)})"
        sides = sides_of(draft.rolled[die], die == draft.selector)
        return f"{die_sign(colour, sides)} {text}"

    def _preview(self, draft: Draft, offers: list[Offer], held: int | None = None) -> Preview:
        dice = [
            {
                "colour": draft.colours[die],
                "face": draft.rolled[die],
                "place": place,
                "selects": die == draft.selector,
            }
            for die, place in enumerate(draft.outcome.places)
        ]
        players = list(self.scene.view["players"])
        players[draft.seat] = players[draft.seat] | {"draft": dice}
        view = self.scene.view | {"players": players, "selected": [draft.phase] * bool(draft.phase)}
        lit = tuple(dict.fromkeys(offer.spot for offer in offers if offer.spot))
        picked = () if held is None else (f"worker {held}",)
        return Preview(self.scene._replace(view=view), lit, picked=picked)
