"""What is wrong with the hosts taken together. Private."""

from __future__ import annotations

from .inventory import Inventory


def check_fleet(inventory: Inventory) -> tuple[list[str], list[str]]:
    """Problems, which stop the run, and warnings."""
    return [], []
