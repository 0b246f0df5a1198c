"""Role base: what every node gets. Private."""

from __future__ import annotations

from ..node import Node


def describe(node: Node) -> None:
    pass
