"""Role nova: what all of Nova's services share. Private."""

from __future__ import annotations

from ....module_utils._node.model import NODE_NAME, Guard
from ..._parameters.values import VARIABLE_LAYER
from ..messaging import describe_messaging
from ..node import Node

_CREDENTIALS = {
    "nova_placement": "placement",
    "nova_neutron": "neutron",
    "nova_service_user": "service_user",
    "nova_cinder": "cinder",
}


def describe_scope(node: Node, prefix: str, section: str) -> None:
    """Keystone refuses a login that names both a system scope and a project."""
    if node[f"{prefix}_system_scope"]:
        for key in ("project_name", "project_domain_name"):
            node.option("nova", f"{section}/{key}", None, f"{prefix}_system_scope")


def log_file(node: Node, program: str) -> str:
    return f"{node['nova_log_dir'] or '/var/log/nova'}/{program}.log"


def _identity(node: Node) -> None:
    if not node["nova_host"]:
        # Pinned, so that DHCP or a new domain cannot rename the services later.
        node.option("nova", "DEFAULT/host", NODE_NAME, "nova_host", initial=True)
    if not node["nova_allow_rename"]:
        reason = "Nova would lose track of the host and its guests. Keep the name, or set nova_allow_rename"
        node.config("nova").guards.append(Guard("DEFAULT", "host", NODE_NAME, reason))
    node.default_option("nova", "DEFAULT/my_ip", node.address("nova_libvirt"), "nova_my_ip")


def _directories(node: Node) -> None:
    # Only the directories themselves: guests' disks below them belong to QEMU.
    for variable, mode in (("nova_state_path", None), ("nova_lock_path", None), ("nova_log_dir", 0o750)):
        if node[variable] and "$" not in node[variable] and node.values.lookup(variable).layer == VARIABLE_LAYER:
            node.directory(node[variable], owner="nova", group="nova", mode=mode)
    node.default_option("nova", "oslo_concurrency/lock_path", node.platform.path("nova-locks"), "nova_lock_path")
    if not node["nova_log_dir"]:
        node.option("nova", "DEFAULT/log_dir", None, "nova_log_dir")


def describe(node: Node) -> None:
    node.packages("python3-nova", "nova-common")
    node.account("nova")
    _identity(node)
    _directories(node)
    hosts_given = node.values.lookup("nova_rabbit_hosts").variable == "nova_rabbit_hosts" and node["nova_rabbit_hosts"]
    describe_messaging(node, "nova", None if hosts_given else node["nova_rabbit_host"])
    for prefix, section in _CREDENTIALS.items():
        describe_scope(node, prefix, section)
    # Debian presets regionOne.
    for option in ("cinder/os_region_name", "glance/region_name"):
        node.default_option("nova", option, node["overcloud_region"], "overcloud_region")
