"""What stands on the board, and what the alligators threaten."""

from rich.text import Text

from tavoliere import Match, Move
from tavoliere.display import Gesture, Offer, Scene
from tavoliere_damabianca import CENTRE
from tavoliere_damabianca.screen import BoardScreen, Token
from tavoliere_damabianca.words import card_in_words

from ..notation import PLAY, _
from .panel import introduction, panel

_BEAST = "bold #ffffff on #005f00"
_JAWS = "bold #ffffff on #008700"
_DANGER = "#ffd7af on #5f0000"


class AlligatorsScreen(BoardScreen):
    def pieces(self, scene: Scene) -> dict[int, Token]:
        view = scene.view
        pieces = dict.fromkeys(self.options.blocked, Token("#", "#6c6c6c on #000000", _("blocked")))
        citizen = Token("☺", "bold #000000 on #eeeeee", _("citizen"))
        pieces |= dict.fromkeys(view["citizens"], citizen)
        for seat, player in enumerate(view["players"]):
            character = Token.of_seat(seat)
            follower = Token(character.symbol.lower(), character.style, _("convoy"))
            for cell in player["column"]:
                pieces[cell] = character if cell == player["character"] else follower
        for head, *body in view["alligators"]:
            pieces |= dict.fromkeys(body, Token("≈", _BEAST, _("tail")))
            pieces[head] = Token("◄" if self.options.clockwise else "►", _JAWS, _("alligator"))
        return pieces

    def marks(self, scene: Scene) -> dict[int, Token]:
        view, marks = scene.view, dict[int, Token]()
        if not scene.result:
            marks |= dict.fromkeys(view["threatened"], Token("!", _DANGER, _("it crosses")))
            ends = (cell for body in view["alligators_next"] for cell in body)
            # An alligator's present cells are no danger, so those that it keeps go unmarked.
            covered = {cell for body in view["alligators"] for cell in body}
            stop = Token("×", f"bold {_DANGER}", _("it stops"))
            marks |= {cell: stop for cell in ends if cell not in covered}
        for seat, player in enumerate(view["players"]):
            if len(column := player["column"]) > 1:
                style = f"bold {_DANGER}" if column[0] in marks else Token.of_seat(seat).style
                in_danger = Token("‡", style, _("head in danger"))
                marks[column[0]] = in_danger if column[0] in marks else Token("*", style, _("head"))
        # A variant's mark takes the place of a warning, but keeps its colour.
        for cell, mark in super().marks(scene).items():
            threatened = cell in view["threatened"]
            marks[cell] = mark._replace(style=_DANGER) if threatened else mark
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
        for seat, player in enumerate(scene.view["players"]):
            if name == str(player["character"]):
                return introduction(scene, self.options, seat)
        return super().explain(name, scene)

    def offer(self, move: Move, scene: Scene) -> Offer:
        offer = super().offer(move, scene)
        return offer._replace(spot=f"card {move.args[0][0]}") if move.kind is PLAY else offer

    def gesture(self, scene: Scene, imagined: Match) -> Gesture:
        if scene.prompt and scene.prompt.name == "walk":
            from .walking import Walking

            return Walking(self, scene, imagined).whole()
        return super().gesture(scene, imagined)
