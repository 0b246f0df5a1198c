"""Makes a builder's devices match a list. Private."""

from __future__ import annotations

import ipaddress
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .store import RingError

Dev = dict[str, Any]

DEVICE_NAME = re.compile(r"\w[\w.-]*", re.ASCII)
PORTS = range(1, 65536)
_HOST_NAME = re.compile(r"(?![\d.]+$)[a-z0-9]([a-z0-9.-]*[a-z0-9])?")
_HOST_MARK = "host="
_NEW_DEVICE = {"region": 1, "zone": 1, "weight": 100.0}


@dataclass
class Device:
    """A device as it is asked for. A field of None stays as the builder has it."""

    ip: str
    device: str
    port: int | None = None
    region: int | None = None
    zone: int | None = None
    weight: float | None = None
    replication_ip: str | None = None
    replication_port: int | None = None
    host: str | None = None
    state: str = "present"

    def __post_init__(self) -> None:
        self.ip = normal_address(self.ip)
        self.replication_ip = self.replication_ip and normal_address(self.replication_ip)

    def __str__(self) -> str:
        return f"{self.ip}/{self.device}"

    def problems(self) -> list[str]:
        problems = [f"{each!r} is no address" for each in (self.ip, self.replication_ip) if not _is_address(each)]
        if not DEVICE_NAME.fullmatch(self.device):
            problems.append("its name must be a directory's, of letters, digits, dots, dashes and underscores")
        if any(port is not None and port not in PORTS for port in (self.port, self.replication_port)):
            problems.append("a port must be from 1 to 65535")
        for field in _NEW_DEVICE:
            if not 0 <= (getattr(self, field) or 0) < math.inf:
                problems.append(f"its {field} must be 0 or more")
        return [f"{self}: {problem}" for problem in problems]


def normal_address(address: str) -> str:
    try:
        return str(ipaddress.ip_address(address.strip().strip("[]")))
    except ValueError:
        return address.strip().lower()


def _is_address(address: str | None) -> bool:
    try:
        return (
            address is None or bool(_HOST_NAME.fullmatch(address)) or not ipaddress.ip_address(address).is_unspecified
        )
    except ValueError:
        return False


def is_named(names: Sequence[str], host: str | None, ip: str, disk: str) -> bool:
    """Whether one of the names, each `HOST` or `HOST/DISK`, means this disk. HOST is a name or an address."""
    named = [name.partition("/") for name in names]
    return any((owner == host or normal_address(owner) == ip) and which in ("", disk) for owner, _slash, which in named)


def devs_of(builder: Any) -> list[Dev]:
    leaving = {dev["id"] for dev in builder.to_dict()["_remove_devs"]}
    return [dev for dev in builder.devs if dev and dev["id"] not in leaving]


def host_of(dev: Dev) -> str | None:
    return str(dev["meta"][len(_HOST_MARK) :]) if dev["meta"].startswith(_HOST_MARK) else None


def name_of(dev: Dev) -> str:
    return f"{dev['ip']}/{dev['device']}"


def match(builder: Any, devices: Sequence[Device]) -> list[Dev | None]:
    """The builder's entry for each device: by its host, which outlasts an address, or else by its address."""
    by_host = {(host_of(dev), dev["device"]): dev for dev in devs_of(builder) if host_of(dev)}
    found = [by_host.get((device.host, device.device)) for device in devices]
    taken = {dev["id"] for dev in found if dev}
    by_address = {(normal_address(dev["ip"]), dev["device"]): dev for dev in devs_of(builder) if dev["id"] not in taken}
    return [dev or by_address.get((device.ip, device.device)) for dev, device in zip(found, devices)]


def _check(devices: Sequence[Device], found: Sequence[Dev | None]) -> None:
    problems = [problem for device in devices for problem in device.problems()]
    seen: set[tuple[str, str]] = set()
    for device, dev in zip(devices, found):
        names = {(owner, device.device) for owner in (device.ip, device.host and _HOST_MARK + device.host) if owner}
        if names & seen:
            problems.append(f"{device}: is listed twice")
        seen |= names
        if dev is None and device.state == "present" and device.port is None:
            problems.append(f"{device}: is new, and needs a port")
    if problems:
        raise RingError("These devices need mending:" + "".join(f"\n  - {problem}" for problem in problems))


def _fields(device: Device, dev: Dev) -> Dev:
    """What the builder's entry should hold. `dev` is empty for a new device."""
    fields = {name: getattr(device, name) for name in ("ip", "port", *_NEW_DEVICE)}
    fields = {name: dev.get(name, _NEW_DEVICE.get(name)) if value is None else value for name, value in fields.items()}
    for name in ("ip", "port"):
        own = f"replication_{name}"
        # Without a network of its own, replication follows the server.
        fields[own] = getattr(device, own) or (fields[name] if dev.get(own) == dev.get(name) else dev[own])
    if device.host and (not dev.get("meta") or host_of(dev)):
        fields["meta"] = _HOST_MARK + device.host
    return fields


def _update(builder: Any, dev: Dev, fields: Dev) -> list[str]:
    differing = {name: value for name, value in fields.items() if dev[name] != value}
    changes = [f"{name_of(dev)}: {name} {dev[name]!r} -> {value!r}" for name, value in differing.items()]
    dev.update(differing)
    # Swift places partitions by region, zone, address and weight.
    if differing.keys() & {"ip", *_NEW_DEVICE}:
        builder.devs_changed = True
    return changes


def _refuse_losing_partitions(builder: Any, leaving: Sequence[Dev]) -> None:
    if not (builder.ever_rebalanced and any(dev["parts"] for dev in leaving)):
        return
    staying = {dev["id"] for dev in devs_of(builder)} - {dev["id"] for dev in leaving}
    lost = sum(staying.isdisjoint(dev["id"] for dev in builder.get_part_devices(part)) for part in range(builder.parts))
    if lost:
        raise RingError(
            f"Removing {', '.join(map(name_of, leaving))} would lose every replica of {lost} partitions. "
            "Drain them first, with a weight of 0, or remove fewer at a time"
        )


def edit_devices(builder: Any, devices: Sequence[Device]) -> tuple[list[str], list[str]]:
    """Returns the changes, in words, and the builder's devices that the list does not name. Those stay."""
    found = match(builder, devices)
    _check(devices, found)
    named = {dev["id"] for dev in found if dev}
    unlisted = [name_of(dev) for dev in devs_of(builder) if dev["id"] not in named]
    leaving = [dev for device, dev in zip(devices, found) if dev and device.state == "absent"]
    _refuse_losing_partitions(builder, leaving)

    changes = []
    for device, dev in zip(devices, found):
        if device.state == "absent":
            continue
        fields = _fields(device, dev or {})
        if dev:
            changes += _update(builder, dev, fields)
        else:
            builder.add_dev({**fields, "device": device.device})
            changes.append(f"{device}: added to r{fields['region']}z{fields['zone']} with weight {fields['weight']:g}")
    for dev in leaving:
        builder.remove_dev(dev["id"])
        changes.append(f"{name_of(dev)}: removed")

    names = [name_of(dev) for dev in devs_of(builder)]
    if clashing := sorted({name for name in unlisted if names.count(name) > 1}):
        raise RingError(f"The builder has another host's device at {', '.join(clashing)}. Remove that one first")
    return changes, unlisted
