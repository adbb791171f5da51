"""A guided first game: a session that keeps to a lesson, and says what to do next."""

from .proof import proven_lesson
from .session import Guidance, GuidedSession

__all__ = ["Guidance", "GuidedSession", "proven_lesson"]
