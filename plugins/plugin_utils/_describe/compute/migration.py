"""Live and cold migration. Private."""

from __future__ import annotations

from ..node import Node
from .ssh import describe_ssh_migration


def describe_migration(node: Node) -> None:
    if not node["compute_libvirt_migration_support"]:
        return
    own = node.address("nova_migration")
    node.default_option(
        "nova", "libvirt/live_migration_inbound_addr", own, "compute_migration_live_migration_inbound_addr"
    )
    describe_ssh_migration(node)
