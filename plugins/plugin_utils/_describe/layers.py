"""Lays a site's extra configuration over what the roles set. Private."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from uuid import UUID

from ...module_utils._config.schema import Name, Schema
from ...module_utils._config.secrets import is_secret
from ...module_utils._config.settings import IMMUTABLE, SERVICE_DEFAULT
from ...module_utils._node.model import FIRST_SITE_LAYER, Setting
from .config_files import CONFIG_FILES, files_for
from .node import Node
from .validate import schema_for

LAYERS = {
    1: "role defaults",
    2: "role variables",
    3: "overcloud_extra_config",
    4: "overcloud_role_extra_config",
    5: "overcloud_node_extra_config",
    6: "overcloud_node_data",
}
_NODE_DATA = 6


def _uuid(node: Node, variable: str, text: str) -> UUID | None:
    try:
        return UUID(text.strip())
    except ValueError:
        node.refuse(variable, f"{text} is not a machine UUID. A node's is in /sys/class/dmi/id/product_uuid")
        return None


def _node_data(node: Node) -> Any:
    variable = LAYERS[_NODE_DATA]
    by_machine: dict[UUID | None, Any] = {}
    for text, data in (node[variable] or {}).items():
        if (uuid := _uuid(node, variable, text)) and by_machine.setdefault(uuid, data) is not data:
            node.refuse(variable, f"lists {uuid} twice")
    if not (by_machine and node.facts.machine_uuid):
        return None
    return by_machine.get(_uuid(node, "overcloud_machine_uuid", node.facts.machine_uuid))


def _entries(node: Node, variable: str, value: Any, holds: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        yield from value.items()
    elif value is not None:
        node.refuse(variable, f"must be a mapping of {holds}, as in {{nova: {{libvirt: {{cpu_mode: none}}}}}}")


def _schema(node: Node, file: str) -> Schema | None:
    service = CONFIG_FILES[file].get("schema")
    return schema_for(service, node.nova_release) if service else None


def _spelt_right(section: str, key: str, schema: Schema | None) -> Name:
    section = "DEFAULT" if section.upper() == "DEFAULT" else section.lower() if schema else section
    if schema and not schema.spec(section, key) and schema.spec(section, key.lower()):
        key = key.lower()
    return section, key


def _aliases(name: Name, schema: Schema | None) -> set[Name]:
    """Every name under which a role or an earlier layer may have set the same option."""
    if schema is None:
        return {name}
    currents = set(schema.successors(*name)) or {name}
    olds = {old for current in currents for old in schema.names(*current) if schema.current_name(*old) in currents}
    return {name, *currents, *olds}


def _layer(node: Node, layer: int) -> Iterator[tuple[str, Setting]]:
    """The layer's options, each with the service or file that it was given for."""
    variable = LAYERS[layer]
    services = dict(_entries(node, variable, _node_data(node) if layer == _NODE_DATA else node[variable], "services"))
    for unknown in sorted(services.keys() - CONFIG_FILES.keys()):
        node.refuse(variable, f"{unknown} is none of {', '.join(CONFIG_FILES)}")
    # In the table's order, where a service comes before its single files, which therefore win.
    for service in (name for name in CONFIG_FILES if name in services):
        has_sections = CONFIG_FILES[service].get("dialect") != "libvirt"
        sections = services[service] if has_sections else {"": services[service]}
        schema = _schema(node, service)
        seen: dict[Name, Setting] = {}
        for section, options in _entries(node, f"{variable}.{service}", sections, "sections"):
            for key, given in _entries(node, f"{variable}.{service}.{section}".rstrip("."), options, "options"):
                name = _spelt_right(section, key, schema)
                setting = Setting(*name, None if given == SERVICE_DEFAULT else given, "", variable, layer)
                rival = seen.setdefault(schema.current_name(*name) if schema else name, setting)
                if rival.value != setting.value:
                    node.refuse(variable, f"gives {service} two values for one option: {rival.name}, {section}/{key}")
                yield service, setting


def _site_settings(node: Node) -> Iterator[tuple[str, Setting, set[Name]]]:
    """Each option of the site's layers, the winner last, with its file and all its names."""
    for layer in range(FIRST_SITE_LAYER, _NODE_DATA + 1):
        for service, setting in _layer(node, layer):
            schema = _schema(node, service)
            name = (setting.section, setting.key)
            names = _aliases(name, schema)
            # A service's other file may be read later, so an option is changed wherever it is already set.
            holders = [
                file
                for file, settings in node.settings.items()
                if schema and CONFIG_FILES[file].get("schema") == service and not names.isdisjoint(settings)
            ]
            section = (schema.current_name(*name) if schema else name)[0]
            for file in holders or files_for(service, section):
                yield file, replace(setting), names


def final_value(node: Node, file: str, name: str, default: Any = None) -> Any:
    """What `section/key` will be once the layers are on, for a role that builds on it, as on a port."""
    section, _slash, key = name.rpartition("/")
    setting = node.settings.get(file, {}).get((section, key))
    for layered_file, layered, names in _site_settings(node):
        if layered_file == file and (section, key) in names and layered.value != IMMUTABLE:
            setting = layered
    return default if setting is None or setting.value is None else setting.value


def _lay(node: Node, file: str, setting: Setting, names: set[Name]) -> None:
    settings = node.settings.get(file, {})
    overridden = [settings.pop(name) for name in sorted(names) if name in settings]
    role = CONFIG_FILES[file]["role"]
    # The role decides which of its files the node has: no L3 agent, no l3_agent.ini.
    has_file = node.has_role(role) and (file in node.configs or CONFIG_FILES[file].get("dialect") == "libvirt")
    if not (has_file or overridden):
        return
    setting.role = role if has_file else overridden[0].role
    setting.secret = any(each.secret for each in overridden)
    node.put(file, setting)
    is_hidden = setting.secret or is_secret(setting.section, setting.key, setting.value)
    if is_hidden and setting.value and isinstance(setting.value, str):
        node.values.secrets.add(setting.value)


def apply_layers(node: Node) -> None:
    for file, setting, names in _site_settings(node):
        _lay(node, file, setting, names)
    if node[LAYERS[_NODE_DATA]] and not node.facts.machine_uuid:
        node.warn(LAYERS[_NODE_DATA], f"is left out for {node.name}, whose overcloud_machine_uuid is not known")
