"""What is wrong with the hosts taken together. Private."""

from __future__ import annotations

import ipaddress
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ...module_utils._swift.devices import is_named
from .._describe.networks import CONTROL_PLANE
from .._describe.swift.wish import wish
from .._plan.alike import counted, some_of
from .inventory import Inventory
from .peers import Peer, holders

# Nova's defaults, in seconds.
_REPORT_INTERVAL = 10
_SERVICE_DOWN_TIME = 60


class _Fault(NamedTuple):
    hosts: Collection[str]
    message: str


class _Fleet:
    def __init__(self, inventory: Inventory) -> None:
        self.groups: Mapping[str, list[str]] = inventory.values.variables["groups"]
        self.compute_group: str = inventory.values["overcloud_compute_group"]
        self.nodes = {host: Peer(host, inventory[host].variables) for host in inventory.nodes}
        self.controllers, self.computes, self.storage, proxies = (
            [self.nodes[host] for host in inventory.group(name)]
            for name in ("controller", "compute", "object_storage", "object_proxy")
        )
        self.nova = list(dict.fromkeys(self.controllers + self.computes))
        self.swift = list(dict.fromkeys(self.storage + proxies))


def _shared(what: str, found: Mapping[str, list[str]], remedy: str) -> Iterator[_Fault]:
    for value, hosts in found.items():
        if len(hosts) > 1:
            yield _Fault(hosts, f"{some_of(hosts)} have the same {what}, {value}. {remedy}")


def _names(fleet: _Fleet) -> Iterator[_Fault]:
    def host_name(peer: Peer) -> list[str]:
        return [(peer["overcloud_hostname"] or peer.name).lower().rstrip(".")]

    yield from _shared(
        "name", holders(fleet.nodes.values(), host_name), "Give each its own, in the inventory or overcloud_hostname"
    )
    named = holders(fleet.nova, lambda peer: [(peer.option("nova", "DEFAULT/host", "nova_host") or "").lower() or None])
    yield from _shared("nova_host", named, "Nova would take them for one host")


def _normal(address: object) -> str:
    try:
        return str(ipaddress.ip_interface(str(address)).ip)
    except ValueError:
        return str(address).lower()


def _addresses_of(peer: Peer) -> Iterator[str]:
    networks = peer["overcloud_networks"] or {}
    yield from (_normal(address) for address in networks.values() if address)
    # No name is looked up: a thousand lookups would hold up every run.
    target, port = _normal(peer.connection("ansible_host") or peer.name), peer.connection("ansible_port") or "22"
    # Nodes with addresses of their own may be reached through one forwarding host.
    yield f"{target} port {port}" if port != "22" and (CONTROL_PLANE in networks or len(networks) > 1) else target
    my_ip = peer.option("nova", "DEFAULT/my_ip", "nova_my_ip")
    if my_ip and "$" not in my_ip:
        yield _normal(my_ip)


def _addresses(fleet: _Fleet) -> Iterator[_Fault]:
    found = holders(fleet.nodes.values(), _addresses_of)
    yield from _shared("address", found, "Give each its own, in ansible_host, overcloud_networks or nova_my_ip")


def _split(what: str, found: Mapping[str, list[str]], harm: str) -> Iterator[_Fault]:
    """The values may be secrets, so only the hosts are named."""
    if len(found) > 1:
        camps = sorted(found.values(), key=len, reverse=True)
        others = [host for camp in camps[1:] for host in camp]
        yield _Fault(
            camps[0] + others, f"{what} is not the same on {some_of(others)} as on {some_of(camps[0])}. {harm}"
        )


def _hash_affixes(fleet: _Fleet) -> Iterator[_Fault]:
    for affix in ("suffix", "prefix"):
        option, variable = f"swift-hash/swift_hash_path_{affix}", f"swift_storage_hash_path_{affix}"
        found: dict[str, list[str]] = {}
        for peer in fleet.swift:
            found.setdefault(peer.option("swift", option, variable) or "", []).append(peer.name)
        if affix == "suffix":
            # It is required, and each host that lacks it says so.
            found.pop("", None)
        yield from _split(
            f"Swift's hash {affix} (overcloud_swift_hash_{affix})", found, "They would not find each other's objects"
        )


def _replicas(fleet: _Fleet) -> Iterator[_Fault]:
    wishes = {peer.name: wish(peer.values) for peer in fleet.storage}
    # Disks are required, and each host that lacks them says so.
    if not wishes or not all(each["disks"] for each in wishes.values()):
        return
    replicas = max(each["shape"]["replicas"] for each in wishes.values())
    removed = sorted({name for each in wishes.values() for name in each["removed"]})
    usable = sum(
        weight > 0 and not is_named(removed, host, each["ip"], disk)
        for host, each in wishes.items()
        for disk, weight in each["disks"].items()
    )
    if usable < replicas:
        yield _Fault(
            wishes,
            f"overcloud_swift_replicas is {replicas:g}, but the storage nodes have {counted(usable, 'disk')} in use. "
            "Each copy needs its own: add to swift_storage_disks",
        )


def _metadata_secrets(fleet: _Fleet) -> Iterator[_Fault]:
    controllers, computes = set(fleet.controllers), set(fleet.computes)

    def secrets(peer: Peer) -> Iterator[str | None]:
        if peer in controllers:
            variable = "controller_metadata_neutron_metadata_proxy_shared_secret"
            yield peer.option("nova", "neutron/metadata_proxy_shared_secret", variable)
        if (
            peer in computes
            and peer["overcloud_enable_neutron_agent"]
            and peer["neutron_agent_enable_distributed_routing"]
        ):
            yield peer.option("neutron_metadata", "DEFAULT/metadata_proxy_shared_secret", "neutron_agent_shared_secret")

    found = holders(fleet.nova, secrets)
    yield from _split("The metadata secret (overcloud_metadata_secret)", found, "Guests would get no metadata")


def _ceph_secrets(fleet: _Fleet) -> Iterator[_Fault]:
    variable = "compute_rbd_libvirt_rbd_secret_uuid"
    users = [peer for peer in fleet.computes if peer.option("nova", "libvirt/rbd_user", "compute_rbd_libvirt_rbd_user")]
    clusters = holders(users, lambda peer: [(peer["compute_rbd_fsid"] or "").lower()])
    for hosts in clusters.values():
        found = holders(
            (fleet.nodes[host] for host in hosts),
            lambda peer: [(peer.option("nova", "libvirt/rbd_secret_uuid", variable) or "").lower() or None],
        )
        harm = "Guests could not move between them. If they use different clusters, set compute_rbd_fsid"
        yield from _split(f"The UUID of the Ceph secret ({variable})", found, harm)


def _seconds(peer: Peer, name: str, default: int) -> int:
    with suppress(ValueError):
        return int(peer.option("nova", f"DEFAULT/{name}", f"nova_{name}") or default)
    return default


def _heartbeats(fleet: _Fleet) -> Iterator[_Fault]:
    """It is the controllers that judge whether a service is down."""
    patience = holders(fleet.controllers, lambda peer: [_seconds(peer, "service_down_time", _SERVICE_DOWN_TIME)])

    def too_rare(peer: Peer) -> Iterator[tuple[int, int]]:
        interval = _seconds(peer, "report_interval", _REPORT_INTERVAL)
        limit = min(patience) if patience else _seconds(peer, "service_down_time", _SERVICE_DOWN_TIME)
        if interval >= limit:
            yield interval, limit

    for (interval, limit), hosts in holders(fleet.nova, too_rare).items():
        judges = patience.get(limit, hosts)
        yield _Fault(
            hosts + judges,
            f"nova_report_interval is {interval} on {some_of(hosts)}, and must be below nova_service_down_time, "
            f"which is {limit} on {some_of(judges)}. Their services would keep showing as down",
        )


def _cpu(peer: Peer) -> Iterator[str]:
    emulates = peer.option("nova", "libvirt/virt_type", "compute_libvirt_virt_type") in ("kvm", "qemu", None)
    mode = peer.option("nova", "libvirt/cpu_mode", "compute_libvirt_cpu_mode") or ("host-model" if emulates else "none")
    models = peer.option("nova", "libvirt/cpu_models", "compute_libvirt_cpu_models") if mode == "custom" else None
    flags = peer.option("nova", "libvirt/cpu_model_extra_flags", "compute_libvirt_cpu_model_extra_flags")
    flags = ",".join(sorted((flags or "").lower().replace(",", " ").split()))
    yield " ".join(filter(None, (mode, (models or "").replace(" ", ""), flags)))


def _transport(peer: Peer) -> Iterator[str]:
    if peer["compute_libvirt_migration_support"]:
        yield f"{peer['compute_migration_transport']} (SSH port {peer['compute_migration_client_port']})"


def _migration_groups(fleet: _Fleet) -> Iterator[tuple[str, list[Peer]]]:
    """A site that splits its computes into groups has said which are alike. Those in no such group are one more."""
    computes = {peer.name for peer in fleet.computes}
    everyone = set(fleet.groups.get(fleet.compute_group, ()))
    grouped: set[str] = set()
    for name, hosts in fleet.groups.items():
        if name != "ungrouped" and len(hosts) < len(everyone) and everyone.issuperset(hosts):
            grouped.update(hosts)
            yield name, [fleet.nodes[host] for host in hosts if host in computes]
    yield fleet.compute_group, [peer for peer in fleet.computes if peer.name not in grouped]


def _migration(fleet: _Fleet) -> Iterator[str]:
    for group, peers in _migration_groups(fleet):
        advice = f"Guests may not be able to move between all hosts of group {group}"
        for what, trait in (("CPU models", _cpu), ("migration transports", _transport)):
            found = holders(peers, trait)
            if len(found) > 1:
                camps = "; ".join(f"{value} on {some_of(hosts)}" for value, hosts in found.items())
                yield f"{advice}, whose {what} differ: {camps}"
        secrets = holders(peers, lambda peer: [peer["compute_migration_secret"] or None])
        yield from (fault.message for fault in _split("overcloud_migration_secret", secrets, advice))


_CHECKS = (_names, _addresses, _hash_affixes, _replicas, _metadata_secrets, _ceph_secrets, _heartbeats)


def check_fleet(inventory: Inventory, roles: Collection[str] | None = None) -> tuple[list[str], list[str]]:
    """Problems, which stop the run, and warnings.

    A fault of hosts outside the run is a warning. So is any fault when a site's own play names the `roles`,
    because that play may set variables that the inventory does not show.
    """
    fleet = _Fleet(inventory)
    in_run = set(inventory.values.variables.get("ansible_play_batch", fleet.nodes))
    problems: list[str] = []
    warnings: list[str] = []
    for check in _CHECKS:
        for fault in check(fleet):
            (warnings if roles or in_run.isdisjoint(fault.hosts) else problems).append(fault.message)
    if not roles or "compute" in roles:
        warnings += _migration(fleet)
    return problems, warnings
