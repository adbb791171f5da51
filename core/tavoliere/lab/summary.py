"""`Summary`: all that a simulation found."""

from math import isfinite
from typing import Any

import attrs

from .experiment_findings import gift_findings, skill_findings
from .figures import Comparison, GiftEffect, Row, Rung
from .findings import findings


@attrs.frozen
class Summary:
    """A whole run. If it was `interrupted`, it holds the games up to that point."""

    rows: list[Row]
    against: Row | None
    comparisons: list[Comparison]
    seed: int
    interrupted: bool
    gifts: list[GiftEffect] = attrs.Factory(list)
    skill: list[Rung] = attrs.Factory(list)

    @property
    def every_row(self) -> list[Row]:
        """The rows, and then that of the game that they are set against."""
        return [*self.rows, self.against] if self.against else self.rows

    def findings(self) -> list[str]:
        """What stands out, as sentences in the current language."""
        of_rows = findings(self.rows, self.against, self.comparisons)
        return [*of_rows, *gift_findings(self.gifts), *skill_findings(self.skill)]

    def as_data(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        return {**json_data(self), "findings": self.findings()}


def json_data(value: Any) -> Any:
    if attrs.has(type(value)):
        fields = (
            field.name for field in attrs.fields(type(value)) if field.metadata.get("json", True)
        )
        return {name: json_data(getattr(value, name)) for name in fields}
    if hasattr(value, "_asdict"):
        return {name: json_data(item) for name, item in value._asdict().items() if name != "save"}
    if isinstance(value, dict):
        return {str(key): json_data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [json_data(item) for item in value]
    if isinstance(value, float):
        return round(value, 4) + 0.0 if isfinite(value) else None
    return value
