"""Places the hiera keys that set an option for which no role has a variable. Private."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ...module_utils._config.settings import IMMUTABLE, SERVICE_DEFAULT
from .._describe.config_files import CONFIG_FILES
from .hiera import Hiera
from .model import SITE, Key, Status
from .names import PUPPET_CLASSES, Leftovers, leftover
from .site import Entry, OptionName, Site
from .yaml_data import Table

# The parameters that take a mapping of Puppet's *_config resources, with the layers' name for each one's file.
_RESOURCES = {
    r"(.*[:_])?nova_config": "nova",
    r"nova::compute::libvirt::config::(libvirtd|qemu)_config": r"\1",
    r"neutron::config::server_config": "neutron",
    r"neutron::config::ovs_agent_config": "neutron_openvswitch",
    r"neutron::config::(l3|metadata)_agent_config": r"neutron_\1",
    r"ceilometer::config::ceilometer_config": "ceilometer",
    r"swift::config::(swift(_account|_container|_object)?)_config": r"\1",
}
# A class with no rows names its parameters after the options of one section: that of its own name, or these.
_SECTIONS = {
    "nova": ["DEFAULT", "oslo_messaging_rabbit"],
    "nova::api": ["api", "DEFAULT"],
    "nova::compute": ["DEFAULT", "compute"],
    "nova::compute::serial": ["serial_console"],
    "nova::ironic::common": ["ironic"],
    "nova::key_manager::barbican::service_user": ["barbican_service_user"],
    "nova::keystone::authtoken": ["keystone_authtoken"],
    "nova::logging": ["DEFAULT"],
    "nova::scheduler::filter": ["filter_scheduler"],
    "nova::vendordata": ["api", "vendordata_dynamic_auth"],
    "neutron": ["DEFAULT", "oslo_messaging_rabbit", "agent"],
    "neutron::logging": ["DEFAULT"],
    "neutron::agents::ml2::ovs": ["ovs", "agent", "securitygroup"],
    "ceilometer": ["DEFAULT", "oslo_messaging_rabbit"],
    "ceilometer::logging": ["DEFAULT"],
}
_LIBVIRTD = "nova::compute::libvirt::libvirtd"
_QEMU = re.compile(
    r"(nova::compute::libvirt::qemu|nova::migration::qemu)::(user|group|max_\w+|memory_backing_dir|migration_\w+)"
)


def _is_resources(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict | str) for each in value.values())


def _for_libvirt(value: Any) -> Any:
    """Puppet's data holds a value as the file does. We quote text ourselves, and leave numbers bare."""
    if not isinstance(value, str):
        return value
    return int(value) if value.isdecimal() else re.sub(r'\A"([^"]*)"\Z', r"\1", value)


class ExtraOptions:
    def __init__(self, site: Site, hiera: Hiera, leftovers: Leftovers) -> None:
        self._site = site
        self._hiera = hiera
        self._leftovers = leftovers

    def _set(self, name: OptionName, value: Any, key: Key, *, secret: bool) -> None:
        value = None if value == SERVICE_DEFAULT else self._hiera.translate(key, value)
        self._site.set_option(name, value if name[1] else _for_libvirt(value), key, secret=secret)

    def place(self, key: Key) -> None:
        """Leaves the key unsettled if it names no option."""
        for pattern, file in _RESOURCES.items():
            if found := re.fullmatch(pattern, key.name):
                resources = self._hiera.unaliased(key.value, key.scope) or {}
                if _is_resources(resources):
                    self._resources(key, found.expand(file), resources)
                elif "::config::" in key.name:
                    raise key.bad("must map each section/option to {value: ...}, or be an alias of an imported mapping")
                return
        if key.value is not None and (name := next(self._options_named_like(key), None)):
            self._set(name, key.value, key, secret=self._hiera.is_sensitive(key.name))
            owner = key.name.rpartition("::")[0]
            if owner not in PUPPET_CLASSES:
                self._site.ask(f"Check what the class {owner} set by default: only its keys were imported.")

    def _configures_qemu(self, owner: str, key: Key) -> bool:
        switches = self._hiera.in_force.get(f"{owner}::configure_qemu", {})
        switch = switches.get(key.scope) or switches.get(SITE)
        return switch is not None and switch.value is True

    def _options_named_like(self, key: Key) -> Iterator[OptionName]:
        owner, _colons, word = key.name.rpartition("::")
        if owner == _LIBVIRTD:
            yield "libvirtd", "", word
        if _QEMU.fullmatch(key.name) and self._configures_qemu(owner, key):
            yield "qemu", "", word
        service, last = owner.partition("::")[0], owner.rpartition("::")[2]
        schema = self._site.schema(service) if service in CONFIG_FILES else None
        # `enabled` is nearly always the class's service, and no option.
        if schema is None or word == "enabled" or leftover("puppet", key.name):
            return
        for section in _SECTIONS.get(owner) or [last, f"oslo_{last}"]:
            for option in (word, word.removeprefix("rabbit_"), word.removeprefix(f"{section}_")):
                if schema.spec(section, option):
                    yield service, section, option

    def _resources(self, key: Key, file: str, resources: dict[str, Any]) -> None:
        lines = (
            {name: line for line, name, _value in resources.rows}
            if resources is key.value and isinstance(resources, Table)
            else {}
        )
        for title, given in reversed(resources.items()):
            within = (*key.within, key.name)
            child = key.source.key(lines.get(title, key.line), title, given, key.scope, rank=key.rank, within=within)
            self._resource(child, file, self._hiera.unaliased(given, key.scope))
        key.settle(Status.MAPPED, "extra config, option by option")

    def _resource(self, key: Key, file: str, fields: Any) -> None:
        name = _option_name(file, key.name)
        if name is None or not isinstance(fields, dict) or not {"value", "ensure"} & fields.keys():
            raise key.bad("must be a section/option with {value: ...} or {ensure: absent}")
        value = fields.get("value")
        if fields.get("ensure") == "absent" or value == fields.get("ensure_absent_val", SERVICE_DEFAULT):
            value = None
        schema = self._site.schema(file)
        if schema and value is not None and not schema.spec(*name[1:]):
            self._leftovers.option(key, *name[1:], schema)
            return
        secret = str(fields.get("secret")).lower() == "true" or self._hiera.is_sensitive(key.within[-1])
        self._set(name, value, key, secret=secret)


def _option_name(file: str, title: str) -> OptionName | None:
    if CONFIG_FILES[file].get("dialect") == "libvirt":
        return file, "", title
    section, _slash, option = title.partition("/")
    return (file, "DEFAULT" if section.upper() == "DEFAULT" else section, option) if section and option else None


def keep_mappings_apart(site: Site, hiera: Hiera) -> None:
    """Hiera lets a role's nova_config replace the site's whole mapping, where our layers would merge the two."""
    for name, wide in list(site.options.get(SITE, {}).items()):
        for scope, narrow in hiera.in_force.get(
            wide.key.within[-1] if wide.key and wide.key.within else "", {}
        ).items():
            if name not in site.options[scope]:
                site.options[scope][name] = Entry(IMMUTABLE)
                narrow.detail = f"extra config, option by option. It hid the site's other options: they are {IMMUTABLE}"
