"""The nodes that hold rings, and what each storage node wants of them. Private."""

from __future__ import annotations

from typing import Any

from .._describe.swift.wish import wish
from .inventory import Inventory


def survey_swift(inventory: Inventory) -> dict[str, Any]:
    storage = {host: wish(inventory[host]) for host in inventory.group("object_storage")}
    proxies = [host for host in inventory.group("object_proxy") if host not in storage]
    return {"swift": {"storage": storage, "proxies": proxies}}
