"""Ceph RBD, for ephemeral disks and for volumes. Private."""

from __future__ import annotations

import os
import re
import uuid
from typing import Any

from ....module_utils._config.meaning import as_boolean
from ..._parameters.table import BY_ROLE
from ..layers import final_value
from ..node import Node

_USER = "compute_rbd_libvirt_rbd_user"
_KEY = "compute_rbd_libvirt_rbd_secret_key"
_EPHEMERAL = "compute_rbd_ephemeral_storage"
_CONF = "compute_rbd_libvirt_images_rbd_ceph_conf"
_FOR_VOLUMES = {"libvirt/rbd_user", "libvirt/rbd_secret_uuid"}
_USER_NAME = re.compile(r"(?!client\.)\w[\w.@-]*", re.ASCII)
_CEPHX_KEY = re.compile(r"([A-Za-z0-9+/]{4}){9,}([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_MONITOR = re.compile(r"[\w.:/\[\]-]+", re.ASCII)


def _ephemeral_disks(node: Node) -> None:
    wanted, images_type = node[_EPHEMERAL], final_value(node, "nova", "libvirt/images_type")
    if wanted is None:
        wanted = images_type in (None, "rbd")
    elif images_type is not None and wanted != (images_type == "rbd"):
        node.refuse(_EPHEMERAL, f"is {str(wanted).lower()}, but images_type is {images_type}")
    if wanted:
        node.default_option("nova", "libvirt/images_type", "rbd", _EPHEMERAL)
        if as_boolean(final_value(node, "nova", "DEFAULT/force_raw_images")) is False:
            node.refuse("compute_force_raw_images", "cannot be false with disks in Ceph: nova-compute would not start")
        return
    for parameter in BY_ROLE["compute"]:
        if parameter.variable.startswith("compute_rbd_"):
            for option in set(parameter.options) - _FOR_VOLUMES:
                section, _slash, key = option.partition("/")
                node.settings["nova"].pop((section, key), None)


def _uuid(node: Node, variable: str, value: Any) -> str:
    try:
        return str(uuid.UUID(str(value)))
    except ValueError:
        # It is not shown: the key is easily put here by mistake.
        node.refuse(node.values.lookup(variable).variable, "must be a UUID")
        return ""


def _key(node: Node) -> str:
    key = str(node.require(_KEY) or "").strip()
    node.values.secrets.update([key] if key else [])
    if key and not _CEPHX_KEY.fullmatch(key):
        node.refuse(_KEY, "must be the key alone, as `ceph auth get-key` prints it")
    return key


def _client_files(node: Node, user: str, conf: str) -> list[str]:
    monitors = [each for item in node["compute_rbd_mon_hosts"] for each in item.split()]
    for monitor in monitors:
        if not _MONITOR.fullmatch(monitor):
            node.refuse("compute_rbd_mon_hosts", f"{monitor!r} is no name or address")
    keyring = f"{os.path.dirname(conf)}/ceph.client.{user}.keyring"
    fsid = f"fsid = {_uuid(node, 'compute_rbd_fsid', node['compute_rbd_fsid'])}\n" if node["compute_rbd_fsid"] else ""
    # A block, as the node may run Ceph's daemons or other clients from the same file.
    node.file(
        conf, f"[global]\n{fsid}mon_host = {','.join(monitors)}\n[client.{user}]\nkeyring = {keyring}\n", block=True
    )
    node.file(keyring, f"[client.{user}]\n\tkey = {_key(node)}\n", group="nova", mode=0o640, secret=True)
    return [conf, keyring]


def describe_ceph(node: Node) -> None:
    if not node[_USER]:
        return
    _ephemeral_disks(node)
    user = str(final_value(node, "nova", "libvirt/rbd_user") or "")
    if not _USER_NAME.fullmatch(user):
        node.refuse(_USER, f"must be a Ceph user's name without `client.`, not {user!r}")
    if node["compute_rbd_manage_ceph_client"]:
        node.packages("ceph-common", "python3-rbd")
    node.packages("qemu-rbd")

    # Nova connects anew for each operation, so no service restarts for these files or for the secret.
    conf = final_value(node, "nova", "libvirt/images_rbd_ceph_conf") or node[_CONF]
    if node["compute_rbd_mon_hosts"] and conf:
        reads = _client_files(node, user, conf)
        if node["overcloud_try_credentials"]:
            node.step("ceph_login", "Ceph login", order=10, spec={"conf": conf, "user": user}, reads=reads)
    secret_uuid = final_value(node, "nova", "libvirt/rbd_secret_uuid")
    if secret_uuid:
        secret_uuid = _uuid(node, "compute_rbd_libvirt_rbd_secret_uuid", secret_uuid)
    if node["compute_rbd_manage_libvirt_secret"]:
        node.packages("virsh")
        spec = {"uuid": secret_uuid, "key": _key(node)}
        node.step("libvirt_secret", f"libvirt secret {secret_uuid}", order=30, spec=spec)
