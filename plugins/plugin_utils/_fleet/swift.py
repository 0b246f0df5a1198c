"""The nodes that hold rings, and what each storage node wants of them. Private."""

from __future__ import annotations

from typing import Any

from .._describe.swift.wish import wish
from .inventory import Inventory


def survey_swift(inventory: Inventory) -> dict[str, Any]:
    storage = inventory.group("object_storage")
    proxies = [host for host in inventory.group("object_proxy") if host not in storage]
    grouped = storage + proxies
    if not storage and "swift_storage" in (inventory.values.render("converge_roles") or ()):
        # The role alone, with no group: all of the play's hosts count, even those that are down or in another batch.
        playing = map(str, inventory.values.variables["ansible_play_hosts_all"])
        storage = [host for host in playing if host not in proxies and host not in inventory.removed]
    wishes = {host: wish(inventory[host]) for host in storage}
    return {"swift": {"storage": wishes, "proxies": proxies, "grouped": grouped}}
