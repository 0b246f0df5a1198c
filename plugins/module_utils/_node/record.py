"""The node's record of what is ours and of what its services run on. docs/architecture.md has the format. Private."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._config.files import write_atomically
from .system import NodeError

FORMAT = 1
STATE_DIRECTORY = Path("/var/lib/overcloud")


def state_path(name: str) -> Path:
    return STATE_DIRECTORY / name


def write_state(name: str, data: bytes) -> None:
    """Writes a root-only file in the state directory."""
    path = state_path(name)
    STATE_DIRECTORY.mkdir(mode=0o755, parents=True, exist_ok=True)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    write_atomically(str(path), data, mode=0o600)


@dataclass
class Record:
    format: int = FORMAT
    # Keeps the config identifier, which is shown, from helping to guess a secret.
    salt: str = field(default_factory=lambda: os.urandom(16).hex())
    config_identifier: str = ""
    # role: {digest, update}, as of the role's last finished run
    roles: dict[str, dict[str, str]] = field(default_factory=dict)
    # path: {dialect, options: {section/key: role}}
    configs: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Config files that something else had set up before we came.
    inherited: list[str] = field(default_factory=list)
    # path: {role, created, block, version, digest}
    files: dict[str, dict[str, Any]] = field(default_factory=dict)
    # name: {unit, invocation, inputs}, where unit is its description
    units: dict[str, dict[str, Any]] = field(default_factory=dict)
    # name: the digest of the step's inputs when it last ran
    steps: dict[str, str] = field(default_factory=dict)
    # name: {fingerprint, update}, as of the deployment's last success
    deployments: dict[str, dict[str, str]] = field(default_factory=dict)
    # The name under which nova-compute was mapped to its cell.
    registered_as: str | None = None
    # From a run's first write until its services are healthy: {restorable, configs, files, paths, earlier_units}
    unfinished: dict[str, Any] = field(default_factory=dict)
    # Units that were restarted and not yet seen healthy. Only a run that has the unit takes it off.
    untried: list[str] = field(default_factory=list)

    @classmethod
    def load(cls) -> Record:
        path = state_path("record.json")
        if not path.exists():
            return cls()
        try:
            data = json.loads(path.read_bytes())
            if data["format"] > FORMAT:
                raise NodeError(f"{path} was written by a newer overcloud.fleet. Upgrade the collection")
            return cls(**data)
        except (ValueError, KeyError, TypeError) as error:
            raise NodeError(f"{path} is damaged ({error}). Restore it, or remove it and adopt the node") from None

    def save(self) -> None:
        write_state("record.json", json.dumps(vars(self), indent=1, sort_keys=True).encode())
