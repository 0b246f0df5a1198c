"""Role controller: the APIs, the conductor, the scheduler, the VNC proxy and the databases. Private."""

from __future__ import annotations

import shlex

from ..config_files import NOVA_CONF
from ..node import Node
from ..urls import database_url, endpoint
from .nova import describe_scope, log_file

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
    if node["controller_api_sync_db"]:
        node.step(
            "nova_database",
            "database schema and cell mappings",
            spec={"config": NOVA_CONF, "cell": node["controller_cell_name"]},
            packages=["python3-nova"],
            leader_only=True,
        )


def _service(node: Node, name: str, *also_reads: str, **fields: object) -> None:
    node.packages(name)
    log = log_file(node, node.platform.unit(name))
    node.unit(name, reads=[NOVA_CONF, *also_reads], packages=["python3-nova"], log=log, **fields)


def _api(node: Node, name: str, listen: str, port: int, workers: int | None) -> None:
    # Debian's init script binds uWSGI to every address, and then reads this file.
    unit = node.platform.unit(name)
    socket = endpoint(listen, port)
    arguments = f"--http-socket {socket} --ini /etc/nova/{unit}-uwsgi.ini"
    if workers:
        arguments += f" --processes {workers}"
    node.file(f"/etc/default/{unit}", f"DAEMON_ARGS={shlex.quote(arguments)}\n", block=True)
    _service(node, name, f"/etc/default/{unit}", health={"kind": "http", "url": f"http://{socket}/"})


def _console_proxy(node: Node) -> None:
    listen = node["controller_vncproxy_host"] or node.address("nova_vnc_proxy")
    # Debian's one package also enables the other two proxies, which would listen on every address.
    for option in ("vnc/novncproxy_host", "spice/html5proxy_host", "serial_console/serialproxy_host"):
        node.default_option("nova", option, listen, "controller_vncproxy_host")
    node.file("/etc/default/nova-consoleproxy", "NOVA_CONSOLE_PROXY_TYPE=novnc\n", block=True)
    health = {"kind": "tcp", "host": listen, "port": node["controller_vncproxy_port"]}
    _service(node, "nova-novncproxy", "/etc/default/nova-consoleproxy", health=health)


def describe(node: Node) -> None:
    node.packages("python3-pymysql")
    _databases(node)
    describe_scope(node, "controller_authtoken", "keystone_authtoken")
    secret = "controller_metadata_neutron_metadata_proxy_shared_secret"
    node.option("nova", "neutron/service_metadata_proxy", node.values.is_set(secret))
    # Debian presets SPICE on every address.
    node.default_option("nova", "spice/enabled", False)
    node.default_option("nova", "spice/server_listen", None)

    _service(node, "nova-conductor")
    _service(node, "nova-scheduler")
    _api(
        node,
        "nova-api",
        node["controller_api_bind_address"] or node.address("nova_api"),
        node["controller_api_osapi_compute_listen_port"],
        node["controller_api_osapi_compute_workers"],
    )
    _api(
        node,
        "nova-metadata",
        node["controller_api_metadata_listen"] or node.address("nova_metadata"),
        node["controller_api_metadata_listen_port"],
        node["controller_api_metadata_workers"],
    )
    _console_proxy(node)
