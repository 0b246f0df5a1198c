"""The files that are managed option by option, under the names that tables and layers use. Private."""

from __future__ import annotations

from typing import Any

from ...module_utils._config.read_order import NOVA_CONF
from ...module_utils._node.model import ConfigFile

NOVA_COMPUTE_CONF = "/etc/nova/nova-compute.conf"
NEUTRON_CONF = "/etc/neutron/neutron.conf"
OPENVSWITCH_CONF = "/etc/neutron/plugins/ml2/openvswitch_agent.ini"

_BROKER_SET = ["DEFAULT", "transport_url", "", "rabbit://"]


def _service(name: str, role: str, path: str, **more: Any) -> dict[str, Any]:
    return {"path": path, "role": role, "schema": name, "group": name, **more}


def _swift(name: str, **more: Any) -> dict[str, Any]:
    return {"path": f"/etc/swift/{name}.conf", "role": "swift_storage", "dialect": "swift", "group": "swift", **more}


CONFIG_FILES: dict[str, dict[str, Any]] = {
    "nova": _service("nova", "nova", NOVA_CONF, owner="nova", in_use_marker=_BROKER_SET),
    "libvirtd": {"path": "/etc/libvirt/libvirtd.conf", "role": "compute", "dialect": "libvirt", "mode": 0o644},
    "qemu": {"path": "/etc/libvirt/qemu.conf", "role": "compute", "dialect": "libvirt", "mode": 0o600},
    "virtproxyd": {"path": "/etc/libvirt/virtproxyd.conf", "role": "compute", "dialect": "libvirt", "mode": 0o644},
    "neutron": _service("neutron", "neutron_agent", NEUTRON_CONF, in_use_marker=_BROKER_SET),
    "neutron_openvswitch": _service("neutron", "neutron_agent", OPENVSWITCH_CONF),
    "neutron_l3": _service("neutron", "neutron_agent", "/etc/neutron/l3_agent.ini"),
    "neutron_metadata": _service("neutron", "neutron_agent", "/etc/neutron/metadata_agent.ini"),
    "ceilometer": _service(
        "ceilometer", "ceilometer_agent", "/etc/ceilometer/ceilometer.conf", in_use_marker=_BROKER_SET
    ),
    "swift": _swift("swift", in_use_marker=["swift-hash", "swift_hash_path_suffix", "", "changeme"]),
    "swift_account": _swift("account-server"),
    "swift_container": _swift("container-server"),
    "swift_object": _swift("object-server"),
}

_OPENVSWITCH_SECTIONS = ("agent", "ovs", "securitygroup")


def files_for(name: str, section: str) -> list[str]:
    """Where a layer's section belongs: a site says `neutron` or `swift`, and need not know their files."""
    if name == "neutron" and section.lower() in _OPENVSWITCH_SECTIONS:
        return ["neutron_openvswitch"]
    if name == "swift" and not section.startswith(("swift-", "storage-policy:")):
        servers = ["account", "container", "object"]
        named = [server for server in servers if section.removeprefix("app:").startswith(f"{server}-")]
        return [f"swift_{server}" for server in named or servers]
    return [name]


def new_config_file(name: str) -> ConfigFile:
    return ConfigFile(**CONFIG_FILES[name])
