"""The compute node UUID that Nova keeps on disk. Private."""

from __future__ import annotations

from ..node import Node


def describe_compute_id(node: Node) -> None:
    pass
