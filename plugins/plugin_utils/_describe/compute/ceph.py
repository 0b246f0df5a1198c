"""Ceph RBD, for ephemeral disks and for volumes. Private."""

from __future__ import annotations

from ..node import Node


def describe_ceph(node: Node) -> None:
    pass
