"""The schemas that ship with the collection, for where a service is not installed. Private to the collection.

tools/generate_schemas.py writes the files. Each is named after the Nova release of its OpenStack cycle.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

from ...module_utils._config.schema import Schema

RELEASES = (26, 31, 34)


def schema_path(service: str, release: int) -> Path:
    return Path(__file__).with_name(f"{service}-{release}.json")


@cache
def shipped_schema(service: str, release: int | None = None) -> Schema | None:
    """The schema of one cycle, or None if it is not shipped.

    Without a release, it is a schema that accepts whatever any of the shipped ones accepts.
    """
    if release is not None:
        path = schema_path(service, release)
        return Schema(json.loads(path.read_bytes())) if path.exists() else None
    schemas = [schema.data for known in RELEASES if (schema := shipped_schema(service, known))]
    if not schemas:
        return None
    joined: dict[str, Any] = {"service": service, "release": None, "options": {}, "dynamic": {}, "auth": {}}
    for data in schemas:
        _join(joined["auth"], data["auth"])
        for part in ("options", "dynamic"):
            for section, options in data[part].items():
                _join(joined[part].setdefault(section, {}), options)
    return Schema(joined)


def _join(options: dict[str, Any], newer: dict[str, Any]) -> None:
    for key, fields in newer.items():
        options[key] = _widest(options[key], fields) if key in options else fields


def _widest(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    fields = dict(new)
    for limit in ("min", "max", "regex", "max_length", "schemes", "items", "deprecated"):
        if old.get(limit) != new.get(limit):
            fields.pop(limit, None)
    for limit, loosest in (("min", min), ("max", max)):
        if limit in old and limit in new:
            fields[limit] = loosest(old[limit], new[limit])
    if "items" in old and "items" in new:
        fields["items"] = _widest(old["items"], new["items"])
    if fields.pop("choices", None) and "choices" in old:
        fields["choices"] = _union(old["choices"], new["choices"])
    if "old_names" in old:
        fields["old_names"] = _union(new.get("old_names", []), old["old_names"])
    if old.get("secret"):
        fields["secret"] = True
    # Where the type changed, the one that takes more texts stands.
    if old.get("type") != new.get("type") and "type" not in old and new["type"] not in ("list", "dict", "bool"):
        del fields["type"]
    return fields


def _union(first: list[Any], second: list[Any]) -> list[Any]:
    return first + [item for item in second if item not in first]
