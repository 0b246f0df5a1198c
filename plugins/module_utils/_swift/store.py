"""The rings and builders that a node holds, and the stamp that says what they were built for. Private."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from .._config.files import locked, write_atomically

RINGS = ("account", "container", "object")
SWIFT_DIRECTORY = Path("/etc/swift")
BUILDER_DIRECTORY = Path("/var/lib/overcloud/rings")
RING_FILES = [f"{ring}.ring.gz" for ring in RINGS]
BUILDER_FILES = [f"{ring}.builder" for ring in RINGS]
_STAMP = "stamp.json"


class RingError(Exception):
    """Something that the operator must hear about, without a traceback."""


def path_of(name: str) -> Path:
    return (SWIFT_DIRECTORY if name in RING_FILES else BUILDER_DIRECTORY) / name


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def checksums() -> dict[str, str]:
    """Of those files that the node has."""
    paths = {name: path_of(name) for name in (*BUILDER_FILES, *RING_FILES)}
    return {name: checksum(path.read_bytes()) for name, path in paths.items() if path.is_file()}


def settled_for() -> str | None:
    """The mark of the delivery that left nothing to do, if the files are still as it left them."""
    try:
        stamp = json.loads(path_of(_STAMP).read_bytes())
    except (OSError, ValueError):
        return None
    return str(stamp["mark"]) if stamp["mark"] and stamp["files"] == checksums() else None


def install(files: Mapping[str, bytes], mark: str | None, found: Mapping[str, str]) -> None:
    """Writes the files, unless the node no longer has those that this run `found` on it."""
    BUILDER_DIRECTORY.mkdir(mode=0o700, parents=True, exist_ok=True)
    with locked(str(path_of(_STAMP))):
        if checksums() != found:
            raise RingError("Something else changed this node's rings during this run. Run again")
        # Builders first: a ring must never be in use that no builder can account for.
        for name in (*BUILDER_FILES, *RING_FILES):
            if name in files and checksum(files[name]) != found.get(name):
                write_atomically(str(path_of(name)), files[name], mode=0o644)
        stamp = json.dumps({"mark": mark, "files": checksums()}, indent=1)
        write_atomically(str(path_of(_STAMP)), stamp.encode(), mode=0o644)
