"""A storage node's disks, read from swift_storage_disks. Private."""

from __future__ import annotations

import math
import posixpath
from dataclasses import dataclass
from typing import Any

from ansible.module_utils.common.validation import check_type_bool, check_type_float

from ....module_utils._swift.devices import DEVICE_NAME
from ..._parameters.values import Values

DISKS = "swift_storage_disks"
_FIELDS = ("device", "base_dir", "weight", "directory")


@dataclass(frozen=True)
class Disk:
    name: str
    # None for a directory, which is neither formatted nor mounted.
    device: str | None
    weight: float


def _by_name(given: Any) -> list[tuple[str, Any]]:
    if isinstance(given, dict):
        return list(given.items())
    items = given.split(",") if isinstance(given, str) else given
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise ValueError("must be a mapping, as in {d1: {device: /dev/sdb}}, or a list of names, as in [sdb, sdc]")
    paths = [posixpath.join("/dev", item.strip()) for item in items if item.strip()]
    return [(posixpath.basename(path), path) for path in paths]


def _disk(name: str, given: Any, usual_weight: float) -> Disk:
    fields = {"device": given} if isinstance(given, str) else {} if given is None else given
    if not DEVICE_NAME.fullmatch(name):
        raise ValueError("a name may hold letters, digits, dots, dashes and underscores. A path goes in `device`")
    if not isinstance(fields, dict) or fields.keys() - set(_FIELDS):
        raise ValueError(f"must be a mapping with any of {', '.join(_FIELDS)}")
    try:
        weight = check_type_float(usual_weight if fields.get("weight") is None else fields["weight"])
        is_directory = check_type_bool(fields.get("directory", False))
    except TypeError:
        raise ValueError("weight must be a number, and directory true or false") from None
    if not 0 <= weight < math.inf:
        raise ValueError("its weight must be 0 or more")
    if is_directory:
        if "device" in fields:
            raise ValueError("a directory has no device")
        return Disk(name, None, weight)
    device = str(fields.get("device") or posixpath.join(str(fields.get("base_dir", "/dev")), name))
    if not posixpath.isabs(device):
        raise ValueError(f"device must be a full path, such as /dev/sdb, not {device!r}")
    return Disk(name, device, weight)


def disks(values: Values) -> list[Disk]:
    try:
        entries = _by_name(values[DISKS] or {})
    except ValueError as error:
        values.refuse(DISKS, str(error))
        return []
    found: list[Disk] = []
    for name, given in entries:
        try:
            disk = _disk(name, given, values["swift_storage_weight"])
            for other in found:
                if other.name == name or (disk.device and other.device == disk.device):
                    raise ValueError(f"has the same name or device as {other.name}")
            found.append(disk)
        except ValueError as error:
            values.refuse(DISKS, f"{name}: {error}")
    return found
