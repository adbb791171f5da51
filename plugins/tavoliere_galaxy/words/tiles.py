"""A tile in words."""

from ..phrases import MOMENTS, Description
from ..tiles import Face


def describe(face: Face, *, built: bool = False) -> Description:
    """What a face does. Once it is `built`, its effects are over and are left out."""
    parts = [] if built else [effect.describe(face) for effect in face.effects]
    parts += [power.describe() for power in face.powers]
    if face.bonus:
        parts.append(face.bonus.describe())
    return Description(
        [sentence for part in parts for sentence in part.full],
        "; ".join(part.terse for part in parts),
        tuple(phase for phase in MOMENTS if any(phase in part.phases for part in parts)),
    )
