"""A node's description: plain data that the control machine makes and the node is compared with. Private."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

# Stands for the name that Nova has for the node, or else its host name. The control machine knows neither.
NODE_NAME = "<the node's host name>"
# From this layer up, a setting is the site's extra configuration.
FIRST_SITE_LAYER = 3
# The name of the difference that a dead run leaves.
UNFINISHED_RUN = "an unfinished run"


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


@dataclass
class Facts:
    """What a description needs to know of its node."""

    distribution: str = "debian"
    nova_release: int | None = None
    machine_uuid: str | None = None
    has_conductor: bool = False
    # Swift's servers cannot start before their first rings arrive.
    has_rings: bool = True
    # What the node's rings were built for, if they are intact and no move is due.
    rings: str | None = None


@dataclass
class Setting:
    """One option. A value of None means that the option must be absent."""

    section: str
    key: str
    value: Any
    role: str
    variable: str
    layer: int
    secret: bool = False
    # An initial value is written once and then belongs to the node.
    initial: bool = False

    @property
    def name(self) -> str:
        return f"{self.section}/{self.key}"


@dataclass
class Guard:
    """An option that must keep its value on a node that is in use."""

    section: str
    key: str
    default: str | None
    reason: str
    only_with_guests: bool = False


@dataclass
class ConfigFile:
    """A file that is managed option by option."""

    path: str
    role: str
    dialect: str = "oslo"
    schema: str | None = None
    owner: str | None = "root"
    group: str | None = "root"
    mode: int | None = 0o640
    # Section, key and the values that packages ship. Any other value shows that the file is in use.
    in_use_marker: list[str] = field(default_factory=list)
    guards: list[Guard] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)


@dataclass
class File:
    """A whole file or, with `block`, the lines between two marks in a file that others write too."""

    path: str
    role: str
    content: str
    owner: str = "root"
    group: str = "root"
    mode: int = 0o644
    secret: bool = False
    block: bool = False
    # A pattern for the lines outside the block that it replaces. They are commented out while it is there.
    supersedes: str | None = None
    # For content that differs each time it is made (a certificate): equal versions mean the same.
    version: str | None = None


@dataclass
class Directory:
    path: str
    role: str
    owner: str = "root"
    group: str = "root"
    mode: int | None = None


@dataclass
class Account:
    name: str
    role: str
    uid: int | None = None
    gid: int | None = None
    shell: str | None = None
    groups: list[str] = field(default_factory=list)


@dataclass
class Package:
    name: str
    role: str


@dataclass
class Unit:
    """A systemd unit. It restarts when a file in `reads` or a package in `packages` changes, and only then."""

    name: str
    role: str
    order: int = 50
    reads: list[str] = field(default_factory=list)
    packages: list[str] = field(default_factory=list)
    running: bool = True
    # What must answer before the unit counts as healthy: see health.py.
    health: dict[str, Any] = field(default_factory=dict)
    log: str | None = None
    waits_for_migrations: bool = False
    # Whether the unit is stopped once its role no longer describes it.
    disposable: bool = False


@dataclass
class Step:
    """Work that is neither a file nor a unit. Steps and units run by rising `order`, steps first."""

    kind: str
    name: str
    role: str
    order: int = 0
    spec: dict[str, Any] = field(default_factory=dict)
    reads: list[str] = field(default_factory=list)
    packages: list[str] = field(default_factory=list)
    # Whether one node does it for all.
    leader_only: bool = False


@dataclass
class Deployment:
    """A site's own hook, as far as the node needs to know whether it is due."""

    name: str
    stage: str
    actions: list[str]
    fingerprint: str
    role: str = "base"


@dataclass
class Policy:
    """How the node may be changed. It is no part of the config identifier."""

    adopt: bool = False
    rejoin: bool = False
    install_packages: bool = True
    update_identifier: str = ""
    manage_services: bool = True
    # Whether other roles' units are restarted for a file that this run changes. Off if those roles come next.
    restart_dependents: bool = True
    # Whether a controller awaits new compute nodes, so that they need not each ask the API.
    has_registrar: bool = False
    try_credentials: bool = True
    health_timeout: int = 180
    settle_time: int = 3
    migration_timeout: int = 1800


@dataclass
class Description:
    roles: list[str]
    policy: Policy = field(default_factory=Policy)
    packages: list[Package] = field(default_factory=list)
    accounts: list[Account] = field(default_factory=list)
    directories: list[Directory] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    configs: list[ConfigFile] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    deployments: list[Deployment] = field(default_factory=list)
    # Every secret that went into the description, to be struck from whatever the node quotes.
    secrets: list[str] = field(default_factory=list)

    def to_json(self) -> str:
        return json.dumps(self, default=vars)

    @classmethod
    def from_json(cls, text: str) -> Description:
        data = json.loads(text)
        for config in data["configs"]:
            config["guards"] = [Guard(**guard) for guard in config["guards"]]
            config["settings"] = [Setting(**setting) for setting in config["settings"]]
        for name, kind in _LISTS.items():
            data[name] = [kind(**item) for item in data[name]]
        return cls(**{**data, "policy": Policy(**data["policy"])})

    def role_digest(self, role: str) -> str:
        """Changes exactly when what the role asks of the node does, whichever variable says so."""
        options = sorted(
            [config.path, setting.name, json.dumps(setting.value)]
            for config in self.configs
            for setting in config.settings
            if setting.role == role
        )
        files = [{**vars(file), "content": file.version or file.content} for file in self.files if file.role == role]
        others: list[Any] = [*self.packages, *self.accounts, *self.directories, *self.units, *self.steps]
        others += self.deployments
        return digest([options, files, [vars(item) for item in others if item.role == role]])


@dataclass
class Difference:
    """One way in which a node departs from its description. It never holds a secret."""

    # package, update, account, directory, file, mode, option, unit, restart, step, deployment or record
    kind: str
    name: str
    role: str
    before: str | None = None
    after: str | None = None
    # The file of an option, or the stage of a deployment.
    where: str = ""


_LISTS: dict[str, Any] = {
    "packages": Package,
    "accounts": Account,
    "directories": Directory,
    "files": File,
    "configs": ConfigFile,
    "units": Unit,
    "steps": Step,
    "deployments": Deployment,
}
