"""The CPUs and the memory that guests get: models, CPU sets, huge pages and NUMA affinity. Private."""

from __future__ import annotations

import re
from typing import Any

from ..node import Node

_CPU_RULE = re.compile(r"(\^?)\s*(\d{1,5})(?:\s*-\s*(\d{1,5}))?")
_PAGE_FIELDS = {"node": r"\d+", "size": r"\d+(?:[KMG]i?B)?", "count": r"\d+"}


def _model(node: Node) -> None:
    emulates_cpu = node["compute_libvirt_virt_type"] in ("kvm", "qemu")
    mode = node["compute_libvirt_cpu_mode"] or ("host-model" if emulates_cpu else "none")
    node.default_option("nova", "libvirt/cpu_mode", mode, "compute_libvirt_cpu_mode")
    if mode != "none" and not emulates_cpu:
        node.refuse("compute_libvirt_cpu_mode", "must be none, unless compute_libvirt_virt_type is kvm or qemu")
    if mode == "custom":
        node.require("compute_libvirt_cpu_models", unless="compute_libvirt_cpu_mode is other than custom")
    elif node["compute_libvirt_cpu_models"]:
        node.refuse("compute_libvirt_cpu_models", "needs compute_libvirt_cpu_mode to be custom")
    if mode == "none" and node["compute_libvirt_cpu_model_extra_flags"]:
        node.warn("compute_libvirt_cpu_model_extra_flags", "is ignored, as the CPU mode is none")
        node.option("nova", "libvirt/cpu_model_extra_flags", None, "compute_libvirt_cpu_model_extra_flags")


def _cpu_set(node: Node, variable: str) -> set[int]:
    included: set[int] = set()
    excluded: set[int] = set()
    rules = [rule.strip() for item in node[variable] or () for rule in item.split(",") if rule.strip()]
    for rule in rules:
        found = _CPU_RULE.fullmatch(rule)
        cpus = range(int(found[2]), int(found[3] or found[2]) + 1) if found else None
        if not (found and cpus):
            node.refuse(variable, f"{rule!r} is no CPU, rising range or exclusion, as in 4-12,^8,15")
            return set()
        (excluded if found[1] else included).update(cpus)
    if rules and not included - excluded:
        node.refuse(variable, "leaves no CPU")
    return included - excluded


def _cpu_sets(node: Node) -> None:
    _cpu_set(node, "compute_vcpu_pin_set")
    if both := _cpu_set(node, "compute_cpu_shared_set") & _cpu_set(node, "compute_cpu_dedicated_set"):
        node.refuse("compute_cpu_dedicated_set", f"overlaps compute_cpu_shared_set, first at CPU {min(both)}")


def _reservation(given: Any) -> str | None:
    pairs = given.items() if isinstance(given, dict) else [each.partition(":")[::2] for each in str(given).split(",")]
    fields = {key.strip(): str(value).strip() for key, value in pairs}
    if fields.keys() == _PAGE_FIELDS.keys() and all(re.fullmatch(_PAGE_FIELDS[key], fields[key]) for key in fields):
        return ",".join(f"{key}:{fields[key]}" for key in _PAGE_FIELDS)
    return None


def _memory(node: Node) -> None:
    variable = "compute_reserved_huge_pages"
    reservations = [_reservation(each) for each in node[variable] or ()]
    if None in reservations:
        node.refuse(variable, "each entry needs a node, a size and a count, as in node:0,size:2048,count:64")
    elif reservations or node.values.lookup(variable).absent:
        node.option("nova", "DEFAULT/reserved_huge_pages", reservations or None, variable)
    if node["compute_libvirt_file_backed_memory"] and node["nova_ram_allocation_ratio"] != 1:
        node.refuse("compute_libvirt_file_backed_memory", "needs nova_ram_allocation_ratio to be 1")


def _network_affinity(node: Node) -> None:
    variable = "compute_neutron_physnets_numa_nodes_mapping"
    if mapping := node[variable]:
        node.option("nova", "neutron/physnets", list(mapping), variable)
        for physnet, numa_nodes in mapping.items():
            node.option("nova", f"neutron_physnet_{physnet}/numa_nodes", numa_nodes, variable)


def describe_cpus(node: Node) -> None:
    _model(node)
    _cpu_sets(node)
    _memory(node)
    _network_affinity(node)
