"""The rings' devices. Private."""

from __future__ import annotations

from typing import Any

from .inventory import Inventory


def survey_swift(inventory: Inventory) -> dict[str, Any]:
    return {}
