"""The hosts file's entries. Private."""

from __future__ import annotations

from typing import Any

from .inventory import Inventory


def survey_hosts(inventory: Inventory) -> dict[str, Any]:
    return {}
