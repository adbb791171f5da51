"""Where a user's own files are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where a user's saves and variants are kept. `TAVOLIERE_HOME` overrides it."""
    if home := os.environ.get("TAVOLIERE_HOME"):
        return Path(home).expanduser()
    return user_data_path("tavoliere", appauthor=False)
