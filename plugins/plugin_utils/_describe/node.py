"""What a role's describing function is given: one host's values, and the description so far. Private."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...module_utils._node.model import (
    NODE_NAME,
    Account,
    ConfigFile,
    Description,
    Directory,
    Facts,
    File,
    Package,
    Setting,
    Step,
    Unit,
)
from .._parameters.table import PARAMETERS
from .._parameters.values import DEFAULT_LAYER, Values
from . import networks
from .config_files import new_config_file
from .platforms import Platform


class Node:
    def __init__(self, values: Values, roles: list[str], facts: Facts, fleet: Mapping[str, Any]) -> None:
        self.name = str(values.variables["inventory_hostname"])
        self.values = values
        self.facts = facts
        self.fleet = fleet
        self.platform = Platform(facts.distribution)
        self.description = Description(roles)
        self.configs: dict[str, ConfigFile] = {}
        self.settings: dict[str, dict[tuple[str, str], Setting]] = {}
        self.warnings: list[str] = []
        # The role that is being described. Whatever is added belongs to it.
        self.role = ""

    def __getitem__(self, variable: str) -> Any:
        return self.values[variable]

    @property
    def nova_release(self) -> int:
        return int(self.facts.nova_release or self["overcloud_nova_release"])

    def has_role(self, role: str) -> bool:
        return role in self.description.roles

    def address(self, service: str) -> str:
        return networks.address(self.values, service)

    def refuse(self, variable: str, message: str) -> None:
        self.values.refuse(variable, message)

    def warn(self, variable: str, message: str) -> None:
        self.warnings.append(f"{variable}: {message}")

    def require(self, variable: str, unless: str = "") -> Any:
        """The value. If it is missing, it is asked for under the name that a site would give it once."""
        found = self.values.lookup(variable)
        if not self.values.is_set(variable) and not found.invalid:
            advice = f", unless {unless}" if unless else ""
            self.refuse(found.variable, f"is required{advice}. {PARAMETERS[found.variable].help.rstrip('.')}")
        return found.value

    def config(self, name: str) -> ConfigFile:
        if name not in self.configs:
            self.configs[name] = new_config_file(name)
            self.settings[name] = {}
        return self.configs[name]

    def put(self, file: str, setting: Setting) -> None:
        """Sets an option, in place of any earlier value."""
        if self.config(file).dialect == "oslo" and setting.section != "DEFAULT":
            setting.section = setting.section.lower()
        self.settings[file][setting.section, setting.key] = setting

    def option(self, file: str, name: str, value: Any, variable: str | None = None, *, initial: bool = False) -> None:
        """Sets `section/key` to a value that was worked out from `variable`. None removes the option."""
        section, _slash, key = name.rpartition("/")
        setting = Setting(section, key, value, self.role, f"role {self.role}", DEFAULT_LAYER, initial=initial)
        if variable:
            found = self.values.lookup(variable)
            setting.variable, setting.layer = found.variable, found.layer
            # The editor shows all of a URL but its password, which is more use than hiding it whole.
            setting.secret = PARAMETERS[variable].secret and "://" not in str(value)
        self.put(file, setting)

    def default_option(self, file: str, name: str, value: Any, variable: str | None = None) -> None:
        """Like `option`, but only where no parameter has set it."""
        section, _slash, key = name.rpartition("/")
        if (section, key) not in self.settings.get(file, {}):
            self.option(file, name, value, variable)

    def name_as_nova_does(self, file: str) -> None:
        """Gives an agent Nova's name for the host, which on an adopted node only the node knows."""
        if ("DEFAULT", "host") not in self.settings.get(file, {}):
            self.option(
                file, "DEFAULT/host", self["nova_host"] or NODE_NAME, "nova_host", initial=not self["nova_host"]
            )

    def packages(self, *names: str) -> None:
        known = {package.name for package in self.description.packages}
        self.description.packages += [
            Package(name, self.role) for name in self._package_names(names) if name not in known
        ]

    def account(self, name: str, *, groups: Sequence[str] = (), **fields: Any) -> None:
        account = next(
            (each for each in self.description.accounts if (each.name, each.role) == (name, self.role)), None
        )
        if account is None:
            account = Account(name, self.role)
            self.description.accounts.append(account)
        account.groups += groups
        vars(account).update({field: value for field, value in fields.items() if value is not None})

    def directory(self, path: str, **fields: Any) -> None:
        if all(directory.path != path for directory in self.description.directories):
            self.description.directories.append(Directory(path, self.role, **fields))

    def file(self, path: str, content: str, **fields: Any) -> None:
        self.description.files.append(File(path, self.role, content, **fields))

    def unit(self, name: str, *, packages: Sequence[str] = (), **fields: Any) -> None:
        if self["overcloud_manage_services"]:
            name = self.platform.unit(name)
            self.description.units.append(Unit(name, self.role, packages=self._package_names(packages), **fields))

    def step(self, kind: str, name: str, *, packages: Sequence[str] = (), **fields: Any) -> None:
        self.description.steps.append(Step(kind, name, self.role, packages=self._package_names(packages), **fields))

    def _package_names(self, names: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(package for name in names for package in self.platform.packages(name)))
