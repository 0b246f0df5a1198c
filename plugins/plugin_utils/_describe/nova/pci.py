"""PCI aliases and device specs, which Nova reads as one JSON object a line. Private."""

from __future__ import annotations

import json
import re
from typing import Any

from ..node import Node

_IDS = ("vendor_id", "product_id")
_ID = re.compile(r"[0-9a-fA-F]{1,4}|\*")


def _entries(given: list[Any]) -> list[Any]:
    """Older Puppet and TripleO data has JSON text, of one object or of a list of them."""
    entries = []
    for item in given:
        parsed = json.loads(item) if isinstance(item, str) else item
        entries += parsed if isinstance(parsed, list) else [parsed]
    return entries


def _problem(entry: Any, needs: str | None) -> str | None:
    if not isinstance(entry, dict):
        return "must be a mapping"
    if needs and not entry.get(needs):
        return f"needs a `{needs}`"
    for key in (*_IDS, "address"):
        # 0x1572, 0110 and 0000:41:10.1 are all numbers to YAML, and what was typed is lost.
        if isinstance(entry.get(key), int | float):
            return f"needs its {key} in quotes"
    for key in _IDS:
        if key in entry and not _ID.fullmatch(str(entry[key])):
            return f'needs a {key} of four hex digits, such as "8086"'
    return "cannot have both an address and a devname" if {"address", "devname"} <= entry.keys() else None


def describe_pci(node: Node, variable: str, option: str, needs: str | None = None) -> None:
    try:
        entries = _entries(node[variable] or [])
    except ValueError:
        node.refuse(variable, "must be a list of mappings, or JSON")
        return
    lines = []
    for number, entry in enumerate(entries, 1):
        if problem := _problem(entry, needs):
            node.refuse(variable, f"entry {number} {problem}")
        else:
            # Nova compares tags such as `trusted` as text.
            tags = {key: str(value).lower() if isinstance(value, bool) else value for key, value in entry.items()}
            lines.append(json.dumps(tags))
    if lines or node.values.lookup(variable).absent:
        node.option("nova", option, lines or None, variable)
