"""The rules. Importing a module declares its steps, or its methods of the galaxy."""

from . import positions, refusals, validity, views, vocabulary  # noqa: F401
