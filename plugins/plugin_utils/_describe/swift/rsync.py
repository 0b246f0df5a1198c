"""The rsync daemon that other nodes' replicators push to. Private."""

from __future__ import annotations

from ....module_utils._swift.store import RINGS
from ..node import Node

RSYNCD_CONF = "/etc/rsyncd.conf"
_PORT = 873
# It binds to one address, so that address has to exist first.
_WAIT_FOR_NETWORK = "[Unit]\nWants=network-online.target\nAfter=network-online.target\n"
_SETTINGS = {
    "path": "swift_storage_devices",
    "max connections": "swift_storage_max_connections",
    "incoming chmod": "swift_storage_incoming_chmod",
    "outgoing chmod": "swift_storage_outgoing_chmod",
    "hosts allow": "swift_storage_rsync_hosts_allow",
}


def _module_lines(node: Node) -> list[str]:
    lines = ["uid = swift", "gid = swift", "read only = false"]
    for name, variable in _SETTINGS.items():
        if node.values.is_set(variable):
            text = " ".join(node[variable]) if isinstance(node[variable], list) else str(node[variable])
            if not text.isprintable() or "%" in text or text.endswith("\\"):
                node.refuse(variable, "cannot hold a line break, a % or a final backslash, which rsync would act on")
            lines.append(f"{name} = {text}")
    return lines


def describe_rsync(node: Node, address: str, *, start: bool) -> None:
    shared = _module_lines(node)
    lines = ["# Written by overcloud.fleet.", f"address = {address}"]
    for ring in RINGS:
        lines += ["", f"[{ring}]", *shared, f"lock file = /run/lock/rsyncd-{ring}.lock"]
    node.file(RSYNCD_CONF, "\n".join(lines) + "\n")
    node.file(f"/etc/systemd/system/{node.platform.unit('rsync')}.service.d/overcloud.conf", _WAIT_FOR_NETWORK)
    if start:
        node.unit(
            "rsync", reads=[RSYNCD_CONF], packages=["rsync"], health={"kind": "tcp", "host": address, "port": _PORT}
        )
