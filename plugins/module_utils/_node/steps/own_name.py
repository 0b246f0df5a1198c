"""Keeps the hosts file from renaming a hypervisor. Private.

libvirt completes a short host name through the resolver, and Nova knows the hypervisor by the result.
"""

from __future__ import annotations

import socket

from ..system import guests
from .kind import Kind


def name_in(hosts: str | None, name: str) -> str | None:
    """What a hosts file makes of a name: the first name of the first line that lists it."""
    for line in (hosts or "").splitlines():
        names = line.partition("#")[0].split()[1:]
        if name.lower() in map(str.lower, names):
            return name if names[0].startswith("localhost") else names[0]
    return None


def _resolved(name: str) -> str:
    try:
        return socket.getaddrinfo(name, None, flags=socket.AI_CANONNAME)[0][3] or name
    except OSError:
        return name


class OwnName(Kind):
    def pending(self) -> None:
        return None

    def refusals(self) -> list[str]:
        name = socket.gethostname()
        write = self.node.writes.get(self.spec["hosts_file"])
        if "." in name or write is None:
            return []
        before, after = name_in(write.before, name), name_in(write.after, name)
        if before == after or not self._is_hypervisor():
            return []
        # Without an entry DNS decides, and what it will say cannot be asked while the entry is there.
        before, after = before or _resolved(name), after or name
        if before == after:
            return []
        return [
            f"overcloud_cloud_domain: the new {write.path} would rename this hypervisor from {before} to {after}, "
            f"and nova-compute would not start again. Keep the domain, or put a line with `{before} {name}` "
            f"at the top of {write.path}"
        ]

    def _is_hypervisor(self) -> bool:
        in_use = self.node.inherited and any(unit.health.get("kind") == "nova_compute" for unit in self.node.units)
        return bool(self.node.record.registered_as or in_use or guests())

    def apply(self) -> None:
        """It is never due: all that it does is refuse."""
