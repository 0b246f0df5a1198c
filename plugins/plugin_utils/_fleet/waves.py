"""The order in which nodes are changed. Private."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

Comparisons = Mapping[str, Mapping[str, Any]]


def _wave(name: str, hosts: list[str], *, vital: bool = True) -> dict[str, Any]:
    """If a host of a vital wave fails, no later wave starts."""
    return {"name": name, "hosts": hosts, "vital": vital}


def _canaries_then_batches(hosts: list[str], nodes: Comparisons, widest: int) -> Iterator[dict[str, Any]]:
    first_with: dict[str, str] = {}
    for host in hosts:
        first_with.setdefault(nodes[host]["signature"], host)
    canaries = list(first_with.values())
    chosen = set(canaries)
    # Canaries go in growing batches too: where every host has a change of its own, all are canaries.
    for name, queue, width in (("canary", canaries, 1), ("batch", [host for host in hosts if host not in chosen], 2)):
        start = 0
        while start < len(queue):
            width = min(width, widest)
            yield _wave(name, queue[start : start + width])
            start, width = start + width, width * 2


def waves(nodes: Comparisons, widest: int) -> list[dict[str, Any]]:
    """Controllers first, the one that syncs the databases alone. Then new nodes at once, and running ones warily."""
    pending = [host for host, node in nodes.items() if node["pending"]]
    harmless = {host for host in pending if nodes[host]["new"] or nodes[host]["harmless"]}
    controllers = [host for host in pending if "controller" in nodes[host]["roles"] and not nodes[host]["harmless"]]
    controllers.sort(key=lambda host: not nodes[host]["leads"])
    others = [host for host in pending if host not in controllers]
    running = [host for host in others if host not in harmless]
    storage = [host for host in running if "swift_storage" in nodes[host]["roles"]]

    ordered = [_wave("controller", [host]) for host in controllers[:1]]
    ordered += [_wave("controller", [host]) for host in controllers[1:] if host not in harmless]
    ordered.append(_wave("new controllers", [host for host in controllers[1:] if host in harmless]))
    ordered.append(_wave("new or undisturbed nodes", [host for host in others if host in harmless], vital=False))
    ordered += _canaries_then_batches([host for host in running if host not in storage], nodes, max(widest, 1))
    ordered += [_wave("storage", [host]) for host in storage]
    return [wave for wave in ordered if wave["hosts"]]
