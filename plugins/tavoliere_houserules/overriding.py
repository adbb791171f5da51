"""The types of the rules that several house rules override."""

from collections.abc import Callable
from typing import Any

from tavoliere import ScoreSheet
from tavoliere_alligators import Town

Shown = list[dict[str, Any]]  # marks, or notices
Show = Callable[[Town], Shown]
Score = Callable[[Town], ScoreSheet]
Winners = Callable[[Town, str], list[int]]
