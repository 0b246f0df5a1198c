"""Role compute: nova-compute on libvirt. Private."""

from __future__ import annotations

from ....module_utils._node.model import Guard
from ..compute.ceph import describe_ceph
from ..compute.cpus import describe_cpus
from ..compute.identity import describe_compute_id
from ..compute.libvirt import describe_libvirt
from ..compute.mdev import describe_mdev
from ..compute.migration import describe_migration
from ..compute.provider import describe_provider, provider_file
from ..config_files import NOVA_COMPUTE_CONF
from ..node import Node
from ..nova.pci import describe_pci
from ..nova.services import describe_service
from ..urls import endpoint

# Options that existing guests depend on, with Nova's default for each.
_GUESTS_DEPEND_ON = (
    ("DEFAULT", "state_path", None),
    ("DEFAULT", "instances_path", "$state_path/instances"),
    ("libvirt", "images_type", "default"),
    ("libvirt", "virt_type", "kvm"),
    ("DEFAULT", "instance_name_template", "instance-%08x"),
)


def _console(node: Node) -> None:
    own = node.address("nova_libvirt")
    # Debian presets SPICE on every address.
    node.default_option("nova", "spice/server_listen", own if node["compute_spice_enabled"] else None)
    if not node["compute_vnc_enabled"]:
        return
    node.default_option("nova", "vnc/server_listen", own, "compute_libvirt_vncserver_listen")
    node.default_option("nova", "vnc/server_proxyclient_address", own, "compute_vncserver_proxyclient_address")
    if host := node["compute_vncproxy_host"] or node.fleet.get("controller_address"):
        proxy = endpoint(host, node["compute_vncproxy_port"])
        url = f"{node['compute_vncproxy_protocol']}://{proxy}{node['compute_vncproxy_path']}"
        node.option("nova", "vnc/novncproxy_base_url", url, "compute_vncproxy_host")


def describe(node: Node) -> None:
    config = node.config("nova")
    reason = "The guests on this node would be stranded. Drain it first"
    config.guards += [
        Guard(section, key, default, reason, only_with_guests=True) for section, key, default in _GUESTS_DEPEND_ON
    ]
    if not (node.has_role("controller") or node.facts.has_conductor):
        for section in ("database", "api_database"):
            for key in ("connection", "slave_connection"):
                node.option("nova", f"{section}/{key}", None)

    describe_libvirt(node)
    describe_cpus(node)
    describe_pci(node, "compute_pci_device_specs", "pci/device_spec")
    describe_mdev(node)
    describe_provider(node)
    _console(node)
    describe_migration(node)
    describe_ceph(node)
    describe_compute_id(node)
    describe_service(
        node,
        "nova-compute",
        "compute",
        order=60,
        reads=[NOVA_COMPUTE_CONF, provider_file(node)],
        health={"kind": "nova_compute"},
        waits_for_migrations=True,
    )
