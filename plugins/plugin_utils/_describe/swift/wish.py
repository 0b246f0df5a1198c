"""What one host wants of the rings. Private."""

from __future__ import annotations

import ipaddress
from typing import Any

from ....module_utils._swift.devices import PORTS
from ....module_utils._swift.shape import Shape
from ....module_utils._swift.store import RINGS
from ..._parameters.table import PARAMETERS
from ..._parameters.values import Values
from ..networks import address
from .disks import disks


def stores(values: Values) -> bool:
    """Whether a host with the role runs the servers. Only a host that is a proxy and nothing else does not."""
    groups = values.variables["group_names"]
    return values["overcloud_object_storage_group"] in groups or values["overcloud_object_proxy_group"] not in groups


def storage_address(values: Values) -> str:
    given = values["swift_storage_local_net_ip"]
    if not given:
        return address(values, "swift_storage")
    try:
        if not (parsed := ipaddress.ip_address(given.strip("[]"))).is_unspecified:
            return str(parsed)
    except ValueError:
        pass
    values.refuse("swift_storage_local_net_ip", f"must be one of the node's IP addresses, not {given!r}")
    return str(given)


def _number(values: Values, variable: str) -> Any:
    return PARAMETERS[variable].default if values[variable] is None else values[variable]


def wish(values: Values) -> dict[str, Any]:
    """A storage host's entry, as plain data with no secret. What is wrong is left in `values.problems`."""
    part_power, replicas, hours = (
        _number(values, f"overcloud_swift_{name}") for name in ("part_power", "replicas", "min_part_hours")
    )
    shape = Shape(part_power, float(replicas), hours, bool(values["overcloud_swift_allow_fewer_replicas"]))
    for name, rule in shape.problems().items():
        values.refuse(f"overcloud_swift_{name}", rule)
    ports = {ring: _number(values, f"swift_storage_{ring}_port") for ring in RINGS}
    for ring, port in ports.items():
        if port not in PORTS or list(ports.values()).count(port) > 1:
            values.refuse(f"swift_storage_{ring}_port", "must be from 1 to 65535, and no other server's")
    place = {name: _number(values, f"swift_storage_{name}") for name in ("region", "zone")}
    for name in (name for name, number in place.items() if number < 0):
        values.refuse(f"swift_storage_{name}", "must be 0 or more")
    return {
        "ip": storage_address(values),
        "ports": ports,
        **place,
        "disks": {disk.name: disk.weight for disk in disks(values)},
        "shape": vars(shape),
        "removed": sorted(values["overcloud_swift_removed_disks"] or ()),
    }
