"""The site's own hooks, as overcloud_deployments lists them. Private."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ....module_utils._node.lease import LIFETIME
from ....module_utils._node.model import digest
from ..._parameters.convert import convert
from ..._parameters.table import FLEET, PARAMETERS, Parameter
from ..._parameters.values import Values
from .inputs import fill, masked, secrets_in
from .sources import SOURCES, Source

VARIABLE = "overcloud_deployments"
STAGES = ["network", "before_services", "after_services"]
_ACTIONS = ["CREATE", "UPDATE"]
_TEXT = Parameter(VARIABLE, FLEET, "")
# A secret field's wrong value is not repeated in the message.
_FIELDS = {
    "name": _TEXT,
    "stage": replace(_TEXT, choices=STAGES),
    **dict.fromkeys(SOURCES, _TEXT),
    "actions": replace(_TEXT, type="list", choices=_ACTIONS),
    "config": replace(_TEXT, type="raw"),
    "input_values": replace(_TEXT, type="dict", default={}, secret=True),
    "input_key": replace(_TEXT, default="get_input"),
    "input_values_validate": replace(_TEXT, choices=["LAX", "STRICT"], default="LAX"),
    "secret_inputs": replace(_TEXT, type="list", default=[]),
    "timeout": replace(_TEXT, type="int", default=1800),
}


@dataclass(frozen=True)
class Hook:
    name: str
    stage: str
    actions: list[str]
    # script, tasks or role
    kind: str
    source: Source
    # With its inputs filled in.
    config: Any
    inputs: dict[str, Any]
    secret_inputs: list[str]
    timeout: int

    @property
    def fingerprint(self) -> str:
        return digest([self.kind, self.source.content, self.config, self.inputs])

    def secrets(self, values: Values) -> set[str]:
        """Its own, and those of the collection's variables, which a site may hand to it under any name."""
        given = [values[name] for name, row in PARAMETERS.items() if row.secret and row.type == "str"]
        given += [self.inputs[name] for name in self.secret_inputs]
        return {*secrets_in(given, secret=True), *secrets_in([self.inputs, self.config])}

    def shown(self, values: Values) -> dict[str, Any]:
        """What a plan may say of it."""
        source = f"{len(self.source.target.splitlines())} lines" if self.kind == "script" else self.source.target
        config = masked(self.config, self.secrets(values))
        return {
            "name": self.name,
            "stage": self.stage,
            "actions": self.actions,
            "kind": self.kind,
            "source": source,
            "config": config,
        }


def _fields(given: dict[str, Any], problems: list[str]) -> dict[str, Any]:
    problems += [f"{key} is none of {', '.join(_FIELDS)}" for key in given if key not in _FIELDS]
    problems += [f"{key} is required" for key in ("name", "stage") if not given.get(key)]
    fields = {}
    for key, field in _FIELDS.items():
        try:
            value = convert(field, given.get(key))
        except ValueError as error:
            problems.append(f"{key} {error}")
            value = None
        fields[key] = field.default if value is None else value
    return fields


def _hook(values: Values, given: dict[str, Any], problems: list[str]) -> Hook | None:
    fields = _fields(given, problems)
    inputs = fields["input_values"]
    missing: list[str] = []
    config = fill(fields["config"], inputs, fields["input_key"], missing)
    if missing and fields["input_values_validate"] == "STRICT":
        problems.append(f"input_values lacks {', '.join(dict.fromkeys(missing))}, which config asks for")
    problems += [
        f"input_values lacks {name}, of secret_inputs" for name in fields["secret_inputs"] if name not in inputs
    ]
    if not 0 < fields["timeout"] < LIFETIME:
        problems.append(f"timeout must be from 1 to {LIFETIME - 1} seconds, after which another run may take the node")

    kinds = [kind for kind in SOURCES if fields[kind]]
    if len(kinds) != 1:
        problems.append(f"needs exactly one of {', '.join(SOURCES)}")
        return None
    kind = kinds[0]
    if kind == "script":
        unfit = [name for name in inputs if not name or "=" in name]
        problems += [
            f"input {name.partition('=')[0]}=... cannot be the name of an environment variable" for name in unfit
        ]
    try:
        source = SOURCES[kind](values, fields[kind])
    except ValueError as error:
        problems.append(f"{kind} {error}")
        return None

    actions = fields["actions"]
    if actions is None:
        actions = (values["overcloud_network_deployment_actions"] or []) if fields["stage"] == "network" else _ACTIONS
    name, stage, secret_inputs, timeout = (fields[key] for key in ("name", "stage", "secret_inputs", "timeout"))
    return (
        None if problems else Hook(name, stage, sorted(actions), kind, source, config, inputs, secret_inputs, timeout)
    )


def deployments_of(values: Values) -> list[Hook]:
    """The host's hooks, in the order in which they run. What is wrong is left in `values.problems`."""
    hooks: dict[str, Hook] = {}
    for number, given in enumerate(values[VARIABLE] or (), 1):
        if not isinstance(given, dict):
            values.refuse(VARIABLE, f"item {number} must be a mapping, with a name, a stage and what to run")
            continue
        problems: list[str] = []
        hook = _hook(values, given, problems)
        if hook and hooks.setdefault(hook.name, hook) is not hook:
            problems.append("is the name of two deployments, and a node tells them apart by name")
        for problem in problems:
            values.refuse(VARIABLE, f"{given.get('name') or f'item {number}'}: {problem}")
    return sorted(hooks.values(), key=lambda hook: STAGES.index(hook.stage))


def deployment_named(values: Values, name: str) -> Hook:
    """Raises ValueError if it was spoilt after the node was compared, say by an edit of its file."""
    for hook in deployments_of(values):
        if hook.name == name:
            return hook
    raise ValueError(f"Deployment {name} changed during this run. {' '.join(values.problems)}")
