"""`Proposal`: something that one person wants, and to which the others must agree."""

from typing import Literal

import attrs

Wish = Literal["undo", "rematch"]


@attrs.define
class Proposal:
    """It is carried once nobody is `awaited`, and lapses at a refusal or when a person moves."""

    wish: Wish
    seat: int
    awaited: set[int]
    refused_by: int | None = None

    @property
    def is_open(self) -> bool:
        return self.refused_by is None
