"""The arguments that nova_config and nova_config_info share. Private to the collection."""

from __future__ import annotations

import json
from typing import Any

from .installed import installed_schema
from .read_order import NOVA_CONF, read_order
from .schema import SERVICES, Schema

SHARED_ARGUMENTS: dict[str, dict[str, Any]] = {
    "path": {"type": "path", "default": NOVA_CONF},
    "service": {"type": "str", "choices": list(SERVICES)},
    "release": {"type": "int"},
    "read_order": {"type": "list", "elements": "path"},
    "_sealed": {"type": "str", "no_log": True},
}


def unsealed(params: dict[str, Any]) -> dict[str, Any]:
    """What the action plugin packed into one string: the wanted values, and the shipped schema."""
    return dict(json.loads(params["_sealed"]))


def schema_for(params: dict[str, Any], shipped: dict[str, Any], *, write_cache: bool) -> Schema:
    installed = None if params["release"] else installed_schema(params["service"], write_cache=write_cache)
    return installed or Schema(shipped)


def files_read(params: dict[str, Any]) -> list[str]:
    return list(params["read_order"] or read_order(params["path"], params["service"]))
