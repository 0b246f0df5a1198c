"""libvirt and QEMU: their packages and daemons, and what happens to guests when the node shuts down. Private."""

from __future__ import annotations

from ..._parameters.table import BY_ROLE
from ..config_files import CONFIG_FILES
from ..node import Node
from ..nova.services import shell_variables

_GUESTS_PREFIX = "compute_libvirt_guests_"
_GUESTS_SETTINGS = [
    each.variable for each in BY_ROLE["compute"] if each.variable.startswith(_GUESTS_PREFIX) and not each.retired
]
# EL splits libvirt into several daemons, whose sockets a package enables but does not start.
_MODULAR_SOCKETS = ("virtnodedevd.socket", "virtsecretd.socket", "virtstoraged.socket")


def _unit_name(node: Node, variable: str) -> str | None:
    name: str | None = node[variable]
    if name and name.removesuffix(".service") == "libvirt-guests":
        node.refuse(variable, "cannot be libvirt-guests, as restarting that shuts every guest down")
    return name


def _daemons(node: Node) -> None:
    reads = [node.platform.path("libvirtd-conf"), CONFIG_FILES["qemu"]["path"]]
    daemon = _unit_name(node, "compute_libvirt_service_name") or "libvirtd"
    node.unit(daemon, order=20, reads=reads, packages=["libvirt"], waits_for_migrations=True)
    # These read nothing, and so never restart: that would cut the guests off from their locks and logs.
    helpers = [_unit_name(node, f"compute_libvirt_{name}_service_name") for name in ("virtlock", "virtlog")]
    for name in filter(None, [*helpers, *(_MODULAR_SOCKETS if node.platform.name == "el" else ())]):
        node.unit(name, order=15)


def _guests(node: Node) -> None:
    # The unit is never described, as stopping it shuts every guest down. Its script reads the file at each use.
    settings = {
        variable.removeprefix(_GUESTS_PREFIX).upper(): int(value) if isinstance(value, bool) else value
        for variable in _GUESTS_SETTINGS
        if (value := node[variable]) is not None
    }
    if settings:
        node.file(node.platform.path("libvirt-guests"), shell_variables(settings), block=True)


def describe_libvirt(node: Node) -> None:
    # Debian's and Ubuntu's two hypervisor packages displace each other.
    hypervisor = "nova-compute-kvm" if node["compute_libvirt_virt_type"] == "kvm" else "nova-compute-qemu"
    node.packages("nova-compute", "libvirt", hypervisor)
    if node["compute_libvirt_swtpm_enabled"]:
        node.packages("swtpm", "swtpm-tools")
    node.account("nova", groups=["libvirt"])
    if node.platform.name == "el":
        # No modular daemon reads libvirtd.conf. virtqemud takes its options, except those of the TLS and TCP ports.
        node.config("libvirtd").path = node.platform.path("libvirtd-conf")
    if node["compute_libvirt_manage_libvirt_services"]:
        _daemons(node)
    _guests(node)
