"""What peers dial to migrate a guest here, and what listens for them, after every layer has had its say. Private."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..layers import final_value
from ..networks import as_address
from ..node import Node

LIVE = "libvirt/live_migration_inbound_addr"
COLD = "libvirt/migration_inbound_addr"
_MY_IP = "DEFAULT/my_ip"
_COLD_SINCE = 29
_HOST_NAME = re.compile(r"[A-Za-z0-9_]([\w.-]*\w)?", re.ASCII)


@dataclass(frozen=True)
class Inbound:
    # A name or an address. Certificates must hold it.
    dialled: str
    # Always an address: a node's own name often resolves to loopback.
    listen: str


def checked_listener(node: Node, variable: str, text: str) -> str:
    address = as_address(text)
    if address is None or address.is_unspecified:
        node.refuse(variable, f"must be one of the node's own addresses, not {text!r}")
    return text


def _final(node: Node, option: str) -> str:
    value = str(final_value(node, "nova", option) or "")
    return _final(node, _MY_IP) if option != _MY_IP and value in ("$my_ip", "${my_ip}") else value


def _inbound(node: Node, variable: str, dialled: str) -> Inbound:
    if as_address(dialled):
        return Inbound(dialled, checked_listener(node, variable, dialled))
    if not _HOST_NAME.fullmatch(dialled):
        node.refuse(variable, f"must come to a host name or an address, for the certificates to hold, not {dialled!r}")
        dialled = "invalid"
    return Inbound(dialled, node.address("nova_migration"))


def describe_inbound(node: Node) -> tuple[Inbound, Inbound]:
    """Live migration's end, and cold migration's."""
    variable = "compute_migration_live_migration_inbound_addr"
    node.default_option("nova", LIVE, node.address("nova_migration"), variable)
    live = _inbound(node, variable, _final(node, LIVE))

    # Cold migration dials my_ip, unless Nova is new enough to be told otherwise.
    variable = "compute_migration_migration_inbound_addr"
    if node.nova_release >= _COLD_SINCE and live.listen != _final(node, _MY_IP):
        node.default_option("nova", COLD, live.listen, variable)
    if cold := _final(node, COLD):
        return live, _inbound(node, variable, cold)
    return live, _inbound(node, "nova_my_ip", _final(node, _MY_IP))
