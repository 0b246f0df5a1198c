# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Turns the inventory's flavors, aggregates and absent services into the lists that the API modules take. Private."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ansible.module_utils.common.validation import check_type_list

from ...module_utils._api.inputs import names
from .._action import Refusal
from .inventory import Inventory
from .nova_names import NovaNames

Entry = dict[str, Any]


def words(value: Any) -> list[str]:
    """A list, or words separated by commas."""
    if isinstance(value, dict):
        raise Refusal(f"Expected a list of names, not a mapping: {value}")
    return names(map(str, check_type_list(value or [])))


def site_value(inventory: Inventory, variable: str) -> Any:
    """A setting of the whole cloud counts if it is set on only one of the groups, whichever hosts the play has."""
    firsts = (inventory[host] for group in ("controller", "compute") for host in inventory.group(group)[:1])
    return inventory.values.render(variable) or next(filter(None, (v.render(variable) for v in firsts)), None)


def site_entries(inventory: Inventory, variable: str, key: str) -> list[Entry]:
    """A list of mappings, in which a bare word stands for {key: word}."""
    value = site_value(inventory, variable)
    items = [value] if isinstance(value, dict) else check_type_list(value or [])
    entries = [item if isinstance(item, dict) else {key: str(item).strip()} for item in items]
    if unnamed := [str(number) for number, entry in enumerate(entries, 1) if not entry.get(key)]:
        raise Refusal(
            f"{variable} must be a list in which each entry has a {key}. Entry {', '.join(unnamed)} has none."
        )
    return entries


def aggregates(
    inventory: Inventory, joins: dict[str, list[str]], registered: Iterable[str], joins_complete: bool
) -> tuple[list[Entry], set[str]]:
    """nova_aggregates, with groups expanded and `joins` (host -> its compute_aggregates) added.

    Also returns the inventory hosts that were left out because they have not registered yet.
    """
    groups = inventory.values.variables["groups"]
    known, nova_names, waiting = set(groups["all"]), NovaNames(inventory, registered), set()

    def in_nova(listed: Iterable[str]) -> list[str]:
        found = []
        for name in listed:
            if name not in known and name not in groups:
                found.append(name)
                continue
            for host in {name} if name in known else map(str, groups[name]):
                if host in inventory.removed:
                    continue
                if nova_name := nova_names.of(host):
                    found.append(nova_name)
                else:
                    waiting.add(host)
        return found

    joiners: dict[str, list[str]] = {}
    for host, joined in joins.items():
        for name in joined:
            joiners.setdefault(name, []).append(host)
    entries = site_entries(inventory, "nova_aggregates", "name")
    entries += [{"name": name} for name in sorted(joiners.keys() - {str(entry["name"]) for entry in entries})]
    for entry in entries:
        joining = joiners.get(str(entry["name"]), [])
        if entry.get("state") == "absent":
            if joining:
                raise Refusal(f"Aggregate {entry['name']} is absent, yet in compute_aggregates of {joining[0]}.")
        elif joining or entry.get("hosts") is not None:
            if entry.get("hosts") is None or not joins_complete:
                entry["purge_hosts"] = False
            entry["hosts"] = in_nova([*words(entry.get("hosts")), *joining])
    return entries, waiting
