"""Role nova: what all of Nova's services share. Private."""

from __future__ import annotations

from ....module_utils._node.model import NODE_NAME, Guard
from ..._parameters.values import VARIABLE_LAYER
from ..messaging import describe_messaging
from ..node import Node
from ..nova.account import describe_account
from ..nova.pci import describe_pci
from ..nova.policy import describe_policy
from ..urls import endpoint

_CREDENTIALS = {
    "nova_placement": "placement",
    "nova_neutron": "neutron",
    "nova_service_user": "service_user",
    "nova_cinder": "cinder",
}
# A word in a cache backend's name, with the backend's client library. The first that matches counts.
_CACHE_CLIENTS = {
    "pymemcache": "python3-pymemcache",
    "bmemcached": "python3-binary-memcached",
    "pylibmc": "python3-pylibmc",
    "memcache": "python3-memcache",
    "redis": "python3-redis",
    "etcd3gw": "python3-etcd3gw",
}
_GLANCE_PORT = 9292


def describe_scope(node: Node, prefix: str, section: str) -> None:
    """Keystone refuses a login that names both a system scope and a project."""
    if node[f"{prefix}_system_scope"]:
        for key in ("project_name", "project_domain_name"):
            node.option("nova", f"{section}/{key}", None, f"{prefix}_system_scope")


def _identity(node: Node) -> None:
    if not node["nova_host"]:
        # Pinned, so that DHCP or a new domain cannot rename the services later.
        node.option("nova", "DEFAULT/host", NODE_NAME, "nova_host", initial=True)
    if not node["nova_allow_rename"]:
        reason = "Nova would lose track of the host and its guests. Keep the name, or set nova_allow_rename"
        node.config("nova").guards.append(Guard("DEFAULT", "host", NODE_NAME, reason))
    node.default_option("nova", "DEFAULT/my_ip", node.address("nova_libvirt"), "nova_my_ip")


def _directories(node: Node) -> None:
    log_dir = "nova_logdir" if node["nova_logdir"] else "nova_log_dir"
    # Only the directories themselves: guests' disks below them belong to QEMU.
    for variable, mode in (("nova_state_path", None), ("nova_lock_path", None), (log_dir, 0o750)):
        if node[variable] and "$" not in node[variable] and node.values.lookup(variable).layer == VARIABLE_LAYER:
            node.directory(node[variable], owner="nova", group="nova", mode=mode)
    node.default_option("nova", "oslo_concurrency/lock_path", node.platform.path("nova-locks"), "nova_lock_path")
    if not node[log_dir]:
        node.option("nova", "DEFAULT/log_dir", None, log_dir)


def _notifications(node: Node) -> None:
    for driver in node["nova_notification_driver"] or ():
        if "." in driver:
            node.refuse("nova_notification_driver", f"{driver} is gone. Name a driver such as messagingv2")
    if node["nova_monitoring_notifications"]:
        drivers = list(dict.fromkeys([*(node["nova_notification_driver"] or ()), "messaging"]))
        node.option("nova", "oslo_messaging_notifications/driver", drivers, "nova_monitoring_notifications")


def _cache(node: Node) -> None:
    backend = node["nova_cache_backend"]
    if node["nova_memcached_servers"]:
        backend = backend or "oslo_cache.memcache_pool"
        node.default_option("nova", "cache/enabled", True, "nova_memcached_servers")
        node.default_option("nova", "cache/backend", backend, "nova_memcached_servers")
    if backend and node["nova_cache_manage_backend_package"]:
        node.packages(*[package for word, package in _CACHE_CLIENTS.items() if word in backend][:1])


def _glance(node: Node) -> None:
    if servers := node["nova_glance_api_servers"]:
        urls = [each if "://" in each else f"http://{endpoint(each, _GLANCE_PORT)}" for each in servers]
        node.option("nova", "glance/api_servers", urls, "nova_glance_api_servers")


def _cross_check(node: Node) -> None:
    down_time, interval = node["nova_service_down_time"], node["nova_report_interval"]
    if down_time and interval and down_time <= interval:
        node.refuse("nova_service_down_time", f"must be above nova_report_interval, which is {interval}")
    if node["nova_use_ssl"] and not node["nova_enabled_ssl_apis"]:
        node.warn("nova_enabled_ssl_apis", "is empty, so nova_use_ssl protects no API")


def describe(node: Node) -> None:
    node.packages("python3-nova", "nova-common")
    describe_account(node)
    _identity(node)
    _directories(node)
    hosts_given = node.values.lookup("nova_rabbit_hosts").variable == "nova_rabbit_hosts" and node["nova_rabbit_hosts"]
    describe_messaging(node, "nova", None if hosts_given else node["nova_rabbit_host"])
    for prefix, section in _CREDENTIALS.items():
        describe_scope(node, prefix, section)
    _notifications(node)
    _cache(node)
    _glance(node)
    _cross_check(node)
    describe_pci(node, "nova_pci_aliases", "pci/alias", needs="name")
    describe_policy(node)
