"""Picking a handful as a gesture: each die moves when it is chosen, until all are confirmed."""

from collections.abc import Iterator
from functools import partial

from tavoliere import N_, Move, Refusal
from tavoliere.display import Controls, Gesture, Offer, Preview

from ..notation import DONE, KEEP, PRODUCE, RECALL, RECRUIT, SPEND, _
from ..state.tiles.phrases import place_name
from ..terms import COLOURS
from ..words.legend import dice_signs, die_sign
from .handful import Handful, route_of
from .holdings import Holdings

_LABELS = {
    SPEND: N_("Pay with {dice}"),
    KEEP: N_("Keep {dice}"),
    RECRUIT: N_("Recruit {dice}"),
    RECALL: N_("Recall {dice}"),
    PRODUCE: N_("Produce {dice}"),
}


class PickingGestures:
    def __init__(self, controls: Controls, own: Holdings) -> None:
        self.controls = controls
        self.own = own

    def overview(self, handful: Handful) -> Gesture:
        """Confirm the handful, add a die, or take one back. At first, the usual one is offered."""
        offers = []
        is_usual_to_stop = handful.kind is RECALL and bool(handful.moves)
        if not handful.given and not is_usual_to_stop and self._picks(handful):
            offers.append(self._usual(handful))
        if handful.moves:
            offers.append(self._confirming(handful))
        if handful.kind is PRODUCE:
            offers += self._producing(handful)
        else:
            offers += [self._adding(handful, move) for move in self._picks(handful)]
        offers += [self._taking_back(handful, move) for move in dict.fromkeys(handful.made)]
        for move in handful.further_moves:  # a variant's own
            if move.kind not in (handful.kind, DONE):
                offer = self.controls.offer(move, handful.scene)
                offers.append(offer._replace(moves=(*handful.given, move)))
        refusal = partial(self._refusal, handful)
        if not handful.given:
            return Gesture(offers, refusal=refusal)
        scene = handful.drafted_scene()
        question = _("Confirm, or choose a die to take it back.")
        if scene.prompt and not handful.is_whole:
            question = self.controls.words.question(scene.prompt, scene)
        return Gesture(offers, question, _preview(handful, offers), refusal)

    def advised(self, handful: Handful, advice: Iterator[tuple[Move, str]]) -> Offer:
        """The handful that some advice picks a die at a time, with the first die's reason."""
        move, note = next(advice)
        if move.kind is not handful.kind:
            return self.controls.offer(move, handful.scene)._replace(note=note)
        handful = handful.adding(move)
        while not handful.is_whole:
            move, _reason = next(advice, (DONE[()], ""))
            if move.kind is not handful.kind:
                break
            handful = handful.adding(move)
        moves = handful.moves if move.kind is DONE and handful.moves else handful.given
        return Offer(_label(handful), moves, note=note, picture=_preview(handful, []))

    def _picks(self, handful: Handful) -> list[Move]:
        """The dice that could come next, the usual choice first."""
        moves = [move for move in handful.further_moves if move.kind is handful.kind]
        if handful.kind is PRODUCE:
            return sorted(moves, key=self._worth_of_good, reverse=True)
        # Plain dice are the first to be spent, and the last to be wanted back.
        moves.sort(key=lambda move: COLOURS.index(move.fields["die"]))
        return moves if handful.kind is SPEND else moves[::-1]

    def _worth_of_good(self, move: Move) -> tuple[bool, bool, int]:
        die, world = move.fields["die"], self.own.faces[move.fields["world"]]
        price = self.own.tariff.trade_pay(world, die).credits
        return die == world.colour, die == "consumption", price

    def _confirming(self, handful: Handful) -> Offer:
        if not handful.given:
            return self.controls.offer(DONE[()], handful.scene)
        return Offer(_label(handful), handful.moves)

    def _usual(self, handful: Handful) -> Offer:
        while picks := self._picks(handful):
            handful = handful.adding(picks[0])
            if handful.kind is RECALL:  # an empty cup needs only one
                break
        moves = handful.moves or handful.given
        if handful.kind is not PRODUCE:
            return Offer(_label(handful), moves)
        goods = (self.controls.offer(move, handful.scene).label for move in handful.made)
        return Offer(_label(handful), moves, note=". ".join(goods) + ".")

    def _adding(self, handful: Handful, move: Move) -> Offer:
        offer = self.controls.offer(move, handful.scene)
        return offer._replace(moves=(), then=lambda: self.overview(handful.adding(move)))

    def _taking_back(self, handful: Handful, move: Move) -> Offer:
        colour, _source, target = route_of(move, handful.scene)
        place = _("Paid") if target == "paid" else place_name(target, self.own.faces)
        return Offer(
            _("Take back {die} ({place})").format(die=die_sign(colour), place=place),
            then=lambda: self.overview(handful.without(move)),
            spot=f"die {colour}@{target}",
        )

    def _producing(self, handful: Handful) -> list[Offer]:
        """A world takes the producer that suits it best, unless another is picked up first."""
        picks = self._picks(handful)
        best: dict[str, Move] = {}
        for move in picks:
            best.setdefault(move.fields["world"], move)
        offers = [self._adding(handful, move) for move in best.values()]
        for colour in dict.fromkeys(move.fields["die"] for move in picks):
            label = _("Produce with {die}…").format(die=die_sign(colour))
            then = partial(self._holding, handful, colour)
            offers.append(Offer(label, then=then, spot=f"die {colour}@produce"))
        return offers

    def _holding(self, handful: Handful, colour: str) -> Gesture:
        moves = [move for move in self._picks(handful) if move.fields["die"] == colour]
        offers = [self._adding(handful, move) for move in moves]
        preview = _preview(handful, offers)._replace(picked=(f"die {colour}@produce",))
        question = _("Choose a world for this producer.")
        return Gesture(offers, question, preview, partial(self._refusal, handful))

    def _refusal(self, handful: Handful, spot: str) -> Refusal | None:
        scene = handful.drafted_scene()
        if not handful.is_whole:
            return self.controls.refusal(spot, scene, handful.match)
        if scene.prompt is None or not spot.startswith("die "):
            return None
        return Refusal(scene.prompt.rule, _("You have chosen all the dice that you can."))


def _label(handful: Handful) -> str:
    dice = dice_signs([route.colour for route in handful.routes])
    if handful.kind is KEEP and not handful.is_whole:
        return _("Keep only {dice}").format(dice=dice)
    return _(_LABELS[handful.kind]).format(dice=dice)


def _preview(handful: Handful, offers: list[Offer]) -> Preview:
    lit = tuple(dict.fromkeys(offer.spot for offer in offers if offer.spot))
    return Preview(handful.drafted_scene(), lit)
