"""The parameter tables in tables/<role>/*.yml: the one place where a variable is stated. Private."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

# The table of the overcloud_* variables, which belong to no role and feed the roles' defaults.
FLEET = "overcloud"


@dataclass(frozen=True)
class Parameter:
    """One row. docs/parameters.md explains the columns."""

    variable: str
    role: str
    help: str = ""
    puppet: list[str] = field(default_factory=list)
    tripleo: list[str] = field(default_factory=list)
    type: str = "str"
    default: Any = None
    fallback: str | None = None
    required: bool = False
    secret: bool = False
    choices: list[Any] | None = None
    # What to tell someone who gave none of the choices.
    otherwise: str | None = None
    file: str | None = None
    options: list[str] = field(default_factory=list)
    join: str | None = None
    keeps_empty: bool = False
    # The role that checks and writes it, if that is not the role that it is named after.
    written_by: str | None = None
    when: str | None = None
    since: int | None = None
    until: int | None = None
    # Whether a release without the option does no harm, so that a warning is enough.
    droppable: bool = False
    requires: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    # For a parameter that still works: what to use in its place.
    deprecated: str | None = None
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
        default = self.default if source.role == self.role or self.default is not None else source.default
        return f"{{{{ {self.fallback} | default({'none' if default is None else json.dumps(default)}) }}}}"


class _Loader(yaml.CSafeLoader):
    """YAML would let the second of two rows with one name replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            [(name, _count)] = Counter(key.value for key, _value in node.value).most_common(1)
            raise ValueError(f"two rows or columns are named {name}, below line {node.start_mark.line}")
        return mapping


def _rows(path: Path) -> Iterator[Parameter]:
    for group in yaml.load(path.read_bytes(), Loader=_Loader):
        for name, row in group["rows"].items():
            option = row.pop("option", name if "section" in group else False)
            if option is False or "warn" in row or "refuse" in row:
                option = []
            options = [option] if isinstance(option, str) else option
            puppet = [f"{group['class']}::{name}"] if "class" in group else []
            yield Parameter(
                **{
                    "variable": f"{group['prefix']}_{name}",
                    **{column: group.get(column) for column in ("file", "when", "written_by")},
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
BY_WRITER: dict[str, list[Parameter]] = {}
for _parameter in PARAMETERS.values():
    BY_WRITER.setdefault(_parameter.written_by or _parameter.role, []).append(_parameter)
    BY_ROLE.setdefault(_parameter.role, []).append(_parameter)
ROLE_DEFAULTS = {name: parameter.role_default for name, parameter in PARAMETERS.items()}
