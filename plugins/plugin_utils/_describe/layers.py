"""Lays a site's extra configuration over what the roles set. Private."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...module_utils._node.model import Setting
from .._parameters.convert import SERVICE_DEFAULT
from .config_files import CONFIG_FILES, files_for
from .node import Node

LAYERS = {
    1: "role defaults",
    2: "role variables",
    3: "overcloud_extra_config",
    4: "overcloud_role_extra_config",
    5: "overcloud_node_extra_config",
    6: "overcloud_node_data",
}
_NODE_DATA = 6


def _node_data(node: Node) -> Any:
    # Firmware and operators disagree about the case of a UUID.
    by_machine = {uuid.lower(): data for uuid, data in (node[LAYERS[_NODE_DATA]] or {}).items()}
    return by_machine.get((node.facts.machine_uuid or "").lower())


def _entries(node: Node, variable: str, value: Any, holds: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        yield from value.items()
    elif value is not None:
        node.refuse(variable, f"must be a mapping of {holds}, as in {{nova: {{libvirt: {{cpu_mode: none}}}}}}")


def _lay(node: Node, file: str, setting: Setting) -> None:
    if node.has_role(CONFIG_FILES[file]["role"]):
        setting.role = CONFIG_FILES[file]["role"]
        # The role decides which of its files the node has: no L3 agent, no l3_agent.ini.
        if file in node.configs or CONFIG_FILES[file].get("dialect") == "libvirt":
            node.put(file, setting)
    elif overridden := node.settings.get(file, {}).get((setting.section, setting.key)):
        setting.role = overridden.role
        node.put(file, setting)


def apply_layers(node: Node) -> None:
    for layer in range(3, _NODE_DATA + 1):
        variable = LAYERS[layer]
        services = _node_data(node) if layer == _NODE_DATA else node[variable]
        for service, sections in _entries(node, variable, services, "services"):
            if service not in CONFIG_FILES:
                node.refuse(variable, f"{service} is none of {', '.join(CONFIG_FILES)}")
                continue
            if CONFIG_FILES[service].get("dialect") == "libvirt":
                sections = {"": sections}
            for section, options in _entries(node, f"{variable}.{service}", sections, "sections"):
                for key, given in _entries(node, f"{variable}.{service}.{section}", options, "options"):
                    value = None if given == SERVICE_DEFAULT else given
                    for file in files_for(service, section):
                        _lay(node, file, Setting(section, key, value, "", variable, layer))
