"""Roll for the Galaxy in words."""

from collections.abc import Iterable, Sequence
from typing import Any

from tavoliere import N_, Event, Move, Prompt
from tavoliere.display import Scene, Words
from tavoliere.display.words import Group, Interview, Told, grouped

from ..notation import DONE, _, rules
from ..state.options import GalaxyOptions
from ..state.tiles.phrases import colour_name, place_name, stack_name
from ..terms import COLOURS, PLACES, STACKS
from . import headlines, interview, story
from .gaps import gaps_of
from .legend import legend
from .menu import Menu
from .tiles import entry, matching, names_of, tile_texts

_SHORTEST_PART = 3
_DONE_IN = {
    "assign": N_("Finish assigning"),
    "explore": N_("Leave your stacks as they are"),
    "manage": N_("Recall nothing more"),
}


class GalaxyWords(Words):
    """A variant's own moves and events are told from their templates."""

    sums_up_rounds = True

    options: GalaxyOptions

    def term(self, word: object) -> str:
        if isinstance(word, str):
            faces = self.options.tile_set.faces
            if word in (*COLOURS, "gray"):
                return colour_name(word)
            if word in PLACES or word in faces:
                return place_name(word, faces)
            if word in STACKS:
                return stack_name(word)
        return super().term(word)

    def question(self, prompt: Prompt, scene: Scene) -> str:
        if scene.seat is None:
            return super().question(prompt, scene)
        menu = Menu(self.game, self.options, scene, scene.seat)
        return menu.question(prompt) or super().question(prompt, scene)

    def move(self, move: Move, scene: Scene) -> str:
        if move.kind is DONE and scene.prompt and scene.prompt.name == "keep_more":
            return _("Keep no more dice")
        if move.kind is DONE:
            return _(_DONE_IN.get(scene.phase, DONE.text))
        if move.kind not in rules.moves or scene.seat is None or move not in scene.moves:
            return super().move(move, scene)
        menu = Menu(self.game, self.options, scene, scene.seat)
        text = self.game.gettext(move.kind.text).format_map(menu.gaps(move))
        outcome = menu.outcome(move)
        return f"{text}: {outcome}" if outcome else text

    def attempt(self, move: Move, names: Sequence[str]) -> str:
        if move.kind not in rules.moves:
            return super().attempt(move, names)
        gaps = gaps_of(move, self.options.tile_set.faces)
        return self.game.gettext(move.kind.text).format_map(gaps)

    def groups(self, scene: Scene) -> list[Group]:
        if scene.seat is None:
            return []
        menu = Menu(self.game, self.options, scene, scene.seat)

        def place(move: Move) -> tuple[str, str]:
            return menu.place(move) or (_("Or"), self.move(move, scene))

        return grouped(menu.listed(), place)

    def headlines(self, events: Sequence[Event], names: Sequence[str]) -> list[Told]:
        return headlines.of(self.options.tile_set, events, names)

    def merged(self, events: Sequence[Event]) -> Iterable[Event]:
        return story.merged(events)

    def event(self, event: Event, names: Sequence[str]) -> str | None:
        if event.kind == "move" and event.data["move"].kind is DONE:
            return None
        if story.is_untold(event):
            return None
        player = "" if event.seat is None else names[event.seat]
        tell = getattr(story.Story(self.options.tile_set, event, player), event.kind, None)
        told = tell() if tell else None
        return self.noting_force(told, event) if told else super().event(event, names)

    def key(self) -> list[tuple[str, str]]:
        return [(sign, meaning) for sign, meaning, _brief in legend()]

    def look_up(self, name: str) -> str | None:
        found = matching(self.options.tile_set, name)
        # The start of a move, such as "trade", is no tile's name.
        verbs = [kind.verb for kind in self.game.table.moves]
        if len(name.strip()) < _SHORTEST_PART or name.strip().lower() in verbs:
            found = [face for face in found if face.key == name]
        if len(found) != 1:
            return None
        return entry(self.options.tile_set, found[0], tile_texts(self.game, self.options))

    def kind_drawn(self, item: str) -> str | None:
        tiles = self.options.tile_set
        if item in tiles.home_worlds:
            return _("a home world")
        return _("a faction") if item in tiles.factions else _("a tile from the bag")

    def known_names(self) -> list[str]:
        return list(names_of(self.options.tile_set))

    def ask_position(self, names: Sequence[str]) -> Interview[dict[str, Any]]:
        return interview.ask_position(self.game, self.options, names)
