"""A node's part in keeping one set of rings on all nodes. Private."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .._config.edit import read_values
from .._config.files import read_text
from . import store
from .devices import Device, devs_of, host_of, is_named, match
from .ring import HAS_SWIFT, Ring, read_builder, read_ring
from .shape import Shape
from .store import BUILDER_FILES, RING_FILES, RINGS, RingError, path_of


def _hash_fingerprint() -> str:
    """Equal on nodes that hash names alike. It is slow to compute, so that it is no help in guessing the secrets."""
    path = str(store.SWIFT_DIRECTORY / "swift.conf")
    values = read_values(read_text(path) or "", path=path, dialect="swift")
    secrets = "\n".join(values.get(("swift-hash", f"swift_hash_path_{end}"), "") for end in ("prefix", "suffix"))
    return hashlib.pbkdf2_hmac("sha256", secrets.encode(), b"overcloud.fleet rings", 100_000).hex()[:8]


def inspect() -> dict[str, Any]:
    """What the node holds. A damaged file has a checksum, but no version."""
    builders, rings = {}, {}
    for ring, builder_file, ring_file in zip(RINGS, BUILDER_FILES, RING_FILES) if HAS_SWIFT else ():
        with suppress(OSError, RingError):
            saved = read_builder(path_of(builder_file))
            builders[ring] = {"id": saved.get("id"), "version": saved["version"]}
        if data := read_ring(path_of(ring_file)):
            rings[ring] = data.version or 0
    return {
        "files": store.checksums(),
        "builders": builders,
        "rings": rings,
        "mark": store.settled_for(),
        "hashing": _hash_fingerprint(),
        "has_swift": HAS_SWIFT,
    }


def _devices(ring: Ring, kind: str, request: Mapping[str, Any]) -> tuple[list[Device], list[str]]:
    """The ring's devices, and those whose change has to wait for a run that includes their node."""
    removed = request["removed"]
    listed = [
        Device(node["ip"], disk, node["ports"][kind], node["region"], node["zone"], weight, host=host)
        for host, node in request["storage"].items()
        for disk, weight in node["disks"].items()
    ]
    devices, waiting, seen = [], [], set()
    for device, dev in zip(listed, match(ring.builder, listed)):
        if is_named(removed, device.host, device.ip, device.device):
            if dev is None:
                continue
            device.state = "absent"
        elif device.host not in request["converged"] and not (
            dev and (dev["ip"], dev["port"]) == (device.ip, device.port)
        ):
            # Nothing says that the node has mounted this disk, or listens on this address.
            waiting.append(f"{device.host}/{device.device}")
            if dev is None:
                continue
            device = replace(device, ip=dev["ip"], port=dev["port"])
        devices.append(device)
        seen.add(dev["id"] if dev else None)
    devices += [
        Device(dev["ip"], dev["device"], state="absent")
        for dev in devs_of(ring.builder)
        if dev["id"] not in seen and is_named(removed, host_of(dev), dev["ip"], dev["device"])
    ]
    return devices, waiting


def build(request: Mapping[str, Any], *, check_mode: bool) -> dict[str, Any]:
    """Works out all three rings, and only then keeps them. With `hold`, it says what it would do and keeps the old."""
    if not HAS_SWIFT:
        raise RingError("The Python that Ansible uses on this node cannot import swift")
    shape = Shape(**request["shape"])
    files, outcomes, notes = {}, {}, []
    for kind, builder_file, ring_file in zip(RINGS, BUILDER_FILES, RING_FILES):
        paths = path_of(builder_file), path_of(ring_file)
        try:
            ring = Ring(*paths, shape)
            devices, waiting = _devices(ring, kind, request)
            outcome = ring.reconcile(devices)
            made = (Ring(*paths, shape) if request["hold"] else ring).new_files()
        except RingError as error:
            raise RingError(f"No ring was changed. The {kind} ring: {error}") from None
        files.update({path.name: made.get(path) or path.read_bytes() for path in paths})
        outcomes[kind] = {**vars(outcome), "summary": outcome.summary()}
        notes += [f"The {kind} ring: {note}." for note in outcome.notes()]
        if waiting:
            notes.append(f"The rings wait for a run that includes the nodes of these disks: {', '.join(waiting)}.")

    checksums = {name: store.checksum(data) for name, data in files.items()}
    held_back = request["hold"] and any(each["changes"] or each["rebalanced"] for each in outcomes.values())
    mark = None if notes or held_back else f"{request['wish']}:{store.checksum(str(checksums).encode())}"
    changed = checksums != request["found"]
    if changed and not check_mode:
        # Kept here before any other node gets them: of two runs at once, the second fails now.
        store.install(files, mark, request["found"])
    return {
        "changed": changed,
        "rings": outcomes,
        "notes": list(dict.fromkeys(notes)),
        "held_back": held_back,
        "mark": mark,
        "checksums": checksums,
        "files": {} if check_mode else {name: base64.b64encode(data).decode() for name, data in files.items()},
    }


def install(request: Mapping[str, Any]) -> None:
    files = {name: base64.b64decode(text) for name, text in request["files"].items()}
    store.install(files, request["mark"], request["found"])
