"""Mediated devices, such as virtual GPUs. Private."""

from __future__ import annotations

from typing import Any

from ..node import Node

_VARIABLE = "compute_mdev_types"
_FIELDS = ("device_addresses", "mdev_class", "max_instances")


def _addresses(node: Node, name: str, given: Any) -> list[str]:
    items = given if isinstance(given, list) else [] if given is None else [given]
    if not all(isinstance(item, str) for item in items):
        # YAML reads 0000:41:00.0 as a number in base 60.
        node.refuse(_VARIABLE, f"{name} needs its addresses in quotes")
        return []
    return [address.strip() for item in items for address in item.split(",") if address.strip()]


def describe_mdev(node: Node) -> None:
    types: dict[str, list[str]] = {}
    for label, given in (node[_VARIABLE] or {}).items():
        # Older Puppet and TripleO data gives a type nothing but its addresses.
        fields = dict(given) if isinstance(given, dict) else {"device_addresses": given}
        name = str(fields.pop("mdev_type", label))
        if unknown := sorted(fields.keys() - _FIELDS):
            node.refuse(_VARIABLE, f"{name} has {unknown[0]}, which is none of {', '.join(_FIELDS)}")
            continue
        addresses = fields["device_addresses"] = _addresses(node, name, fields.get("device_addresses"))
        for other, taken in types.items():
            if shared := set(addresses).intersection(taken):
                node.refuse(_VARIABLE, f"{min(shared)} cannot be both {other} and {name}")
        types[name] = addresses
        for key, value in fields.items():
            if value not in (None, []):
                node.option("nova", f"mdev_{name}/{key}", value, _VARIABLE)
    if sum(not addresses for addresses in types.values()) > 1:
        node.refuse(_VARIABLE, "only one type may be without device_addresses")
    if types:
        node.option("nova", "devices/enabled_mdev_types", list(types), _VARIABLE)
