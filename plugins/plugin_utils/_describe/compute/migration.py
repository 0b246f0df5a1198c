"""Live and cold migration. Private."""

from __future__ import annotations

import uuid
from urllib.parse import quote, urlencode

from ..node import Node
from . import keys
from .addresses import describe_inbound
from .ssh import describe_ssh_migration
from .tls import describe_libvirt_port, describe_native_tls

_SECRET = "compute_migration_secret"
_TRANSPORT = "compute_migration_transport"


def _secret(node: Node) -> str | None:
    secret: str | None = node[_SECRET] or None
    if secret and len(secret) < keys.SHORTEST_SECRET:
        node.refuse(
            node.values.lookup(_SECRET).variable,
            f"needs at least {keys.SHORTEST_SECRET} characters. Make one with `openssl rand -hex 32`",
        )
    return secret


def _uri(node: Node, parameters: dict[str, str]) -> None:
    transport = node[_TRANSPORT]
    # live_migration_scheme can name neither a user, so that SSH would log in as root, nor a parameter.
    login = f"{node['compute_migration_client_user']}@" if transport == "ssh" else ""
    query = urlencode({**parameters, **(node["compute_migration_client_extraparams"] or {})}, safe="/", quote_via=quote)
    # Nova fills the host in with Python's % operator.
    uri = f"qemu+{transport}://{login}%s/system" + (f"?{query.replace('%', '%%')}" if query else "")
    node.option("nova", "libvirt/live_migration_uri", uri if login or query else None, _TRANSPORT)


def _host_uuid(node: Node) -> None:
    """libvirt will not migrate a guest between hosts that report the same UUID."""
    if node["compute_migration_override_uuid"] and not node["compute_migration_host_uuid"]:
        made = str(uuid.uuid5(uuid.NAMESPACE_DNS, node.name))
        node.option("libvirtd", "host_uuid", made, "compute_migration_override_uuid", initial=True)


def describe_migration(node: Node) -> None:
    if not node["compute_libvirt_migration_support"]:
        return
    secret = _secret(node)
    live, cold = describe_inbound(node)
    describe_ssh_migration(node, secret, [live, cold] if node[_TRANSPORT] == "ssh" else [cold])
    _uri(node, describe_libvirt_port(node, secret, live) if node[_TRANSPORT] in ("tls", "tcp") else {})
    describe_native_tls(node, secret, live)
    _host_uuid(node)
