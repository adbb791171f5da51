"""Which of the rules in a game's files apply in the games that `check` plays."""

from ...rules.game import Game
from ...text import quoted
from .script import Script


class Firings:
    def __init__(self, game: Game) -> None:
        self._written = game.for_options(game.configure()).written_rules
        self._fired: set[str] = set()

    def play_out(self, script: Script) -> tuple[Script, bool]:
        """Only this first playing counts, since the tests also make forecasts and imagine games."""
        if self._written is None:
            return script.played_out()
        self._written.fired.clear()
        played = script.played_out()
        self._fired |= self._written.fired
        return played

    def never_fired(self) -> tuple[str, ...]:
        """Each such rule's number, and its title or that of its card."""
        rules = self._written.writing.all_rules() if self._written else ()
        idle = (
            rule for rule in rules if (rule.deeds or rule.quantity) and rule.id not in self._fired
        )
        names = (
            f"{rule.number or ''} {quoted(rule.title.translated()) if rule.title else ''}".strip()
            for rule in idle
        )
        return tuple(dict.fromkeys(names))
