"""Defaults of Puppet and TripleO that differ from ours, and that a running cloud depends on. Private."""

from __future__ import annotations

from typing import Any

from .._parameters.table import PARAMETERS
from .model import SITE, Kind
from .site import Entry, Site
from .text import RoleDefault

_RBD_USER = "compute_rbd_libvirt_rbd_user"
_EPHEMERAL = "compute_rbd_ephemeral_storage"
_CEPH = {_RBD_USER: "openstack", "compute_rbd_libvirt_images_rbd_pool": "vms", _EPHEMERAL: False}
_SWIFT_PORTS = {
    "swift_storage_object_port": 6000,
    "swift_storage_container_port": 6001,
    "swift_storage_account_port": 6002,
}
# For each variable that shows a feature to be in use, the defaults that came with it.
_TRIPLEO: dict[str, dict[str, Any]] = {
    _EPHEMERAL: _CEPH,
    _RBD_USER: _CEPH,
    "compute_rbd_libvirt_rbd_secret_key": _CEPH,
    "overcloud_swift_hash_suffix": _SWIFT_PORTS,
    "overcloud_nova_password": {"overcloud_region": "regionOne"},
}
_PUPPET: dict[str, dict[str, Any]] = {
    "swift_storage_hash_path_suffix": _SWIFT_PORTS,
    **{
        name.replace("project_name", "password"): {name: "services"}
        for name, row in PARAMETERS.items()
        if row.fallback == "overcloud_service_project"
    },
}


def add_implied(site: Site, *, is_tripleo: bool) -> None:
    tool, rules = ("TripleO", _TRIPLEO) if is_tripleo else ("Puppet", _PUPPET)
    for scope, name, entry in sorted(site.entries(), key=lambda found: found[0] != SITE):
        from_the_tool = entry.key and entry.key.source.kind is not Kind.NOVA_CONF
        if from_the_tool and entry.value is not False and not isinstance(entry.value, RoleDefault):
            for variable, value in rules.get(name, {}).items():
                if not site.visible(variable, scope):
                    site.variables[scope][variable] = Entry(value, comment=f"{tool}'s default, which is not ours.")
                    site.ask(f"Check {variable}: no file sets it, so it has {tool}'s default, {value}.")
