"""Which address a host uses for a service. Private."""

from __future__ import annotations

import ipaddress
import socket

from .._parameters.values import Values

CONTROL_PLANE = "ctlplane"
SERVICE_NETWORKS = {
    "hostname_resolve": "internal_api",
    "nova_api": "internal_api",
    "nova_metadata": "internal_api",
    "nova_libvirt": "internal_api",
    "nova_migration": "internal_api",
    "nova_vnc_proxy": "internal_api",
    "neutron_tenant": "tenant",
    "snmp": CONTROL_PLANE,
    "swift_storage": "storage_mgmt",
}


def bracketed(host: str) -> str:
    """A name or address as it is written in a URL."""
    return f"[{host}]" if ":" in host and not host.startswith("[") else host


def _control_plane_address(values: Values) -> str:
    target = str(values.render("ansible_host") or values.variables["inventory_hostname"])
    try:
        # An address is given back as it is, with no lookup.
        return str(socket.getaddrinfo(target, None, type=socket.SOCK_STREAM)[0][4][0])
    except (OSError, UnicodeError):
        values.refuse("ansible_host", f"{target} does not resolve. Give an address, here or in overcloud_networks")
        return target


def address(values: Values, service: str) -> str:
    """The host's address on the service's network. A host that lists no such network uses ansible_host."""
    chosen = values["overcloud_service_net_map"] or {}
    for unknown in chosen.keys() - SERVICE_NETWORKS.keys():
        values.refuse("overcloud_service_net_map", f"{unknown} is none of {', '.join(SERVICE_NETWORKS)}")
    networks = values["overcloud_networks"] or {}
    network = chosen.get(service, SERVICE_NETWORKS[service])
    if network not in networks:
        # Falling back would put a service on another network than the one that the site named for it.
        if service in chosen and network != CONTROL_PLANE:
            values.refuse("overcloud_networks", f"lacks {network}, which overcloud_service_net_map names for {service}")
        if CONTROL_PLANE not in networks:
            return _control_plane_address(values)
        network = CONTROL_PLANE
    try:
        return str(ipaddress.ip_interface(str(networks[network])).ip)
    except ValueError:
        values.refuse("overcloud_networks", f"{network} must be an IP address, not {networks[network]!r}")
        return str(networks[network])
