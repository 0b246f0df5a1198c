"""Turns one host's variables into its description. It touches no node. Private."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from urllib.parse import quote

from ...module_utils._node.model import Facts, Policy
from .._parameters.spelling import check_spelling
from .._parameters.table import FLEET
from .._parameters.values import Values
from .layers import apply_layers
from .node import Node
from .roles import base, ceilometer_agent, compute, controller, neutron_agent, nova, snmp, swift_storage
from .rows import describe_rows

# In the order in which they are described: a later role may build on an earlier one.
_DESCRIBERS: dict[str, Callable[[Node], None]] = {
    "base": base.describe,
    "nova": nova.describe,
    "controller": controller.describe,
    "compute": compute.describe,
    "neutron_agent": neutron_agent.describe,
    "ceilometer_agent": ceilometer_agent.describe,
    "snmp": snmp.describe,
    "swift_storage": swift_storage.describe,
}
_NEEDS = {"controller": "nova", "compute": "nova"}


def roles_of(values: Values) -> list[str]:
    """The roles that the playbooks give a host, by its groups."""
    groups = values.variables["group_names"]
    roles = ["base"]
    if values["overcloud_controller_group"] in groups:
        roles.append("controller")
    if values["overcloud_compute_group"] in groups:
        roles.append("compute")
        if values["overcloud_enable_neutron_agent"]:
            roles.append("neutron_agent")
        if values.is_set("ceilometer_agent_telemetry_secret"):
            roles.append("ceilometer_agent")
    if {values["overcloud_object_storage_group"], values["overcloud_object_proxy_group"]} & set(groups):
        roles.append("swift_storage")
    if values.is_set("snmp_password"):
        roles.append("snmp")
    return roles


def assumed_facts(values: Values) -> Facts:
    """What the inventory says of the node, until the node itself has answered."""
    return Facts(values["overcloud_distribution"], None, values["overcloud_machine_uuid"])


def _policy(node: Node) -> Policy:
    values, roles = node.values, node.description.roles
    listed = {name.rpartition(".")[2] for name in values.variables.get("ansible_play_role_names", ())}
    return Policy(
        adopt=bool(values["overcloud_adopt"]),
        rejoin=bool(values["overcloud_rejoin"]),
        install_packages=bool(values["overcloud_enable_package_install"]),
        update_identifier=values["overcloud_update_identifier"] or "",
        manage_services=bool(values["overcloud_manage_services"]),
        restart_dependents=not (roles == ["nova"] and listed & _NEEDS.keys()),
        has_registrar=bool(node.fleet.get("controllers")),
        try_credentials=bool(values["overcloud_try_credentials"]),
        health_timeout=values["overcloud_health_timeout"] or 0,
        settle_time=values["overcloud_settle_time"] or 0,
        migration_timeout=values["overcloud_migration_timeout"] or 0,
    )


def describe(values: Values, roles: Iterable[str], facts: Facts, fleet: Mapping[str, Any]) -> Node:
    """Describes the roles and those that they need. What is wrong is left in `values.problems`."""
    wanted = {needed for role in roles for needed in (role, _NEEDS.get(role, role))}
    node = Node(values, [role for role in _DESCRIBERS if role in wanted], facts, fleet)
    check_spelling(values)
    node.role = FLEET
    describe_rows(node)
    for role in node.description.roles:
        node.role = role
        describe_rows(node)
        _DESCRIBERS[role](node)
    apply_layers(node)

    description = node.description
    for name, config in node.configs.items():
        config.settings = list(node.settings[name].values())
        description.configs.append(config)
    description.policy = _policy(node)
    # Only those that the node is given anyway: a compute must not learn the database password from this list.
    text = description.to_json()
    description.secrets = sorted(
        secret for secret in values.secrets if json.dumps(secret)[1:-1] in text or quote(secret, safe="") in text
    )
    return node
