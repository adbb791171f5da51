"""A guided first game: a session that keeps to a lesson, and says what to do next."""
