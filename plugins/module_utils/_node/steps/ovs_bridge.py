"""An Open vSwitch bridge. One that exists is never altered: its ports may carry the node's own address. Private."""

from __future__ import annotations

import os
import shutil

from ..system import run
from .kind import Kind

_NO_SUCH_BRIDGE = 2


class OvsBridge(Kind):
    def pending(self) -> str | None:
        if (
            shutil.which("ovs-vsctl")
            and not run(["ovs-vsctl", "br-exists", self.spec["bridge"]], check=False).returncode
        ):
            return None
        return "created"

    def refusals(self) -> list[str]:
        missing = [name for name in self.spec["interfaces"] if not os.path.exists(f"/sys/class/net/{name}")]
        hooks_first = any(each.stage == "network" for each in self.node.description.deployments)
        if not missing or hooks_first or not self.pending():
            return []
        return [f"neutron_agent_bridge_uplinks: this node has no interface {name}" for name in missing]

    def apply(self) -> None:
        bridge = self.spec["bridge"]
        if run(["ovs-vsctl", "br-exists", bridge], check=False).returncode != _NO_SUCH_BRIDGE:
            return
        # One transaction, so that a bridge is never left without the interfaces that only its making attaches.
        transaction = ["ovs-vsctl", "--timeout=30", "add-br", bridge]
        if self.spec["datapath"]:
            transaction += ["--", "set", "bridge", bridge, f"datapath_type={self.spec['datapath']}"]
        for interface in self.spec["interfaces"]:
            transaction += ["--", "add-port", bridge, interface]
        run(transaction)
