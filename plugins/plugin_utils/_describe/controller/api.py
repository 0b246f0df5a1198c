"""The Compute API and the metadata API, served in the way that the distribution packages them. Private."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ....module_utils._config.read_order import NOVA_CONF
from ..layers import final_value
from ..node import Node
from ..nova.services import describe_service
from ..urls import endpoint

# Nova 32 dropped its own web server, and with it the nova-api program and its options.
_LAST_WITH_OWN_SERVER = 31
_WEB_SERVERS = ("httpd", "apache2")
_TLS_FILES = {"nova_cert_file": "ssl_cert_file", "nova_key_file": "ssl_key_file", "nova_ca_file": "ssl_ca_file"}


@dataclass(frozen=True)
class _Api:
    name: str
    unit: str
    enabled: bool
    host: str
    port: int
    workers: int | None
    tls_files: list[str]

    @property
    def health(self) -> dict[str, Any]:
        if self.tls_files:
            # The certificate is for the cloud's public name, and the server may demand one of its client.
            return {"kind": "tcp", "host": self.host, "port": self.port}
        return {"kind": "http", "url": f"http://{endpoint(self.host, self.port)}/"}


def _api(node: Node, name: str, unit: str, host: str) -> _Api:
    uses_tls = node["nova_use_ssl"] and name in (node["nova_enabled_ssl_apis"] or ())
    return _Api(
        name,
        unit,
        name in (node["controller_api_enabled_apis"] or ()),
        # A layer that sets Nova's own options moves uWSGI and the health check too.
        final_value(node, "nova", f"DEFAULT/{name}_listen", host),
        final_value(node, "nova", f"DEFAULT/{name}_listen_port", node[f"controller_api_{name}_listen_port"]),
        final_value(node, "nova", f"DEFAULT/{name}_workers", node[f"controller_api_{name}_workers"]),
        [node[variable] for variable in _TLS_FILES if uses_tls and node[variable]],
    )


def _uwsgi_socket(api: _Api) -> str:
    socket = endpoint(api.host, api.port)
    if not api.tls_files:
        return f"--http-socket {socket}"
    # The ! makes a client certificate a must, as a CA file does in Nova's own server.
    client_check = [f"HIGH,!{authority}" for authority in api.tls_files[2:]]
    return "--https-socket " + ",".join([socket, *api.tls_files[:2], *client_check])


def _under_uwsgi(node: Node, api: _Api) -> None:
    ini = f"/etc/nova/{api.unit}-uwsgi.ini"
    if api.tls_files:
        # uWSGI ends TLS without notice, so that a client such as curl takes a body of unknown length for cut off.
        note = "# Over TLS, clients need Content-Length.\n"
        node.file(ini, note, block=True, supersedes=r"rem-header\s*=\s*Content-Length")
    # Debian's init script binds uWSGI to every address, unless it is given other arguments.
    arguments = [_uwsgi_socket(api), f"--ini {ini}"]
    # uWSGI closes every connection. Unless it says so, a client's next request may be reset.
    arguments.append("--add-header Connection:close")
    if api.workers:
        arguments.append(f"--processes {api.workers}")
    describe_service(
        node,
        api.unit,
        "controller_api",
        reads=[ini, *api.tls_files] if api.tls_files else [],
        script_variables={"DAEMON_ARGS": " ".join(arguments)},
        running=api.enabled,
        health=api.health,
        log=f"/var/log/nova/{api.unit}.log",
    )


def _under_own_server(node: Node, apis: list[_Api]) -> None:
    """Ubuntu and EL serve both APIs from the one nova-api process."""
    if node.nova_release > _LAST_WITH_OWN_SERVER:
        node.refuse(
            "controller_api_service_name",
            f"Nova {node.nova_release} has no API server of its own, and only Debian packages one for it. "
            "Serve both APIs from your own Apache virtual hosts, and set this to httpd",
        )
        return
    node.option("nova", "DEFAULT/enabled_apis", node["controller_api_enabled_apis"], "controller_api_enabled_apis")
    for api in apis:
        node.option("nova", f"DEFAULT/{api.name}_listen", api.host)
        for key in (f"{api.name}_listen_port", f"{api.name}_workers"):
            if value := node[f"controller_api_{key}"]:
                node.option("nova", f"DEFAULT/{key}", value, f"controller_api_{key}")
    health = next((api.health for api in apis if api.enabled), {})
    tls_files = max((api.tls_files for api in apis), key=len)
    describe_service(node, apis[0].unit, "controller_api", reads=tls_files, health=health)


def _under_web_server(node: Node, server: str) -> None:
    if node["nova_use_ssl"]:
        node.refuse("nova_use_ssl", f"cannot be used with {server}. Set up TLS in your own virtual hosts")
    if not node["controller_api_manage_service"]:
        return
    # The packaged servers would hold the ports.
    if node.platform.name == "debian":
        node.unit("nova-api-metadata", order=40, running=False)
    if node.platform.name == "debian" or node.nova_release <= _LAST_WITH_OWN_SERVER:
        node.unit("nova-api", order=40, running=False)
    # It may serve Keystone too, so it is never stopped.
    if node["controller_api_enabled"]:
        node.unit(server, reads=[NOVA_CONF], packages=["python3-nova"])


def _tls(node: Node) -> None:
    for variable in _TLS_FILES:
        # The init script splits its arguments at spaces, and uWSGI this one at commas.
        if node[variable] and not re.fullmatch(r"/[^\s,*?\[]+", node[variable]):
            node.refuse(variable, "must be a whole path, with no space, comma or wildcard in it")
    if node.nova_release <= _LAST_WITH_OWN_SERVER:
        node.option("nova", "DEFAULT/enabled_ssl_apis", node["nova_enabled_ssl_apis"] or None, "nova_enabled_ssl_apis")
        for variable, key in _TLS_FILES.items():
            node.option("nova", f"wsgi/{key}", node[variable] or None, variable)


def describe_apis(node: Node) -> None:
    node.packages("nova-api")
    unit = node["controller_api_service_name"] or "nova-api"
    if unit in _WEB_SERVERS:
        _under_web_server(node, unit)
        return
    if node["nova_use_ssl"]:
        _tls(node)
    apis = [
        _api(node, "osapi_compute", unit, node["controller_api_bind_address"] or node.address("nova_api")),
        _api(
            node,
            "metadata",
            node["controller_api_metadata_service_name"] or "nova-api-metadata",
            node["controller_api_metadata_listen"] or node.address("nova_metadata"),
        ),
    ]
    if node.platform.name == "debian":
        for api in apis:
            _under_uwsgi(node, api)
    else:
        _under_own_server(node, apis)
