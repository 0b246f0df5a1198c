"""Reads the inventory once for what every node needs to know of the others. Private."""

from __future__ import annotations

from typing import Any

from .._describe.networks import address
from .hosts import survey_hosts
from .inventory import Inventory
from .swift import survey_swift


def survey(inventory: Inventory, roles: list[str] | None) -> dict[str, Any]:
    """What describing functions get as `node.fleet`. It is registered, so it must hold no secret."""
    controllers = inventory.group("controller")
    fleet = {
        "controllers": controllers,
        "computes": inventory.group("compute"),
        "controller_address": address(inventory[controllers[0]], "nova_api") if controllers else None,
        "removed": sorted(inventory.removed),
    }
    for role, more in (("base", survey_hosts), ("swift_storage", survey_swift)):
        if roles is None or role in roles:
            fleet.update(more(inventory))
    return fleet
