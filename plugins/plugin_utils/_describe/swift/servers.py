"""The account, container and object servers, and their daemons. Private."""

from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._swift.store import RINGS
from ..._parameters.table import PARAMETERS
from ..layers import LAYERS
from ..networks import bracketed
from ..node import Node

_DAEMONS = {
    "account": ("auditor", "reaper", "replicator"),
    "container": ("auditor", "replicator", "updater"),
    "object": ("auditor", "replicator", "updater"),
}
_SHARED_OPTIONS = (
    "devices",
    "mount_check",
    "log_level",
    "log_facility",
    "log_udp_host",
    "log_udp_port",
    "log_requests",
)
_SWIFT_FILTERS = ("healthcheck", "recon", "backend_ratelimit")
# The rings, rsync and the disks are made from these variables, and would not follow a layer.
_NOT_FOR_LAYERS = {
    "bind_ip": "swift_storage_local_net_ip",
    "bind_port": "swift_storage_account_port and its like",
    "devices": "swift_storage_devices",
}


def _keys(value: object, above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The keys that lead to each value of a nested mapping."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _keys(inner, (*above, key))
    else:
        yield above


def _refuse_layered_addresses(node: Node) -> None:
    for variable in (name for name in LAYERS.values() if name in PARAMETERS):
        for service, _section, option in (keys[-3:] for keys in _keys(node[variable]) if len(keys) > 2):
            if service.startswith("swift") and option in _NOT_FOR_LAYERS:
                node.refuse(variable, f"cannot set Swift's {option}. Use {_NOT_FOR_LAYERS[option]}")


def _configure(node: Node, server: str, address: str) -> None:
    file = f"swift_{server}"
    node.option(file, "DEFAULT/bind_ip", address, "swift_storage_local_net_ip")
    for name in _SHARED_OPTIONS:
        found = node.values.lookup(f"swift_storage_{name}")
        if found.value is not None or found.absent:
            node.option(file, f"DEFAULT/{name}", found.value, found.variable)
    if node["overcloud_debug"]:
        node.default_option(file, "DEFAULT/log_level", "DEBUG", "overcloud_debug")

    variable = f"swift_storage_{server}_pipeline"
    pipeline = " ".join(node[variable] or ()).split()
    if pipeline and pipeline[-1] != f"{server}-server":
        node.refuse(variable, f"must end with {server}-server")
    node.option(file, f"app:{server}-server/use", f"egg:swift#{server}")
    for name in _SWIFT_FILTERS:
        if name in pipeline:
            node.option(file, f"filter:{name}/use", f"egg:swift#{name}", variable)
    variable = f"swift_storage_{server}_server_workers"
    if (workers := node[variable]) not in (None, "auto") and not workers.isdigit():
        node.refuse(variable, f"must be a whole number or auto, not {workers!r}")


def _run(node: Node, server: str, address: str) -> None:
    port = node[f"swift_storage_{server}_port"]
    health = {"kind": "tcp", "host": address, "port": port}
    # The master process listens even while its workers cannot load, so an answer is the better proof.
    if "healthcheck" in " ".join(node[f"swift_storage_{server}_pipeline"] or ()).split():
        health = {"kind": "http", "url": f"http://{bracketed(address)}:{port}/healthcheck"}
    reads = [node.config("swift").path, node.config(f"swift_{server}").path]
    name = f"swift-{server}"
    node.unit(name, reads=reads, packages=[name], health=health)
    for daemon in _DAEMONS[server]:
        node.unit(f"{name}-{daemon}", reads=reads, packages=[name])


def describe_servers(node: Node, address: str, *, start: bool) -> None:
    _refuse_layered_addresses(node)
    node.directory("/var/cache/swift", owner="swift", group="swift")
    for server in RINGS:
        node.packages(f"swift-{server}")
        _configure(node, server, address)
        if start:
            _run(node, server, address)
