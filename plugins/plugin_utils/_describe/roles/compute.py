"""Role compute: nova-compute on libvirt. Private."""

from __future__ import annotations

from ....module_utils._node.model import Guard
from ..compute.ceph import describe_ceph
from ..compute.identity import describe_compute_id
from ..compute.migration import describe_migration
from ..config_files import CONFIG_FILES, NOVA_COMPUTE_CONF, NOVA_CONF
from ..node import Node
from ..urls import endpoint
from .nova import log_file

# Options that existing guests depend on, with Nova's default for each.
_GUESTS_DEPEND_ON = (
    ("DEFAULT", "state_path", None),
    ("DEFAULT", "instances_path", "$state_path/instances"),
    ("libvirt", "images_type", "default"),
    ("libvirt", "virt_type", "kvm"),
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


def _hypervisor(node: Node) -> None:
    virt_type = node["compute_libvirt_virt_type"]
    emulates_cpu = virt_type in ("kvm", "qemu")
    node.default_option(
        "nova", "libvirt/cpu_mode", "host-model" if emulates_cpu else "none", "compute_libvirt_cpu_mode"
    )
    node.packages("nova-compute", "libvirt", "qemu")
    node.account("nova", groups=["libvirt"])
    # libvirt-guests is never described: stopping or restarting it shuts every guest down.
    if node["compute_libvirt_manage_libvirt_services"]:
        reads = [CONFIG_FILES[name]["path"] for name in ("libvirtd", "qemu")]
        node.unit("libvirtd", order=20, reads=reads, packages=["libvirt"], waits_for_migrations=True)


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

    _hypervisor(node)
    _console(node)
    describe_migration(node)
    describe_ceph(node)
    describe_compute_id(node)
    if node["compute_manage_service"]:
        node.unit(
            "nova-compute",
            order=60,
            running=bool(node["compute_enabled"]),
            reads=[NOVA_CONF, NOVA_COMPUTE_CONF],
            packages=["python3-nova"],
            health={"kind": "nova_compute"},
            log=log_file(node, "nova-compute"),
            waits_for_migrations=True,
        )
