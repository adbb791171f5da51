"""`SettingsDialog`: how a person likes to play."""

from collections.abc import Mapping

from rich.text import Text

from ..language import _
from .dialogs import Dialog


class SettingsDialog(Dialog):
    """Enter turns a setting on or off. Read `aids` and `muted` once it has closed."""

    def __init__(self, aids: bool, muted: frozenset[str], mutable: Mapping[str, str]) -> None:
        self.aids = aids
        self.muted = muted
        self._mutable = mutable
        body = _("Without aids, the puzzle is all yours.")
        if mutable:
            body += " " + _("A question that is off is asked only when you have to act.")
        super().__init__(_("Settings"), Text(body), self._labels())

    def action_answer(self) -> None:
        if self.answer == "close":
            super().action_answer()
            return
        if self.answer == "aids":
            self.aids = not self.aids
        else:
            self.muted ^= {self.answer.removeprefix("ask ")}
        index = self.menu.index
        self.menu.fill([*self._labels().values()])
        self.menu.highlight(index)

    def _labels(self) -> dict[str, str]:
        switches = {"aids": (self.aids, _("Aids: forecasts, lit walks and hints"))}
        for name, label in self._mutable.items():
            switches[f"ask {name}"] = (
                name not in self.muted,
                _("Ask “{question}”").format(question=label),
            )
        labels = {key: f"[{'✓' if on else ' '}] {label}" for key, (on, label) in switches.items()}
        return labels | {"close": _("Close")}
