"""Role controller: the APIs, the conductor, the scheduler, the VNC proxy and the databases. Private."""

from __future__ import annotations

from ....module_utils._config.read_order import NOVA_CONF
from ..controller.api import describe_apis
from ..layers import final_value
from ..node import Node
from ..nova.services import describe_service
from ..urls import database_url
from .nova import describe_scope

_VNC_PROXY_PORT = 6080
_DATABASES = (
    ("database", "nova_database_connection", "nova"),
    ("api_database", "nova_api_database_connection", "nova_api"),
)


def _databases(node: Node) -> None:
    for section, variable, name in _DATABASES:
        if node[variable]:
            node.option("nova", f"{section}/connection", node[variable], variable)
            continue
        parts = [node.require(f"overcloud_database_{part}") for part in ("host", "port", "user", "password")]
        if all(parts):
            host, port, user, password = parts
            url = database_url(host, port, user, password, name)
            node.option("nova", f"{section}/connection", url, "overcloud_database_password")
    if node["controller_api_sync_db_api"] not in (None, node["controller_api_sync_db"]):
        node.refuse("controller_api_sync_db_api", "must equal controller_api_sync_db: the databases go together")
    if node["controller_api_sync_db"]:
        node.step(
            "nova_database",
            "database schema and cell mappings",
            spec={"config": NOVA_CONF, "cell": node["controller_cell_name"]},
            packages=["python3-nova"],
            leader_only=True,
        )


def _token_checks(node: Node) -> None:
    describe_scope(node, "controller_authtoken", "keystone_authtoken")
    wants_client = node["controller_authtoken_manage_memcache_package"]
    if wants_client or (wants_client is None and node["controller_authtoken_memcached_servers"]):
        node.packages("python3-memcache")
    if (node["controller_authtoken_memcache_security_strategy"] or "").upper() in ("MAC", "ENCRYPT"):
        node.require("controller_authtoken_memcache_secret_key")


def _console_authentication(node: Node) -> None:
    if node["controller_vncproxy_allow_vencrypt"]:
        schemes = ["vencrypt", "none"] if node["controller_vncproxy_allow_noauth"] else ["vencrypt"]
        node.option("nova", "vnc/auth_schemes", schemes, "controller_vncproxy_allow_vencrypt")
    elif not node["controller_vncproxy_allow_noauth"]:
        node.refuse("controller_vncproxy_allow_noauth", "can be false only with controller_vncproxy_allow_vencrypt")


def _console_proxy(node: Node) -> None:
    listen = node["controller_vncproxy_host"] or node.address("nova_vnc_proxy")
    # Debian's one package also enables the other two proxies, which would listen on every address.
    for option in ("vnc/novncproxy_host", "spice/html5proxy_host", "serial_console/serialproxy_host"):
        node.default_option("nova", option, listen, "controller_vncproxy_host")
    _console_authentication(node)
    reads = []
    if node.platform.name == "debian":
        reads = ["/etc/default/nova-consoleproxy"]
        node.file(reads[0], "NOVA_CONSOLE_PROXY_TYPE=novnc\n", block=True)
    health = {
        "kind": "tcp",
        "host": final_value(node, "nova", "vnc/novncproxy_host", listen),
        "port": final_value(node, "nova", "vnc/novncproxy_port", _VNC_PROXY_PORT),
    }
    node.packages("nova-novncproxy")
    describe_service(node, "nova-novncproxy", "controller_vncproxy", reads=reads, health=health)


def describe(node: Node) -> None:
    node.packages("python3-pymysql")
    _databases(node)
    _token_checks(node)
    secret = "controller_metadata_neutron_metadata_proxy_shared_secret"
    node.option("nova", "neutron/service_metadata_proxy", node.values.is_set(secret))
    # Debian presets SPICE on every address.
    node.default_option("nova", "spice/enabled", False)
    node.default_option("nova", "spice/server_listen", None)
    if node["controller_scheduler_filter_enabled_filters"] == []:
        node.warn("controller_scheduler_filter_enabled_filters", "is empty, so Nova's default filters apply")

    for service in ("conductor", "scheduler"):
        node.packages(f"nova-{service}")
        describe_service(node, f"nova-{service}", f"controller_{service}")
    describe_apis(node)
    _console_proxy(node)
