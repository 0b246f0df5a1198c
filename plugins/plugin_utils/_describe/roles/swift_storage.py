"""Role swift_storage. Private."""

from __future__ import annotations

from ..node import Node


def describe(node: Node) -> None:
    pass
