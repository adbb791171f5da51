"""The programs that some tests need. Without one they skip, except in CI."""

import os
import shutil

import pytest


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(*names, package=None):
    """The path of the first of these programs that is installed."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=folders) for name in names)), None)
    remedy = f"on Debian: apt-get install {package or names[0]}"
    return found or missing(f"{names[0]} is not installed ({remedy})")
