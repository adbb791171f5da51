"""The files that users write and keep: variants, scenarios and saves."""
