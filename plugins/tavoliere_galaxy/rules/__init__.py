"""The rules. Importing a module declares its steps, or its methods of the galaxy."""

from . import positions, refusals, secrets, validity  # noqa: F401
