"""What stands on the board, and what the alligators threaten."""

from rich.text import Text

from tavoliere import Match, Move
from tavoliere.display import Gesture, Offer, Scene
from tavoliere_damabianca import CENTRE
from tavoliere_damabianca.screen import BoardScreen, Token
from tavoliere_damabianca.words import card_in_words

from ..notation import PLAY, _
from .looks import BEAST, BLOCKED, CITIZEN, DANGER, IN_A_SET, JAWS, LIT, PATH
from .panel import introduction, panel


class AlligatorsScreen(BoardScreen):
    def pieces(self, scene: Scene) -> dict[int, Token]:
        view = scene.view
        pieces = dict.fromkeys(self.options.blocked, Token("#", BLOCKED, _("blocked")))
        citizen = Token("☺", CITIZEN, _("citizen"))
        pieces |= dict.fromkeys(view["citizens"], citizen)
        for seat, player in enumerate(view["players"]):
            character = Token.of_seat(seat)
            follower = Token(character.symbol.lower(), character.style, _("convoy"))
            for cell in player["column"]:
                pieces[cell] = character if cell == player["character"] else follower
        for head, *body in view["alligators"]:
            pieces[head] = Token("◄" if self.options.clockwise else "►", JAWS, _("alligator"))
            pieces |= dict.fromkeys(body, Token("≈", BEAST, _("its tail")))
        return pieces

    def marks(self, scene: Scene) -> dict[int, Token]:
        view, marks = scene.view, dict[int, Token]()
        if not scene.result:
            marks |= dict.fromkeys(view["threatened"], Token("!", DANGER, _("its path")))
            ends = (cell for body in view["alligators_next"] for cell in body)
            # An alligator's present cells are no danger, so those that it keeps go unmarked.
            covered = {cell for body in view["alligators"] for cell in body}
            stop = Token("×", f"bold {DANGER}", _("its stop"))
            marks |= {cell: stop for cell in ends if cell not in covered}
        for seat, player in enumerate(view["players"]):
            if len(column := player["column"]) > 1:
                head = Token("*", Token.of_seat(seat).style, _("convoy's head"))
                in_danger = Token("‡", f"bold {DANGER}", _("head in danger"))
                marks[column[0]] = in_danger if column[0] in marks else head
        # A variant's mark takes the place of a warning, but keeps its colour.
        for cell, mark in super().marks(scene).items():
            threatened = cell in view["threatened"]
            marks[cell] = mark._replace(style=DANGER) if threatened else mark
        return marks

    def centre(self, scene: Scene) -> list[Token]:
        players = enumerate(scene.view["players"])
        return [Token.of_seat(seat) for seat, it in players if it["character"] == CENTRE]

    def panel(self, scene: Scene, width: int, height: int) -> list[Text]:
        return panel(scene, self.options, width, height)

    def explain(self, name: str, scene: Scene) -> str | None:
        kind, _space, number = name.partition(" ")
        if kind == "card":
            return str(card_in_words(self.options.deck, int(number)))
        if kind == "player":
            return introduction(scene, self.options, int(number))
        players = enumerate(scene.view["players"])
        here = [seat for seat, it in players if name in map(str, [it["character"], *it["column"]])]
        sentences = [introduction(scene, self.options, seat) for seat in here]
        if name in map(str, scene.view["threatened"]) and not scene.result:
            sentences.append(_("An alligator will pass here at the end of the round."))
        return " ".join(filter(None, [super().explain(name, scene), *sentences]))

    def signs(self) -> list[tuple[Text, str]]:
        seat = Token.of_seat(0).style
        signs = (
            ("☺13", CITIZEN, _("A citizen, waiting on cell 13. Jump it to collect it.")),
            ("A13 a14", seat, _("Player A's character, and a citizen in its convoy.")),
            ("a14* a14‡", seat, _("A convoy's head; a head in an alligator's way.")),
            ("►13 ≈8", JAWS, _("An alligator's head, pointing its way, and its tail.")),
            ("18! 23×", DANGER, _("An alligator will cross this cell; will stop on it.")),
            ("○13", LIT, _("A cell on which your walk can end.")),
            ("¹8 ²9", PATH, _("The path that you are about to walk.")),
            ("[5]", IN_A_SET, _("A card of a set, which buys another turn.")),
            ("✚", "", _("A wounded character, who misses a turn.")),
        )
        return [(Text.assemble((sign, style)), meaning) for sign, style, meaning in signs]

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer = super().offer(move, scene)
        return offer._replace(spot=f"card {move.args[0][0]}") if move.kind is PLAY else offer

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        if scene.prompt and scene.prompt.name == "walk":
            from .walking import Walking

            return Walking(self, scene, imagined).whole()
        return super().gesture(scene, imagined)
