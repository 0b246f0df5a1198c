"""Which address a host uses for a service. Private."""

from __future__ import annotations

import ipaddress
import re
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
# The keys of TripleO's ServiceNetMap.
TRIPLEO_SERVICES = {
    "ComputeHostnameResolveNetwork": "hostname_resolve",
    "ControllerHostnameResolveNetwork": "hostname_resolve",
    "ObjectStorageHostnameResolveNetwork": "hostname_resolve",
    "NovaApiNetwork": "nova_api",
    "NovaMetadataNetwork": "nova_metadata",
    "NovaLibvirtNetwork": "nova_libvirt",
    "NovaMigrationTargetNetwork": "nova_migration",
    "NovaVncProxyNetwork": "nova_vnc_proxy",
    "NeutronTenantNetwork": "neutron_tenant",
    "SnmpdNetwork": "snmp",
    "SwiftMgmtNetwork": "swift_storage",
    "SwiftStorageNetwork": "swift_storage",
}


def bracketed(host: str) -> str:
    """A name or address as it is written in a URL."""
    return f"[{host}]" if ":" in host and not host.startswith("[") else host


def as_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def is_address(text: str) -> bool:
    return as_address(text) is not None


def _control_plane_address(values: Values) -> str:
    target = str(values.render("ansible_host") or values.variables["inventory_hostname"]).strip("[]")
    if is_address(target):
        return str(ipaddress.ip_address(target))
    advice = f"Give an address, here or as {CONTROL_PLANE} in overcloud_networks"
    try:
        found = [ipaddress.ip_address(answer[4][0]) for answer in socket.getaddrinfo(target, None)]
    except (OSError, UnicodeError):
        values.refuse("ansible_host", f"{target} does not resolve. {advice}")
        return target
    # A resolver may rotate its answers, and every run must pick the same one.
    chosen = min(found, key=lambda each: (each.is_loopback, each.version, int(each)))
    if chosen.is_loopback and target != "localhost":
        # Debian gives a machine's own name 127.0.1.1, which a run from one of the nodes would hand to all.
        values.refuse("ansible_host", f"{target} resolves to {chosen} here, which no other node can reach. {advice}")
    return str(chosen)


def _listed_address(values: Values, network: str, given: object) -> str:
    try:
        found = ipaddress.ip_interface(re.sub(r"[\[\]\s]", "", str(given))).ip
    except ValueError:
        values.refuse("overcloud_networks", f"{network} must be an IP address, in quotes if it is IPv6, not {given!r}")
        return str(given)
    if found.is_unspecified or found.is_multicast or (found.version == 6 and found.is_link_local):
        values.refuse("overcloud_networks", f"{network} must be an address that other nodes can reach, not {found}")
    return str(found)


def _letters(name: str) -> str:
    return re.sub(r"[-_ ]", "", name).lower()


def address(values: Values, service: str) -> str:
    """The host's address on the service's network. A host that lists no such network uses its control plane."""
    chosen = values["overcloud_service_net_map"] or {}
    for unknown in sorted(chosen.keys() - SERVICE_NETWORKS.keys()):
        meant = TRIPLEO_SERVICES.get(unknown)
        problem = f"is called {meant} here" if meant else f"is none of {', '.join(SERVICE_NETWORKS)}"
        values.refuse("overcloud_service_net_map", f"{unknown} {problem}")
    networks = {name: given for name, given in (values["overcloud_networks"] or {}).items() if given}
    network = str(chosen.get(service) or SERVICE_NETWORKS[service])
    # Falling back must not put a service on another network than the one that the site meant for it.
    for name in (network, CONTROL_PLANE):
        if name in networks:
            return _listed_address(values, name, networks[name])
        if misspelt := [listed for listed in networks if _letters(listed) == _letters(name)]:
            values.refuse("overcloud_networks", f"has {misspelt[0]}. Did you mean {name}?")
        elif chosen.get(service) and name != CONTROL_PLANE:
            values.refuse("overcloud_networks", f"lacks {name}, which overcloud_service_net_map names for {service}")
    return _control_plane_address(values)
