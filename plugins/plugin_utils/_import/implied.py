"""Defaults of Puppet, TripleO and Nova that differ from ours, and that a running cloud depends on. Private."""

from __future__ import annotations

from typing import Any

from ...module_utils._config.settings import SERVICE_DEFAULT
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
# No region means any. Ours, RegionOne, would find nothing in a cloud whose region has another name.
_NO_REGIONS = {
    name: SERVICE_DEFAULT
    for name, row in PARAMETERS.items()
    if row.file == "nova" and row.fallback in ("overcloud_region", "nova_os_region_name")
}
_NOVA: dict[str, dict[str, Any]] = {"nova_placement_password": _NO_REGIONS}
_PUPPET: dict[str, dict[str, Any]] = {
    name.replace("project_name", "password"): {name: "services"}
    for name, row in PARAMETERS.items()
    if row.fallback == "overcloud_service_project"
}
_PUPPET["swift_storage_hash_path_suffix"] = _SWIFT_PORTS
_PUPPET["nova_placement_password"] |= _NO_REGIONS | {
    "nova_placement_region_name": "RegionOne",
    "nova_neutron_region_name": "RegionOne",
    # Debian presets one.
    "nova_neutron_default_floating_pool": SERVICE_DEFAULT,
}
_RULES = {"TripleO": _TRIPLEO, "Puppet": _PUPPET, "Nova": _NOVA}


def add_implied(site: Site, *, is_tripleo: bool) -> None:
    # What any file sets for the whole site comes first, so that a group needs no copy of its defaults.
    for scope, name, entry in sorted(site.entries(), key=lambda found: found[0] != SITE):
        if entry.key is None or entry.value is False or isinstance(entry.value, RoleDefault):
            continue
        tool = "Nova" if entry.key.source.kind is Kind.NOVA_CONF else "TripleO" if is_tripleo else "Puppet"
        for variable, value in _RULES[tool].get(name, {}).items():
            if not site.visible(variable, scope):
                site.variables[scope][variable] = Entry(value, comment=f"{tool}'s default, which is not ours.")
                site.ask(f"Check {variable}: no file sets it, so it has {tool}'s default, {value}.")
