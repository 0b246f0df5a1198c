"""The parameter tables in tables/<role>/*.yml: the one place where a variable is stated. Private."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

# The table of the overcloud_* variables, which belong to no role and feed the roles' defaults.
FLEET = "overcloud"


@dataclass(frozen=True)
class Parameter:
    """One row. docs/architecture.md explains the columns."""

    variable: str
    role: str
    help: str
    puppet: list[str] = field(default_factory=list)
    tripleo: list[str] = field(default_factory=list)
    type: str = "str"
    default: Any = None
    fallback: str | None = None
    required: bool = False
    secret: bool = False
    choices: list[Any] | None = None
    file: str | None = None
    options: list[str] = field(default_factory=list)
    join: str | None = None
    when: str | None = None
    since: int | None = None
    until: int | None = None
    requires: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    # For a parameter that has no meaning today: what replaced it.
    warn: str | None = None
    refuse: str | None = None

    @property
    def retired(self) -> str | None:
        return self.warn or self.refuse

    @property
    def role_default(self) -> Any:
        """The value in the role's defaults/main.yml."""
        if self.fallback is None:
            return self.default
        source = PARAMETERS[self.fallback]
        if source.role == self.role or self.default is not None:
            default = "none" if self.default is None else json.dumps(self.default)
        else:
            default = "none" if source.default is None else json.dumps(source.default)
        return f"{{{{ {self.fallback} | default({default}) }}}}"


def _rows(path: Path) -> Iterator[Parameter]:
    for group in yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader):
        for name, row in group["rows"].items():
            option = row.pop("option", name if "section" in group else False)
            if option is False or "warn" in row or "refuse" in row:
                option = []
            options = [option] if isinstance(option, str) else option
            puppet = [f"{group['class']}::{name}"] if "class" in group else []
            yield Parameter(
                **{
                    "variable": f"{group['prefix']}_{name}",
                    "file": group.get("file"),
                    "when": group.get("when"),
                    **row,
                    "role": path.parent.name,
                    "puppet": puppet + row.get("puppet", []),
                    "options": [each if "/" in each else f"{group['section']}/{each}" for each in options],
                }
            )


def load(directory: Path) -> dict[str, Parameter]:
    parameters: dict[str, Parameter] = {}
    for path in sorted(directory.glob("*/*.yml")):
        for parameter in _rows(path):
            if parameters.setdefault(parameter.variable, parameter) is not parameter:
                raise ValueError(f"{path}: two parameters are named {parameter.variable}")
    return parameters


# Read at import: Ansible imports an action once and then forks, so no host pays for it again.
PARAMETERS = load(Path(__file__).with_name("tables"))
BY_ROLE: dict[str, list[Parameter]] = {}
for _parameter in PARAMETERS.values():
    BY_ROLE.setdefault(_parameter.role, []).append(_parameter)
ROLE_DEFAULTS = {name: parameter.role_default for name, parameter in PARAMETERS.items()}
