"""What a player can do in Alligators, and what each spot means."""

from collections.abc import Iterator
from itertools import combinations, islice

from tavoliere import Match, Move, Prompt, Refusal
from tavoliere.display import Gesture, Offer, Scene
from tavoliere_damabianca.controls import BoardControls
from tavoliere_damabianca.words import card_in_words

from ..notation import PLAY, TO, _
from ..words import legend
from ..words.hand import knows_cards, option_for, towards_sets
from ..words.players import introduction, is_rescuer
from .gestures import WalkGestures

# All but the choice of a set can be made without seeing one's hand.
_WITHOUT_HAND = ("walk", "roll_steps", "roll_again", "draw_newcomer", "draw_reward")
_MOST_SETS = 5000


class AlligatorsControls(BoardControls):
    """Besides the cells, the spots are `card N` and `player N`."""

    def things(self, scene: Scene, cell: int) -> list[str]:
        signs = legend.pieces(scene, self.options).get(cell), legend.warnings(scene).get(cell)
        return [*(_(sign.label) for sign in signs if sign), *super().things(scene, cell)]

    def explain(self, name: str, scene: Scene) -> str | None:
        kind, _space, number = name.partition(" ")
        if kind == "card":
            return self._about_card(scene, int(number))
        if kind == "player":
            return introduction(scene, self.game, self.options, int(number))
        sentences = []
        for seat, player in enumerate(scene.view["players"]):
            is_here = name in map(str, [player["character"], *player["column"]])
            if is_here and is_rescuer(scene, self.options, seat):
                sentences.append(introduction(scene, self.game, self.options, seat))
        if name in map(str, scene.view.get("safe", ())):
            sentences.append(_("This cell is safe: the alligators pass it by."))
        if name in map(str, legend.threatened(scene)):
            if scene.view["alligators_next"]:
                sentences.append(_("An alligator will pass here at the end of the round."))
            else:
                sentences.append(_("An alligator may pass here at the end of the round."))
        return " ".join(filter(None, [super().explain(name, scene), *sentences]))

    def _about_card(self, scene: Scene, card: int) -> str | None:
        if not knows_cards(scene, self.options):
            return None
        hands = (player.get("hand", ()) for player in scene.view["players"])
        sets = (
            towards_sets(
                card, hand, self.options, option_for(scene, self.options, seat, "set_size")
            )
            for seat, hand in enumerate(hands)
            if card in hand
        )
        return " ".join([str(card_in_words(self.options.deck, card)), *sets]).strip()

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer = super().offer(move, scene)
        return offer._replace(spot=f"card {move.args[0][0]}") if move.kind is PLAY else offer

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        if scene.prompt and scene.prompt.name == "walk":
            return WalkGestures(self, scene, imagined).first()
        return super().gesture(scene, imagined)

    def refusal(self, name: str, scene: Scene, imagined: Match) -> Refusal | None:
        kind, _space, number = name.partition(" ")
        if kind == "player":
            return None
        if kind == "card":
            assert scene.seat is not None
            # With the hand's other cards, it may make a set under the spot of one of those.
            card = int(number)
            others = [other for other in imagined.state.players[scene.seat].hand if other != card]
            set_size = option_for(scene, self.options, scene.seat, "set_size")
            companions = combinations(others, min(set_size - 1, len(others)))
            plays = (PLAY[tuple(sorted([card, *rest]))] for rest in islice(companions, _MOST_SETS))
            return self.refused(plays, scene, imagined)
        if name.isdecimal() and scene.prompt and scene.prompt.name == "play_cards":
            return self.refused([TO[int(name)]], scene, imagined)
        return super().refusal(name, scene, imagined)

    def hint(self, advice: Iterator[tuple[Move, str]], scene: Scene, imagined: Match) -> Offer:
        if scene.prompt and scene.prompt.name == "walk":
            return WalkGestures(self, scene, imagined).advised(advice)
        return super().hint(advice, scene, imagined)

    def needs_secrets(self, prompt: Prompt | None) -> bool:
        return prompt is not None and prompt.name not in _WITHOUT_HAND
