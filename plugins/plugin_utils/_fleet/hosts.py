"""The hosts file's entries. Private."""

from __future__ import annotations

import ipaddress
import re
from collections import Counter
from typing import Any

from .._describe.networks import address, is_address
from .._parameters.values import Values
from .inventory import Inventory

_NAME = re.compile(r"\w[\w-]{0,62}(\.\w[\w-]{0,62})*", re.ASCII)


def host_name(values: Values) -> str:
    return str(values["overcloud_hostname"] or values.variables["inventory_hostname"]).strip().rstrip(".")


def _play_domain(inventory: Inventory) -> str | None:
    """A domain that is set in the play, which the other hosts' variables do not show."""
    own = inventory.values["overcloud_cloud_domain"]
    if own and own != inventory[inventory.values.variables["inventory_hostname"]]["overcloud_cloud_domain"]:
        return str(own)
    return None


def _full_name(values: Values, play_domain: str | None) -> str | None:
    name = host_name(values)
    domain = (play_domain or values["overcloud_cloud_domain"] or "").strip().strip(".")
    if is_address(name):
        return None
    for variable, text in (("overcloud_hostname", name), ("overcloud_cloud_domain", domain)):
        if text and not _NAME.fullmatch(text):
            values.refuse(variable, f"must be letters, digits and hyphens, with dots between, not {text!r}")
    return f"{name}.{domain}" if domain and "." not in name else name


def _short(name: str) -> str:
    return name.partition(".")[0]


def survey_hosts(inventory: Inventory) -> dict[str, Any]:
    play_domain = _play_domain(inventory)
    names = {host: name for host in inventory.nodes if (name := _full_name(inventory[host], play_domain))}
    short_names = Counter(_short(name).lower() for name in names.values())
    owners: dict[str, str] = {}
    lines = []
    for host, name in names.items():
        if (owner := owners.setdefault(name.lower(), host)) != host:
            inventory[host].refuse("overcloud_hostname", f"{name} is already the name of {owner}")
        ip = address(inventory[host], "hostname_resolve")
        # A loopback address, such as that of a forwarded port, would send every node to itself.
        if is_address(ip) and not ipaddress.ip_address(ip).is_loopback:
            has_alias = "." in name and short_names[_short(name).lower()] == 1
            lines.append(f"{ip} {name} {_short(name)}\n" if has_alias else f"{ip} {name}\n")
    # One string: it is kept for every host, and a list would be copied item by item for each.
    return {"hosts_entries": "".join(lines)}
