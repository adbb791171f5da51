"""`Trial`: one rule's table, on which changes are tried before they are offered."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from tavoliere import BadData
from tavoliere.rules.written.model import Rule

from .blanks import Table, changed, replace
from .scope import Scope


class Trial:
    """It raises `BadData` if the rule is wrong to begin with. A card's own effects are one too."""

    def __init__(self, scope: Scope, table: Table, read: Callable[[Table], Rule]) -> None:
        self.scope = scope
        self.table = table
        self.read = read
        self.rule = read(table)

    @property
    def deeds(self) -> list[Table]:
        """A file may have given a lone effect without its list."""
        listed = self.table.get("do", [])
        return [listed] if isinstance(listed, dict) else list(listed)

    def fits(self, changes: Mapping[str, Any]) -> bool:
        try:
            self.read(changed(self.table, changes))
        except BadData:
            return False
        return True

    def fitted(self, changes: Mapping[str, Any], *, may_spread: bool | None = None) -> Table | None:
        """The table with these changes, if they can be made.

        `each` comes and goes with the need for a player. Unless it `may_spread`, it is not added
        to a rule with several effects, whose others would then happen once for every player.
        """
        if may_spread is None:
            may_spread = len(changes.get("do", self.deeds) or ()) <= 1
        attempts = [changes]
        if self.needs_each:
            attempts.insert(0, {"each": None, **changes})
        if may_spread and not self.rule.quantity:
            attempts.append({"each": True, **changes})
        for attempt in attempts:
            if self.fits(attempt):
                return changed(self.table, attempt)
        return None

    @cached_property
    def needs_each(self) -> bool:
        return self.rule.each and not self.fits({"each": None})

    def make(self, changes: Mapping[str, Any], *, may_spread: bool | None = None) -> None:
        """Changes that do not fit are made too, so that the reader says what is wrong with them."""
        fitted = self.fitted(changes, may_spread=may_spread)
        replace(self.table, changed(self.table, changes) if fitted is None else fitted)
