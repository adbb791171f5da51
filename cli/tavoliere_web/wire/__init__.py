"""What a server tells a terminal that has joined it, and how that is written as JSON."""

from .codec import Codec
from .identity import Identity
from .standing import Consent, Standing

__all__ = ["Codec", "Consent", "Identity", "Standing"]
