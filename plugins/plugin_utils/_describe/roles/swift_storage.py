"""Role swift_storage: a storage node or, on a proxy, only the hash values. Private."""

from __future__ import annotations

import posixpath
import re

from ....module_utils._node.model import Guard
from ....module_utils._swift.devices import is_named
from ....module_utils._swift.store import RINGS
from ..node import Node
from ..swift.disks import DISKS, disks
from ..swift.rsync import describe_rsync
from ..swift.servers import describe_servers
from ..swift.wish import stores, wish

_PUBLISHED_SECRETS = ("changeme", "unset")


def _describe_hashing(node: Node) -> None:
    config = node.config("swift")
    # Debian's package sets a prefix, which a node of another distribution would not share.
    node.default_option("swift", "swift-hash/swift_hash_path_prefix", None, "swift_storage_hash_path_prefix")
    for end in ("prefix", "suffix"):
        config.guards.append(Guard("swift-hash", f"swift_hash_path_{end}", "", "Every stored object would be lost"))
    if node.facts.has_rings:
        # With rings, even the package's own values may have objects stored under them.
        config.in_use_marker = ["swift-hash", "swift_hash_path_suffix", ""]
    suffix = node.values.lookup("swift_storage_hash_path_suffix")
    if suffix.value in _PUBLISHED_SECRETS:
        node.warn(suffix.variable, "is a published default. Keep it only if objects are already stored under it")


def _describe_disks(node: Node, address: str) -> None:
    node.require(DISKS)
    root = node.require("swift_storage_devices") or "/"
    if not re.fullmatch(r"/[\w./-]*", root):
        node.refuse("swift_storage_devices", "must be a full path with no space, such as /srv/node")
    options = node["swift_storage_mount_options"] or "defaults"
    if not re.fullmatch(r"\S+", options):
        node.refuse("swift_storage_mount_options", "must be separated by commas, with no space")
    node.directory(root, owner="swift", group="swift")
    for disk in disks(node.values):
        # A disk is usually removed because it has failed, and then it must not hold up the node.
        if is_named(node["overcloud_swift_removed_disks"] or (), node.name, address, disk.name):
            continue
        spec = {
            "device": disk.device,
            "path": posixpath.normpath(posixpath.join(root, disk.name)),
            "options": options,
            "mount_check": node["swift_storage_mount_check"] is not False,
        }
        node.step("swift_device", f"disk {disk.name}", order=30, spec=spec)


def describe(node: Node) -> None:
    node.packages("swift")
    _describe_hashing(node)
    if not stores(node.values):
        for server in RINGS:
            del node.configs[f"swift_{server}"], node.settings[f"swift_{server}"]
        return
    address = wish(node.values)["ip"]
    node.packages("rsync", "xfsprogs")
    _describe_disks(node, address)
    start = node.facts.has_rings and bool(node["swift_storage_manage_service"])
    describe_servers(node, address, start=start)
    describe_rsync(node, address, start=start)
