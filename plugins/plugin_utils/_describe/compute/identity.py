"""The compute node UUID that Nova keeps on disk. Private."""

from __future__ import annotations

import uuid

from ..node import Node

_SINCE = 27
_VARIABLE = "compute_node_uuid"


def describe_compute_id(node: Node) -> None:
    given = None
    if node[_VARIABLE]:
        try:
            given = str(uuid.UUID(node[_VARIABLE].strip()))
        except ValueError:
            node.refuse(_VARIABLE, f"must be a UUID, not {node[_VARIABLE]!r}")
    # Where nova-compute is not started, nothing would ever write the file that the step looks for.
    starts = node["compute_enabled"] and node["compute_manage_service"] and node["overcloud_manage_services"]
    if given or (starts and node.nova_release >= _SINCE):
        # After a controller's services, which may be on this node, and before nova-compute.
        node.step("compute_id", "compute_id", order=60, spec={"uuid": given})
