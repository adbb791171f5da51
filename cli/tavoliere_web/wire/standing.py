"""`Standing`: how a table stands, as far as one seat may know."""

from typing import Literal, NamedTuple

from tavoliere import ScoreSheet
from tavoliere.display import Scene
from tavoliere.session.consent import Wish


class Consent(NamedTuple):
    """A proposal, as it is put to one person. They are `told` once somebody has refused it."""

    wish: Wish
    text: str
    role: Literal["asked", "agreed", "told"]


class Standing(NamedTuple):
    """All but the events, which travel in increments. `scores` come at the end."""

    scene: Scene
    revision: int
    is_asked: bool
    muted: frozenset[str]
    people: list[int]
    away: list[int]
    stand_ins: list[int]
    consent: Consent | None
    trouble: str
    scores: ScoreSheet | None
