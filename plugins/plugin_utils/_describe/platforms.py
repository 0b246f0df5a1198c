"""Package, unit and path names by distribution, from the tables in platform_names/. Private.

A package or unit that a table does not list has the name that the roles use. A package may stand for several,
or for none. A path that is not listed is the same as on Debian.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

NAMES: dict[tuple[str, str, str], Any] = {
    (distribution, kind, name): value
    for table in sorted(Path(__file__).with_name("platform_names").glob("*.yml"))
    for distribution, kinds in yaml.load(table.read_bytes(), Loader=yaml.CSafeLoader).items()
    for kind, names in kinds.items()
    for name, value in names.items()
}


class Platform:
    def __init__(self, distribution: str) -> None:
        self.name = distribution

    def packages(self, name: str) -> list[str]:
        return list(NAMES.get((self.name, "packages", name), [name]))

    def unit(self, name: str) -> str:
        return str(NAMES.get((self.name, "units", name), name))

    def path(self, name: str) -> str:
        return str(NAMES.get((self.name, "paths", name)) or NAMES["debian", "paths", name])
