"""The whole site's hosts and their values. Private."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from .._parameters.values import Values

GROUP_VARIABLES = {
    "controller": "overcloud_controller_group",
    "compute": "overcloud_compute_group",
    "object_storage": "overcloud_object_storage_group",
    "object_proxy": "overcloud_object_proxy_group",
}


class Inventory:
    """All of the site's hosts, whatever the limit. Each host's variables are built once, when first needed."""

    def __init__(self, values: Values, removed: list[str]) -> None:
        self.values = values
        self.removed = {*removed, *(values["overcloud_removed_hosts"] or ())}
        self._hosts: dict[str, Values] = {}

    def group(self, name: str) -> list[str]:
        hosts = self.values.variables["groups"].get(self.values[GROUP_VARIABLES[name]], ())
        return [str(host) for host in hosts if host not in self.removed]

    @cached_property
    def nodes(self) -> list[str]:
        return sorted({host for group in GROUP_VARIABLES for host in self.group(group)})

    def __getitem__(self, host: str) -> Values:
        if host not in self._hosts:
            variables: Mapping[str, Any] = self.values.variables["hostvars"][host]
            self._hosts[host] = Values(variables)
        return self._hosts[host]

    def problems(self) -> list[str]:
        return [f"{host}: {problem}" for host, values in self._hosts.items() for problem in values.problems]
