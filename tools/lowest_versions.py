"""Print pip constraints that pin each requirement in pyproject.toml to its lower bound."""

import re
import tomllib
from itertools import chain
from pathlib import Path

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
LOWER_BOUND = re.compile(r"(?P<name>[\w-]+)(\[.*\])?>=(?P<version>[\d.]+)")


def main() -> None:
    project = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]
    for requirement in chain(project["dependencies"], *project["optional-dependencies"].values()):
        if bound := LOWER_BOUND.match(requirement):
            print(f"{bound['name']}=={bound['version']}")


if __name__ == "__main__":
    main()
