"""The broker settings that Nova, Neutron and Ceilometer have in common. Private."""

from __future__ import annotations

from .node import Node
from .urls import broker_url

_AMQP_PORT = 5672
_AMQPS_PORT = 5671


def describe_messaging(node: Node, file: str, single_host: str | None = None) -> None:
    """Writes transport_url from the role's rabbit_* parameters, unless the site gave a whole URL."""
    role = node.role
    uses_tls = node[f"{role}_rabbit_use_ssl"]
    if uses_tls:
        # Without a CA file, oslo.messaging accepts any certificate.
        node.default_option(file, "oslo_messaging_rabbit/ssl_ca_file", node.platform.path("ca-bundle"))
    if node[f"{role}_default_transport_url"]:
        return
    hosts = [single_host] if single_host else node.require(f"{role}_rabbit_hosts")
    user = node.require(f"{role}_rabbit_userid")
    password = node.require(f"{role}_rabbit_password")
    if not (hosts and user and password):
        return
    if "/" in password:
        node.refuse(
            node.values.lookup(f"{role}_rabbit_password").variable,
            "cannot hold a /, as oslo.messaging fails on one even when it is encoded. Choose another password",
        )
    port = node[f"{role}_rabbit_port"] or (_AMQPS_PORT if uses_tls else _AMQP_PORT)
    url = broker_url(hosts, port, user, password, node[f"{role}_rabbit_virtual_host"] or "/")
    node.option(file, "DEFAULT/transport_url", url, f"{role}_rabbit_password")
