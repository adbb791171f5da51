"""The sentences that speak of a bag, where Alligators' own speak of the deck."""

from collections.abc import Sequence

from tavoliere import N_, Event, Prompt
from tavoliere.display import Scene
from tavoliere_alligators.words import AlligatorsWords
from tavoliere_damabianca import CENTRE

_REQUESTS = {
    "place_character": N_("Draw a number for the character's starting cell."),
    "draw_newcomer": N_("Draw a number for a new citizen."),
}
_NO_ROOM = N_("{player} draws {card}, which is not free, and starts in the centre.")
_EMPTY = N_("The bag is empty.")


class TombolaWords(AlligatorsWords):
    def question(self, prompt: Prompt, scene: Scene) -> str:
        return super().question(
            prompt._replace(text=_REQUESTS.get(prompt.name, prompt.text)), scene
        )

    def event(self, event: Event, names: Sequence[str]) -> str | None:
        if event.kind == "started" and event.data["cell"] == CENTRE and event.seat is not None:
            return self.fill(_NO_ROOM, event.data, player=names[event.seat])
        return super().event(event, names)

    def ending(self, reason: str) -> str:
        return self.game.gettext(_EMPTY) if reason == "deck" else super().ending(reason)
