"""Distributed routing: the L3 agent, and the metadata agent that its routers proxy to. Private."""

from __future__ import annotations

from ..config_files import CONFIG_FILES, NEUTRON_CONF
from ..layers import final_value
from ..node import Node


def describe_agent_unit(node: Node, name: str, file: str, **fields: object) -> None:
    # Before nova-compute, so that a new node cannot register and get servers that have no network.
    node.unit(
        name,
        order=40,
        reads=[NEUTRON_CONF, CONFIG_FILES[file]["path"]],
        packages=["python3-neutron"],
        health={"kind": "neutron_agent", "config": NEUTRON_CONF, "binary": name},
        log=node.platform.path(f"{name}-log"),
        **fields,
    )


def describe_routing(node: Node) -> None:
    if final_value(node, "neutron_openvswitch", "agent/tunnel_types"):
        node.default_option("neutron_openvswitch", "agent/l2_population", True, "neutron_agent_l2_population")
        if node["neutron_agent_l2_population"] is False:
            node.refuse(
                "neutron_agent_l2_population",
                "cannot be false with distributed routing over tunnels: the agent would not start",
            )
    variable = "neutron_agent_metadata_host"
    host = node[variable] or node.fleet.get("controller_address") or node.require(variable)
    node.default_option("neutron_metadata", "DEFAULT/nova_metadata_host", host, variable)
    for name, file in (("neutron-l3-agent", "neutron_l3"), ("neutron-metadata-agent", "neutron_metadata")):
        node.packages(name)
        if node["neutron_agent_manage_service"]:
            describe_agent_unit(node, name, file, disposable=True)
