"""The files that users keep: reading them, and saves, scenarios and lessons."""
