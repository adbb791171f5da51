"""The files that users keep: saves and scenarios."""
